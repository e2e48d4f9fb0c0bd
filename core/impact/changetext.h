#pragma once

#include "impact/transition.h"
#include "machineconfig/readable.h"

#include <array>

namespace slipway {

/// A change for people to read: decoded, with the old side first.
struct ChangeText {
    std::array<QString, 2> texts;
    QString note; ///< What the texts do not show, such as "0644 → 0600" or that they are hidden.
};

/// Masked, it has no text of a private file, no line of a dump, and nothing that looks like a credential.
ChangeText textOfChange(const NodeChange &change, Secrets secrets);

/// The added or the removed kernel arguments of a transition, as they may be printed.
QStringList shownArguments(QStringList arguments, const Transition &transition, Secrets secrets);

} // namespace slipway
