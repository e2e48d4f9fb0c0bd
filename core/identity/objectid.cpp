#include "identity/objectid.h"

#include "identity/commonwords.h"
#include "identity/scope.h"

namespace slipway {

ObjectId::ObjectId(Kind kind, QString name, QString nameSpace)
{
    if (!nameSpace.isEmpty() && isClusterScoped(kind))
        nameSpace.clear();
    const size_t hash = qHashMulti(0, kind.group, kind.name, nameSpace, name);
    m_parts = std::make_shared<const Parts>(
        Parts{sharedWord(kind.group), sharedWord(kind.name), std::move(nameSpace), std::move(name), hash});
}

Kind ObjectId::kind() const
{
    return {parts().group, parts().kind};
}

QString ObjectId::title() const
{
    return isNull() ? QString() : QString::fromUtf8(parts().kind) + u'/' + name();
}

QString ObjectId::fullName() const
{
    return QString::fromUtf8(parts().group + '/' + parts().kind + '/') + nameSpace() + u'/' + name();
}

bool ObjectId::operator==(const ObjectId &other) const
{
    return m_parts == other.m_parts || (m_parts && other.m_parts && *m_parts == *other.m_parts);
}

const ObjectId::Parts &ObjectId::parts() const
{
    static const Parts none;
    return m_parts ? *m_parts : none;
}

} // namespace slipway
