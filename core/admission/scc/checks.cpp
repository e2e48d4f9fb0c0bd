// Follows openshift/apiserver-library-go, pkg/securitycontextconstraints/sccmatching/provider.go, where it validates a
// pod.
#include "admission/scc/seccomp.h"
#include "admission/scc/trial.h"
#include "admission/tokenvolume.h"

#include <algorithm>

namespace slipway {
namespace {

FieldPath podContextPath(const char *key)
{
    return {"spec", "securityContext", key};
}

QString describeAllowed(const QStringList &allowed)
{
    return allowed.isEmpty() ? u"none is allowed"_s : phrase(u"allowed: %1", allowed.join(u", "));
}

QString describeRanges(const QList<IdRange> &ranges)
{
    QStringList words;
    for (const IdRange &range : ranges)
        words.append(range.toString());
    return describeAllowed(words);
}

bool isSameSeLinuxLevel(const QByteArray &left, const QByteArray &right)
{
    const auto parts = [](const QByteArray &level) {
        const qsizetype colon = level.indexOf(':');
        QByteArrayList categories = level.sliced(colon + 1).split(',');
        std::ranges::sort(categories);
        return std::pair(level.first(colon + 1), categories);
    };
    return left == right || (left.contains(':') && parts(left) == parts(right));
}

bool matchesSysctl(const QStringList &patterns, const QString &name)
{
    return std::ranges::any_of(patterns, [&](const QString &pattern) {
        return pattern.endsWith(u'*') ? name.startsWith(pattern.chopped(1)) : name == pattern;
    });
}

QString sccVolumeType(const Value &volume)
{
    const QByteArray source = volumeSourceOf(volume);
    if (source == "cephfs")
        return u"cephFS"_s;
    if (source == "vsphereVolume")
        return u"vsphere"_s;
    return source == "storageos" ? u"storageOS"_s : toText(source);
}

class SccChecker
{
public:
    SccChecker(const Value &pod, const Scc &scc)
        : m_pod(pod)
        , m_spec(pod["spec"])
        , m_scc(scc)
    {
    }

    QList<Violation> run(const AdmissionFacts &facts)
    {
        checkGroups();
        checkSeLinux(m_spec["securityContext"]["seLinuxOptions"], podContextPath("seLinuxOptions"));
        checkSeccomp(annotationsOf(m_pod)[podSeccompAnnotation].utf8(), podContextPath("seccompProfile"));
        checkHostNamespaces(facts);
        checkSysctls(facts);
        checkVolumes();
        for (const Container &container : containersOf(m_pod)) {
            checkUser(container);
            checkPrivileges(container);
            checkPorts(container);
            checkProfiles(container);
        }
        return m_violations;
    }

private:
    /// Records a violation. If several containers inherit the same value from the pod, it is recorded once.
    void fail(const char *check, const FieldPath &field, const QString &message, const ViolationFix &fix = {})
    {
        const auto isSame = [&](const Violation &other) { return other.field == field && other.message == message; };
        if (std::ranges::none_of(m_violations, isSame))
            m_violations.append({QLatin1StringView(check), field, message, fix});
    }

    void checkGroups()
    {
        const auto check = [this](const char *key, const char *subject, const Scc::GroupRule &rule, const Value &id) {
            const auto hasId = [&](const IdRange &range) { return range.contains(id.toInteger()); };
            if (rule.isFixed && std::ranges::none_of(rule.ranges, hasId))
                fail(key, podContextPath(key),
                     phrase(u"%1 %2 (%3)", subject, id.toInteger(), describeRanges(rule.ranges)));
        };
        check("fsGroup", "fsGroup is", m_scc.fsGroup, m_spec["securityContext"]["fsGroup"]);
        const Value &groups = m_spec["securityContext"]["supplementalGroups"];
        if (m_scc.supplementalGroups.isFixed && groups.isZero())
            fail("supplementalGroups", podContextPath("supplementalGroups"),
                 phrase(u"supplementalGroups is empty (%1)", describeRanges(m_scc.supplementalGroups.ranges)));
        for (const Value &id : groups.items())
            check("supplementalGroups", "a supplemental group is", m_scc.supplementalGroups, id);
    }

