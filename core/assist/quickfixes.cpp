#include "assist/assist.h"
#include "assist/choices.h"
#include "document/encoding.h"
#include "document/scalar.h"
#include "ignition/config.h"
#include "machineconfig/wrapped.h"

#include <algorithm>

namespace slipway {
namespace {

using QuickFixes = QList<QuickFix>;

/// A word as it is written, without its quotes. A fix that changes only this keeps comments and layout.
struct WrittenWord {
    QString text;
    Position begin;
    bool isQuoted = false;
};

/// The key and the scalar value at a finding's place, as far as they are on its line.
struct WrittenEntry {
    std::optional<WrittenWord> key;
    std::optional<WrittenWord> value;
    bool isJson = false;
};

WrittenEntry entryAt(const Cluster &cluster, const Place &place)
{
    static const QRegularExpression pattern(
        uR"(\A(?:(["']?)([^"':,\[\]{}#]+?)\1\s*:\s*)?(?:(["']?)([^\s"',\[\]{}#&*!|>]+)\3(?=\s*(?:\z|[,\]}#])))?)"_s);
    const QByteArray text = decoded(cluster.sources->bytesOf(place.file));
    const LineIndex lines(text);
    const qsizetype start = lines.offsetOf(place.position);
    const qsizetype end = lines.offsetOf({place.position.line, 1}) + lines.line(place.position.line).size();
    const QString rest = toText(text.mid(start, std::max<qsizetype>(end - start, 0)));
    const QRegularExpressionMatch match = pattern.match(rest);
    const auto word = [&](int group) -> std::optional<WrittenWord> {
        if (!match.hasCaptured(group))
            return std::nullopt;
        return WrittenWord{match.captured(group),
                           lines.positionOf(start + rest.first(match.capturedStart(group)).toUtf8().size()),
                           match.capturedLength(group - 1) > 0};
    };
    return {word(2), word(4), text.trimmed().startsWith('{')};
}

std::optional<Field> fieldNamed(const Field &field, const QString &name)
{
    const QString own = pathToText(field.path());
    if (own == name)
        return field;
    for (const Field &child : name.startsWith(own) ? field.members() + field.items() : QList<Field>()) {
        if (auto found = fieldNamed(child, name))
            return found;
    }
    return std::nullopt;
}

/// Makes the fixes for one finding.
class Fixer
{
public:
    Fixer(const Review &review, const Finding &finding)
        : m_review(review)
        , m_finding(finding)
        , m_entry(entryAt(*review.cluster, finding.place))
    {
        // If a file has several copies of the object, take the last that starts before the finding.
        for (const ObjectPtr &object : review.cluster->index.copies()) {
            if (object->file == finding.place.file && object->origin == Object::Origin::Manifest
                && object->value.position() <= finding.place.position && object->id == finding.place.object)
                m_object = object;
        }
        if (m_object)
            m_field = fieldNamed(m_object->field(), finding.place.field);
    }

    QuickFixes misspeltKey() const
    {
        if (!m_field || !m_entry.key || m_entry.key->text != toText(m_field->key()))
            return {};
        const FieldPath mapping = m_field->path().first(m_field->path().size() - 1);
        const QString nearest = nearestName(m_entry.key->text, namesOf(keysAt(m_review, *m_object, mapping)));
        if (nearest.isEmpty() || valueAt(m_object->value, mapping)[nearest.toUtf8()].exists())
            return {};
        return replacing(*m_entry.key, nearest, phrase(u"Change to %1", nearest));
    }

    QuickFixes misspeltValue() const
    {
        if (!m_field || !m_entry.value || m_entry.value->text != m_field->value().toString())
            return {};
        return nearestOf(*m_entry.value, valuesAt(m_review, *m_object, m_field->path()));
    }

    QuickFixes misspeltGate() const
    {
        if (!m_entry.value)
            return {};
        // install-config.yaml writes Name=true.
        WrittenWord name = *m_entry.value;
        name.text = name.text.section(u'=', 0, 0);
        return nearestOf(name, gateChoices(m_review));
    }

    QuickFixes decimalMode() const
    {
        const QString digits = m_entry.value ? m_entry.value->text : QString();
        if (digits.startsWith(u'0') || !isLikelyMeantAsOctal(digits.toInt()))
            return {};
        const QString mode = m_entry.isJson ? QString::number(digits.toInt(nullptr, 8)) : u'0' + digits;
        return replacing(*m_entry.value, mode, phrase(u"Write the mode as %1", mode));
    }

    QuickFixes wrongQuoting() const
    {
        if (!m_field || !m_entry.value)
            return {};
        WrittenWord word = *m_entry.value;
        const Value bare = throughJson(resolvePlainScalar(word.text.toUtf8()));
        const auto asksFor = [&](Value::Type type) { return m_finding.message == wrongTypeMessage(*m_field, type); };
        if (!word.isQuoted && bare == m_field->value() && asksFor(Value::Type::String))
            return replacing(word, u'"' + word.text + u'"', phrase(u"Put %1 in quotes", word.text));
        if (!word.isQuoted || !asksFor(bare.type()) || (m_entry.isJson && scalarText(bare) != word.text.toUtf8()))
            return {};
        const WrittenWord withQuotes{u'"' + word.text + u'"', {word.begin.line, word.begin.column - 1}};
        return replacing(withQuotes, word.text, phrase(u"Write %1 without quotes", word.text));
    }

    QuickFixes missingRole() const
    {
        if (!m_object)
            return {};
        QStringList roles = m_review.rendering.poolNames();
        const QString nearest = nearestName(m_object->labels()[labels::role].toString(), roles);
        std::ranges::stable_partition(roles, [&](const QString &role) {
            return nearest.isEmpty() ? m_object->name.contains(role) : role == nearest;
        });
        constexpr qsizetype mostOffered = 6;
        QuickFixes fixes;
        for (const QString &role : roles.mid(0, mostOffered)) {
            if (const auto edit =
                    editObject(*m_review.cluster, *m_object, {{{"metadata", "labels", labels::role}, role}}))
                fixes.append({phrase(u"Give it the role %1", role), *edit});
        }
        return fixes;
    }

    QuickFixes wrappedConfigs() const
    {
        const Cluster &cluster = *m_review.cluster;
        if (!cluster.sources->disk.roots.first().isFolder)
            return {};
        QuickFixes fixes;
        for (const ObjectPtr &wrapper : cluster.index.copies()) {
            if (wrapper->file != m_finding.place.file || wrapper->value.position() != m_finding.place.position)
                continue;
            for (const Value &value : wrappedObjects(*wrapper)) {
                const QString title = Object(value, {}).title();
                fixes.append(
                    {phrase(u"Copy %1 into a file of its own", title), addManifest(cluster, title.toLower(), {value})});
            }
        }
        return fixes;
    }

private:
    QuickFixes replacing(const WrittenWord &word, const QString &text, const QString &title) const
    {
        const Position end{word.begin.line, word.begin.column + static_cast<int>(codePointCount(word.text.toUtf8()))};
        return {{title, {m_finding.place.file, {word.begin, end, text.toUtf8()}}}};
    }

    QuickFixes nearestOf(const WrittenWord &word, const Choices &choices) const
    {
        const QString nearest = nearestName(word.text, namesOf(choices));
        return nearest.isEmpty() || nearest == word.text ? QuickFixes()
                                                         : replacing(word, nearest, phrase(u"Change to %1", nearest));
    }

    const Review &m_review;
    const Finding &m_finding;
    WrittenEntry m_entry;
    ObjectPtr m_object;
    std::optional<Field> m_field;
};

using FixMaker = QuickFixes (Fixer::*)() const;

FixMaker fixMakerFor(Rule rule)
{
    switch (rule) {
    case Rule::SchemaUnknownField:
    case Rule::KubeletConfigUnknownField:
    case Rule::KubeletConfigFieldCase:
    case Rule::IgnitionUnknownKey:
        return &Fixer::misspeltKey;
    case Rule::SchemaEnum:
    case Rule::GateSetUnknown:
    case Rule::MachineConfigKernelType:
    case Rule::MachineConfigExtension:
        return &Fixer::misspeltValue;
    case Rule::GateUnknown:
        return &Fixer::misspeltGate;
    case Rule::IgnitionModeDecimal:
    case Rule::MachineConfigFileMode:
    case Rule::MachineConfigModeMasked:
    case Rule::ButaneDecimalMode:
        return &Fixer::decimalMode;
    case Rule::SchemaType:
    case Rule::SchemaMetadata:
    case Rule::MachineConfigFieldType:
    case Rule::MachineConfigIgnition:
    case Rule::KubeletConfigInvalid:
        return &Fixer::wrongQuoting;
    case Rule::MachineConfigNoPool:
        return &Fixer::missingRole;
    case Rule::WrappedObjects:
        return &Fixer::wrappedConfigs;
    default:
        return nullptr;
    }
}

} // namespace

QList<QuickFix> quickFixesFor(const Review &review, const Finding &finding)
{
    const FixMaker make = fixMakerFor(finding.rule);
    if (!make || !finding.place.position.isKnown() || !review.cluster->sources->ownPaths.contains(finding.place.file))
        return {};
    return (Fixer(review, finding).*make)();
}

} // namespace slipway
