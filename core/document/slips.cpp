#include "document/slips.h"

#include "document/encoding.h"
#include "document/scalar.h"
#include "finding/phrase.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace slipway {
namespace {

struct Lookalike {
    QByteArrayView character;
    bool onlyAtStart;
    QStringView message;
};

constexpr QStringView curlyQuote = u"This curly quote is part of the text, not a quote. Use a straight one.";
constexpr QStringView longDash = u"This long dash is part of the text, not a list marker. Use a hyphen.";
constexpr QStringView invisible = u"An invisible character is part of the text here. Delete it.";
constexpr std::array lookalikes{
    Lookalike{"\u00A0", false,
              u"This no-break space is part of the text: it neither indents nor separates. Use a plain space."},
    Lookalike{"\u200B", false, invisible},
    Lookalike{"\uFEFF", false, invisible},
    Lookalike{"\u2018", true, curlyQuote},
    Lookalike{"\u2019", true, curlyQuote},
    Lookalike{"\u201C", true, curlyQuote},
    Lookalike{"\u201D", true, curlyQuote},
    Lookalike{"\u2013", true, longDash},
    Lookalike{"\u2014", true, longDash},
};

bool isOctalMode(const QByteArray &text, const FieldPath &path)
{
    const QByteArray key = path.value(path.size() - 1).key;
    const auto isOctal = [](char c) { return (c >= '0' && c <= '7') || c == 'o'; };
    return (key == "mode" || key == "defaultMode") && text.startsWith('0') && std::ranges::all_of(text, isOctal);
}

} // namespace

void warnOfLookalike(const QByteArray &text, Position start, const FieldPath &path, Findings &warnings)
{
    if (isAscii(text))
        return;
    for (const auto &lookalike : lookalikes) {
        const qsizetype at = text.indexOf(lookalike.character);
        if (at == 0 || (at > 0 && !lookalike.onlyAtStart)) {
            start.column += static_cast<int>(codePointCount(QByteArrayView(text).first(at)));
            warnings.append(
                {Rule::YamlLookalike, {.position = start, .field = pathToText(path)}, lookalike.message.toString()});
            return;
        }
    }
}

void warnOfCoercion(const QByteArray &text, const Value &value, const FieldPath &path, Findings &warnings)
{
    if (!value.isBool() && !value.isNumber())
        return;
    const QByteArray read = scalarText(value);
    if ((value.isBool() ? text.toLower() : text) == read || isOctalMode(text, path))
        return;
    warnings.append({Rule::YamlCoercion,
                     {.position = value.position(), .field = pathToText(path)},
                     phrase(u"%1 is read as the %2 %3. Quote it if it is text, or write %3.", text,
                            value.isBool() ? u"boolean"_s : u"number"_s, read)});
}

bool mayBePlaceholder(QByteArrayView text)
{
    return text.endsWith('}') || text.endsWith('>');
}

void warnOfPlaceholder(const Value &value, const FieldPath &path, Findings &warnings)
{
    if (!mayBePlaceholder(value.utf8()))
        return;
    static const QRegularExpression placeholder(uR"(\A(?:\$\{[\w-]+\}|\{\{(?:(?!\}\}).)*+\}\}|<[\w-]+>)\z)"_s);
    // Only Advanced Cluster Management has this form, and fills it in itself.
    if (value.utf8().startsWith("{{hub"))
        return;
    if (!QByteArrayView("${<").contains(value.utf8().front()) || !placeholder.match(value.toString()).hasMatch())
        return;
    warnings.append({Rule::YamlPlaceholder,
                     {.position = value.position(), .field = pathToText(path)},
                     phrase(u"%1 looks like a placeholder, and the cluster would get it as it is. Fill it in.",
                            quoted(value.toString()))});
}

} // namespace slipway
