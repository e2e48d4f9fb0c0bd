#pragma once

#include "kubechecks/input.h"

// Fields that cannot change once the object exists. Both sides have their defaults.
namespace slipway::kubechecks {

/// The object that an update replaces.
struct Previous {
    Value value;
    /// It was read from a cluster, so it also has what the server and its plugins filled in. `oc apply` keeps that.
    bool isStored = false;

    const Value &operator[](QByteArrayView key) const { return value[key]; }
};

enum class Omitted { IsRemoved, IsKept };

/// The path below `now` to its first difference from `before`. Zero equals unset, and amounts are compared by value.
std::optional<FieldPath> firstDifference(const Value &now, const Value &before, Omitted omitted = Omitted::IsRemoved);

inline constexpr QStringView replaceRemedy = u"Undo the change, or delete the object and create it again.";

/// Refuses the first difference.
void checkUnchanged(const Input &now, const Value &before, QStringView remedy = replaceRemedy,
                    Omitted omitted = Omitted::IsRemoved);
/// Does so for each of these members.
void checkMembersUnchanged(const Input &now, const Value &before, Words keys);
/// Does so for all members but these.
void checkOthersUnchanged(const Input &now, const Value &before, Words keys, QStringView remedy = replaceRemedy,
                          Omitted omitted = Omitted::IsRemoved);

/// `target` with the value that `source` has at `path`, or without one.
Value withValueFrom(const Value &target, const Value &source, const FieldPath &path);
/// A pod or template whose containers have this key as those of `source` at the same positions do.
Value withContainerKeyFrom(Value target, const Value &source, const char *key);

} // namespace slipway::kubechecks
