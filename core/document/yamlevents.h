#pragma once

#include "finding/finding.h"

#include <QByteArray>

#include <expected>

#include <yaml.h>

namespace slipway {

/// The part of a file between two `---` lines. Kubernetes splits a file into such pieces before it parses them.
struct Piece {
    QByteArrayView text;
    int firstLine = 1;
    int badSeparatorLine = 0; ///< The first line that has more text after `---`, or 0 if there is none.
};

QList<Piece> cutIntoPieces(QByteArrayView utf8, int firstLine = 1);

/// libyaml's events for one piece, with positions counted from the top of the file.
class YamlEvents
{
public:
    explicit YamlEvents(const Piece &piece);
    ~YamlEvents();
    Q_DISABLE_COPY_MOVE(YamlEvents)

    /// Moves to the next event. Returns false at a syntax error.
    bool advance();
    const yaml_event_t &event() const { return m_event; }
    Position begin() const { return positionOf(m_event.start_mark); }
    Position end() const { return positionOf(m_event.end_mark); }

    /// The last syntax error, with its likely cause.
    Finding syntaxError() const;
    /// The start of the construct in which the last syntax error occurred.
    Position errorContext() const;

private:
    Position positionOf(const yaml_mark_t &mark) const;

    Piece m_piece;
    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
};

} // namespace slipway
