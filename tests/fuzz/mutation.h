#pragma once

#include <QByteArray>
#include <QRandomGenerator>

#include <functional>

// Random bytes seldom get past a YAML reader. These changes keep the text well-formed, so they reach what lies behind.
namespace slipway::fuzz {

using ByteMutation = std::function<QByteArray(const QByteArray &)>;

/// One value is removed, repeated, replaced by another or by an awkward one, or has its bytes mutated.
QByteArray withValueMutated(const QByteArray &input, QRandomGenerator &random, const ByteMutation &mutateBytes);

/// `input` with a document of `donor` added, or with one of its values in the same field.
QByteArray crossed(const QByteArray &input, const QByteArray &donor, QRandomGenerator &random);

} // namespace slipway::fuzz
