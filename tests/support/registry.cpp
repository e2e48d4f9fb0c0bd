#include "support/registry.h"

#include <QTest>

#include <memory>

namespace slipway {
namespace {

constinit const Registration *newestRegistration = nullptr;

} // namespace

Registration::Registration(const QMetaObject &type, QObject *(*make)()) noexcept
    : m_type(type)
    , m_make(make)
    , m_next(std::exchange(newestRegistration, this))
{
}

int Registration::runTests(const QStringList &arguments)
{
    const QString wanted = arguments.value(1);
    int classes = 0;
    int failures = 0;
    for (const Registration *each = newestRegistration; each; each = each->m_next) {
        const QString name = QString::fromLatin1(each->m_type.className()).section(u':', -1);
        if (!wanted.isEmpty() && name.compare(wanted, Qt::CaseInsensitive) != 0)
            continue;
        const std::unique_ptr<QObject> test(each->m_make());
        failures += QTest::qExec(test.get(), arguments.first(1) + arguments.mid(2));
        ++classes;
    }
    if (classes == 0)
        qWarning("There is no test class %s", qPrintable(wanted));
    return classes > 0 && failures == 0 ? 0 : 1;
}

} // namespace slipway
