#pragma once

#include "document/value.h"

#include <QTest>

#include <sstream>

#include <rapidcheck.h>

namespace slipway {

struct SilentListener : rc::detail::TestListener {
    void onTestCaseFinished(const rc::detail::CaseDescription &) override {}
    void onShrinkTried(const rc::detail::CaseDescription &, bool) override {}
    void onTestFinished(const rc::detail::TestMetadata &, const rc::detail::TestResult &) override {}
};

/// Off for a property whose runs are too dear to repeat hundreds of times.
enum class Shrinking { On, Off };

/// Checks a RapidCheck property with a fixed seed, and fails the test with the shrunk case.
template<typename Property>
void checkProperty(Property &&property, int runs = 300, Shrinking shrinking = Shrinking::On)
{
    rc::detail::TestParams parameters;
    parameters.seed = 20260101;
    parameters.maxSuccess = runs;
    parameters.maxSize = 30;
    parameters.disableShrinking = shrinking == Shrinking::Off;
    SilentListener silent;
    const auto result =
        rc::detail::checkTestable(std::forward<Property>(property), rc::detail::TestMetadata(), parameters, silent);
    std::ostringstream report;
    // The generators draw hundreds of plain numbers, which say nothing; the log has the case.
    if (rc::detail::FailureResult failed; result.match(failed))
        report << failed.description;
    else
        rc::detail::printResultMessage(result, report);
    QVERIFY2(result.template is<rc::detail::SuccessResult>(), report.str().c_str());
}

/// Only inside a property: one of the choices, and any number from 0 up to `end`.
int anyBelow(int end);
QByteArray anyOf(const QByteArrayList &choices);

/// Strings built from the parts that YAML has trouble with.
QByteArray anyAwkwardText();
Value anyValue(int depth);

} // namespace slipway
