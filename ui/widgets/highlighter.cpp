#include "widgets/highlighter.h"

#include "finding/phrase.h"
#include "widgets/textbuffer.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QRegularExpression>

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/Theme>

#include <array>

namespace slipway {
namespace {

using KSyntaxHighlighting::Repository;

/// Files of a node whose names do not tell their language.
constexpr std::array<std::pair<QStringView, QStringView>, 6> languageByPath{{
    {uR"(/kubelet\.conf\z|\.(bu|butane)\z|Kustomization\z)", u"YAML"},
    {uR"(\A/etc/(crio|containers)/(?!.*\.(json|yaml)\z))", u"TOML"},
    {uR"(\A/etc/systemd/)", u"systemd unit"},
    {uR"(\A/etc/NetworkManager/(conf\.d|system-connections)/)", u"INI Files"},
    {uR"(\A/etc/sysctl\.d/)", u"INI Files"},
    {uR"(\.env\z|\A/etc/sysconfig/)", u"Bash"},
}};

/// Loading the repository is slow, so the application keeps one.
Repository &sharedRepository()
{
    auto *repository = qApp->findChild<Repository *>(Qt::FindDirectChildrenOnly);
    if (!repository) {
        repository = new Repository;
        repository->setParent(qApp);
    }
    return *repository;
}

KSyntaxHighlighting::Definition definitionFor(const QString &path, const QString &firstLine)
{
    const Repository &repository = sharedRepository();
    if (firstLine.startsWith(u"#!"))
        return repository.definitionForName(firstLine.contains(u"python") ? u"Python"_s : u"Bash"_s);
    for (const auto &[pattern, language] : languageByPath) {
        if (QRegularExpression(pattern.toString()).match(path).hasMatch())
            return repository.definitionForName(language.toString());
    }
    const auto byName = repository.definitionForFileName(path);
    return byName.isValid() || !path.endsWith(u".conf") ? byName : repository.definitionForName(u"INI Files"_s);
}

/// What a block was last formatted from.
struct FormattedLine : QTextBlockUserData {
    int generation = -1;
    size_t textHash = 0;
    KSyntaxHighlighting::State before;
    KSyntaxHighlighting::State after;
};

FormattedLine &formattedLineOf(QTextBlock block)
{
    if (!block.userData())
        block.setUserData(new FormattedLine);
    return *static_cast<FormattedLine *>(block.userData());
}

} // namespace

Highlighter::Highlighter(TextBuffer *buffer)
    : QObject(buffer)
    , m_buffer(buffer)
{
    connect(buffer, &QTextDocument::contentsChange, this, [this](int offset) {
        m_exactBlocks = std::clamp(m_buffer->findBlock(offset).blockNumber(), 0, m_exactBlocks);
    });
}

void Highlighter::setFile(const QString &path, const QString &firstLine)
{
    setDefinition(definitionFor(path, firstLine));
    forgetFormats();
}

void Highlighter::followPalette(const QPalette &palette)
{
    const auto wanted = sharedRepository().theme(isDark(palette) ? u"GitHub Dark"_s : u"GitHub Light"_s);
    if (theme().name() == wanted.name())
        return;
    m_commentColor = colorOf(Tone::Muted, palette);
    setTheme(wanted);
    forgetFormats();
}

void Highlighter::forgetFormats()
{
    ++m_generation;
    m_exactBlocks = 0;
}

void Highlighter::highlight(const QList<QTextBlock> &inView)
{
    // After a long jump it starts afresh a little above the view, which is right for all but very long strings.
    constexpr int mostToCatchUp = 400;
    constexpr int freshStartStep = 50;
    if (inView.isEmpty())
        return;
    const int top = inView.first().blockNumber();
    bool isExact = top - m_exactBlocks <= mostToCatchUp;
    QTextBlock next = m_buffer->findBlockByNumber(isExact ? std::min(top, m_exactBlocks)
                                                          : (top / freshStartStep - 1) * freshStartStep);
    State state = isExact && next.previous().isValid() ? formattedLineOf(next.previous()).after : State();
    for (; next != inView.first(); next = next.next())
        state = formatBlock(next, state);
    for (const QTextBlock &block : inView) {
        isExact = isExact && block == next;
        state = formatBlock(block, state);
        next = block.next();
        const int number = block.blockNumber();
        m_exactBlocks = isExact ? std::max(m_exactBlocks, number + 1) : std::min(m_exactBlocks, number);
    }
    if (const QList<QTextBlock> changed = std::exchange(m_reformatted, {}); !changed.isEmpty()) {
        const int from = changed.first().position();
        m_buffer->markContentsDirty(from, changed.last().position() + changed.last().length() - from);
    }
}

Highlighter::State Highlighter::formatBlock(const QTextBlock &block, const State &before)
{
    // A longer line is data, which is taken to leave nothing open.
    constexpr qsizetype longestLine = 1000;
    const QString text = block.text();
    FormattedLine &line = formattedLineOf(block);
    if (line.generation == m_generation && line.textHash == qHash(text) && line.before == before)
        return line.after;
    const State after = definition().isValid() ? highlightLine(QStringView(text).left(longestLine), before) : State();
    line.generation = m_generation;
    line.textHash = qHash(text);
    line.before = before;
    line.after = text.size() > longestLine ? before : after;
    makeRoomForLabels(text);
    if (const auto formats = std::exchange(m_formats, {}); formats != block.layout()->formats()) {
        block.layout()->setFormats(formats);
        m_reformatted.append(block);
    }
    return line.after;
}

void Highlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format)
{
    // The theme draws plain YAML values, INI keys and keywords in red, which here means an error or a removal.
    using Style = KSyntaxHighlighting::Theme::TextStyle;
    const Style style = format.textStyle();
    if (length == 0 || style == Style::Attribute || style == Style::Keyword || !format.hasTextColor(theme()))
        return;
    QColor color = style == Style::Comment ? m_commentColor : format.textColor(theme());
    if (color.rgba() == theme().textColor(Style::Keyword))
        color = QColor::fromRgba(theme().textColor(Style::Function));
    QTextCharFormat colored;
    colored.setForeground(color);
    m_formats.append({offset, length, colored});
}

void Highlighter::makeRoomForLabels(const QString &text)
{
    for (int index = 0; index < text.size(); ++index) {
        const QByteArray run = m_buffer->foldedRuns().runAt(text, index);
        if (run.isEmpty())
            continue;
        QTextCharFormat room;
        room.setForeground(Qt::transparent);
        room.setFontLetterSpacingType(QFont::AbsoluteSpacing);
        room.setFontLetterSpacing(QFontMetricsF(m_buffer->defaultFont()).horizontalAdvance(FoldedRuns::labelOf(run)));
        m_formats.append({index, FoldedRuns::placeholderLength, room});
    }
}

} // namespace slipway
