// Follows cluster-node-tuning-operator: pkg/apis/performanceprofile/v2/performanceprofile_validation.go.
#include "tuning/profilechecks.h"

#include "document/fix.h"
#include "tuning/hardware.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

class Webhook
{
public:
    Webhook(const PerformanceProfile &profile, const Objects &nodes)
        : m_profile(profile)
        , m_spec(profile.spec())
        , m_nodes(nodes)
        , m_architecture(nodes.isEmpty() ? QByteArray() : architectureOf(*nodes.first()))
    {
    }

    Findings run()
    {
        checkCpus();
        checkSelectors();
        checkNodesAreAlike();
        checkKernelPageSize();
        checkHugePages();
        checkTopologyPolicy();
        checkDevices();
        checkHints();
        checkFrequencies();
        return m_findings;
    }

private:
    void refuse(const Field &field, const QString &message, FixPtr fix = nullptr)
    {
        m_findings.append(Finding(Rule::ProfileInvalid, field.place(), message).withFix(std::move(fix)));
    }

    bool hasRealTimeKernel() const { return m_spec.value()["realTimeKernel"]["enabled"].toBool(); }
    void checkCpuSet(CpuUse use);
    void checkCpus();
    void checkSelectors();
    void checkNodesAreAlike();
    void checkKernelPageSize();
    void checkPageSize(const Field &size);
    void checkHugePages();
    void checkTopologyPolicy();
    void checkDevices();
    void checkHints();
    void checkFrequencies();

    const PerformanceProfile &m_profile;
    Field m_spec;
    const Objects &m_nodes;
    QByteArray m_architecture;
    Findings m_findings;
};

void Webhook::checkCpuSet(CpuUse use)
{
    const Field field = m_profile.cpuField(use);
    if (field->isSet() && !field->isString()) {
        m_findings.append(wrongTypeFinding(Rule::ProfileInvalid, field, Value::Type::String));
    } else if (const Result<CpuSet> cpus = CpuSet::parse(field->utf8()); !cpus) {
        const QByteArray tight = field->utf8().simplified().replace(" ", "");
        const bool onlyBlanksHurt =
            CpuSet::parse(tight) && !field->toString().contains(QRegularExpression(uR"(\d\s+\d)"_s));
        refuse(field,
               phrase(u"The %1 CPUs cannot be read: %2. Write numbers and ranges joined by commas, like 0-3,32-35.",
                      keyOf(use), cpus.error()),
               onlyBlanksHurt ? makeFix(Fix::ReplaceValue{field->toString(), toText(tight)}) : nullptr);
    } else if (cpus->isEmpty() && (use == CpuUse::Reserved || use == CpuUse::Isolated)) {
        refuse(field, phrase(u"A profile needs %1 CPUs, and this one has none. Name them in spec.cpu.%1.", keyOf(use)));
    }
}

void Webhook::checkCpus()
{
    QList<std::pair<CpuUse, CpuSet>> earlier;
    for (const CpuUse use : allCpuUses) {
        checkCpuSet(use);
        const CpuSet cpus = m_profile.cpus(use);
        for (const auto &[otherUse, others] : std::as_const(earlier)) {
            if (const CpuSet both = cpus & others; !both.isEmpty()) {
                refuse(m_profile.cpuField(use),
                       phrase(u"%1 cannot be both %2 and %3. Give each CPU to one set.", describeCpus(both),
                              keyOf(otherUse), keyOf(use)));
                m_findings.last() = m_findings.last().withRelated(m_profile.cpuField(otherUse).place(),
                                                                  phrase(u"The %1 CPUs", keyOf(otherUse)));
            }
        }
        earlier.append({use, cpus});
    }
}

void Webhook::checkSelectors()
{
    for (const char *key : {"nodeSelector", "machineConfigLabel", "machineConfigPoolSelector"}) {
        if (const qsizetype count = m_spec[key]->members().size(); count > 1)
            refuse(m_spec[key], phrase(u"%1 takes one label, and this has %2. Keep one.", key, count));
    }
    const Field nodes = m_spec["nodeSelector"];
    const bool namesPool = m_spec["machineConfigLabel"]->isSet() && m_spec["machineConfigPoolSelector"]->isSet();
    if (!nodes->isMap() || (nodes->isZero() && !namesPool)) {
        refuse(
            nodes,
            u"A profile needs a nodeSelector. Name its pool's node label, like node-role.kubernetes.io/worker: \"\"."_s);
    } else if (const QByteArray key = nodes->members().value(0).key;
               !namesPool && nodes->members().size() == 1 && key.count('/') != 1) {
        refuse(nodes,
               phrase(u"The operator takes the role from what follows the / in this key, and %1 gives none. Use a key "
                      u"like node-role.kubernetes.io/ROLE, or set machineConfigLabel and machineConfigPoolSelector.",
                      quoted(toText(key))));
    }
}

