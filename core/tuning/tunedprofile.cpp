// Follows tuned: tuned/profiles/loader.py, which reads profiles with CPython's Lib/configparser.py.
#include "tuning/tunedprofile.h"

#include <QRegularExpression>

namespace slipway {
namespace {

/// A comment starts a line, or starts with a # after white space.
QByteArrayView withoutComment(QByteArrayView line)
{
    if (line.trimmed().startsWith(';'))
        return {};
    for (qsizetype at = line.indexOf('#'); at >= 0; at = line.indexOf('#', at + 1)) {
        if (at == 0 || line.sliced(at - 1, 1).trimmed().isEmpty())
            return line.first(at);
    }
    return line;
}

class IniReader
{
public:
    IniReader(const QString &name, const Field &data)
        : m_data(data)
        , m_profile{name, data.place()}
    {
    }

    TunedProfile read()
    {
        for (const QByteArray &line : m_data->utf8().split('\n')) {
            ++m_lineNumber;
            if (const Result<void> taken = readLine(withoutComment(line)); !taken) {
                m_profile.fault = Finding(Rule::TunedInvalid, placeOfLine(),
                                          phrase(u"TuneD cannot load the profile %1, since line %2 of its text %3",
                                                 shownName(m_profile.name), m_lineNumber, taken.error()));
                break;
            }
        }
        finishOption();
        return m_profile;
    }

private:
    /// Only a literal block has the same lines in the file as in the text.
    Place placeOfLine() const
    {
        constexpr int usualIndent = 2;
        Place place = m_profile.place;
        if (m_data->spelling() == Value::Spelling::LiteralBlock && place.position.isKnown()) {
            place.position.line += m_lineNumber;
            place.position.column += usualIndent;
        }
        return place;
    }

    Result<void> readLine(QByteArrayView line)
    {
        const QByteArrayView text = line.trimmed();
        if (text.isEmpty())
            return {};
        const qsizetype indent = text.data() - line.data();
        if (m_option && indent > m_indent) {
            m_option->value.first().text.append('\n').append(text);
            return {};
        }
        finishOption();
        m_indent = indent;
        if (const qsizetype end = text.lastIndexOf(']'); text.startsWith('[') && end > 1) {
            m_section = text.sliced(1, end - 1).toByteArray();
            m_profile.sections[m_section];
            return {};
        }
        if (m_section.isEmpty())
            return failure(u"is in no section. Start the text with [main].");
        const qsizetype equals = text.indexOf('=');
        if (equals <= 0)
            return failure(u"is neither a [section] nor key=value. Correct it, or indent it to continue a value.");
        m_option = {text.first(equals).trimmed().toByteArray(),
                    {{text.sliced(equals + 1).trimmed().toByteArray(), placeOfLine()}}};
        return {};
    }

    void finishOption()
    {
        if (m_option)
            m_profile.sections[m_section].set(*m_option);
        m_option.reset();
    }

    const Field &m_data;
    TunedProfile m_profile;
    QByteArray m_section;
    std::optional<TunedOption> m_option;
    qsizetype m_indent = 0;
    int m_lineNumber = 0;
};

} // namespace

QByteArray TunedOption::text() const
{
    QByteArrayList pieces;
    for (const TunedText &piece : value)
        pieces.append(piece.text);
    return pieces.join(' ');
}

void TunedOptions::set(const TunedOption &option)
{
    const qsizetype rank = m_ranks.value(option.key, m_byRank.isEmpty() ? 0 : m_byRank.lastKey() + 1);
    m_ranks.insert(option.key, rank);
    m_byRank.insert(rank, option);
}

void TunedOptions::remove(const QByteArray &key)
{
    if (contains(key))
        m_byRank.remove(m_ranks.take(key));
}

TunedProfile readTunedProfile(const QString &name, const Field &data)
{
    return IniReader(name, data).read();
}

QString shownName(const QString &name)
{
    static const QRegularExpression plain(uR"(\A[\w.-]{1,253}\z)"_s);
    return plain.match(name).hasMatch() ? name : quoted(name);
}

QByteArray typeOfSection(const QByteArray &name, const TunedOptions &options)
{
    return options.contains("type") ? options.find("type").text() : name;
}

QByteArray bootSettingsOf(const TunedProfile &profile)
{
    QByteArray text;
    if (const QByteArray include = profile.sections.value("main").find("include").text(); !include.isEmpty())
        text += include + '\n';
    for (const auto &[name, options] : profile.sections.asKeyValueRange()) {
        const QByteArray type = typeOfSection(name, options);
        if (type != "bootloader" && type != "variables" && name != "DEFAULT")
            continue;
        for (const TunedOption &option : options.toList())
            text += '[' + name + ']' + option.key + '=' + option.text() + '\n';
    }
    return text;
}

} // namespace slipway
