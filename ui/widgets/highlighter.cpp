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

/// Loading it is slow, so the application keeps one.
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

} // namespace

Highlighter::Highlighter(QTextDocument *document)
    : SyntaxHighlighter(document)
{
}

void Highlighter::setFile(const QString &path, const QString &firstLine)
{
    // QSyntaxHighlighter works through the whole document on the GUI thread.
    constexpr int mostLines = 20'000;
    setDefinition(document()->blockCount() > mostLines ? KSyntaxHighlighting::Definition()
                                                       : definitionFor(path, firstLine));
}

void Highlighter::followPalette(const QPalette &palette)
{
    const auto wanted = sharedRepository().theme(isDark(palette) ? u"GitHub Dark"_s : u"GitHub Light"_s);
    if (theme().name() == wanted.name())
        return;
    m_commentColor = colorOf(Tone::Muted, palette);
    setTheme(wanted);
    if (definition().isValid())
        rehighlight();
}

void Highlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format)
{
    // The theme draws plain YAML values, INI keys and keywords in red, which here means an error or a removal.
    using Style = KSyntaxHighlighting::Theme::TextStyle;
    const Style style = format.textStyle();
    if (style == Style::Attribute || style == Style::Keyword || !format.hasTextColor(theme()))
        return;
    QColor color = style == Style::Comment ? m_commentColor : format.textColor(theme());
    if (color.rgba() == theme().textColor(Style::Keyword))
        color = QColor::fromRgba(theme().textColor(Style::Function));
    setFormat(offset, length, color);
}

void Highlighter::highlightBlock(const QString &text)
{
    if (definition().isValid())
        SyntaxHighlighter::highlightBlock(text);
    const auto *buffer = qobject_cast<TextBuffer *>(document());
    for (int index = 0; buffer && index < text.size(); ++index) {
        const QByteArray run = buffer->foldedRuns().runAt(text, index);
        if (run.isEmpty())
            continue;
        QTextCharFormat room;
        room.setForeground(Qt::transparent);
        room.setFontLetterSpacingType(QFont::AbsoluteSpacing);
        room.setFontLetterSpacing(QFontMetricsF(buffer->defaultFont()).horizontalAdvance(FoldedRuns::labelOf(run)));
        setFormat(index, FoldedRuns::placeholderLength, room);
    }
}

} // namespace slipway
