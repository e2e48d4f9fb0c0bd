#pragma once

#include "finding/place.h"
#include "widgets/theme.h"

#include <QAbstractItemModel>

#include <memory>
#include <optional>
#include <vector>

namespace slipway {

struct OutlineCell {
    QString text;
    Tone tone = Tone::Normal;
    bool isBadge = false;
    bool isPath = false; ///< A path keeps its end visible when there is no room for all of it.

    bool operator==(const OutlineCell &) const = default;
};

/// What one row shows. Views turn a result into these, and keep their state by the keys.
struct OutlineRow {
    QString key; ///< Unique in the model, and the same for the same thing in the next result.
    QList<OutlineCell> cells;
    QString icon;
    Tone iconTone = Tone::Muted;
    QString toolTip;
    Place place; ///< Where activating the row leads.
    std::optional<bool> isChecked;
    bool isHeading = false;
    bool startsExpanded = false;
    QList<OutlineRow> children;
};

/// A read-only tree of rows. Clicking a check box only emits a request, and the next result sets the box.
class OutlineModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Role { KeyRole = Qt::UserRole, BadgeToneRole, IsPathRole };

    OutlineModel(QStringList headers, QObject *parent);

    /// Rows with the same keys in the same places change without a reset.
    void setRows(const QList<OutlineRow> &rows);
    void setHeaders(const QStringList &headers);
    const OutlineRow &rowAt(const QModelIndex &index) const;
    QModelIndex indexOfKey(const QString &key) const;

    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void checkRequested(const QString &key, bool isChecked);

private:
    /// Nodes are stored breadth first, so that a node's children are adjacent. Node 0 is the root.
    struct Node {
        const OutlineRow *row = nullptr; ///< Points into `m_root`.
        size_t parent = 0;
        size_t firstChild = 0;
    };

    const Node &nodeAt(const QModelIndex &index) const { return m_nodes[index.isValid() ? index.internalId() : 0]; }
    QModelIndex indexOfNode(size_t node, int column = 0) const;
    void tellChangesSince(const std::vector<Node> &before);

    QStringList m_headers;
    std::unique_ptr<const OutlineRow> m_root = std::make_unique<const OutlineRow>();
    std::vector<Node> m_nodes{{m_root.get()}};
    QHash<QString, size_t> m_nodeByKey;
};

} // namespace slipway
