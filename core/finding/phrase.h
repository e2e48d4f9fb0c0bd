#pragma once

#include <QStringList>

#include <concepts>
#include <expected>

namespace slipway {

using namespace Qt::StringLiterals;

/// A value, or a message that says why there is none.
template<typename T>
using Result = std::expected<T, QString>;

inline QString toText(QStringView text)
{
    return text.toString();
}

inline QString toText(QLatin1StringView text)
{
    return text;
}

inline QString toText(const QByteArray &utf8)
{
    return QString::fromUtf8(utf8);
}

inline QString toText(const char *utf8)
{
    return QString::fromUtf8(utf8);
}

inline QString toText(QByteArrayView utf8)
{
    return QString::fromUtf8(utf8);
}

template<std::integral Number>
QString toText(Number number)
{
    return QString::number(number);
}

/// Fills in %1, %2… in one pass, so that a "%1" in a user's text stays text.
template<typename... Arguments>
QString phrase(QStringView pattern, const Arguments &...arguments)
{
    if constexpr (sizeof...(arguments) == 0)
        return pattern.toString();
    else
        return pattern.arg(toText(arguments)...);
}

template<typename... Arguments>
std::unexpected<QString> failure(QStringView pattern, const Arguments &...arguments)
{
    return std::unexpected(phrase(pattern, arguments...));
}

/// "a, b and c"; a long list ends with "and 7 more".
QString listed(const QStringList &names, qsizetype most = 8);
/// "a, b or c".
QString alternatives(const QStringList &names);
/// "1 file", "2 files".
QString counted(qsizetype count, QStringView noun);
/// With its first letter in upper case, to start a sentence.
QString capitalized(QString text);
/// The user's text in quotes, on one line, and cut if it is long.
QString quoted(const QString &text);
/// The candidate that `name` is most likely a misspelling of. It is empty if none is close.
QString nearestName(const QString &name, const QStringList &candidates);
/// " Did you mean X?", or nothing.
QString didYouMean(const QString &name, const QStringList &candidates);

} // namespace slipway