    void checkSeLinux(const Value &options, const FieldPath &field)
    {
        if (!m_scc.fixesSeLinux)
            return;
        for (const QByteArrayView part : {"level", "role", "type", "user"}) {
            const QByteArray &own = options[part].utf8();
            const QByteArray &wanted = m_scc.seLinuxOptions[part].utf8();
            if (part == "level" ? !isSameSeLinuxLevel(own, wanted) : own != wanted)
                fail("seLinuxOptions", field,
                     phrase(u"the SELinux %1 is %2 (%3)", part, own.isEmpty() ? "empty"_ba : own,
                            describeAllowed(wanted.isEmpty() ? QStringList() : QStringList{toText(wanted)})));
        }
    }

    void checkSeccomp(const QByteArray &profile, const FieldPath &field)
    {
        const auto allows = [&](const QString &entry) {
            const QByteArray allowed = entry.toUtf8();
            return allowed == "*" || allowed == profile || (isDefaultSeccomp(allowed) && isDefaultSeccomp(profile));
        };
        // A malformed profile has no name, which passes only where the SCC lists none.
        if ((!profile.isEmpty() || !m_scc.seccompProfiles.isEmpty())
            && std::ranges::none_of(m_scc.seccompProfiles, allows))
            fail("seccompProfile", field,
                 phrase(u"the seccomp profile is %1 (%2)", profile.isEmpty() ? "malformed"_ba : profile,
                        describeAllowed(m_scc.seccompProfiles)));
    }

    void checkHostNamespaces(const AdmissionFacts &facts)
    {
        for (const auto &[key, isAllowed] : {std::pair{"hostNetwork", m_scc.allowsHostNetwork},
                                             {"hostPID", m_scc.allowsHostPid},
                                             {"hostIPC", m_scc.allowsHostIpc}}) {
            if (m_spec[key].toBool() && !isAllowed)
                fail(key, {"spec", key}, phrase(u"%1 is true (allowed: false)", key));
        }
        if (facts.checksHostUsers && m_scc.needsUserNamespace && !hasOwnUserNamespace(m_pod))
            fail("hostUsers", {"spec", "hostUsers"}, u"hostUsers is true or unset (allowed: false)"_s,
                 {.action = ViolationFix::Action::Set, .value = false});
    }

    void checkSysctls(const AdmissionFacts &facts)
    {
        const Value::Items &sysctls = m_spec["securityContext"]["sysctls"].items();
        for (qsizetype index = 0; index < sysctls.size(); ++index) {
            const QString name = sysctls[index]["name"].toString();
            const FieldPath field = podContextPath("sysctls") << index;
            if (matchesSysctl(m_scc.forbiddenSysctls, name))
                fail("sysctls", field, phrase(u"the sysctl %1 is among forbiddenSysctls", name));
            else if (!facts.safeSysctls.contains(name) && !matchesSysctl(m_scc.unsafeSysctls, name))
                fail("sysctls", field,
                     phrase(u"the sysctl %1 is unsafe (%2)", name, describeAllowed(m_scc.unsafeSysctls)));
        }
    }

    void checkVolumes()
    {
        const Value::Items &volumes = m_spec["volumes"].items();
        for (qsizetype index = 0; index < volumes.size(); ++index) {
            const Value &volume = volumes[index];
            const QString type = sccVolumeType(volume);
            const QString driver = volume["flexVolume"]["driver"].toString();
            if (!m_scc.allowsVolume(type) && !(m_scc.allowsVolume(u"secret"_s) && holdsOnlyToken(volume))) {
                QStringList allowed = m_scc.volumes.contains(u"*") ? QStringList{u"all others"_s} : m_scc.volumes;
                allowed.removeAll(type);
                fail(
                    "volumes", {"spec", "volumes", index},
                    phrase(u"the volume %1 is of type %2 (%3)", volume["name"].utf8(), type, describeAllowed(allowed)));
            } else if (type == u"flexVolume" && !m_scc.flexDrivers.isEmpty() && !m_scc.flexDrivers.contains(driver)) {
                fail("volumes", {"spec", "volumes", index},
                     phrase(u"the flexVolume driver is %1 (%2)", driver, describeAllowed(m_scc.flexDrivers)));
            }
        }
    }

