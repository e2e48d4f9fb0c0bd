#include "cataloguing/variants.h"

#include "release/builtin.h"
#include "schema/builtin.h"
#include "schema/catalogue.h"

#include <QHash>

#include <algorithm>

namespace slipway {
namespace {

/// The words, such as "preview hosted", for each term that it takes to name `wanted` among the `possible` targets of
/// one release. One empty text stands for all of them.
QStringList wordsFor(const TargetSet &wanted, const TargetSet &possible)
{
    // From the widest words to the narrowest, so that few terms are needed.
    QList<QStringList> candidates{{}};
    for (const QList<int> &picked : QList<QList<int>>{{0}, {1}, {0, 1}, {2}, {2, 1}}) {
        for (qsizetype index = 0; index < allSchemaTargets().size(); ++index) {
            const QStringList words = conditionWordsOf(allSchemaTargets().at(index));
            QStringList candidate;
            std::ranges::transform(picked, std::back_inserter(candidate), [&](int at) { return words[at]; });
            if (wanted.test(index) && !candidates.contains(candidate))
                candidates.append(candidate);
        }
    }
    QStringList terms;
    TargetSet left = wanted;
    for (const QStringList &words : std::as_const(candidates)) {
        const TargetSet named = possible & targetsWhere([&](const SchemaTarget &target) {
                                    return std::ranges::all_of(words, [&](const QString &word) {
                                        return conditionWordsOf(target).contains(word);
                                    });
                                });
        if ((named & ~wanted).none() && (named & left).any()) {
            terms.append(words.join(u' '));
            left &= ~named;
        }
    }
    return terms;
}

struct ReleaseSpan {
    Version first;
    Version last;
    QString words;

    QString toText() const
    {
        QString text = first.toString();
        if (last == coveredReleases().last())
            text += u'+';
        else if (last != first)
            text += u'-' + last.toString();
        return words.isEmpty() ? text : text + u' ' + words;
    }
};

/// Expands the built-in catalogue for one target into trees of facts.
class BuiltInFacts
{
public:
    explicit BuiltInFacts(SchemaTarget target)
        : m_target(std::move(target))
    {
    }

    Value factsOf(const Value &line)
    {
        const QByteArray &type = line["of"].utf8();
        if (type.isEmpty())
            return line;
        if (!m_fields.contains(type)) {
            Value::Members fields = fieldLines(type, m_target).members();
            for (Value::Member &field : fields)
                field.value = factsOf(field.value);
            m_fields.insert(type, Value::map(fields));
        }
        return line.without("of").with("fields", m_fields.value(type)).with("type", type.sliced(type.indexOf('/') + 1));
    }

private:
    SchemaTarget m_target;
    QHash<QByteArray, Value> m_fields;
};

} // namespace

const QList<SchemaTarget> &allSchemaTargets()
{
    static const QList<SchemaTarget> targets = [] {
        QList<SchemaTarget> all;
        for (const Version release : coveredReleases()) {
            for (const Profile profile : allProfiles) {
                for (const QString &set : schemaFeatureSets(release))
                    all.append({release, profile, set});
            }
        }
        return all;
    }();
    return targets;
}

Value conditionFor(const TargetSet &targets, const TargetSet &possible)
{
    if (targets == possible)
        return {};
    QList<ReleaseSpan> spans;
    Version before;
    for (const Version release : coveredReleases()) {
        const TargetSet own = targetsWhere([&](const SchemaTarget &target) { return target.release == release; });
        for (const QString &words : wordsFor(targets & own, possible & own)) {
            const auto open = std::ranges::find_if(
                spans, [&](const ReleaseSpan &span) { return span.last == before && span.words == words; });
            if (open == spans.end())
                spans.append({release, release, words});
            else
                open->last = release;
        }
        before = release;
    }
    QStringList terms;
    std::ranges::transform(spans, std::back_inserter(terms), &ReleaseSpan::toText);
    return terms.size() == 1 ? Value(terms.first()) : Value::strings(terms);
}

void addVariant(FactVariants &variants, const TargetSet &targets, const Value &facts)
{
    if (targets.none())
        return;
    if (const auto same = std::ranges::find(variants, facts, &FactVariant::facts); same != variants.end())
        same->targets |= targets;
    else
        variants.append({targets, facts});
}

VariantsByKind builtInVariants(const TargetSet &targets)
{
    VariantsByKind variants;
    for (qsizetype index = 0; index < allSchemaTargets().size(); ++index) {
        if (!targets.test(index))
            continue;
        const SchemaTarget &target = allSchemaTargets().at(index);
        const TargetSet one = targetsWhere([&](const SchemaTarget &each) { return each == target; });
        BuiltInFacts facts(target);
        for (const VersionedKind &kind : catalogueKinds()) {
            if (const Value line = kindLine(kind, target); line.exists())
                addVariant(variants[kind.toText()], one, facts.factsOf(line));
        }
    }
    return variants;
}

} // namespace slipway
