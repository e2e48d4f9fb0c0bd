#include "assist/schemachoices.h"

#include "document/scalar.h"
#include "schema/builtin.h"
#include "schema/help.h"

#include <QLocale>

#include <algorithm>

namespace slipway {
namespace {

/// The object's schema and, for a built-in kind, those of the release's other feature sets.
class Variants
{
public:
    Variants(const SchemaValidation &schemas, const Object &object)
        : m_kind{object.type(), object.apiVersion}
        , m_target(schemas.source.target)
    {
        const KindSchemaPtr own = schemas.schemaOf(object).value_or(nullptr);
        m_isBuiltIn = !own || own->isBuiltIn;
        m_schemas.append(own);
        for (const QString &set : m_isBuiltIn ? schemaFeatureSets(m_target.release) : QStringList())
            m_schemas.append(builtInSchema(m_kind, {m_target.release, m_target.profile, set}));
        m_schemas.removeAll(nullptr);
    }

    QList<const Schema *> at(const FieldPath &path) const
    {
        QList<const Schema *> found;
        for (const KindSchemaPtr &schema : m_schemas) {
            if (const Schema *each = schema->root.at(path); each && !found.contains(each))
                found.append(each);
        }
        return found;
    }

    /// Names the feature sets that have the field or value, unless all do.
    QString availabilityOf(const FieldPath &path, const Value &value = {}) const
    {
        const bool isInAll = std::ranges::all_of(m_schemas, [&](const KindSchemaPtr &schema) {
            const Schema *same = schema->root.at(path);
            return same && (!value.exists() || same->allowedValues.contains(value));
        });
        return m_isBuiltIn && !isInAll ? whereAvailable(m_kind, m_target, path, value) : QString();
    }

