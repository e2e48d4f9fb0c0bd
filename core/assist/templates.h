#pragma once

#include "editing/fileedit.h"
#include "release/release.h"

namespace slipway {

/// A value that the user must choose. The template's text holds an example in its place.
struct TemplateQuestion {
    QString label;
    QString example;
    QString usual; ///< The answer to start with. Empty where any guess would be an invention.
    QString form; ///< What an answer looks like, such as "name" or "number".

    bool isAboutPool() const { return form == u"pool"; }
};

/// A small, valid manifest with comments, to start from.
struct ManifestTemplate {
    QString title;
    QString stem; ///< The name of the new file, without its extension.
    std::optional<Topology> topology; ///< Has no value if the template suits both topologies.
    QByteArray text;
    QList<TemplateQuestion> questions;
};

/// The templates that the folder's `index.yaml` lists, in its order.
QList<ManifestTemplate> readTemplates(const QString &folder);

/// The template with one answer for each question in place of the examples, or what is wrong with the first answer
/// that does not fit.
Result<ManifestTemplate> withAnswers(ManifestTemplate manifest, const QStringList &answers);

/// The user's own object that the template's last object would replace, or null.
ObjectPtr objectLike(const ManifestTemplate &manifest, const Cluster &cluster);

FileEdit addFromTemplate(const ManifestTemplate &manifest, const Cluster &cluster, const Release &release);

} // namespace slipway
