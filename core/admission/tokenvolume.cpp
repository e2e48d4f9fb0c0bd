#include "admission/tokenvolume.h"

#include "document/datafile.h"

#include <algorithm>

namespace slipway {
namespace {

/// Upstream compares only names, keys and paths.
Value withoutOptions(const Value &source)
{
    const char *key = source["configMap"].exists() ? "configMap" : "downwardAPI";
    Value::Items items = source[key]["items"].items();
    for (Value &item : items)
        item = item.without("mode");
    return source.with(key, source[key].without("optional").with("items", Value::list(items)));
}

} // namespace

const Value &tokenVolume()
{
    static const Value volume = readDataFile(R"(
name: kube-api-access-xxxxx
projected:
  defaultMode: 420
  sources:
    - serviceAccountToken: {expirationSeconds: 3607, path: token}
    - configMap: {name: kube-root-ca.crt, items: [{key: ca.crt, path: ca.crt}]}
    - downwardAPI: {items: [{path: namespace, fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}}]}
    - configMap: {name: openshift-service-ca.crt, items: [{key: service-ca.crt, path: service-ca.crt}]}
)");
    return volume;
}

bool holdsOnlyToken(const Value &volume)
{
    const auto isTokenPart = [](const Value &source) {
        const Value &token = source["serviceAccountToken"];
        return token.exists() ? token["path"].utf8() == "token" && token["audience"].isZero()
                              : tokenVolume()["projected"]["sources"].items().contains(withoutOptions(source));
    };
    return volume["projected"].exists() && std::ranges::all_of(volume["projected"]["sources"].items(), isTokenPart);
}

} // namespace slipway
