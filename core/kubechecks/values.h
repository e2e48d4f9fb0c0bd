#pragma once

#include "cel/address.h"
#include "kube/quantity.h"
#include "kubechecks/input.h"

#include <QSet>

// Checks of the small types that many kinds share. Each lets an unset value pass, unless its name says "require".
namespace slipway::kubechecks {

/// Refuses a text that an earlier item has had.
class UniqueTexts
{
public:
    void check(const Input &text) { check(text, text.text()); }
    /// For an item that is known by more than its own text. `identity` is shown.
    void check(const Input &item, const QByteArray &identity);
    bool contains(const QByteArray &identity) const { return m_seen.contains(identity); }

private:
    QSet<QByteArray> m_seen;
};

void checkPortNumber(const Input &port);
void checkPortName(const Input &name);
void checkPortNumberOrName(const Input &port);
void checkProtocol(const Input &protocol);

std::optional<cel::Address> checkAddress(const Input &address);
/// `text` is what the server reads of the input.
std::optional<cel::Cidr> checkCidr(const Input &cidr, const QByteArray &text);

/// A number that is not negative, or a percentage.
void checkCountOrPercentage(const Input &amount);
/// The same, up to 100%.
void checkShare(const Input &amount);
/// Whether it is 0 or 0%.
bool isNoShare(const Value &amount);

void checkAmountNotNegative(const Input &amount);
void checkAmountPositive(const Input &amount);

/// The key of an entry in a ConfigMap or Secret. The fault is reported at `input`.
void checkDataKey(const Input &input, QByteArrayView key);
/// A name that only has to fit into a URL's path.
void requirePathSegment(const Input &name);
void checkNoParentStep(const Input &path);
/// A path that stays inside its volume.
void checkRelativePath(const Input &path);
/// For an object's name that is a valid DNS subdomain, where the kind asks for more.
void checkObjectName(const Input &object, NameForm form);
void checkLength(const Input &text, qsizetype most, QStringView reason);

/// Whether the text is not empty, and has only ASCII letters, digits and the given signs.
bool isMadeOf(QByteArrayView text, QByteArrayView signs);

} // namespace slipway::kubechecks
