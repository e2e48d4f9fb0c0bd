#include "admission/project.h"

#include "admission/admissionkinds.h"
#include "admission/decoding.h"
#include "kube/names.h"

#include <algorithm>

namespace slipway {
namespace {

constexpr const char *assumedBlock = "1000680000/10000";
constexpr const char *assumedLevel = "s0:c26,c15";

ObjectPtr assumedObject(Kind kind, const QString &name)
{
    const Value value = Value::map(
        {{"apiVersion", "v1"}, {"kind", kind.name.toByteArray()}, {"metadata", Value::map({{"name", name}})}});
    return std::make_shared<const Object>(value, QString());
}

Objects projectObjects(const Project &project, Kind kind)
{
    Objects objects = project.inputs.objects;
    objects.removeIf([kind](const ObjectPtr &object) { return object->kind != kind.name; });
    return lastOfEachName(objects);
}

void addNameSpace(Project &project)
{
    project.nameSpace = storedObjects(projectObjects(project, kinds::nameSpace), project.findings).value(0);
    if (!project.nameSpace) {
        project.nameSpace = assumedObject(kinds::nameSpace, project.name());
        project.presence =
            project.context->settings.request.assumes ? Project::Presence::Assumed : Project::Presence::Missing;
    }
    const Object &written = *project.nameSpace;
    project.hasAssumedRange = !written.annotation(uidRangeAnnotation).exists();
    if (!project.hasAssumedRange)
        return;
    Value value = withAnnotation(written.value, uidRangeAnnotation, assumedBlock);
    value = withAnnotation(value, groupRangesAnnotation, assumedBlock);
    if (!written.annotation(mcsAnnotation).exists())
        value = withAnnotation(value, mcsAnnotation, assumedLevel);
    project.nameSpace = std::make_shared<const Object>(written.holding(value));
}

void addAccounts(Project &project)
{
    static const Objects standard{assumedObject(kinds::serviceAccount, u"default"_s),
                                  assumedObject(kinds::serviceAccount, u"builder"_s),
                                  assumedObject(kinds::serviceAccount, u"deployer"_s)};
    for (const ObjectPtr &account :
         standard + storedObjects(projectObjects(project, kinds::serviceAccount), project.findings))
        project.accounts.insert(account->name, account);
    if (!project.context->settings.request.assumes)
        return;
    for (const QString &name : std::as_const(project.inputs.namedAccounts)) {
        if (!project.accounts.contains(name)) {
            project.accounts.insert(name, assumedObject(kinds::serviceAccount, name));
            project.assumedAccounts.insert(name);
        }
    }
}

/// The loosest level among the SCCs that any of its accounts may use.
std::optional<SecurityLevel> levelNeededIn(const Project &project)
{
    QList<Requester> accounts;
    for (const ObjectPtr &account : project.accounts) {
        accounts.append(accountRequester(project.name(), account->name));
        accounts.last().groups.append(authenticatedGroup);
    }
    if (std::ranges::any_of(accounts,
                            [&](const Requester &account) { return !project.unknownSccsOf(account).isEmpty(); }))
        return SecurityLevel::Privileged;
    std::optional<SecurityLevel> needed;
    for (const Usable<Scc> &scc : project.sccs) {
        const auto mayUse = [&](const Requester &account) { return project.grantFor(account, scc->name) != nullptr; };
        if (scc && std::ranges::any_of(accounts, mayUse))
            needed = std::min(needed.value_or(SecurityLevel::Restricted), levelOf(*scc));
    }
    return needed;
}

} // namespace

const SccGrant *Project::grantFor(const Requester &requester, const QString &scc) const
{
    const SccGrant *own = grants.find(requester, scc);
    return own ? own : context->grants.find(requester, scc);
}

QStringList Project::unknownSccsOf(const Requester &account) const
{
    QStringList names = grants.missingSccsOf(account) + context->grants.missingSccsOf(account);
    // A dump that has SCCs has them all.
    const auto isDumped = [](const Scc &scc) { return scc.object->origin == Object::Origin::Dump; };
    if (names.isEmpty() || std::ranges::any_of(context->sccs, isDumped))
        return {};
    // A name that is nearly a known one is a slip of the pen, and "*" is no pattern.
    names.removeIf([&](const QString &name) {
        return !hasForm(name.toUtf8(), NameForm::DnsSubdomain)
            || !nearestName(name, context->sccNames.values()).isEmpty();
    });
    return names;
}

QList<ProjectInputs> projectInputsOf(const ClusterReader &cluster, const QMap<QString, QStringList> &namedAccounts,
                                     const QString &fallback)
{
    QHash<QString, Objects> objects;
    for (const ObjectPtr &nameSpace : cluster.all(kinds::nameSpace))
        objects[nameSpace->name].append(nameSpace);
    for (const Kind kind : {kinds::serviceAccount, kinds::limitRange, kinds::role, kinds::roleBinding,
                            kinds::legacyOf(kinds::role), kinds::legacyOf(kinds::roleBinding)}) {
        for (const ObjectPtr &object : cluster.all(kind))
            objects[object->nameSpace.isEmpty() ? fallback : object->nameSpace].append(object);
    }
    QList<ProjectInputs> inputs;
    for (const auto &[name, accounts] : namedAccounts.asKeyValueRange())
        inputs.append({name, objects.value(name), accounts});
    return inputs;
}

ProjectPtr makeProject(const AdmissionContextPtr &context, const ProjectInputs &inputs)
{
    Project project{.context = context, .inputs = inputs};
    addNameSpace(project);
    addAccounts(project);
    project.limitRanges = storedObjects(projectObjects(project, kinds::limitRange), project.findings);
    project.sccs = completedSccs(context->sccs, project.annotations());
    project.grants = SccGrants(grantsOfBindings(projectObjects(project, kinds::roleBinding), context->sccRoles,
                                                sccRolesOf(projectObjects(project, kinds::role)), inputs.name),
                               context->sccNames);
    project.security = securityOf(*project.nameSpace, levelNeededIn(project),
                                  {context->settings.gates.enforcesPodSecurity, context->settings.kubernetes.minor});
    return std::make_shared<const Project>(std::move(project));
}

} // namespace slipway
