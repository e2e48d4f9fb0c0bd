#pragma once

#include "assist/choices.h"
#include "installer/facts.h"

// What may be written at one place of install-config.yaml or agent-config.yaml, in the review's release.
namespace slipway {

/// Empty if the text is neither. `head` has its `apiVersion` and `kind`.
std::optional<installer::ConfigFile> installerFileOf(const Review &review, const QString &path, const Value &head);

Choices installerKeysAt(const Review &review, installer::ConfigFile file, const FieldPath &mapping);
Choices installerValuesAt(const Review &review, installer::ConfigFile file, const FieldPath &path);

} // namespace slipway
