#pragma once

#include "sources/sources.h"

namespace slipway {

/// What lies behind a link that Slipway does not follow. Tools that do follow it see a change where this differs.
struct LinkContent {
    QString target; ///< As the link spells it.
    /// The manifests there that no PATH holds, by their path below the link. It has none beyond the bounds of a build.
    QMap<QString, QByteArray> manifests;
};

LinkContent contentBehindLink(const QString &link, const Sources &sources);

} // namespace slipway
