#include "widgets/focusorder.h"

#include <QLayout>
#include <QWidget>

#include <algorithm>

namespace slipway {
namespace {

QWidgetList widgetsIn(const QLayout *layout)
{
    QWidgetList widgets;
    for (int index = 0; layout && index < layout->count(); ++index) {
        QLayoutItem *item = layout->itemAt(index);
        widgets += item->widget() ? QWidgetList{item->widget()} : widgetsIn(item->layout());
    }
    return widgets;
}

QWidgetList childrenInOrder(const QWidget *parent)
{
    const QWidgetList laidOut = widgetsIn(parent->layout());
    QWidgetList placed = parent->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    placed.removeIf([&](QWidget *child) { return laidOut.contains(child); });
    std::ranges::stable_sort(placed, {}, [](const QWidget *child) { return std::pair(child->y(), child->x()); });
    return laidOut + placed;
}

void collectInOrder(const QWidget *parent, QWidgetList &widgets)
{
    for (QWidget *child : childrenInOrder(parent)) {
        if (child->isVisible() && child->isEnabled() && !child->isWindow()) {
            widgets.append(child);
            collectInOrder(child, widgets);
        }
    }
}

} // namespace

bool moveFocusAsLaidOut(QWidget *window, bool isForward)
{
    QWidgetList widgets;
    collectInOrder(window, widgets);
    if (!isForward)
        std::ranges::reverse(widgets);
    std::ranges::rotate(widgets, widgets.begin() + widgets.indexOf(window->focusWidget()) + 1);
    const auto next = std::ranges::find_if(
        widgets, [](const QWidget *widget) { return (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy(); });
    if (next == widgets.end())
        return false;
    (*next)->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace slipway