    QString helpFor(const Schema &field, const FieldPath &path) const
    {
        return field.help.isEmpty() ? builtInHelp(m_kind.kind, generalPath(path)) : field.help;
    }

private:
    VersionedKind m_kind;
    SchemaTarget m_target;
    QList<KindSchemaPtr> m_schemas;
    bool m_isBuiltIn = false;
};

/// "From 1 to 10 items.", or nothing. `noun` is empty for a number.
QString describeBounds(const Bounds &bounds, QStringView noun)
{
    const auto number = [](double bound) { return QString::number(bound, 'f', QLocale::FloatingPointShortest); };
    const auto amount = [&](double bound) {
        return noun.isEmpty() ? number(bound) : counted(static_cast<qsizetype>(bound), noun);
    };
    if (bounds.least && bounds.most && !bounds.excludesLeast && !bounds.excludesMost)
        return phrase(u"From %1 to %2.", number(*bounds.least), amount(*bounds.most));
    QStringList sides;
    if (bounds.least)
        sides.append((bounds.excludesLeast ? u"more than "_s : u"at least "_s) + amount(*bounds.least));
    if (bounds.most)
        sides.append((bounds.excludesMost ? u"less than "_s : u"at most "_s) + amount(*bounds.most));
    return sides.isEmpty() ? QString() : capitalized(listed(sides)) + u'.';
}

QString describeFormat(const Schema &field)
{
    if (field.format == "byte")
        return u"In base64."_s;
    if (field.type == Schema::Type::String && !field.format.isEmpty())
        return phrase(u"In the format %1.", field.format);
    // A long pattern says less than nothing in a tool tip.
    constexpr qsizetype longestShown = 60;
    const QByteArray pattern = field.pattern && *field.pattern ? (*field.pattern)->source() : QByteArray();
    const bool isShown = field.patternDescription.isEmpty() && !pattern.isEmpty() && pattern.size() <= longestShown;
    return isShown ? phrase(u"It must match %1.", pattern) : QString();
}

/// The field's type, limits and default.
QString demandsOf(const Schema &field, const Schema &parent)
{
    QStringList sentences{phrase(u"Takes %1.", field.describeDemand())};
    if (field.items && field.items->type < Schema::Type::Array && field.items->type != Schema::Type::Any)
        sentences.append(phrase(u"Each item is %1.", field.items->describeDemand()));
    if (field.allowedValues.isEmpty())
        sentences << describeBounds(field.length, u"character") << describeBounds(field.range, {})
                  << describeFormat(field);
    sentences << describeBounds(field.itemCount, u"item") << describeBounds(field.propertyCount, u"key");
    if (const Value &fallback = field.defaultValue; fallback.isSet() && fallback.type() < Value::Type::List)
        sentences.append(phrase(u"The default is %1.", fallback == Value("") ? "empty"_ba : scalarText(fallback)));
    else if (parent.required.contains(field.name))
        sentences.append(u"Required."_s);
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

} // namespace

Choices schemaKeyChoices(const SchemaValidation &schemas, const Object &object, const FieldPath &mapping,
                         Choices choices)
{
    const Variants variants(schemas, object);
    for (const Schema *parent : variants.at(mapping)) {
        for (const Schema &field : parent->properties) {
            if (std::ranges::contains(choices, toText(field.name), &Choice::name))
                continue;
            const FieldPath path = mapping + FieldPath{field.name};
            choices.append(
                {toText(field.name),
                 paragraphs({variants.helpFor(field, path), demandsOf(field, *parent), variants.availabilityOf(path)}),
                 field.type >= Schema::Type::Array});
        }
    }
    return choices;
}

Choices schemaValueChoices(const SchemaValidation &schemas, const Object &object, const FieldPath &path)
{
    const Variants variants(schemas, object);
    Choices choices;
    for (const Schema *schema : variants.at(path)) {
        if (schema->type == Schema::Type::Boolean)
            return flagChoices();
        for (const Value &value : schema->allowedValues) {
            const QString name = toText(scalarText(value));
            if (!std::ranges::contains(choices, name, &Choice::name)) {
                choices.append({name,
                                paragraphs({variants.helpFor(*schema, path), variants.availabilityOf(path, value)}),
                                false, value.isString()});
            }
        }
    }
    return choices;
}

Choices kindChoices(const SchemaSource &source, const Object &object)
{
    Choices choices;
    for (const ServedKind &each : servedKinds(source)) {
        if (!object.apiVersion.isEmpty() && (each.group != object.group || each.version != object.apiVersion))
            continue;
        const QString facts = phrase(each.isNamespaced ? u"In %1. Each object belongs to a namespace."_s
                                                       : u"In %1. Its objects have no namespace."_s,
                                     each.key().apiVersion());
        const QString help = paragraphs({kindHelp(each.key().kind), facts});
        if (const auto same = std::ranges::find(choices, toText(each.kind), &Choice::name); same != choices.end())
            same->help += u'\n' + facts;
        else
            choices.append({toText(each.kind), help});
    }
    std::ranges::stable_sort(choices, {}, &Choice::name);
    return choices;
}

Choices apiVersionChoices(const SchemaSource &source, const Object &object)
{
    QList<ServedKind> served = servedKinds(source);
    if (std::ranges::contains(served, object.kind, &ServedKind::kind))
        served.removeIf([&](const ServedKind &each) { return each.kind != object.kind; });
    QMap<QString, QStringList> kindsByVersion;
    for (const ServedKind &each : std::as_const(served))
        kindsByVersion[toText(each.key().apiVersion())].append(toText(each.kind));
    Choices choices;
    for (const auto &[apiVersion, kinds] : kindsByVersion.asKeyValueRange())
        choices.append({apiVersion, phrase(u"For %1.", listed(kinds))});
    return choices;
}

Choices flagChoices()
{
    return {{.name = u"true"_s, .isText = false}, {.name = u"false"_s, .isText = false}};
}

QString paragraphs(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u'\n');
}

QByteArray generalPath(const FieldPath &path)
{
    QByteArray text;
    for (const PathStep &step : path)
        text += step.isKey() ? '.' + step.key : "[]"_ba;
    return text.mid(1);
}

} // namespace slipway
