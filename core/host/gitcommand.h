#pragma once

#include "finding/phrase.h"

#include <stop_token>

namespace slipway {

/// Runs the user's git in a folder, without the network, and returns its output. On failure, the error is `refusal`
/// followed by git's own message.
Result<QByteArray> askGit(const QString &folder, const QStringList &arguments, const QString &refusal,
                          const std::stop_token &stop, const QByteArray &input = {});

} // namespace slipway
