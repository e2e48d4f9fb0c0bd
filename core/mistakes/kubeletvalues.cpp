// Follows kubernetes/kubernetes, below pkg/kubelet: apis/config/validation/validation.go, eviction/helpers.go,
// sysctl/allowlist.go, and the start of the managers in cm.
#include "kube/duration.h"
#include "kube/quantity.h"
#include "mistakes/checks.h"
#include "mistakes/poolkubelet.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

using namespace std::chrono_literals;

/// A share from 0% to 100%, or a quantity above zero.
bool isEvictionThreshold(const QString &text)
{
    if (!text.endsWith(u'%')) {
        const auto quantity = Quantity::parse(text);
        return quantity && !quantity->isNegative() && !quantity->isZero();
    }
    bool isNumber = false;
    const double percent = text.chopped(1).toDouble(&isNumber);
    return isNumber && percent >= 0 && percent <= 100;
}

class KubeletValueChecks
{
public:
    explicit KubeletValueChecks(const PoolKubelet &kubelet)
        : m_kubelet(kubelet)
        , m_values(kubelet.values)
    {
    }

    Findings run()
    {
        checkChoices();
        checkAmounts();
        checkDurations();
        checkCombinations();
        checkEnforcements();
        checkEviction();
        checkSysctls();
        return m_findings;
    }

private:
    /// Reports only a key's first fault, since finding its place reads all settings.
    void refuse(const char *key, const QString &cause, const QString &remedy)
    {
        if (m_refusedKeys.contains(key))
            return;
        m_refusedKeys.append(key);
        m_findings.append(refusedAtStart(m_kubelet.placeOf({key}), cause, remedy));
    }

    /// `written` is the value of the top-level `key`, or a word below it.
    bool checkChoice(const char *key, const QString &written, QStringView choices)
    {
        const QStringList words = choices.toString().split(u' ');
        if (written.isEmpty() || words.contains(written))
            return true;
        refuse(key, phrase(u"%1 cannot have %2", key, quoted(written)), phrase(u"Use %1.", alternatives(words)));
        return false;
    }

    void checkChoices()
    {
        for (const auto &[key, choices] :
             {std::pair("configMapAndSecretChangeDetectionStrategy", u"Cache Get Watch"),
              std::pair("cpuManagerPolicy", u"none static"),
              std::pair("hairpinMode", u"hairpin-veth none promiscuous-bridge"),
              std::pair("memoryManagerPolicy", u"None Static"),
              std::pair("topologyManagerPolicy", u"none best-effort restricted single-numa-node"),
              std::pair("topologyManagerScope", u"container pod")})
            checkChoice(key, m_values[key].toString(), choices);
        checkChoice("memorySwap", m_values["memorySwap"]["swapBehavior"].toString(), u"LimitedSwap NoSwap");
        for (const Value::Member &resource : m_values["kubeReserved"].members())
            checkChoice("kubeReserved", toText(resource.key), u"cpu ephemeral-storage memory pid");
    }

    void checkAmounts()
    {
        for (const auto &[key, least] :
             {std::pair("containerLogMaxFiles", 2), std::pair("containerLogMaxWorkers", 1), std::pair("eventBurst", 0),
              std::pair("eventRecordQPS", 0), std::pair("kubeAPIBurst", 0), std::pair("kubeAPIQPS", 0),
              std::pair("maxOpenFiles", 0), std::pair("maxParallelImagePulls", 1), std::pair("maxPods", 0),
              std::pair("nodeStatusMaxImages", -1), std::pair("podsPerCore", 0), std::pair("registryBurst", 0),
              std::pair("registryPullQPS", 0)}) {
            if (const Value &number = m_values[key]; number.isInteger() && number.toInteger() < least)
                refuse(key, phrase(u"%1 is %2", key, number.toInteger()), phrase(u"Set it to %1 or more.", least));
        }
        if (const Value &size = m_values["containerLogMaxSize"]; !size.isZero() && !Quantity::of(size))
            refuse("containerLogMaxSize", phrase(u"%1 is not a quantity", quoted(size.toString())),
                   u"Write it like 50Mi."_s);
    }

    /// The kubelet takes zero as not set.
    std::chrono::nanoseconds durationOf(const char *key, std::chrono::nanoseconds byDefault = {}) const
    {
        const auto length = parseDuration(m_values[key].toString());
        return length && *length != 0s ? *length : byDefault;
    }

