#pragma once

#include "widgets/outlinemodel.h"

#include <QTreeView>

class QLineEdit;
class QSortFilterProxyModel;

namespace slipway {

/// A searchable tree of rows. New rows keep the selection, the expansion and the scroll position, by key.
class OutlineView : public QTreeView
{
    Q_OBJECT

public:
    OutlineView(const QString &name, const QStringList &headers, QWidget *parent);

    void setRows(const QList<OutlineRow> &rows);
    OutlineModel &outline() const { return *m_model; }
    /// What to say while no row is shown.
    void setEmptyText(const QString &text);
    /// Shares the width among the columns by these weights. A weight of 0 fits the column to its contents.
    void setColumnWeights(const QList<int> &weights);
    /// Breaks the first column's text into a few lines, where otherwise its end is cut off.
    void wrapFirstColumn();
    /// A field that shows only the rows with its text in any column.
    QLineEdit *makeSearchField(const QString &placeholder, QWidget *parent);

    /// The row has an empty key if no row is current.
    OutlineRow currentRow() const;
    QModelIndex indexOfKey(const QString &key) const;
    void select(const QString &key);
    /// Clears the selection, the search, and what the user has expanded.
    void forgetChoices();

signals:
    /// Emitted only when the current key changes.
    void currentRowChanged();
    void choicesForgotten();
    /// Emitted on Enter or a double click.
    void rowActivated(const slipway::OutlineRow &row);

protected:
    void changeEvent(QEvent *event) override;
    /// Offers the widget's own actions, then copying and saving.
    void contextMenuEvent(QContextMenuEvent *event) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void restoreExpansion(const OutlineRow &parent);
    void search(const QString &text);
    void shareWidth();
    void fitColumn(int column);

    OutlineModel *m_model;
    QSortFilterProxyModel *m_filter;
    QHash<QString, bool> m_isExpanded; // What the user expanded or collapsed, by key.
    QString m_currentKey;
    QString m_emptyText;
    QList<int> m_weights;
    bool m_isSearching = false;
    bool m_isRestoring = false;
};

} // namespace slipway
