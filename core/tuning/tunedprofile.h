#pragma once

#include "finding/finding.h"
#include "sources/object.h"
#include "tuning/hardware.h"

#include <QHash>
#include <QMap>

// A TuneD profile: one INI text of a Tuned, or what stands for one.
namespace slipway {

/// A piece of text with the field behind it.
struct TunedText {
    QByteArray text;
    Place place;
};

struct TunedOption {
    QByteArray key;
    QList<TunedText> value; ///< Several pieces where several fields of a PerformanceProfile fill one option.

    /// The pieces, joined by blanks.
    QByteArray text() const;
    Place place() const { return value.value(0).place; }
};

/// Options in the order in which each key first came.
class TunedOptions
{
public:
    /// A known key keeps its place and takes the new value.
    void set(const TunedOption &option);
    void set(const QByteArray &key, const QByteArray &text, const Place &place) { set({key, {{text, place}}}); }
    void remove(const QByteArray &key);
    /// Its key is empty if there is no such option.
    TunedOption find(const QByteArray &key) const { return m_byRank.value(m_ranks.value(key, -1)); }
    bool contains(const QByteArray &key) const { return m_ranks.contains(key); }
    QList<TunedOption> toList() const { return m_byRank.values(); }

private:
    QMap<qsizetype, TunedOption> m_byRank;
    QHash<QByteArray, qsizetype> m_ranks;
};

struct TunedProfile {
    QString name;
    Place place;
    QMap<QByteArray, TunedOptions> sections;
    /// A PerformanceProfile's main profile includes one more, for the node's processor.
    QMap<Processor, QString> includeByProcessor;
    std::optional<Finding> fault; ///< Why TuneD cannot read the text.
};

/// Reads `data` of an entry in a Tuned's `spec.profile`, as Python's configparser does for TuneD.
TunedProfile readTunedProfile(const QString &name, const Field &data);

/// The name of a profile, section, variable or function for a message. Findings hide what they quote from a Tuned's
/// text, so only what is not plainly a name is quoted.
QString shownName(const QString &name);

/// The section's `type`, or else its name. It tells which of TuneD's plugins reads the section.
QByteArray typeOfSection(const QByteArray &name, const TunedOptions &options);

/// The parts of a profile that can lead to a kernel argument, as one text to compare.
QByteArray bootSettingsOf(const TunedProfile &profile);

} // namespace slipway
