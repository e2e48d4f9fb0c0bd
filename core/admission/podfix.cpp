#include "admission/podfix.h"

#include "admission/workloads.h"
#include "document/fix.h"

#include <ranges>

namespace slipway {
namespace {

/// Gathers changes to a workload, each made on top of those before it.
class WorkloadChanges
{
public:
    explicit WorkloadChanges(const Object &workload)
        : m_workload(workload)
        , m_podPath(podPathIn(workload))
        , m_now(workload.value)
    {
    }

    /// False if no edit of the workload makes this change.
    bool add(const Violation &violation)
    {
        const FieldPath path = m_podPath + violation.fieldToChange();
        if (violation.fix.action == ViolationFix::Action::Set) {
            set(path, violation.fix.value);
            return true;
        }
        // Without its volume the pod would be admitted, but could not do its job.
        if (violation.field.contains(PathStep("volumes")) || !valueAt(m_workload.value, path).exists())
            return false;
        Value::Items kept;
        if (violation.fix.action == ViolationFix::Action::RemoveItem) {
            kept = valueAt(m_now, path).items();
            kept.removeAll(violation.fix.value);
        }
        kept.isEmpty() ? remove(path) : set(path, Value::list(kept));
        return true;
    }

    const QList<ValueChange> &list() const { return m_changes; }

private:
    void set(const FieldPath &path, const Value &value)
    {
        m_changes.append({path, value});
        m_now = withValueAt(m_now, path, value);
    }

    /// A block that would be left empty goes too. In a chart it stays, since the template may write it.
    void remove(FieldPath path)
    {
        if (!valueAt(m_now, path).exists())
            return;
        const auto isOnlyChild = [&] {
            const Value parent = valueAt(m_now, path.first(path.size() - 1));
            return parent.members().size() + parent.items().size() == 1;
        };
        while (m_workload.origin != Object::Origin::Helm && path.size() > m_podPath.size() + 2
               && path.at(path.size() - 2).isKey() && isOnlyChild())
            path.removeLast();
        set(path, {});
    }

    const Object &m_workload;
    const FieldPath m_podPath;
    Value m_now;
    QList<ValueChange> m_changes;
};

} // namespace

FixPtr fixFor(const QList<Violation> &violations, const Object &workload)
{
    WorkloadChanges changes(workload);
    // Last first, so that the indexes of earlier items stay true.
    for (const Violation &violation : violations | std::views::reverse) {
        if (!changes.add(violation))
            return nullptr;
    }
    return violations.isEmpty()
        ? nullptr
        : makeFix(Fix::SetFields{describeFixes(violations, podPathIn(workload)), changes.list()});
}

} // namespace slipway
