// Follows coreos/go-systemd, unit/deserialize.go.
#include "ignition/unitfile.h"

#include <algorithm>

namespace slipway {
namespace {

constexpr qsizetype longestUnitLine = 2047;

/// Takes a line off `rest`. A CR before the LF is kept, as upstream, so a backslash before CRLF does not join lines.
QByteArrayView takeLine(QByteArrayView &rest)
{
    const qsizetype end = rest.indexOf('\n');
    const QByteArrayView line = end < 0 ? rest : rest.first(end);
    rest.slice(std::min(line.size() + 1, rest.size()));
    return line;
}

void skipComment(QByteArrayView &rest)
{
    for (bool goesOn = true; goesOn;) {
        const QByteArrayView line = takeLine(rest);
        goesOn = line.endsWith('\\') || line.endsWith("\\ ");
    }
}

void skipValue(QByteArrayView &rest)
{
    for (bool goesOn = true; goesOn;)
        goesOn = takeLine(rest).endsWith('\\');
}

} // namespace

Result<QList<UnitSection>> parseUnitFile(QByteArrayView text)
{
    QByteArrayView rest = text;
    const auto lineNumber = [&] { return text.chopped(rest.size()).count('\n') + 1; };
    while (!rest.isEmpty()) {
        if (QByteArrayView ahead = rest; takeLine(ahead).size() > longestUnitLine)
            return failure(u"line %1 is longer than %2 bytes. Break it with a backslash", lineNumber(),
                           longestUnitLine);
        takeLine(rest);
    }

    QList<UnitSection> sections;
    for (rest = text; !rest.isEmpty();) {
        const char first = rest.front();
        QByteArrayView ahead = rest;
        if (first == '#' || first == ';') {
            skipComment(rest);
        } else if (first == '[') {
            const qsizetype close = rest.indexOf(']');
            if (close < 0 || !takeLine(ahead.slice(close + 1)).trimmed().isEmpty())
                return failure(u"line %1 starts a section but is not just [Name]. Close the bracket and end the line",
                               lineNumber());
            sections.append({QString::fromUtf8(rest.sliced(1, close - 1))});
            rest = ahead;
        } else if (sections.isEmpty() || rest.first(1).trimmed().isEmpty()) {
            rest.slice(1);
        } else if (takeLine(ahead).contains('=')) {
            ++sections.last().optionCount;
            skipValue(rest);
        } else {
            return failure(u"line %1 is not KEY=VALUE. End the line before it with a backslash if it goes on here",
                           lineNumber());
        }
    }
    return sections;
}

bool lacksInstallSection(QByteArrayView text)
{
    QList<UnitSection> sections = parseUnitFile(text).value_or(QList<UnitSection>());
    sections.removeIf([](const UnitSection &section) { return section.optionCount == 0; });
    return !sections.isEmpty() && !std::ranges::contains(sections, u"Install"_s, &UnitSection::name);
}

bool isUnitName(const QString &name)
{
    static const QStringList types =
        u"service socket device mount automount swap target path timer snapshot slice scope"_s.split(u' ');
    return name.contains(u'.') && types.contains(name.section(u'.', -1));
}

QString unitPath(const QString &unit)
{
    return u"/etc/systemd/system/"_s + unit;
}

QString dropInPath(const QString &unit, const QString &dropIn)
{
    return unitPath(unit) + u".d/"_s + dropIn;
}

} // namespace slipway
