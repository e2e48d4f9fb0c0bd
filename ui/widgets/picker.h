#pragma once

#include <QFrame>
#include <QPointer>

#include <functional>

class QLineEdit;

namespace slipway {

class OutlineView;

struct PickerItem {
    QString title;
    QString detail; ///< The detail is searched too, but a match in it ranks lower.
    QString keys;
    QString icon;
    std::function<void()> pick;
};

/// The items that have every typed word, the best first. If none has, those with each word's letters in order.
QList<PickerItem> bestMatches(const QList<PickerItem> &items, const QString &typed);

/// A field over the top of a window with a list that follows it: type, then Enter. It deletes itself.
class Picker : public QFrame
{
    Q_OBJECT

public:
    using Source = std::function<QList<PickerItem>(const QString &typed)>;

    /// `name` is the name of the field. `emptyText` is shown while the list has no item.
    Picker(const QString &name, const QString &emptyText, Source source, QWidget *window);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void follow(const QString &typed);
    void place();
    bool takeKey(QKeyEvent *event);
    void pickCurrent();
    void dismiss();

    Source m_source;
    QList<PickerItem> m_items;
    QPointer<QWidget> m_focusBefore;
    QLineEdit *m_field;
    OutlineView *m_list;
};

} // namespace slipway
