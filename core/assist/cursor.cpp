#include "assist/cursor.h"

#include "document/reader.h"
#include "document/textedit.h"
#include "finding/phrase.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

using Role = CursorWord::Role;

/// This mark is inserted at the cursor, so that an empty spot is scanned as a word too.
constexpr char cursorMark = '\x01';

struct ScannedWord {
    Role role;
    FieldPath path;
    QByteArrayView text;
    bool isQuoted;
};

/// Finds the keys and scalars of one document, line by line.
class WordScanner
{
public:
    QList<ScannedWord> words;

    void scan(QByteArrayView line)
    {
        const auto indent = std::ranges::find_if(line, [](char c) { return c != ' '; }) - line.begin();
        const QByteArrayView rest = line.trimmed();
        if (rest.isEmpty() || rest.startsWith('#') || (m_scalarIndent && indent > *m_scalarIndent))
            return;
        m_scalarIndent.reset();
        // A bracket that is still open while someone types must not swallow the rest of the object.
        const auto firstFlow = std::ranges::find_if(m_frames, &Frame::isFlow);
        if (firstFlow != m_frames.end() && firstFlow != m_frames.begin() && indent <= std::prev(firstFlow)->indent)
            m_frames.erase(firstFlow, m_frames.end());
        if (isInFlow())
            scanFlow(rest);
        else
            scanBlock(rest, indent);
    }

private:
    struct Frame {
        std::optional<PathStep> step; ///< A flow mapping has no step until its key is read.
        qsizetype indent = -1;
        bool isFlow = false;
    };

    bool isInFlow() const { return !m_frames.isEmpty() && m_frames.last().isFlow; }

    /// Takes one scalar off `rest`, and gives it as a key if a colon follows.
    std::optional<QByteArray> takeWord(QByteArrayView &rest, Role role)
    {
        const bool isQuoted = rest.startsWith('"') || rest.startsWith('\'');
        const auto isBlank = [&](qsizetype at) { return at >= rest.size() || rest[at] == ' '; };
        const auto isEnd = [&](qsizetype at) {
            if (isQuoted)
                return rest[at] == rest.front() && rest[at - 1] != '\\';
            return (rest[at] == ':' && isBlank(at + 1)) || (rest[at] == '#' && rest[at - 1] == ' ')
                || (isInFlow() && QByteArrayView(",]}").contains(rest[at]));
        };
        qsizetype end = 1;
        while (end < rest.size() && !isEnd(end))
            ++end;
        const QByteArrayView text = isQuoted ? rest.sliced(1, end - 1) : rest.first(end).trimmed();
        rest = rest.mid(isQuoted ? end + 1 : end).trimmed();
        const bool isKey = role != Role::Value && rest.startsWith(':');
        if (isKey)
            rest = rest.sliced(1).trimmed();

        FieldPath path;
        for (const Frame &frame : std::as_const(m_frames)) {
            if (frame.step)
                path.append(*frame.step);
        }
        words.append({isKey ? Role::Key : role, path, text, isQuoted});
        return isKey ? std::optional(text.toByteArray()) : std::nullopt;
    }

    /// Closes the blocks that a new entry at `indent` ends. For a list item, returns the item's index.
    qsizetype closeBlocks(qsizetype indent, bool isItem)
    {
        qsizetype index = 0;
        while (!m_frames.isEmpty() && m_frames.last().indent >= indent) {
            const Frame &last = m_frames.last();
            // A list may be indented no further than its key.
            if (isItem && last.indent == indent && last.step->isKey())
                break;
            index = last.step->index + 1;
            m_frames.removeLast();
        }
        return index;
    }

