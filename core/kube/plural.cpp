#include "kube/plural.h"

#include "finding/phrase.h"

namespace slipway {

QString pluralOf(const QString &kind)
{
    if (kind.endsWith(u"ss") || kind.endsWith(u'x') || kind.endsWith(u"us"))
        return kind + u"es"_s;
    if (kind.endsWith(u'y') && kind.size() > 1 && !u"aeiou"_s.contains(kind.at(kind.size() - 2)))
        return kind.chopped(1) + u"ies"_s;
    return kind.endsWith(u's') ? kind : kind + u's';
}

} // namespace slipway