/// A Node that leaves a fact out was written by hand, and counts as neither like nor unlike the others.
void Webhook::checkNodesAreAlike()
{
    const auto check = [&](QStringView what, const auto &describe) {
        ObjectPtr first;
        for (const ObjectPtr &node : m_nodes) {
            if (describe(*node).isEmpty())
                continue;
            first = first ? first : node;
            if (describe(*node) != describe(*first)) {
                refuse(m_spec["nodeSelector"],
                       phrase(u"The selected nodes differ in %1: %2 has %3, and %4 has %5. Give each kind of machine a "
                              u"pool and a profile of its own.",
                              what, first->name, describe(*first), node->name, describe(*node)));
                return;
            }
        }
    };
    check(u"architecture", [](const Object &node) { return toText(architectureOf(node)); });
    check(u"their number of CPUs",
          [](const Object &node) { return cpuCountOf(node) > 0 ? toText(cpuCountOf(node)) : QString(); });
}

void Webhook::checkKernelPageSize()
{
    const Field size = m_spec["kernelPageSize"];
    const bool isArm = m_architecture == "arm64";
    if (!size->isSet() || size->utf8() == "4k" || (!isArm && m_architecture != "amd64"))
        return;
    if (!isArm || size->utf8() != "64k")
        refuse(size,
               phrase(u"The selected nodes are %1, which has no kernel page size %2. Use %3.", m_architecture,
                      quoted(size->toString()), isArm ? "4k or 64k" : "4k"));
    else if (hasRealTimeKernel())
        refuse(size, u"There is no real-time kernel with 64k pages. Use 4k, or turn realTimeKernel off."_s);
}

void Webhook::checkPageSize(const Field &size)
{
    QString allowed = u"64k 2M 32M 512M 1G 16G"_s;
    QString owner = u"OpenShift has"_s;
    if (m_architecture == "amd64") {
        allowed = u"2M 1G"_s;
        owner = u"The selected amd64 nodes have"_s;
    } else if (m_architecture == "arm64") {
        const bool hasLargePages = m_spec["kernelPageSize"]->utf8() == "64k";
        allowed = hasLargePages ? u"2M 512M 16G"_s : u"64k 2M 32M 1G"_s;
        owner = phrase(u"With %1 kernel pages, the selected arm64 nodes have", hasLargePages ? "64k" : "4k");
    }
    const QStringList sizes = allowed.split(u' ');
    const QString written = size->toString();
    if (sizes.contains(written))
        return;
    // Pods write the same size as 1Gi.
    const QString meant = written.endsWith(u'i') ? written.chopped(1) : written.toUpper();
    refuse(size, phrase(u"%1 no huge pages of the size %2. Use %3.", owner, quoted(written), alternatives(sizes)),
           sizes.contains(meant) ? makeFix(Fix::ReplaceValue{written, meant}) : nullptr);
}

void Webhook::checkHugePages()
{
    const Field defaultSize = m_spec["hugepages"]["defaultHugepagesSize"];
    const QList<Field> pages = m_spec["hugepages"]["pages"].items();
    if (defaultSize->isSet()) {
        checkPageSize(defaultSize);
    } else if (!pages.isEmpty() && m_profile.facts().needsDefaultHugePageSize) {
        const Value &first = pages.first().value()["size"];
        refuse(defaultSize, u"Huge pages need a default size. Set spec.hugepages.defaultHugepagesSize."_s,
               first.isString() ? makeFix(Fix::SetField{defaultSize.path(), {first}, {}}) : nullptr);
    }
    QSet<QString> seen;
    for (const Field &page : pages) {
        checkPageSize(page["size"]);
        const QString where =
            page["node"]->isSet() ? phrase(u"on NUMA node %1", page["node"]->toInteger()) : u"without a node"_s;
        const QString entry = phrase(u"%1 %2", quoted(page["size"]->toString()), where);
        if (seen.contains(entry))
            refuse(page, phrase(u"Pages of %1 are listed twice. Add up their counts in one entry.", entry));
        seen.insert(entry);
    }
}

