#pragma once

#include "ignition/shape.h"

// Short functions for writing tables of fields.
namespace slipway::shapes {

using Fields = std::vector<Shape>;

inline Shape text(const char *name)
{
    return {.name = name, .type = Shape::Type::Text};
}

inline Shape integer(const char *name)
{
    return {.name = name, .type = Shape::Type::Integer};
}

inline Shape flag(const char *name)
{
    return {.name = name, .type = Shape::Type::Flag};
}

inline Shape texts(const char *name)
{
    return {.name = name, .type = Shape::Type::Texts};
}

inline Shape object(const char *name, Fields fields)
{
    return {.name = name, .type = Shape::Type::Object, .fields = std::move(fields)};
}

inline Shape objects(const char *name, QByteArrayList keys, Fields fields)
{
    return {.name = name, .type = Shape::Type::Objects, .fields = std::move(fields), .keys = std::move(keys)};
}

/// A field that came with Ignition 3.`minor`.
inline Shape since(int minor, Shape shape)
{
    shape.since = {3, minor};
    return shape;
}

} // namespace slipway::shapes
