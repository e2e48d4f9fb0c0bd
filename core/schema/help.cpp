#include "schema/help.h"

#include "schema/catalogue.h"

namespace slipway {
namespace {

QString helpInTable(const Value &table, QByteArray path)
{
    while (!table[path].exists() && path.contains('.'))
        path = path.sliced(path.indexOf('.') + 1);
    return table[path].toString();
}

/// The entries of kinds and of the parts that several kinds have.
const Value &helpEntries()
{
    static const Value entries = [] {
        Value::Members all;
        for (const char *name : {"cluster", "kubernetes", "machines", "operators", "parts"})
            all += schemaFile(phrase(u"help/%1", name)).members();
        return Value::map(all);
    }();
    return entries;
}

const Value &helpEntryOf(Kind kind)
{
    const QByteArray name = kind.name.toByteArray();
    return helpEntries()[kind.group.isEmpty() ? name : name + '.' + kind.group.toByteArray()];
}

} // namespace

QString kindHelp(Kind kind)
{
    return helpEntryOf(kind)["about"].toString();
}

QString builtInHelp(Kind kind, const QByteArray &path)
{
    const Value &entry = helpEntryOf(kind);
    QString help = helpInTable(entry["fields"], path);
    for (const Value &part : entry["with"].items() + Value::Items{"common"}) {
        if (help.isEmpty())
            help = helpInTable(helpEntries()[part.utf8()]["fields"], path);
    }
    return help;
}

QString sharedHelp(const QByteArray &path)
{
    static const Value blocks = schemaFile(u"help/blocks"_s);
    return helpInTable(blocks, path);
}

} // namespace slipway
