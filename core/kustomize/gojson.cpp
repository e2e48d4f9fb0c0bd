#include "kustomize/gojson.h"

#include "document/field.h"
#include "document/jsonwriter.h"

#include <algorithm>

namespace slipway::kustomize {

QByteArray toGoJson(const Value &value, int indent)
{
    const Value sorted = withEachMap(value, [](const Value &map) {
        Value::Members members = map.members();
        std::ranges::sort(members, {}, &Value::Member::key);
        return Value::map(members);
    });
    QByteArray json = indent > 0 ? toIndentedJson(sorted, indent) : toCompactJson(sorted);
    json.replace("<", "\\u003c").replace(">", "\\u003e").replace("&", "\\u0026");
    return json.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029");
}

} // namespace slipway::kustomize
