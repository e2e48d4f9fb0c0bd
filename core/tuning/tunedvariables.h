#pragma once

#include "tuning/hardware.h"

#include <QHash>

namespace slipway {

/// A text after TuneD has filled in its `${variables}` and `${f:functions}`.
struct FilledText {
    static constexpr char unknownPart = '\x01';

    QByteArray text; ///< With `unknownPart` wherever only the node can tell.
    QString whyUnknown; ///< A clause about the first such part. It is empty if there is none.
};

/// Fills in texts for one node. All its texts share a limit on work, so variables that double each other end soon.
class TunedVariables
{
public:
    explicit TunedVariables(const Hardware &hardware)
        : m_hardware(hardware)
    {
    }

    /// The text sees only the variables that were defined before.
    void define(const QByteArray &name, const QByteArray &text);
    FilledText fill(const QByteArray &text);
    /// Whether any text so far has asked about the hardware.
    bool askedAboutNode() const { return m_askedAboutNode; }

private:
    FilledText resolve(const QByteArray &reference);
    Result<QByteArray> call(const QByteArray &function, const QByteArrayList &arguments);
    Result<QByteArray> callOnCpus(const QByteArray &function, const QByteArray &list);
    Result<QByteArray> checkProcessor(const QByteArrayList &arguments);
    Result<bool> search(const QByteArray &pattern, const QByteArray &text);

    static constexpr qsizetype mostWork = qsizetype{8} << 20;

    const Hardware &m_hardware;
    QHash<QByteArray, FilledText> m_values;
    qsizetype m_work = 0; ///< Roughly the bytes that were made or looked at.
    bool m_askedAboutNode = false;
};

} // namespace slipway
