#pragma once

#include "document/value.h"

#include <QHash>
#include <QMap>

// Turns OpenAPI into trees of facts. A node has the keys of a line of the catalogue. In place of `of`, it has the nodes
// of its `fields`, and the name of its Go `type` if there is one.
namespace slipway {

/// A rule of a CRD that is neither a constraint nor covered by one of Slipway's checks.
struct MissingRule {
    QByteArray kind;
    QByteArray path;
    QByteArray source;
};

/// Identifies a rule without repeating its text. Its layout and its kind of quotes do not count.
QByteArray digestOfRule(const QByteArray &source);

/// Reads the schemas of CRDs, and remembers which of their rules Slipway lacks.
class CrdFacts
{
public:
    CrdFacts();

    /// `version` is an item of the definition's `spec.versions`.
    Value factsOf(const QByteArray &kind, const Value &version);

    /// By digest, each with the first place where it was seen.
    const QMap<QByteArray, MissingRule> &missingRules() const { return m_missing; }
    qsizetype ruleCount() const { return m_seen.size(); }

private:
    Value read(const Value &node, const QByteArray &path);
    Value::Items readRules(const Value &node, const QByteArray &path);
    Value::Items readRule(const Value &entry, const Value &node, const QByteArray &path);

    QByteArray m_kind;
    QHash<QByteArray, QByteArray> m_checks; ///< The name of the check that covers a digest.
    QHash<QByteArray, QList<std::pair<Value, Value::Items>>> m_seen; ///< By digest, the result for each schema.
    QMap<QByteArray, MissingRule> m_missing;
};

/// Reads the Go types of an OpenAPI document.
class GoFacts
{
public:
    /// Of two definitions of one name, the later counts. `served` has a running server's, which list their enums.
    GoFacts(const Value::Members &definitions, const Value &served);

    Value factsOf(const QByteArray &name);

private:
    Value readType(const QByteArray &name);
    Value read(const Value &node, const Value &served);
    Value readFields(const QByteArray &name, const Value &definition);

    QHash<QByteArray, Value> m_definitions;
    QHash<QByteArray, Value> m_served;
    QHash<QByteArray, Value> m_read;
};

} // namespace slipway
