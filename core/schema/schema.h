#pragma once

#include "cel/cel.h"
#include "document/field.h"
#include "kube/kinds.h"
#include "schema/constraint.h"

#include <vector>

namespace slipway {

/// The key of a schema: a group, a version and a kind.
struct VersionedKind {
    Kind kind;
    QByteArrayView version;

    /// As a manifest writes it: "v1" or "config.openshift.io/v1".
    QByteArray apiVersion() const;
    /// "apps/v1 Deployment", as the catalogue writes it.
    QByteArray toText() const { return apiVersion() + ' ' + kind.name.toByteArray(); }
    bool operator==(const VersionedKind &) const = default;
};

/// Compiles a rule of a schema. Its variables are `self` and `oldSelf`, in this order.
Result<cel::Program> compileRule(const QByteArray &source);

/// One entry of `x-kubernetes-validations`.
struct CelRule {
    QByteArray source;
    Result<cel::Program> program;
    QString message;
    bool messageHasRemedy = false; ///< The message already says how to fix the fault, as the built-in ones do.
    QByteArrayList fieldPath; ///< The keys below the value at which to report.
    bool runsWithoutOld = false; ///< The rule has `optionalOldSelf`, so it also runs on create.

    bool usesOldSelf() const { return program && program->usedVariables.contains("oldSelf"); }
};

struct Bounds {
    std::optional<double> least;
    std::optional<double> most;
    bool excludesLeast = false;
    bool excludesMost = false;
};

/// What the API server asks of one value. It is read from a CRD, the catalogue or the description of a Go type.
struct Schema {
    enum class Type { Any, Boolean, Integer, Number, String, IntOrString, Quantity, Array, Object };
    enum class ListType { Atomic, Set, Map };

    QByteArray name; ///< The key, if this is the schema of a property.
    QString help; ///< A CRD's description. `builtInHelp()` has the help for the catalogue's kinds.
    Type type = Type::Any;
    bool isNullable = false;
    bool keepsUnknownFields = false;
    bool isResource = false; ///< The value has `apiVersion`, `kind` and `metadata`, even if they are not listed.
    bool omitsZero = false; ///< Go drops the field when it is empty or zero. Only Go types have this.
    bool isAtomic = false; ///< A mapping that server-side apply replaces whole.
    bool lacksRule = false; ///< The cluster has a rule for this value that Slipway does not have.
    bool lacksUpdateRule = false; ///< Likewise, but the rule runs only on an update.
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
    QString patternDescription; ///< Words that can follow "Use". Only built-in schemas have them.
    QByteArray format;
    std::vector<Schema> allOf;
    std::vector<Schema> anyOf;
    std::vector<Schema> oneOf;
    std::shared_ptr<const Schema> negated;
    QList<CelRule> rules;
    QList<Constraint> constraints;

    const Schema *property(QByteArrayView key) const;
    /// The schema of a property, a map's value or a list's item. Null if there is none.
    const Schema *child(const PathStep &step) const;
    const Schema *at(const FieldPath &path) const;
    QStringList propertyNames() const;
    bool takesTypeOf(const Value &value) const;
    /// "a string", "a list" and so on.
    QString describeType() const;
    /// Describes in a few words what is allowed: the values, or else the pattern, or else the type.
    QString describeDemand() const;
};

/// The schema of one version of a kind.
struct KindSchema {
    Schema root;
    QByteArray plural; ///< The name of the kind's resource, such as "deployments".
    bool hasStatusSubresource = false;
    bool isNamespaced = false;
    bool isBuiltIn = false;
    /// The server decodes it into a Go struct, and checks that with code of its own. The schema's enums, defaults and
    /// required fields then only guide the editor.
    bool isGoType = false;
};

using KindSchemaPtr = std::shared_ptr<const KindSchema>;

} // namespace slipway
