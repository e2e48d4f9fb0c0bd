#pragma once

#include <QByteArray>

// Writes strings as go-yaml does. Rendered names are hashes of its output, so every byte matters.
namespace slipway {

enum class ScalarStyle { Plain, SingleQuoted, DoubleQuoted, Literal };

enum class YamlFlavour {
    Canonical, ///< Keys sorted by byte, and no line folded.
    GoYaml, ///< As the machine-config operator writes: keys in natural order, and lines folded after 80 columns.
};

ScalarStyle styleFor(const QByteArray &text, YamlFlavour flavour);

/// Appends the string to the last line of `out`. Further lines are indented by `indent`. No line break follows.
void appendYamlString(QByteArray &out, const QByteArray &text, ScalarStyle style, int indent, YamlFlavour flavour);

} // namespace slipway
