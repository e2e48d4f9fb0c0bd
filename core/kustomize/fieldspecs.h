#pragma once

#include "kustomize/job.h"

namespace slipway::kustomize {

/// Where an edit writes: a path with slashes, in the objects of some type. It leads through lists without naming them.
struct FieldSpec {
    Gvk type;
    QByteArrayList steps;
    bool creates = false;
    Gvk referent; ///< For a reference: the type of what it names.

    bool operator==(const FieldSpec &) const = default;
};

using FieldSpecs = QList<FieldSpec>;

/// Cuts at each separator that has no backslash before it.
QByteArrayList splitPath(const QByteArray &path, char separator);
FieldSpecs fieldSpecsIn(const Value &list);
/// Adds those of `more` that `specs` does not cover yet. Fails if the two disagree about `create`.
FieldSpecs mergedSpecs(BuildJob &job, const Field &entry, FieldSpecs specs, const FieldSpecs &more);

/// The fields of each edit, by its key in a file of `configurations`: Kustomize's own, and what such files add.
class FieldLists
{
public:
    FieldSpecs of(const QByteArray &edit) const;
    void add(BuildJob &job, const Field &configuration);
    void add(BuildJob &job, const Field &entry, const FieldLists &other);
    bool operator==(const FieldLists &) const = default;

private:
    void extend(BuildJob &job, const Field &entry, const QByteArray &edit, const FieldSpecs &more);

    QHash<QByteArray, FieldSpecs> m_extended;
};

/// Gives a field's new value. The old one is absent if the field is being created. `position` is the edit's own.
using FieldChange = std::function<Value(const Value &old, Position position)>;

/// Changes the field wherever the resource has it. It does not test `spec.type`.
void changeField(BuildJob &job, const Field &entry, ResourceSet &resources, qsizetype index, const FieldSpec &spec,
                 const FieldChange &change);
/// The same for each spec that selects the resource.
void changeFields(BuildJob &job, const Field &entry, ResourceSet &resources, qsizetype index, const FieldSpecs &specs,
                  const FieldChange &change);

} // namespace slipway::kustomize
