#include "document/jsonwriter.h"

#include "document/scalar.h"

namespace slipway {
namespace {

void appendJsonString(QByteArray &out, QByteArrayView text)
{
    constexpr QByteArrayView meanings("\"\\\b\f\n\r\t");
    constexpr QByteArrayView letters("\"\\bfnrt");
    out += '"';
    qsizetype start = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (static_cast<uchar>(byte) >= ' ' && byte != '"' && byte != '\\')
            continue;
        out += text.sliced(start, at - start);
        const qsizetype index = meanings.indexOf(byte);
        out += index >= 0 ? QByteArray("\\") + letters[index] : "\\u00" + QByteArray(1, byte).toHex();
        start = at + 1;
    }
    out += text.sliced(start);
    out += '"';
}

void appendJson(QByteArray &out, const Value &value, int indent, int depth)
{
    if (value.isString()) {
        appendJsonString(out, value.utf8());
        return;
    }
    if (!value.isList() && !value.isMap()) {
        out += scalarText(value);
        return;
    }
    const auto startLine = [&](qsizetype level) {
        if (indent > 0)
            out.append('\n').append(level * indent, ' ');
    };
    out += value.isList() ? '[' : '{';
    for (const Value &item : value.items()) {
        startLine(depth + 1);
        appendJson(out, item, indent, depth + 1);
        out += ',';
    }
    for (const auto &[key, member] : value.members()) {
        startLine(depth + 1);
        appendJsonString(out, key);
        out += indent > 0 ? ": " : ":";
        appendJson(out, member, indent, depth + 1);
        out += ',';
    }
    if (!value.isZero()) {
        out.chop(1);
        startLine(depth);
    }
    out += value.isList() ? ']' : '}';
}

} // namespace

QByteArray toCompactJson(const Value &value)
{
    return toIndentedJson(value, 0);
}

QByteArray toIndentedJson(const Value &value, int indent)
{
    QByteArray out;
    appendJson(out, value, indent, 0);
    return out;
}

} // namespace slipway
