#pragma once

#include "document/field.h"
#include "schema/cel/cel.h"

#include <vector>

namespace slipway {

/// One entry of `x-kubernetes-validations`.
struct CelRule {
    QByteArray source;
    Result<cel::Program> program;
    QString message;
    bool messageHasRemedy = false; ///< As Slipway's own do.
    QByteArrayList fieldPath; ///< The keys below the value at which to report.
    bool runsWithoutOld = false; ///< `optionalOldSelf`.
};

struct Bounds {
    std::optional<double> least;
    std::optional<double> most;
    bool excludesLeast = false;
    bool excludesMost = false;
};

/// What the API server asks of one value: a node of a structural OpenAPI schema, ready to run.
struct Schema {
    enum class Type { Any, Boolean, Integer, Number, String, IntOrString, Array, Object };
    enum class ListType { Atomic, Set, Map };

    QByteArray name; ///< As a property.
    QString help;
    Type type = Type::Any;
    bool isNullable = false;
    bool keepsUnknownFields = false;
    bool isResource = false; ///< It has `apiVersion`, `kind` and `metadata` without saying so.
    Value defaultValue;

    std::vector<Schema> properties;
    QByteArrayList required;
    std::shared_ptr<const Schema> items;
    std::shared_ptr<const Schema> mapValues;
    ListType listType = ListType::Atomic;
    QByteArrayList listKeys;

    Value::Items allowedValues;
    Bounds length;
    Bounds range;
    Bounds itemCount;
    Bounds propertyCount;
    double multipleOf = 0;
    std::optional<Result<cel::Pattern>> pattern;
    QString describePattern; ///< To follow "Use". Only built-in schemas have it.
    QByteArray format;
    std::vector<Schema> allOf;
    std::vector<Schema> anyOf;
    std::vector<Schema> oneOf;
    std::shared_ptr<const Schema> negated;
    QList<CelRule> rules;

    const Schema *property(QByteArrayView key) const;
    /// Of a property, a map's value or a list's item. Null if there is none.
    const Schema *child(const PathStep &step) const;
    const Schema *at(const FieldPath &path) const;
    QStringList propertyNames() const;
    bool takesTypeOf(const Value &value) const;
    /// "a string", "a list" and so on.
    QString describeType() const;
    /// What it takes, as exactly as can be said in a few words: its values, its pattern or its type.
    QString describeDemand() const;
};

/// The schema of one version of a kind.
struct KindSchema {
    Schema root;
    bool hasStatusSubresource = false;
    bool isNamespaced = false;
    bool isBuiltIn = false;
};

using KindSchemaPtr = std::shared_ptr<const KindSchema>;

} // namespace slipway
