#include "views/view.h"

#include "host/disk.h"

namespace slipway {

Tone toneOf(Severity severity)
{
    return severity == Severity::Error ? Tone::Error : severity == Severity::Warning ? Tone::Warning : Tone::Accent;
}

QString withShortPaths(QString text, const Workspace &workspace)
{
    if (const QString &cluster = workspace.disk.cluster.path; !cluster.isEmpty() && folderOf(cluster).size() > 1)
        text.replace(cluster, fileNameOf(cluster));
    const QString top = topFolder(workspace);
    return top.size() > 1 ? text.remove(top + u'/') : text;
}

QString shortPlace(const Place &place, const Workspace &workspace)
{
    return place.file.isEmpty() ? QString() : withShortPaths(fileAndLine(place), workspace);
}

} // namespace slipway
