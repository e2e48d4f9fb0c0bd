#pragma once

#include "tuning/tunedloader.h"

namespace slipway {

/// The kernel arguments that TuneD works out on one node.
struct CommandLine {
    QList<TunedText> arguments; ///< Those that Slipway can tell, each with the text that asks for it.
    QStringList profiles; ///< In merge order.
    std::optional<TunedDoubt> doubt; ///< Set if the node may have other arguments too.
    bool hasUnknownInclude = false;
    bool fails = false; ///< As far as the workspace tells, TuneD cannot load the profile.
    bool dependsOnNode = false;
    QByteArray fingerprint; ///< Two lines with the same one are the same on the same node, also in their unknown parts.

    QStringList toStrings() const;
};

CommandLine commandLineOf(const Recommendation &winner, const TunedLibrary &library, const Hardware &hardware);

} // namespace slipway
