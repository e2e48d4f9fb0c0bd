// Follows api/types/selector.go and `Select` in api/resmap/reswrangler.go of kubernetes-sigs/kustomize.
#include "kustomize/targets.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway::kustomize {

WholePattern::WholePattern(BuildJob &job, const Field &pattern)
    : m_text(pattern->utf8())
{
    if (std::ranges::none_of(m_text, [](char c) { return QByteArrayView(R"(\.+*?()|[]{}^$)").contains(c); }))
        return;
    if (const auto compiled = cel::Pattern::compile("^(?:" + m_text + ")$"))
        m_pattern = *compiled;
    else
        job.fail(pattern, phrase(u"This is read as a regular expression, and %1. Correct it.", compiled.error()));
}

bool WholePattern::matches(const QByteArray &text) const
{
    return m_pattern ? m_pattern->isFoundIn(text) : m_text.isEmpty() || m_text == text;
}

TextSelector::TextSelector(BuildJob &job, const Field &text)
{
    static const QRegularExpression term(
        uR"(\s*(?:(!)\s*([\w./-]+)|([\w./-]+)(?:\s*(==?|!=|<|>)\s*([\w.-]*)|\s+(in|notin)\s*\(([\w\s.,-]*)\))?)\s*(?:,(?!\z)|\z))"_s);
    const QString written = text->toString().trimmed();
    for (qsizetype at = 0; at < written.size();) {
        const auto match =
            term.match(written, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch()) {
            job.fail(
                text,
                u"This is not a selector. Write terms such as a=b, a!=b, a in (b,c), a or !a, with commas between them."_s);
            return;
        }
        QByteArrayList values = (match.captured(5) + match.captured(7)).toUtf8().split(',');
        for (QByteArray &value : values)
            value = value.trimmed();
        m_terms.append({(match.captured(2) + match.captured(3)).toUtf8(),
                        match.captured(1) + match.captured(4) + match.captured(6), values});
        at = match.capturedEnd();
    }
}

bool TextSelector::Term::holdsFor(const Value &label) const
{
    if (relation.isEmpty() || relation == u"!")
        return label.exists() == relation.isEmpty();
    if (relation == u"<" || relation == u">") {
        bool isNumber = false;
        const qint64 number = textOf(label).toLongLong(&isNumber);
        const qint64 bound = values.first().toLongLong();
        return isNumber && (relation == u"<" ? number < bound : number > bound);
    }
    return (label.exists() && values.contains(textOf(label))) != (relation == u"!=" || relation == u"notin");
}

bool TextSelector::matches(const Value &labels) const
{
    return std::ranges::all_of(m_terms, [&](const Term &term) { return term.holdsFor(labels[term.key]); });
}

TargetSelector::TargetSelector(BuildJob &job, const Field &selector)
    : m_field(selector)
    , m_group(job, selector["group"])
    , m_version(job, selector["version"])
    , m_kind(job, selector["kind"])
    , m_name(job, selector["name"])
    , m_nameSpace(job, selector["namespace"])
    , m_labels(job, selector["labelSelector"])
    , m_annotations(job, selector["annotationSelector"])
{
}

QList<qsizetype> TargetSelector::candidatesIn(BuildJob &job, const ResourceSet &resources) const
{
    const QByteArray name = m_name.literal();
    const QList<qsizetype> indexes = name.isEmpty() ? resources.indexes() : resources.everNamed(name);
    return job.spend(m_field, 1 + indexes.size()) ? indexes : QList<qsizetype>();
}

QList<qsizetype> TargetSelector::select(BuildJob &job, const ResourceSet &resources) const
{
    QList<qsizetype> indexes = candidatesIn(job, resources);
    indexes.removeIf([&](qsizetype index) {
        const Resource &resource = resources.at(index);
        const ResourceId &first = resource.firstId();
        return !matchesType(resource.id.type) || !(m_name.matches(first.name) || m_name.matches(resource.id.name))
            || !(m_nameSpace.matches(first.scope) || m_nameSpace.matches(resource.id.scope))
            || !matchesMetadata(resource);
    });
    return indexes;
}

bool TargetSelector::asksForId() const
{
    return std::ranges::any_of(m_field->members(), [](const Value::Member &member) {
        return !member.key.endsWith("Selector") && !member.value.isZero();
    });
}

bool TargetSelector::matchesType(const Gvk &type) const
{
    return m_kind.matches(type.kind) && m_group.matches(type.group) && m_version.matches(type.version);
}

bool TargetSelector::matchesAnyId(const Resource &resource) const
{
    const auto matches = [this](const ResourceId &id) {
        return matchesType(id.type) && m_name.matches(id.name) && m_nameSpace.matches(id.nameSpace);
    };
    return matches(resource.id) || std::ranges::any_of(resource.earlier, matches);
}

bool TargetSelector::matchesMetadata(const Resource &resource) const
{
    const Value &metadata = resource.value["metadata"];
    return m_labels.matches(metadata["labels"]) && m_annotations.matches(metadata["annotations"]);
}

} // namespace slipway::kustomize
