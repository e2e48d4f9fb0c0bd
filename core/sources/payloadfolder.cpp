#include "sources/payloadfolder.h"

#include "document/reader.h"
#include "host/disk.h"
#include "sources/sourceroot.h"

namespace slipway {

Result<QList<Value>> readPayloadFolder(const QString &folder)
{
    if (inspect(folder).type != EntryType::Folder)
        return failure(u"Cannot open the payload %1. Name the folder that \"oc adm release extract\" wrote.", folder);
    return readSourceRoot(folder).transform([](const SourceRoot &root) {
        QList<Value> documents;
        for (const SourceFile &file : root.files) {
            const bool mayMatter =
                file.bytes.contains("FeatureGate") || file.bytes.contains("CustomResourceDefinition");
            for (const ParsedDocument &document : parseDocuments(mayMatter ? file.bytes : QByteArray()).documents)
                documents.append(document.root);
        }
        return documents;
    });
}

} // namespace slipway
