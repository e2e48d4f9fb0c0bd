#pragma once

#include "finding/phrase.h"

#include <optional>

namespace slipway::cel {

/// What is known of a value before an expression runs.
struct Type {
    /// Such as "int", "list" or "Object.spec". "dyn" is decided at run time. It is empty for the items of `[]`, which
    /// may still turn out to be anything. In a declaration, a single capital stands for any one type.
    QByteArray name;
    QList<Type> parameters = {};

    /// Reads a text such as "map<string,list<int>>". It must be well formed.
    static Type parse(QByteArrayView text);
    static Type dynamic() { return {"dyn"}; }

    bool isOpen() const { return name.isEmpty(); }
    bool isDynamic() const { return name == "dyn"; }
    /// Whether the types are the same wherever neither is open.
    bool agreesWith(const Type &other) const;
    /// How many names the type is written with.
    qsizetype size() const;
    QString toString() const;
};

/// The most general of two types, if a value of one may stand where the other is wanted.
std::optional<Type> commonType(const Type &one, const Type &other);

} // namespace slipway::cel
