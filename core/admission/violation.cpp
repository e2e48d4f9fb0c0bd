#include "admission/violation.h"

#include "document/jsonwriter.h"
#include "finding/phrase.h"

namespace slipway {
namespace {

constexpr qsizetype mostViolationsListed = 4;

QString joinedAtMost(QStringList clauses)
{
    clauses.removeDuplicates();
    if (clauses.size() > mostViolationsListed + 1)
        clauses = clauses.first(mostViolationsListed) << phrase(u"and %1 more", clauses.size() - mostViolationsListed);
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

QString describeViolations(const QList<Violation> &violations)
{
    QStringList messages;
    for (const Violation &violation : violations)
        messages.append(violation.message);
    return joinedAtMost(messages);
}

QString describeFixes(const QList<Violation> &violations, const FieldPath &podPath)
{
    QStringList removed;
    QStringList fixes;
    for (const Violation &violation : violations) {
        const QString path = pathToText(podPath + violation.fieldToChange());
        const Value &value = violation.fix.value;
        switch (violation.fix.action) {
        case ViolationFix::Action::Remove:
            removed.append(path);
            break;
        case ViolationFix::Action::RemoveItem:
            fixes.append(phrase(u"remove %1 from %2", value.utf8(), path));
            break;
        case ViolationFix::Action::Set:
            fixes.append(phrase(u"set %1 to %2", path, toCompactJson(value).replace('"', "")));
            break;
        }
    }
    removed.removeDuplicates();
    if (!removed.isEmpty())
        fixes.prepend(u"remove "_s + listed(removed, mostViolationsListed));
    return asSentenceStart(joinedAtMost(fixes));
}

QString asSentenceStart(const QString &words)
{
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace slipway
