// Follows kubernetes/kubernetes, pkg/apis/batch/validation/validation.go.
#include "kubechecks/kinds/jobpolicies.h"

#include "kubechecks/values.h"

namespace slipway::kubechecks {
namespace {

void checkRuleCount(const Input &rules)
{
    constexpr qsizetype mostRules = 20;
    if (rules->items().size() > mostRules)
        rules.refuse(Rule::SchemaCount, phrase(u"has %1 items", rules->items().size()),
                     phrase(u"Keep at most %1.", mostRules));
}

void checkExitCodes(const Input &match, const QSet<QByteArray> &containers)
{
    match["operator"].requireChoice({"In", "NotIn"});
    if (const Input name = match["containerName"]; name->isString() && !containers.contains(name.text()))
        name.refuseValue(Rule::SchemaCombination, u"is not a container of the template"_s,
                         u"Correct it, or remove it to mean any container."_s);
    const Input codes = match["values"];
    codes.require(u"List the exit codes.");
    std::optional<qint64> last;
    for (const Input &code : codes.items()) {
        if (!code->isInteger())
            continue;
        if (code->isZero() && match["operator"].text() == "In")
            code.refuseValue(Rule::SchemaRange, u"is no failure"_s, u"Remove it."_s);
        if (last >= code->toInteger())
            code.refuseValue(Rule::SchemaCombination, u"is not above the code before it"_s,
                             u"List each code once, from the lowest."_s);
        last = code->toInteger();
    }
}

/// The number of indexes in a text such as "0,2-4". They must rise, and stay below `completions`.
std::optional<qint64> countIndexes(const QByteArray &text, qint64 completions)
{
    qint64 count = 0;
    qint64 last = -1;
    for (const QByteArray &interval : text.isEmpty() ? QByteArrayList() : text.split(',')) {
        const QByteArrayList ends = interval.split('-');
        for (const QByteArray &end : ends) {
            bool isNumber = false;
            const qint64 index = end.toLongLong(&isNumber);
            if (!isNumber || !isMadeOf(end, "+") || ends.size() > 2 || index <= last || index >= completions)
                return std::nullopt;
            count += &end == &ends.first() ? 1 : index - last;
            last = index;
        }
    }
    return count;
}

} // namespace

void checkFailurePolicy(const Input &spec)
{
    const Input rules = spec["podFailurePolicy"]["rules"];
    checkRuleCount(rules);
    QSet<QByteArray> containers;
    for (const Input &list : spec["template"]["spec"].setAmong({"containers", "initContainers"})) {
        for (const Value &container : list->items())
            containers.insert(container["name"].utf8());
    }
    for (const Input &rule : rules.items()) {
        const Input action = rule["action"];
        action.requireChoice({"FailJob", "FailIndex", "Ignore", "Count"});
        if (action.text() == "FailIndex" && !spec["backoffLimitPerIndex"])
            action.refuseValue(Rule::SchemaCombination, u"needs backoffLimitPerIndex"_s,
                               u"Add that, or write FailJob."_s);
        const Input conditions = rule["onPodConditions"].nonZero();
        if (rule["onExitCodes"]) {
            checkExitCodes(rule["onExitCodes"], containers);
            conditions.forbid(u"beside onExitCodes", u"Give each a rule of its own.");
        } else if (!conditions) {
            rule.refuse(Rule::SchemaRequired, u"needs onExitCodes or onPodConditions"_s, u"Add one."_s);
        }
        for (const Input &condition : conditions.items()) {
            condition["type"].requireForm(NameForm::QualifiedName);
            condition["status"].checkChoice({"", "True", "False", "Unknown"});
        }
    }
}

void checkSuccessPolicy(const Input &policy, qint64 completions)
{
    if (!policy)
        return;
    policy["rules"].require(u"Add a rule, or remove the policy.");
    checkRuleCount(policy["rules"]);
    for (const Input &rule : policy["rules"].items()) {
        const Input indexes = rule["succeededIndexes"];
        if (!indexes && !rule["succeededCount"])
            rule.refuse(Rule::SchemaRequired, u"needs succeededIndexes or succeededCount"_s, u"Add one."_s);
        const auto count = !indexes->isString() ? completions : countIndexes(indexes.text(), completions);
        if (!count)
            indexes.refuseValue(Rule::SchemaPattern, u"is not a list of this Job's indexes"_s,
                                phrase(u"Write rising numbers and ranges below %1, such as 0,2-4.", completions));
        rule["succeededCount"].checkRange(0, count.value_or(completions));
    }
}

} // namespace slipway::kubechecks
