// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go.
#include "kubechecks/kinds/kindchecks.h"

namespace slipway::kubechecks {
namespace {

void checkConfigMap(const Input &map)
{
    qsizetype bytes = 0;
    QSet<QByteArrayView> binaryKeys;
    for (const Input &entry : map["binaryData"].members()) {
        checkDataKey(entry, entry.key());
        binaryKeys.insert(entry.key());
        bytes += QByteArray::fromBase64(entry.text()).size();
    }
    for (const Input &entry : map["data"].members()) {
        checkDataKey(entry, entry.key());
        if (binaryKeys.contains(entry.key()))
            entry.refuse(Rule::SchemaDuplicate, u"is also in binaryData"_s, u"Keep one of the two."_s);
        bytes += entry.text().size();
    }
    checkDataSize(map[map["data"] ? "data" : "binaryData"], bytes);
}

} // namespace

void checkDataSize(const Input &data, qsizetype bytes)
{
    constexpr qsizetype mostBytes = qsizetype{1} << 20;
    if (bytes > mostBytes)
        data.refuse(Rule::SchemaLength, phrase(u"brings the object to %1 bytes, and the server takes 1 MiB", bytes),
                    u"Split it, or keep large files in a volume or an image."_s);
}

void checkImmutableData(const Input &object, const Previous &old, Words keys)
{
    if (!old["immutable"].toBool())
        return;
    constexpr QStringView remedy = u"The object is immutable. Give it a new name, or delete it first.";
    checkUnchanged(object["immutable"], old["immutable"], remedy);
    for (const QByteArrayView key : keys)
        checkUnchanged(object[key], old[key], remedy);
}

const KindChecks configMapChecks{
    .kind = kinds::configMap,
    .check = checkConfigMap,
    .checkUpdate = [](const Input &map, const Previous &old) { checkImmutableData(map, old, {"data", "binaryData"}); },
};

} // namespace slipway::kubechecks
