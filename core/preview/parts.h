#pragma once

#include "preview/preview.h"

// The engines' shares of a preview. Each gives nothing for a document that is none of its business.
namespace slipway {

struct PreviewShare {
    QString headline;
    QList<PreviewPart> parts;
};

PreviewShare previewGates(const Review &review, const TextSpan &document);
PreviewShare previewMachines(const Review &review, const TextSpan &document);
PreviewShare previewPods(const Review &review, const TextSpan &document);
/// The objects that the document is, makes or patches, as the cluster would store them.
PreviewShare previewObjects(const Review &review, const TextSpan &document);

/// Whether the document has a say in the object.
bool isShapedBy(const Object &object, const TextSpan &document);

/// For each line of a YAML text, what `causeOf` says of the deepest field that starts on it or holds it.
QList<Place> causesOfYamlLines(const QString &yaml, const std::function<Place(const FieldPath &)> &causeOf);

} // namespace slipway
