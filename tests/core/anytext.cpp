#include "core/anytext.h"

#include "core/properties.h"
#include "document/jsonwriter.h"
#include "document/yamlscalars.h"

namespace slipway {
namespace {

class StyledWriter
{
public:
    StyledText write(const Value &root)
    {
        m_text.lineBreak = anyOf({"\n", "\r\n", "\r\n", "\r"});
        addLines(anyOf({"", "# héad\n\n"}));
        addBlock(root, {}, 0, false);
        // Without its last line break, a block scalar would be another text.
        if (!m_endsInBlockScalar && anyBelow(4) == 0)
            m_text.bytes.chop(m_text.lineBreak.size());
        for (auto &[path, layout] : m_text.layouts)
            layout.entry.end = std::min(layout.entry.end, here());
        return m_text;
    }

private:
    static QList<std::pair<PathStep, Value>> entriesOf(const Value &collection)
    {
        QList<std::pair<PathStep, Value>> entries;
        for (const Value &item : collection.items())
            entries.append({entries.size(), item});
        for (const auto &[key, member] : collection.members())
            entries.append({key, member});
        return entries;
    }

    qsizetype here() const { return m_text.bytes.size(); }
    void addLines(QByteArray lines) { m_text.bytes += lines.replace('\n', m_text.lineBreak); }
    void endLine() { addLines(anyOf({"\n", "\n", "  \n", " # a: [b\n", "   # - 🚀 \n"})); }

    void addString(const QByteArray &text, bool mayBePlain)
    {
        ScalarStyle style = styleFor(text, YamlFlavour::Canonical);
        if (style == ScalarStyle::Plain && (!mayBePlain || anyBelow(4) == 0))
            style = ScalarStyle::SingleQuoted;
        if (style == ScalarStyle::Literal || text == "<<" || anyBelow(5) == 0)
            style = ScalarStyle::DoubleQuoted;
        QByteArray written;
        appendYamlString(written, text, style, 0, YamlFlavour::Canonical);
        m_text.bytes += written;
    }

    Extent addInline(const Value &value, const FieldPath &path, bool isInFlow)
    {
        const qsizetype begin = here();
        if (value.isString())
            addString(value.utf8(), !isInFlow);
        else if (!value.isList() && !value.isMap())
            m_text.bytes += toCompactJson(value);
        else
            addFlow(value, path);
        return {begin, here()};
    }

    void addFlow(const Value &collection, const FieldPath &path)
    {
        const qsizetype begin = here();
        QList<std::pair<FieldPath, Extent>> values;
        m_text.bytes += collection.isList() ? '[' : '{';
        for (const auto &[step, value] : entriesOf(collection)) {
            m_text.bytes += values.isEmpty() ? anyOf({"", " "}) : anyOf({", ", ",  "});
            if (step.isKey()) {
                addString(step.key, false);
                m_text.bytes += ": ";
            }
            const FieldPath below = path + FieldPath{step};
            values.append({below, addInline(value, below, true)});
        }
        m_text.bytes += collection.isList() ? ']' : '}';
        for (const auto &[below, extent] : std::as_const(values))
            m_text.layouts.append({below, {{begin, here()}, extent}});
    }

    /// What follows a colon or a dash, to the end of its last line.
    std::optional<Extent> addValue(const Value &value, const FieldPath &path, int indent)
    {
        const bool isMember = path.last().isKey();
        m_endsInBlockScalar = false;
        if (!entriesOf(value).isEmpty() && anyBelow(4) > 0) {
            if (isMember)
                endLine();
            else
                m_text.bytes += ' ';
            addBlock(value, path, indent + (!isMember ? 2 : value.isList() ? m_listStep : m_mapStep), !isMember);
            return std::nullopt;
        }
        m_text.bytes += anyOf({" ", " ", "   "});
        if (value.isString() && styleFor(value.utf8(), YamlFlavour::Canonical) == ScalarStyle::Literal
            && !value.utf8().endsWith("\n\n") && value.utf8() != "\n") {
            QByteArray block;
            appendYamlString(block, value.utf8(), ScalarStyle::Literal, indent + 2, YamlFlavour::Canonical);
            addLines(block + '\n');
            m_endsInBlockScalar = true;
            return std::nullopt;
        }
        const Extent extent = addInline(value, path, false);
        endLine();
        return extent;
    }

    void addBlock(const Value &collection, const FieldPath &path, int indent, bool followsDash)
    {
        const QList<std::pair<PathStep, Value>> entries = entriesOf(collection);
        for (qsizetype index = 0; index < entries.size(); ++index) {
            const auto &[step, value] = entries[index];
            const bool sharesLine = followsDash && index == 0;
            // Removing the entry on a dash's line pulls the next one up to it.
            const bool isPulledUp = followsDash && index == 1;
            if (!sharesLine && !isPulledUp)
                addLines(anyOf({"", "", "", "\n", "# between\n"}));
            const qsizetype begin = here();
            m_text.bytes += QByteArray(sharesLine ? 0 : indent, ' ');
            if (step.isKey())
                addString(step.key, true);
            m_text.bytes += step.isKey() ? ':' : '-';
            const auto extent = addValue(value, path + FieldPath{step}, indent);
            const qsizetype end = here() + (sharesLine && entries.size() > 1 ? indent : 0);
            m_text.layouts.append({path + FieldPath{step}, {{begin, end}, extent}});
        }
    }

    StyledText m_text;
    int m_mapStep = 1 + anyBelow(4);
    int m_listStep = anyBelow(5);
    bool m_endsInBlockScalar = false;
};

} // namespace

Layout StyledText::layoutOf(const FieldPath &path) const
{
    for (const auto &[known, layout] : layouts) {
        if (known == path)
            return layout;
    }
    RC_FAIL("The text has no such path");
}

StyledText anyTextFor(const Value &root)
{
    return StyledWriter().write(root);
}

} // namespace slipway
