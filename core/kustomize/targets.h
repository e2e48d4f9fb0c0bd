#pragma once

#include "cel/pattern.h"
#include "kustomize/job.h"

namespace slipway::kustomize {

/// A regular expression that must match a whole text. An empty one matches any.
class WholePattern
{
public:
    /// Fails the job if it is not valid.
    WholePattern(BuildJob &job, const Field &pattern);

    bool matches(const QByteArray &text) const;
    /// The only text that it matches, or nothing.
    QByteArray literal() const { return m_pattern ? QByteArray() : m_text; }

private:
    QByteArray m_text;
    std::optional<cel::Pattern> m_pattern;
};

/// A selector of labels or annotations in the syntax of `oc get -l`.
class TextSelector
{
public:
    /// Fails the job if it is not valid.
    TextSelector(BuildJob &job, const Field &text);

    bool isEmpty() const { return m_terms.isEmpty(); }
    bool matches(const Value &labels) const;

private:
    struct Term {
        bool holdsFor(const Value &label) const;

        QByteArray key;
        QString relation; ///< Empty if the key must only exist.
        QByteArrayList values;
    };

    QList<Term> m_terms;
};

/// A patch's `target`, or a replacement's `select` or `reject`.
class TargetSelector
{
public:
    TargetSelector(BuildJob &job, const Field &selector);

    /// The resources that are worth testing.
    QList<qsizetype> candidatesIn(BuildJob &job, const ResourceSet &resources) const;
    /// As a patch selects: by the first or the current name and namespace.
    QList<qsizetype> select(BuildJob &job, const ResourceSet &resources) const;

    bool asksForId() const;
    bool asksForMetadata() const { return !m_labels.isEmpty() || !m_annotations.isEmpty(); }
    bool matchesAnyId(const Resource &resource) const;
    bool matchesMetadata(const Resource &resource) const;

private:
    bool matchesType(const Gvk &type) const;

    Field m_field;
    WholePattern m_group;
    WholePattern m_version;
    WholePattern m_kind;
    WholePattern m_name;
    WholePattern m_nameSpace;
    TextSelector m_labels;
    TextSelector m_annotations;
};

} // namespace slipway::kustomize
