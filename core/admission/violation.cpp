#include "admission/violation.h"

#include "finding/phrase.h"

namespace slipway {
namespace {

constexpr qsizetype mostViolationsSpelt = 4;

} // namespace

QStringList failedChecks(const QList<Violation> &violations)
{
    QStringList checks;
    for (const Violation &violation : violations)
        checks.append(violation.check);
    checks.sort();
    checks.removeDuplicates();
    return checks;
}

QString violationsInWords(const QList<Violation> &violations)
{
    QStringList messages;
    for (const Violation &violation : violations)
        messages.append(violation.message);
    messages.removeDuplicates();
    if (messages.size() > mostViolationsSpelt + 1)
        messages = messages.first(mostViolationsSpelt) << phrase(u"and %1 more", messages.size() - mostViolationsSpelt);
    return messages.join(u"; ");
}

QString fixesInWords(const QList<Violation> &violations)
{
    QStringList fixes;
    for (const Violation &violation : violations)
        fixes.append(violation.fix.isEmpty() ? u"remove "_s + pathInWords(violation.field) : violation.fix);
    fixes.removeDuplicates();
    const QString words = listed(fixes, mostViolationsSpelt);
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace slipway
