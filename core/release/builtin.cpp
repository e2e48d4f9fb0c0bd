#include "release/builtin.h"

#include "host/disk.h"
#include "release/changefacts.h"
#include "release/layers.h"
#include "release/releasefile.h"

#include <QFileInfo>

#include <algorithm>

namespace slipway {
namespace {

QByteArray releaseFile(const QString &name)
{
    return readFile(phrase(u":/releases/%1.yaml", name)).value();
}

} // namespace

QByteArrayList layersOf(const QString &commonPart, Version version)
{
    QByteArrayList layers{releaseFile(u"common/"_s + commonPart)};
    for (const Version release : coveredReleases()) {
        if (release <= version)
            layers.append(releaseFile(release.toString()));
    }
    return layers;
}

const QList<Version> &coveredReleases()
{
    static const QList<Version> releases = [] {
        QList<Version> versions;
        for (const DiskEntry &entry : listFolder(u":/releases"_s).value_or(QList<DiskEntry>())) {
            if (const auto version = parseVersion(QFileInfo(entry.name).completeBaseName()))
                versions.append(*version);
        }
        std::ranges::sort(versions);
        return versions;
    }();
    return releases;
}

QStringList coveredReleaseNames()
{
    QStringList names;
    for (const Version release : coveredReleases())
        names.append(release.toString());
    return names;
}

const ReleaseFacts &releaseFacts(Version version)
{
    static PerRelease<ReleaseFacts> loaded;
    return loaded.get(version, [version] { return readReleaseFacts(version, layersOf(u"gates"_s, version)); });
}

const ChangeFacts &changeFacts(Version version)
{
    static PerRelease<ChangeFacts> loaded;
    return loaded.get(version, [version] { return readChangeFacts(layersOf(u"changes"_s, version)); });
}

const MachineFacts &machineFacts(Version version)
{
    static PerRelease<MachineFacts> loaded;
    return loaded.get(version, [version] { return readMachineFacts(layersOf(u"machines"_s, version)); });
}

} // namespace slipway
