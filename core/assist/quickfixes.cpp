#include "assist/assist.h"
#include "document/fix.h"
#include "document/jsonwriter.h"
#include "document/moving.h"
#include "document/scalar.h"
#include "document/writtenentry.h"

#include <QRegularExpression>

namespace slipway {
namespace {

using QuickFixes = QList<QuickFix>;

/// Turns each kind of `Fix` into edits of the text at a finding's place. They keep comments and layout.
class Fixer
{
public:
    Fixer(const Cluster &cluster, const Place &place)
        : m_cluster(cluster)
        , m_place(place)
        , m_lines(cluster.sources->linesOf(place.file))
        , m_entry(entryAt(m_lines, place.position))
    {
    }

    QuickFixes operator()(const Fix::RenameKey &fix) const
    {
        if (!m_entry.key || m_entry.key->text != fix.written)
            return {};
        return respelling(*m_entry.key, fix.wanted, fix.wanted);
    }

    QuickFixes operator()(const Fix::ReplaceValue &fix) const
    {
        if (!m_entry.value || !(m_entry.value->text + u'=').startsWith(fix.written + u'='))
            return {};
        return respelling(*m_entry.value, fix.wanted + m_entry.value->text.sliced(fix.written.size()), fix.wanted);
    }

    QuickFixes operator()(const Fix::Quote &fix) const
    {
        if (!m_entry.value || m_entry.value->isQuoted || withoutQuotes(m_entry.value->text) != fix.written)
            return {};
        const QString &text = m_entry.value->text;
        return replacing(*m_entry.value, u'"' + text + u'"', phrase(u"Put %1 in quotes", text));
    }

    QuickFixes operator()(const Fix::Unquote &fix) const
    {
        if (!m_entry.value || !m_entry.value->isQuoted || m_entry.value->text != fix.written)
            return {};
        // JSON has one spelling for a value, where YAML also takes "yes" or "0x10".
        if (isJson() && toText(scalarText(withoutQuotes(fix.written))) != fix.written)
            return {};
        return replacing(*m_entry.value, fix.written, phrase(u"Write %1 without quotes", fix.written));
    }

    QuickFixes operator()(const Fix::WriteAsOctal &fix) const
    {
        if (!m_entry.value || m_entry.value->text != fix.written)
            return {};
        const QString mode = isJson() ? QString::number(fix.written.toInt(nullptr, 8)) : u'0' + fix.written;
        return replacing(*m_entry.value, mode, phrase(u"Write the mode as %1", mode));
    }

    QuickFixes operator()(const Fix::SetField &fix) const
    {
        const ObjectPtr object = objectAtPlace();
        const ManifestFilePtr file = m_cluster.sources->parsed.value(m_place.file);
        if (!object && (!file || !file->installer))
            return {};
        const QString name = fix.name.isEmpty() ? pathToText(fix.path) : fix.name;
        QuickFixes fixes;
        for (const Value &choice : fix.choices) {
            const QByteArray shown = choice.isString() ? choice.utf8() : toCompactJson(choice);
            const QList<ValueChange> change{{fix.path, choice}};
            if (const auto edit =
                    object ? editObject(m_cluster, *object, change) : editFields(m_cluster, file->document, change))
                fixes.append({phrase(u"Set %1 to %2", name, shown), *edit});
        }
        return fixes;
    }

    QuickFixes operator()(const Fix::SetFields &fix) const
    {
        const ObjectPtr object = objectAtPlace();
        const Result<FileEdit> edit = object ? editObject(m_cluster, *object, fix.changes) : failure(u"");
        return edit ? QuickFixes{{fix.title, *edit}} : QuickFixes();
    }

    QuickFixes operator()(const Fix::MoveKey &fix) const
    {
        const ObjectPtr object = objectAtPlace();
        if (!object || object->origin != Object::Origin::Manifest)
            return {};
        const Result<TextEdit> edit = moveKey(m_lines.text(), object->value, fix.from, fix.into);
        const QString title = phrase(u"Move %1 under %2", fix.from.last().key, pathToText(fix.into));
        return edit ? QuickFixes{{title, {m_place.file, *edit}}} : QuickFixes();
    }

    QuickFixes operator()(const Fix::CopyOut &fix) const
    {
        if (!m_cluster.sources->disk.roots.first().isFolder)
            return {};
        QuickFixes fixes;
        for (const Value &value : fix.objects) {
            const QString title = Object(value, {}).title();
            fixes.append(
                {phrase(u"Copy %1 into a file of its own", title), addManifest(m_cluster, title.toLower(), {value})});
        }
        return fixes;
    }

private:
    static Value withoutQuotes(const QString &text) { return throughJson(resolvePlainScalar(text.toUtf8())); }

    bool isJson() const { return QByteArrayView(m_lines.text()).trimmed().startsWith('{'); }

    /// If a file has several copies of the object, returns the last that starts before the place.
    ObjectPtr objectAtPlace() const
    {
        ObjectPtr found;
        for (const ObjectPtr &object : m_cluster.index.copies()) {
            if (object->id == m_place.object && object->file == m_place.file
                && object->value.position() <= m_place.position)
                found = object;
        }
        return found;
    }

    QuickFixes replacing(const WrittenScalar &scalar, const QString &text, const QString &title) const
    {
        return {{title, {m_place.file, {scalar.begin, scalar.end, text.toUtf8()}}}};
    }

    /// Keeps the scalar's quotes, unless the new text needs others. It may come from a user's CRD, and be anything.
    QuickFixes respelling(WrittenScalar scalar, const QString &text, const QString &shown) const
    {
        static const QRegularExpression word(uR"(\A\w[\w./=-]*\z)"_s);
        const QString title = phrase(u"Change to %1", shown);
        if (!word.match(text).hasMatch() || (!scalar.isQuoted && !withoutQuotes(text).isString()))
            return replacing(scalar, toText(toCompactJson(text)), title);
        if (scalar.isQuoted) {
            ++scalar.begin.column;
            --scalar.end.column;
        }
        return replacing(scalar, text, title);
    }

    const Cluster &m_cluster;
    const Place &m_place;
    LineIndex m_lines;
    WrittenEntry m_entry;
};

} // namespace

QList<QuickFix> quickFixesFor(const Review &review, const Finding &finding)
{
    const Place &place = finding.place;
    if (!finding.fix() || !place.position.isKnown() || !review.cluster->sources->ownPaths.contains(place.file))
        return {};
    return std::visit(Fixer(*review.cluster, place), finding.fix()->action);
}

} // namespace slipway