    void checkUser(const Container &container)
    {
        const auto whereWritten = [&](const char *key) {
            return container.security()[key].exists() ? container.path({"securityContext", key}) : podContextPath(key);
        };
        const Value &uid = effectiveSetting(m_pod, container, "runAsUser");
        if (m_scc.uids && !m_scc.uids->contains(uid.toInteger()))
            fail("runAsUser", whereWritten("runAsUser"),
                 phrase(u"runAsUser is %1 (%2)", uid.toInteger(), describeRanges({*m_scc.uids})));
        if (m_scc.userRule != Scc::UserRule::MustRunAsNonRoot)
            return;
        if (isFalse(effectiveSetting(m_pod, container, "runAsNonRoot")))
            fail("runAsNonRoot", whereWritten("runAsNonRoot"), u"runAsNonRoot is false (allowed: true)"_s);
        else if (uid.exists() && uid.toInteger() == 0)
            fail("runAsUser", whereWritten("runAsUser"), u"runAsUser is 0 (allowed: any other)"_s);
    }

    void checkPrivileges(const Container &container)
    {
        const Value &context = container.security();
        const auto forbid = [&](const char *key, bool isDemanded, bool forbidden) {
            if (isDemanded && context[key].exists() && context[key].toBool() == forbidden)
                fail(key, container.path({"securityContext", key}),
                     phrase(forbidden ? u"%1 is true (allowed: false)"_s : u"%1 is false (allowed: true)"_s, key));
        };
        forbid("privileged", !m_scc.allowsPrivileged, true);
        forbid("allowPrivilegeEscalation", !m_scc.allowsEscalation, true);
        forbid("readOnlyRootFilesystem", m_scc.needsReadOnlyRoot, false);

        for (const QString &name : context["capabilities"]["add"].toStrings()) {
            const QStringList allowed = m_scc.allowedCapabilities + m_scc.addedCapabilities;
            const FieldPath field = container.path({"securityContext", "capabilities", "add"});
            if (!allowed.contains(name) && !m_scc.allowedCapabilities.contains(u"*"))
                fail("capabilities", field, phrase(u"the capability %1 is added (%2)", name, describeAllowed(allowed)),
                     {.action = ViolationFix::Action::RemoveItem, .value = name});
        }
    }

    void checkPorts(const Container &container)
    {
        const Value::Items &ports = container["ports"].items();
        for (qsizetype index = 0; index < ports.size(); ++index) {
            const Value &port = ports[index]["hostPort"];
            if (port.exists() && !m_scc.allowsHostPorts)
                fail("hostPort", container.path({"ports", index, "hostPort"}),
                     phrase(u"hostPort is %1 (none is allowed)", port.toInteger()),
                     {.field = m_spec["hostNetwork"].toBool() ? FieldPath{"spec", "hostNetwork"} : FieldPath()});
        }
    }

    void checkProfiles(const Container &container)
    {
        const Value &context = container.security();
        if (context["seLinuxOptions"].exists())
            checkSeLinux(context["seLinuxOptions"], container.path({"securityContext", "seLinuxOptions"}));
        const QByteArray annotation = containerSeccompAnnotation(container.name());
        if (context["seccompProfile"].exists())
            checkSeccomp(seccompNameOf(context["seccompProfile"]),
                         container.path({"securityContext", "seccompProfile"}));
        else if (annotationsOf(m_pod)[annotation].exists())
            checkSeccomp(annotationsOf(m_pod)[annotation].utf8(), annotationPath(annotation));
    }

    const Value &m_pod;
    const Value &m_spec;
    const Scc &m_scc;
    QList<Violation> m_violations;
};

} // namespace

QList<Violation> sccViolations(const Value &pod, const Scc &scc, const AdmissionFacts &facts)
{
    return SccChecker(pod, scc).run(facts);
}

} // namespace slipway
