#include "command.h"

#include "release/newrelease.h"
#include "sources/payloadfolder.h"

namespace slipway {
namespace {

Outcome runReleaseFile(const Invocation &invocation)
{
    const QStringList &paths = invocation.request.paths;
    const auto version = parseVersion(invocation.option(u"as"));
    if (!version || paths.size() != 1)
        return failure(u"release-file needs one payload folder, and --as X.Y.");
    return readPayloadFolder(paths.first())
        .and_then([&](const QList<Value> &documents) {
            return releaseFileFor(*version, documents, invocation.option(u"api-commit"));
        })
        .transform([&](const QByteArray &text) {
            invocation.out.writeBytes(text);
            return ExitStatus::Clean;
        });
}

} // namespace

Command releaseFileCommand()
{
    return {u"release-file"_s,
            u"Turn a release's payload into a release file, for Slipway's maintainers"_s,
            {{u"as"_s, u"the release that the payload is"_s, u"X.Y"_s},
             {u"api-commit"_s, u"the commit of openshift/api that the payload was built from"_s, u"COMMIT"_s}},
            {u"release-file release-manifests --as 5.1 > resources/releases/5.1.yaml"_s},
            runReleaseFile,
            {u"text"_s}};
}

} // namespace slipway