void Webhook::checkTopologyPolicy()
{
    static const QStringList policies{u"none"_s, u"best-effort"_s, u"restricted"_s, u"single-numa-node"_s};
    if (const Field policy = m_spec["numa"]["topologyPolicy"];
        policy->isSet() && !policies.contains(policy->toString()))
        refuse(policy,
               phrase(u"There is no topology policy %1. Use %2.", quoted(policy->toString()), alternatives(policies)),
               nearestValueFix(policy->toString(), policies));
}

void Webhook::checkDevices()
{
    static const QRegularExpression id(uR"(\A0x[[:xdigit:]]{1,4}\z)"_s);
    for (const Field &device : m_spec["net"]["devices"].items()) {
        if (device["interfaceName"].value() == Value(""))
            refuse(device["interfaceName"], u"This interfaceName is empty. Name an interface, or remove the key."_s);
        for (const Field &field : {device["vendorID"], device["deviceID"]}) {
            if (field->isSet() && !id.match(field->toString()).hasMatch())
                refuse(
                    field,
                    phrase(u"A %1 is 0x and up to four hex digits. Write it in quotes, like \"0x8086\".", field.key()));
        }
        if (device["deviceID"]->isSet() && !device["vendorID"]->isSet())
            refuse(device["deviceID"], u"A deviceID means nothing without its vendor. Add the vendorID."_s);
    }
}

void Webhook::checkHints()
{
    if (hasRealTimeKernel() && !m_profile.hasRealTimeHint())
        refuse(m_profile.hint("realTime"),
               u"The real-time kernel needs the realTime hint. Set it to true, or turn realTimeKernel off."_s);
    if (m_profile.hint("highPowerConsumption")->toBool() && m_profile.hint("perPodPowerManagement")->toBool())
        refuse(m_profile.hint("highPowerConsumption"),
               u"highPowerConsumption and perPodPowerManagement exclude each other. Keep one."_s);
    if (m_profile.hint("mixedCpus")->toBool() && m_profile.cpuField(CpuUse::Shared)->isZero())
        refuse(m_profile.hint("mixedCpus"), u"mixedCpus needs CPUs to share. Name them in spec.cpu.shared."_s);
}

void Webhook::checkFrequencies()
{
    const Field tuning = m_spec["hardwareTuning"];
    QStringList lacking;
    for (const char *key : {"isolatedCpuFreq", "reservedCpuFreq"}) {
        if (tuning[key]->isZero())
            lacking.append(toText(key));
    }
    if (tuning->isSet() && !lacking.isEmpty())
        refuse(tuning[lacking.first().toUtf8()],
               phrase(u"hardwareTuning needs both frequencies, each above 0. Set %1 in kHz.", listed(lacking)));
}

} // namespace

Findings refusalsOf(const PerformanceProfile &profile, const Objects &nodes)
{
    return Webhook(profile, nodes).run();
}

Finding repeatedNodeSelector(const Object &profile, const Object &earlier)
{
    return Finding(Rule::ProfileInvalid, profile.spec()["nodeSelector"].place(),
                   phrase(u"The profile %1 has this nodeSelector already, and nodes take one profile. Merge the two, "
                          u"or give this one a pool of its own.",
                          earlier.name))
        .withRelated(earlier.spec()["nodeSelector"].place(), u"The same nodeSelector"_s);
}

Findings ignoredFieldsOf(const PerformanceProfile &profile)
{
    Findings findings;
    if (const Field shared = profile.cpuField(CpuUse::Shared); !shared->isZero() && !profile.sharesCpus()) {
        findings.append(
            {Rule::ProfileFieldIgnored, shared.place(),
             profile.asksForSharedCpus()
                 ? u"No CPU is shared while the gate MixedCPUsAllocation is off. Turn it on, or reserve these CPUs."_s
                 : u"No CPU is shared without the hint for it. Set workloadHints.mixedCpus, or reserve these CPUs."_s});
    }
    if (profile.isPaused()) {
        findings.append({Rule::ProfileFieldIgnored, profile.annotation("pause-reconcile").place(),
                         u"The operator leaves a paused profile alone, so its edits wait. Remove this annotation to "
                         u"apply them."_s});
    }
    return findings;
}

} // namespace slipway
