// Follows kubernetes/kube-openapi, pkg/validation/validate/schema.go, and kubernetes/apiextensions-apiserver,
// pkg/apiserver/schema/listtype/validation.go.
#include "document/encoding.h"
#include "document/fix.h"
#include "document/jsonwriter.h"
#include "document/scalar.h"
#include "schema/formats.h"
#include "schema/steps.h"

#include <QHash>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace slipway {
namespace {

enum class Blocks { No, Yes };

QString describeNumber(double number)
{
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

QString describeValue(const Value &value)
{
    return value.isString() ? quoted(value.toString()) : toText(toCompactJson(value));
}

bool isAbove(double number, const Bounds &bounds)
{
    return bounds.most && (bounds.excludesMost ? number >= *bounds.most : number > *bounds.most);
}

bool isBelow(double number, const Bounds &bounds)
{
    return bounds.least && (bounds.excludesLeast ? number <= *bounds.least : number < *bounds.least);
}

struct KeywordChecker {
    const Availability &availability;
    Faults faults;

    template<typename... Arguments>
    void refuse(Rule rule, Blocks blocks, const Field &field, QStringView message, const Arguments &...arguments)
    {
        refuse({rule, field.place(), phrase(message, arguments...)}, blocks);
    }

    void refuse(const Finding &finding, Blocks blocks)
    {
        faults.findings.append(finding);
        faults.blocksRules |= blocks == Blocks::Yes;
    }

    void check(const Subject &subject)
    {
        const qsizetype countBefore = faults.findings.size();
        const bool blockedBefore = faults.blocksRules;
        checkValue(subject);
        if (faults.findings.size() > countBefore && subject.isUnchanged()) {
            faults.findings.resize(countBefore);
            faults.blocksRules = blockedBefore;
        }
    }

    void checkValue(const Subject &subject)
    {
        const auto &[schema, field, old] = subject;
        if (!schema->takesTypeOf(field.value())) {
            refuse(typeFinding(subject), Blocks::Yes);
            return;
        }
        checkEnum(subject);
        if (field->isString())
            checkString(subject);
        else if (field->isNumber())
            checkNumber(subject);
        else if (field->isList())
            checkCount(subject, field->items().size(), schema->itemCount, u"item");
        else if (field->isMap())
            checkMapping(subject);
        if (field->isSet())
            checkCombinations(subject);
        for (const Subject &child : subject.children())
            check(child);
    }

    void checkEnum(const Subject &subject)
    {
        const Field &field = subject.field;
        if (subject.schema->allowedValues.isEmpty() || subject.schema->allowedValues.contains(field.value()))
            return;
        const QString elsewhere = availability(field.path(), field.value());
        const Finding finding(Rule::SchemaEnum, field.place(),
                              phrase(u"%1 cannot be %2.%3 Use %4.", subject.describe(), describeValue(field.value()),
                                     elsewhere.isEmpty() ? elsewhere : u' ' + elsewhere,
                                     subject.schema->describeDemand()));
        QStringList words;
        for (const Value &allowed : subject.schema->allowedValues) {
            if (allowed.isString())
                words.append(allowed.toString());
        }
        refuse(finding.withFix(nearestValueFix(field->toString(), words)), Blocks::Yes);
    }

    void checkString(const Subject &subject)
    {
        const auto &[schema, field, old] = subject;
        const qsizetype length = codePointCount(field->utf8());
        if (isAbove(length, schema->length)) {
            refuse(Rule::SchemaLength, Blocks::Yes, field, u"%1 has %2. Shorten it to %3.", subject.describe(),
                   counted(length, u"character"), describeNumber(*schema->length.most));
        } else if (isBelow(length, schema->length)) {
            refuse(Rule::SchemaLength, Blocks::No, field, u"%1 has %2. Give it at least %3.", subject.describe(),
                   counted(length, u"character"), describeNumber(*schema->length.least));
        } else if (schema->pattern) {
            checkPattern(subject, *schema->pattern);
        }
        if (const auto advice = formatAdvice(schema->format, field->utf8()))
            refuse(Rule::SchemaFormat, Blocks::Yes, field, u"%1 is not in the format %2. Write %3.", subject.describe(),
                   schema->format, *advice);
    }

    void checkPattern(const Subject &subject, const Result<cel::Pattern> &pattern)
    {
        const QString &words = subject.schema->patternDescription;
        if (!pattern) {
            refuse(Rule::SchemaUnsupported, Blocks::No, subject.field,
                   u"%1 was not checked, because %2. Correct the CRD.", subject.describe(), pattern.error());
        } else if (!pattern->isFoundIn(subject.field->utf8())) {
            refuse(Rule::SchemaPattern, Blocks::No, subject.field, u"%1 cannot be %2. Use %3.", subject.describe(),
                   describeValue(subject.field.value()),
                   words.isEmpty() ? phrase(u"a text that matches %1", pattern->source()) : words);
        }
    }

    void checkNumber(const Subject &subject)
    {
        const Bounds &range = subject.schema->range;
        const double number = subject.field->toDouble();
        const auto ask = [&](QStringView what, double bound) {
            refuse(Rule::SchemaRange, Blocks::No, subject.field, u"%1 cannot be %2. Use %3 %4.", subject.describe(),
                   scalarText(subject.field.value()), what, describeNumber(bound));
        };
        if (isAbove(number, range))
            ask(range.excludesMost ? u"less than"_s : u"at most"_s, *range.most);
        if (isBelow(number, range))
            ask(range.excludesLeast ? u"more than"_s : u"at least"_s, *range.least);
        // Decimal fractions are inexact, so the server allows for rounding.
        constexpr double tolerance = 1e-9;
        if (const double factor = subject.schema->multipleOf;
            factor > 0 && std::abs(std::remainder(number, factor)) > tolerance * factor)
            ask(u"a multiple of", factor);
    }

    void checkCount(const Subject &subject, qsizetype count, const Bounds &bounds, QStringView noun)
    {
        if (isAbove(count, bounds))
            refuse(Rule::SchemaCount, Blocks::Yes, subject.field, u"%1 has %2. Keep at most %3.", subject.describe(),
                   counted(count, noun), describeNumber(*bounds.most));
        if (isBelow(count, bounds))
            refuse(Rule::SchemaCount, Blocks::No, subject.field, u"%1 has %2. Give it at least %3.", subject.describe(),
                   counted(count, noun), describeNumber(*bounds.least));
    }

    void checkMapping(const Subject &subject)
    {
        checkCount(subject, subject.field->members().size(), subject.schema->propertyCount, u"key");
        for (const QByteArray &key : subject.schema->required) {
            if (subject.field.value()[key].exists())
                continue;
            const Schema *missing = subject.schema->property(key);
            const Field field = subject.field[key];
            refuse(Rule::SchemaRequired, Blocks::Yes, field, u"%1 is missing. Add it%2.", pathToText(field.path()),
                   missing ? u"; it takes "_s + missing->describeDemand() : QString());
        }
    }

    Faults faultsUnder(const Schema &branch, const Subject &subject) const
    {
        KeywordChecker checker{availability};
        checker.check({&branch, subject.field});
        return checker.faults;
    }

    /// Checks the branches of `anyOf` or `oneOf`, and returns how many of them the value satisfies.
    qsizetype checkAlternatives(const std::vector<Schema> &branches, const Subject &subject)
    {
        QList<Faults> failures;
        for (const Schema &branch : branches) {
            if (const Faults own = faultsUnder(branch, subject); hasErrors(own.findings))
                failures.append(own);
        }
        if (!failures.isEmpty() && failures.size() == std::ssize(branches)) {
            const Faults closest =
                std::ranges::min(failures, {}, [](const Faults &each) { return each.findings.size(); });
            refuse(Rule::SchemaCombination, closest.blocksRules ? Blocks::Yes : Blocks::No, subject.field,
                   u"None of the forms that the CRD allows fits %1. For the nearest one: %2", subject.describe(),
                   closest.findings.first().message);
        }
        return std::ssize(branches) - failures.size();
    }

    void checkCombinations(const Subject &subject)
    {
        const Schema &schema = *subject.schema;
        checkAlternatives(schema.anyOf, subject);
        if (checkAlternatives(schema.oneOf, subject) > 1)
            refuse(Rule::SchemaCombination, Blocks::No, subject.field,
                   u"Several forms that exclude each other fit %1. Keep the fields of one.", subject.describe());
        for (const Schema &branch : schema.allOf) {
            if (const Faults own = faultsUnder(branch, subject); hasErrors(own.findings))
                refuse(Rule::SchemaCombination, own.blocksRules ? Blocks::Yes : Blocks::No, subject.field,
                       u"One of the CRD's conditions fails for %1: %2", subject.describe(),
                       own.findings.first().message);
        }
        if (schema.negated && !hasErrors(faultsUnder(*schema.negated, subject).findings))
            refuse(Rule::SchemaCombination, Blocks::No, subject.field,
                   u"The CRD rules out this form of %1. See its \"not\" clause, and change the value.",
                   subject.describe());
    }
};

} // namespace

Finding typeFinding(const Subject &subject)
{
    using enum Schema::Type;
    static const QHash<Schema::Type, Value::Type> plainTypes{
        {Boolean, Value::Type::Bool},  {Integer, Value::Type::Integer}, {Number, Value::Type::Float},
        {String, Value::Type::String}, {Array, Value::Type::List},      {Object, Value::Type::Map}};
    const auto saying = [&](const QString &message) {
        return Finding(Rule::SchemaType, subject.field.place(), message);
    };
    if (!subject.field->isSet())
        return saying(phrase(u"%1 is empty, but it must be %2. Fill it in, or remove it.", subject.describe(),
                             subject.schema->describeType()));
    if (subject.schema->type == Array && !subject.field->isMap())
        return saying(phrase(u"%1 must be a list, but it is %2. Put each item on its own line after \"- \".",
                             subject.describe(), describeType(subject.field->type())));
    if (subject.schema->type == IntOrString)
        return saying(phrase(u"%1 must be an integer or a string, but it is %2. Correct it, or put it in quotes.",
                             subject.describe(), describeType(subject.field->type())));
    if (subject.schema->type == Quantity)
        return saying(phrase(u"%1 must be a quantity, but it is %2. Write an amount such as 500m, 2 or 1Gi.",
                             subject.describe(), describeType(subject.field->type())));
    return wrongTypeFinding(Rule::SchemaType, subject.field, plainTypes[subject.schema->type]);
}

Faults checkKeywords(const Subject &root, const Availability &availability)
{
    KeywordChecker checker{availability};
    checker.check(root);
    return checker.faults;
}

Findings findDuplicates(const Subject &subject)
{
    const Schema &schema = *subject.schema;
    Findings findings;
    QHash<QByteArray, int> counts;
    for (const Field &item : schema.listType == Schema::ListType::Atomic ? QList<Field>() : subject.field.items()) {
        if (++counts[identityOfItem(schema, item.value())] != 2)
            continue;
        const QString likeness =
            schema.listKeys.isEmpty() ? u"is the same"_s : phrase(u"has the same %1", schema.listKeys.join(" and "));
        findings.append({Rule::SchemaDuplicate, item.place(),
                         phrase(u"An earlier item of %1 %2. Keep one of them.", subject.describe(), likeness)});
    }
    for (const Subject &child : subject.children())
        findings += findDuplicates(child);
    return findings;
}

} // namespace slipway
