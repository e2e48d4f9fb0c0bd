#include "document/datafile.h"

#include "document/scalar.h"
#include "document/yamlreader.h"

namespace slipway {

Value readDataFile(const QByteArray &bytes)
{
    return resolvedData(readDataText(bytes));
}

Value readDataText(const QByteArray &bytes)
{
    AliasTally aliases;
    return readYamlPiece({.text = bytes}, Dialect::Verbatim, aliases).value().root;
}

Value resolvedData(const Value &text)
{
    if (text.isString())
        return text.spelling() == Value::Spelling::Unresolved ? resolvePlainScalar(text.utf8()) : Value(text.utf8());
    Value::Items items = text.items();
    for (Value &item : items)
        item = resolvedData(item);
    Value::Members members = text.members();
    for (Value::Member &member : members)
        member.value = resolvedData(member.value);
    if (text.isMap())
        return Value::map(members);
    return text.isList() ? Value::list(items) : text;
}

} // namespace slipway