    void scanBlock(QByteArrayView rest, qsizetype indent)
    {
        while ((rest == "-" || rest.startsWith("- ")) && m_frames.size() < limits::nesting) {
            const qsizetype index = closeBlocks(indent, true);
            m_frames.append({index, indent});
            const qsizetype before = rest.size();
            rest = rest.sliced(1).trimmed();
            indent += before - rest.size();
        }
        closeBlocks(indent, false);
        for (Role role = Role::Bare; !rest.isEmpty() && !rest.startsWith('#'); role = Role::Value) {
            if (rest.startsWith('&') || rest.startsWith('!'))
                rest = rest.contains(' ') ? rest.sliced(rest.indexOf(' ')).trimmed() : QByteArrayView();
            if (rest.startsWith('|') || rest.startsWith('>'))
                m_scalarIndent = m_frames.isEmpty() ? -1 : m_frames.last().indent;
            else if (rest.startsWith('[') || rest.startsWith('{'))
                scanFlow(rest);
            else if (const auto key = rest.isEmpty() ? std::nullopt : takeWord(rest, role)) {
                m_frames.append({*key, indent});
                continue;
            }
            return;
        }
    }

    void scanFlow(QByteArrayView rest)
    {
        while (!rest.isEmpty() && !rest.startsWith('#') && m_frames.size() < limits::nesting) {
            const char next = rest.front();
            if (next == '[' || next == '{') {
                m_frames.append({.step = next == '[' ? std::optional(PathStep(0)) : std::nullopt, .isFlow = true});
            } else if (!isInFlow()) {
                return;
            } else if (next == ']' || next == '}') {
                m_frames.removeLast();
            } else if (std::optional<PathStep> &step = m_frames.last().step; next == ',') {
                step = step && !step->isKey() ? std::optional(PathStep(step->index + 1)) : std::nullopt;
            } else {
                if (const auto key = takeWord(rest, step ? Role::Value : Role::Bare))
                    step = *key;
                continue;
            }
            rest = rest.sliced(1).trimmed();
        }
    }

    QList<Frame> m_frames;
    std::optional<qsizetype> m_scalarIndent; ///< Lines that are indented further belong to a block scalar.
};

} // namespace

std::optional<CursorWord> wordAt(const QByteArray &utf8, Position position)
{
    const LineIndex lines(utf8);
    if (!position.isKnown() || lines.line(position.line).startsWith("---"))
        return std::nullopt;
    QByteArray marked = lines.line(position.line).toByteArray();
    const qsizetype offset = lines.offsetOf(position) - lines.offsetOf({position.line, 1});
    marked.insert(std::clamp<qsizetype>(offset, 0, marked.size()), cursorMark);

    int number = position.line;
    while (number > 1 && !lines.line(number - 1).startsWith("---"))
        --number;
    WordScanner scanner;
    for (; number <= lines.lineCount() && !lines.line(number).startsWith("---"); ++number)
        scanner.scan(number == position.line ? QByteArrayView(marked) : lines.line(number));
    const auto found =
        std::ranges::find_if(scanner.words, [](const ScannedWord &word) { return word.text.contains(cursorMark); });
    if (found == scanner.words.end())
        return std::nullopt;

    const bool isInList = found->path.size() > 1 && found->path[0] == PathStep("items") && !found->path[1].isKey();
    const FieldPath root = found->path.first(isInList ? 2 : 0);
    CursorWord result{.role = found->role,
                      .path = found->path.sliced(root.size()),
                      .text = toText(found->text).remove(QLatin1Char(cursorMark)),
                      .prefix = toText(found->text.first(found->text.indexOf(cursorMark))),
                      .isQuoted = found->isQuoted};
    const std::array headPaths{root + FieldPath{"apiVersion"}, root + FieldPath{"kind"}};
    for (const ScannedWord &word : std::as_const(scanner.words)) {
        if (word.text.contains(cursorMark))
            continue;
        if (word.role == Role::Key && word.path == found->path)
            result.siblings.append(toText(word.text));
        if (word.role == Role::Value && std::ranges::contains(headPaths, word.path))
            result.head = result.head.with(word.path.last().key, word.text.toByteArray());
    }
    return result;
}

} // namespace slipway
