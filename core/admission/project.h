#pragma once

#include "admission/context.h"

namespace slipway {

/// The inputs of a `Project`, apart from the cluster-wide context.
struct ProjectInputs {
    QString name;
    Objects objects; ///< The Namespace, and its ServiceAccounts, LimitRanges, Roles and RoleBindings.
    QStringList namedAccounts; ///< The service accounts that the namespace's pods run as.

    bool operator==(const ProjectInputs &) const = default;
};

/// One namespace as admission sees it, with what Slipway assumes of it.
struct Project {
    enum class Presence { Written, Assumed, Missing };

    AdmissionContextPtr context;
    ProjectInputs inputs;
    Presence presence = Presence::Written;
    ObjectPtr nameSpace; ///< Never null, and always with a UID range.
    bool hasAssumedRange = false;
    QHash<QString, ObjectPtr> accounts; ///< An assumed account has no file.
    QSet<QString> assumedAccounts; ///< Leaves out the accounts that every namespace has.
    Objects limitRanges; ///< Sorted by name.
    QList<Usable<Scc>> sccs; ///< The cluster's SCCs in order, completed for this namespace.
    SccGrants grants; ///< The namespace's grants, in addition to the cluster-wide ones.
    NamespaceSecurity security;
    Findings findings;

    const QString &name() const { return inputs.name; }
    Field annotations() const { return nameSpace->field()["metadata"]["annotations"]; }
    Field labels() const { return nameSpace->field()["metadata"]["labels"]; }
    /// Null if the requester may not use the SCC here.
    const SccGrant *grantFor(const Requester &requester, const QString &scc) const;
    /// The SCCs that the account is granted and Slipway does not have. An operator may well install them.
    QStringList unknownSccsOf(const Requester &account) const;
};

using ProjectPtr = std::shared_ptr<const Project>;

/// The inputs of each namespace in `namedAccounts`, sorted by name. `fallback` is the namespace of objects that name
/// none.
QList<ProjectInputs> projectInputsOf(const ClusterReader &cluster, const QMap<QString, QStringList> &namedAccounts,
                                     const QString &fallback);

ProjectPtr makeProject(const AdmissionContextPtr &context, const ProjectInputs &inputs);

} // namespace slipway
