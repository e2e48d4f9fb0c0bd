// Follows kubernetes/apiextensions-apiserver, pkg/apiserver/schema/cel/validation.go.
#include "schema/steps.h"

#include <QHash>
#include <QSet>

namespace slipway {
namespace {

cel::Datum textAsDatum(const QByteArray &format, const QByteArray &text)
{
    if (format == "duration")
        return cel::orFault(cel::parseLooseDuration(text), text, u"a duration");
    if (format == "date-time" || format == "date")
        return cel::orFault(cel::parseTimestamp(format == "date" ? text + "T00:00:00Z" : text), text, u"a date");
    if (format == "byte")
        return cel::Bytes{QByteArray::fromBase64(text)};
    return text;
}

/// Converts a value for CEL. Its schema decides between int and double, object and map, and string and duration.
cel::Datum asDatum(const Schema *schema, const Value &value)
{
    static const Schema untyped;
    const Schema &type = schema ? *schema : untyped;
    if (value.isBool())
        return value.toBool();
    if (value.isNumber())
        return value.isInteger() && type.type != Schema::Type::Number ? cel::Datum(value.toInteger())
                                                                      : value.toDouble();
    if (value.isString())
        return textAsDatum(type.format, value.utf8());
    if (value.isList()) {
        cel::List list{.isUnordered = type.listType != Schema::ListType::Atomic};
        for (const Value &item : value.items())
            list.items.append(asDatum(type.items.get(), item));
        return list;
    }
    cel::Map map{.isObject = !type.mapValues};
    for (const auto &[key, member] : value.members()) {
        map.keys.append(key);
        map.values.append(asDatum(type.child(key), member));
    }
    return value.isMap() ? cel::Datum(map) : cel::Datum();
}

QString remedyFor(const CelRule &rule, const Subject &subject, const cel::Fault *fault)
{
    if (fault)
        return phrase(u"The rule could not finish, because %1. Correct that first.", fault->cause);
    return rule.usesOldSelf() && subject.old.isSet() ? u"Keep the previous value."_s : u"Change it to fit."_s;
}

cel::Datum asOptional(const cel::Datum &datum)
{
    return datum.isNull() ? cel::Optional() : cel::Optional{{datum}};
}

QString refusalMessage(const CelRule &rule, const Subject &subject, const cel::Fault *fault)
{
    if (rule.messageHasRemedy)
        return rule.message;
    QString demand =
        rule.message.isEmpty() ? u"it breaks the rule "_s + toText(rule.source).simplified() : rule.message;
    if (!demand.endsWith(u'.'))
        demand += u'.';
    return phrase(u"The API server refuses %1: %2 %3", subject.describe(), demand, remedyFor(rule, subject, fault));
}

Field fieldBelow(Field field, const QByteArrayList &keys)
{
    for (const QByteArray &key : keys)
        field = field[key];
    return field;
}

/// Runs the rules of one object.
struct RuleRunner {
    qint64 &stepsLeft;
    Findings alwaysReported;
    Findings reportedIfChanged; ///< These are dropped if an update leaves the value or an ancestor unchanged.
    QHash<const CelRule *, qint64> stepsUsed; ///< A rule has one budget for all the items that it runs on.
    QSet<const CelRule *> skipped;
    bool lacksRule = false;

    void skip(const CelRule &rule, const Subject &subject, const QString &cause)
    {
        skipped.insert(&rule);
        alwaysReported.append({Rule::SchemaUnsupported, subject.field.place(),
                               phrase(u"The rule %1 on %2 was not checked, because %3. Try the object with \"oc apply "
                                      u"--dry-run=server\".",
                                      quoted(toText(rule.source).simplified()), subject.describe(), cause)});
    }

    void run(const CelRule &rule, const Subject &subject, const cel::Datum &self, const cel::Datum &old)
    {
        if (!rule.program) {
            skip(rule, subject, rule.program.error());
            return;
        }
        if (rule.usesOldSelf() && old.isNull() && !rule.runsWithoutOld)
            return;
        const cel::Datum oldSelf = rule.runsWithoutOld ? asOptional(old) : old;
        const qint64 allowed = std::min(cel::limits::steps - stepsUsed[&rule], stepsLeft);
        qint64 unused = allowed;
        const auto result = cel::evaluate(*rule.program, {self, oldSelf}, unused);
        const qint64 used = allowed - std::max<qint64>(unused, -1);
        stepsUsed[&rule] += used;
        stepsLeft -= used;
        if (!result) {
            skip(rule, subject,
                 stepsLeft < 0 ? phrase(u"the workspace's rules take more than %1 steps", cel::limits::costlySteps)
                               : phrase(u"it takes more than %1 steps", cel::limits::steps));
            return;
        }
        if (*result == cel::Datum(true))
            return;

        const auto *fault = result->as<cel::Fault>();
        const Field field = fault ? subject.field : fieldBelow(subject.field, rule.fieldPath);
        (fault || rule.usesOldSelf() ? alwaysReported : reportedIfChanged)
            .append({Rule::SchemaCel, field.place(), refusalMessage(rule, subject, fault)});
    }

    void checkConstraints(const Subject &subject)
    {
        const auto &[schema, field, old] = subject;
        for (const Constraint &constraint : schema->constraints) {
            if (constraint.isBrokenBy(field.value(), old)) {
                (constraint.readsOld() ? alwaysReported : reportedIfChanged)
                    .append({Rule::SchemaCel, fieldBelow(field, constraint.fieldPath).place(),
                             constraint.describe(subject.describe())});
            }
        }
        const bool needsMissingRule = schema->lacksRule || (schema->lacksUpdateRule && old.isSet());
        lacksRule |= needsMissingRule && !subject.isUnchanged();
    }

    void visit(const Subject &subject)
    {
        const qsizetype before = reportedIfChanged.size();
        if (subject.field->isSet())
            checkConstraints(subject);
        if (subject.field->isSet() && !subject.schema->rules.isEmpty()) {
            const cel::Datum self = asDatum(subject.schema, subject.field.value());
            const cel::Datum old = asDatum(subject.schema, subject.old);
            for (const CelRule &rule : subject.schema->rules) {
                if (!skipped.contains(&rule))
                    run(rule, subject, self, old);
            }
        }
        for (const Subject &child : subject.children())
            visit(child);
        if (reportedIfChanged.size() > before && subject.isUnchanged())
            reportedIfChanged.resize(before);
    }
};

} // namespace

RuleResults checkRules(const Subject &root, qint64 &stepsLeft)
{
    RuleRunner runner{stepsLeft};
    runner.visit(root);
    return {runner.reportedIfChanged + runner.alwaysReported, runner.lacksRule || !runner.skipped.isEmpty()};
}

} // namespace slipway
