#include "admission/violation.h"

#include "finding/phrase.h"

namespace slipway {
namespace {

constexpr qsizetype mostViolationsSpelt = 4;

QString joinedAtMost(QStringList clauses)
{
    clauses.removeDuplicates();
    if (clauses.size() > mostViolationsSpelt + 1)
        clauses = clauses.first(mostViolationsSpelt) << phrase(u"and %1 more", clauses.size() - mostViolationsSpelt);
    return clauses.join(u"; ");
}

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
    return joinedAtMost(messages);
}

QString fixesInWords(const QList<Violation> &violations)
{
    QStringList removed;
    QStringList fixes;
    for (const Violation &violation : violations) {
        if (violation.fix.isEmpty())
            removed.append(pathInWords(violation.field));
        else
            fixes.append(violation.fix);
    }
    removed.removeDuplicates();
    if (!removed.isEmpty())
        fixes.prepend(u"remove "_s + listed(removed, mostViolationsSpelt));
    return asSentenceStart(joinedAtMost(fixes));
}

QString asSentenceStart(const QString &words)
{
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace slipway
