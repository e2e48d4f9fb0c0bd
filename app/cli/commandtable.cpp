#include "commandtable.h"

namespace slipway {

QStringList spellingsOf(const QCommandLineOption &option)
{
    QStringList names = option.names();
    for (QString &name : names)
        name.prepend(name.size() == 1 ? u"-"_s : u"--"_s);
    return names;
}

} // namespace slipway
