#pragma once

#include <QStringList>

#include <cstdio>

namespace slipway {

enum class Ink { Plain, Bold, Dim, Red, Yellow, Green, Blue };

struct Cell {
    QString text;
    Ink ink = Ink::Plain;
};

using Row = QList<Cell>;

/// Standard output or standard error. It has colour only on a terminal, and not under NO_COLOR.
class Terminal
{
public:
    explicit Terminal(std::FILE *stream);

    void writeBytes(QByteArrayView bytes) const;
    /// Prints the cells and a line break. Control characters are made visible, so that the terminal does not act on
    /// them.
    void line(const Row &cells = {}) const;
    /// Aligned columns. A header of empty names is not printed.
    void table(const QStringList &header, const QList<Row> &rows) const;

private:
    std::FILE *m_stream;
    bool m_hasColour;
};

} // namespace slipway
