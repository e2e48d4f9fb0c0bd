#pragma once

#include <QObject>

namespace slipway {

/// Makes a test class known to its program: `const Registered<YamlTest> yamlTest;`
class Registration
{
public:
    /// Runs the class that the first argument names, in any case, with Qt Test's arguments after it; or else all.
    static int runTests(const QStringList &arguments);

protected:
    explicit Registration(const QMetaObject &type, QObject *(*make)()) noexcept;

private:
    const QMetaObject &m_type;
    QObject *(*m_make)();
    const Registration *m_next;
};

template<typename Test>
struct Registered : Registration {
    Registered() noexcept
        : Registration(Test::staticMetaObject, make)
    {
    }

    static QObject *make() { return new Test; }
};

} // namespace slipway
