#pragma once

#include <QList>

#include <functional>

// Work on Qt's global pool. The caller takes part, so these calls may be nested.
namespace slipway {

/// Calls `work` with each number below `count`, in any order, and returns when all calls have.
void forEachIndex(qsizetype count, const std::function<void(qsizetype)> &work);

void runTogether(const QList<std::function<void()>> &jobs);

/// The results, in the order of the items.
template<typename Item, typename Function>
auto mapInParallel(const QList<Item> &items, const Function &function)
{
    QList<std::invoke_result_t<Function, const Item &>> results(items.size());
    forEachIndex(items.size(), [&, slot = results.data()](qsizetype index) { slot[index] = function(items[index]); });
    return results;
}

} // namespace slipway
