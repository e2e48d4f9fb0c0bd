#pragma once

#include "document/field.h"
#include "sources/sourceroot.h"

// The parts of a fuzzer's input.
namespace slipway::fuzz {

inline constexpr QByteArrayView fileMark("#file ");

/// A line `#file NAME` starts a file. Text before the first such line is a file without a name.
QList<SourceFile> filesOf(const QByteArray &input);
QByteArray inputOf(const QList<SourceFile> &files);

/// The way to every value below the root, parents first.
QList<FieldPath> pathsIn(const Value &root);

} // namespace slipway::fuzz
