#pragma once

#include <QByteArray>

namespace slipway::cel {

bool isReservedWord(const QByteArray &word);
/// Whether a variable may have this name.
bool isIdentifier(const QByteArray &word);
/// What `Datum::type()` calls the type that an expression names so. Empty if there is no such type.
QByteArray typeCalled(const QByteArray &name);
/// The property that a field's name stands for: "a__dash__b" is "a-b", and "__if__" is "if".
QByteArray unescapedField(const QByteArray &field);

} // namespace slipway::cel
