#pragma once

#include "cataloguing/variants.h"
#include "host/writing.h"

namespace slipway {

/// The files of the catalogue. What the variants have in common is written once, and so is a type that kinds share.
QList<FileToWrite> catalogueFiles(const VariantsByKind &kinds);

} // namespace slipway