    void checkDurations()
    {
        const auto youngest = durationOf("imageMinimumGCAge", 2min);
        if (const auto oldest = durationOf("imageMaximumGCAge"); oldest != 0s && oldest <= youngest)
            refuse("imageMaximumGCAge", u"imageMaximumGCAge is not above imageMinimumGCAge"_s,
                   phrase(u"Set it to more than %1.", durationText(youngest)));
        if (durationOf("shutdownGracePeriodCriticalPods") > durationOf("shutdownGracePeriod"))
            refuse("shutdownGracePeriodCriticalPods",
                   u"shutdownGracePeriodCriticalPods is longer than shutdownGracePeriod, of which it is a part"_s,
                   u"Raise shutdownGracePeriod."_s);
    }

    void checkCombinations()
    {
        if (m_values["serializeImagePulls"].toBool() && m_values["maxParallelImagePulls"].toInteger() > 1)
            refuse("maxParallelImagePulls", u"maxParallelImagePulls is above 1 while serializeImagePulls is true"_s,
                   u"Remove one of them."_s);
        if (const Value &policy = m_values["cpuManagerPolicy"];
            (policy.isZero() || policy.utf8() == "none") && !m_values["cpuManagerPolicyOptions"].isZero())
            refuse("cpuManagerPolicyOptions", u"Only the static CPU manager takes options"_s,
                   u"Set cpuManagerPolicy to static, or remove them."_s);
        for (const char *cgroup : {"kubeReservedCgroup", "systemReservedCgroup"}) {
            if (!m_values["reservedSystemCPUs"].isZero() && !m_values[cgroup].isZero())
                refuse("reservedSystemCPUs", phrase(u"reservedSystemCPUs is set together with %1", cgroup),
                       u"Remove one of them."_s);
        }
    }

    void checkEnforcements()
    {
        constexpr const char *key = "enforceNodeAllocatable";
        const QStringList entries = m_values[key].toStrings();
        for (const QString &entry : entries) {
            const bool isKnown = checkChoice(
                key, entry,
                u"none pods kube-reserved kube-reserved-compressible system-reserved system-reserved-compressible");
            const char *cgroup = entry.startsWith(u"kube-") ? "kubeReservedCgroup" : "systemReservedCgroup";
            if (isKnown && entry.contains(u"-reserved") && m_values[cgroup].isZero())
                refuse(key, phrase(u"%1 is enforced without a cgroup", entry),
                       phrase(u"Set %1, or remove that entry.", cgroup));
        }
        if (entries.size() > 1 && entries.contains(u"none"_s))
            refuse(key, u"enforceNodeAllocatable has none beside other entries"_s, u"Remove it, or the others."_s);
    }

    void checkEviction()
    {
        for (const char *key : {"evictionHard", "evictionMinimumReclaim", "evictionSoft", "evictionSoftGracePeriod"}) {
            for (const Value::Member &signal : m_values[key].members())
                checkChoice(key, toText(signal.key),
                            u"memory.available nodefs.available nodefs.inodesFree imagefs.available imagefs.inodesFree "
                            u"containerfs.available containerfs.inodesFree pid.available allocatableMemory.available");
        }
        for (const char *key : {"evictionHard", "evictionSoft"}) {
            for (const auto &[signal, threshold] : m_values[key].members()) {
                if (threshold.isString() && !isEvictionThreshold(threshold.toString()))
                    refuse(key, phrase(u"%1 is no threshold for %2", quoted(threshold.toString()), signal),
                           u"Write a quantity above zero, like 500Mi, or a share, like 10%."_s);
            }
        }
        for (const auto &[signal, period] : m_values["evictionSoftGracePeriod"].members()) {
            if (period.isString() && parseDuration(period.toString()).value_or(-1s) < 0s)
                refuse("evictionSoftGracePeriod",
                       phrase(u"%1 is no grace period for %2", quoted(period.toString()), signal),
                       u"Write it like 1m30s."_s);
        }
    }

    void checkSysctls()
    {
        constexpr std::array ofPods{
            u"fs.mqueue.", u"kernel.domainname", u"kernel.msg", u"kernel.sem", u"kernel.shm", u"net.", u"user."};
        for (const QString &name : m_values["allowedUnsafeSysctls"].toStrings()) {
            const QString dotted = QString(name).replace(u'/', u'.');
            if (std::ranges::none_of(ofPods, [&](QStringView start) { return dotted.startsWith(start); }))
                refuse("allowedUnsafeSysctls", phrase(u"The sysctl %1 does not belong to one pod", quoted(name)),
                       u"Remove it here, and set it for the whole node with a Tuned."_s);
        }
    }

    const PoolKubelet &m_kubelet;
    const Value &m_values;
    QByteArrayList m_refusedKeys;
    Findings m_findings;
};

} // namespace

Findings checkKubeletValues(const PoolKubelet &kubelet)
{
    return KubeletValueChecks(kubelet).run();
}

} // namespace slipway
