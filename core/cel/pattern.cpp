#include "cel/pattern.h"

#include "document/encoding.h"

#include <re2/re2.h>

namespace slipway::cel {

Result<Pattern> Pattern::compile(const QByteArray &source)
{
    // RE2 spells a class such as \p{L} out in bytes for each repeat, so it needs more room than Go for one pattern.
    constexpr int64_t mostBytes = int64_t{64} << 20;
    RE2::Options options(RE2::Quiet);
    Pattern pattern;
    pattern.m_expression = std::make_shared<const RE2>(source.toStdString(), options);
    if (pattern.m_expression->error_code() == RE2::ErrorPatternTooLarge) {
        options.set_max_mem(mostBytes);
        pattern.m_expression = std::make_shared<const RE2>(source.toStdString(), options);
    }
    if (!pattern.m_expression->ok())
        return failure(u"its pattern is not valid RE2 (%1)", pattern.m_expression->error().c_str());
    return pattern;
}

QByteArray Pattern::source() const
{
    return QByteArray::fromStdString(m_expression->pattern());
}

int Pattern::size() const
{
    return m_expression->ProgramSize();
}

bool Pattern::isFoundIn(QByteArrayView text) const
{
    return RE2::PartialMatch({text.data(), static_cast<size_t>(text.size())}, *m_expression);
}

QByteArrayList Pattern::matchesIn(QByteArrayView text, qint64 limit) const
{
    const re2::StringPiece whole(text.data(), text.size());
    QByteArrayList matches;
    re2::StringPiece match;
    qsizetype previousEnd = -1;
    for (qsizetype from = 0; from <= text.size() && matches.size() != limit;) {
        if (!m_expression->Match(whole, from, whole.size(), RE2::UNANCHORED, &match, 1))
            break;
        const qsizetype end = match.data() + match.size() - whole.data();
        // Go drops an empty match that directly follows another match.
        if (!match.empty() || end != previousEnd)
            matches.append(QByteArray(match.data(), static_cast<qsizetype>(match.size())));
        previousEnd = end;
        from = match.empty() ? end + std::max<qsizetype>(utf8SequenceLength(text.sliced(end)), 1) : end;
    }
    return matches;
}

} // namespace slipway::cel
