#pragma once

#include "document/edits.h"
#include "finding/finding.h"

#include <variant>

namespace slipway {

/// A remedy that a rule attaches to its finding. It says what to change; `quickFixesFor` works out the text edit.
/// A fix that names what is written is offered only if the text at the finding's place has just that.
struct Fix {
    struct RenameKey {
        QString written;
        QString wanted;
    };
    /// Replaces a string, or the name in a string of the form `Name=value`.
    struct ReplaceValue {
        QString written;
        QString wanted;
    };
    struct Quote {
        Value written;
    };
    struct Unquote {
        QString written;
    };
    /// Makes the digits of a decimal file mode count as octal.
    struct WriteAsOctal {
        QString written;
    };
    /// Sets any field of the finding's object, written or not.
    struct SetField {
        FieldPath path;
        QList<Value> choices; ///< The likeliest first. Each is offered by itself.
        QString name; ///< Such as "the role". If it is empty, users see the path.
    };
    /// Sets or removes several fields of the finding's object in one step.
    struct SetFields {
        QString title;
        QList<ValueChange> changes;
    };
    /// Moves a key, with all that is below it, into another mapping of the finding's object.
    struct MoveKey {
        FieldPath from;
        FieldPath into;
    };
    /// Copies one of the objects into a new file.
    struct CopyOut {
        QList<Value> objects;
    };

    using Action =
        std::variant<RenameKey, ReplaceValue, Quote, Unquote, WriteAsOctal, SetField, SetFields, MoveKey, CopyOut>;
    Action action;
};

FixPtr makeFix(Fix::Action action);

/// Null if `wanted` is empty, or if the mapping has that key already.
FixPtr renameKeyFix(const Value &mapping, const QByteArray &key, const QString &wanted);

/// Replaces a misspelt value. Null if no candidate is close.
FixPtr nearestValueFix(const QString &written, const QStringList &candidates);

/// Null unless adding or removing quotes gives the value the wanted type.
FixPtr quotingFix(const Value &value, Value::Type wanted);

/// A finding with `wrongTypeMessage` and `quotingFix`.
Finding wrongTypeFinding(Rule rule, const Field &field, Value::Type wanted);

} // namespace slipway
