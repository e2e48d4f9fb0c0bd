#pragma once

#include "cel/pattern.h"
#include "document/value.h"

#include <optional>

// What the common shapes of a CRD's rules forbid, as bare facts. docs/catalogue.md describes how they are written.
namespace slipway {

/// A field at or below the value that a constraint is on, or something that is worked out from that field.
struct Term {
    enum class Aspect { Whole, Size, LowerCase, Decoded, Scheme, Host, UrlPath, QuerySize, Family, Prefix, Seconds };

    QByteArrayList path;
    bool isOld = false; ///< It is read from the object that an update replaces.
    Aspect aspect = Aspect::Whole;

    /// Reads a text such as ".", "ipam.mode", "old:mtu" or "url/scheme".
    static Term parse(QByteArray text);
    QByteArray toText() const;
    /// Absent if the field is, or if it does not have the form that the aspect needs.
    Value valueIn(const Value &self, const Value &old) const;
    bool operator==(const Term &) const = default;
};

/// One statement about a term. It is false for an absent term, and its negation is then true.
struct Condition {
    enum class Test { Set, Form, Is, Above, Below, Matches, Starts, Ends, Contains, Holds, SameAs, MoreThan };

    Term term;
    Test test = Test::Set;
    QByteArray operand; ///< A text, a number, a pattern, the name of a form, or another term.
    bool isNegated = false;
    std::optional<cel::Pattern> pattern; ///< The compiled operand of `Matches`.
    QString patternDescription; ///< Words that can follow "must be". Not every pattern has them.

    /// Reads a text such as "type is KMS" or "kms not set". The caller compiles the pattern.
    static Condition parse(const QByteArray &text);
    QByteArray toText() const;
    bool holds(const Value &self, const Value &old) const;
    bool readsOld() const;
};

/// Conditions that may not all hold at once.
struct Constraint {
    QList<Condition> conditions;
    QByteArrayList fieldPath; ///< The keys below the value at which to report.

    bool isBrokenBy(const Value &self, const Value &old) const;
    bool readsOld() const;
    /// The cause and the remedy. `subject` names the value that the constraint is on.
    QString describe(const QString &subject) const;
};

} // namespace slipway
