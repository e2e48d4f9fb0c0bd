#include "document/datafile.h"

#include "document/scalar.h"

#include <yaml-cpp/yaml.h>

namespace slipway {

Value valueOfNode(const YAML::Node &node)
{
    if (node.IsScalar()) {
        const QByteArray text = QByteArray::fromStdString(node.Scalar());
        return node.Tag() == "!" ? Value(text) : resolvePlainScalar(text);
    }
    Value::Items items;
    Value::Members members;
    for (const auto &child : node) {
        if (node.IsMap())
            members.append({QByteArray::fromStdString(child.first.Scalar()), valueOfNode(child.second)});
        else
            items.append(valueOfNode(child));
    }
    return node.IsMap() ? Value::map(members) : node.IsSequence() ? Value::list(items) : Value(nullptr);
}

Value readDataFile(const QByteArray &bytes)
{
    return valueOfNode(YAML::Load(bytes.toStdString()));
}

} // namespace slipway
