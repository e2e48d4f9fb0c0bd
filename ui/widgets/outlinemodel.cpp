#include "widgets/outlinemodel.h"

#include <QApplication>
#include <QPalette>

#include <algorithm>

namespace slipway {

OutlineModel::OutlineModel(QStringList headers, QObject *parent)
    : QAbstractItemModel(parent)
    , m_headers(std::move(headers))
{
}

void OutlineModel::setRows(const QList<OutlineRow> &rows)
{
    auto root = std::make_unique<const OutlineRow>(OutlineRow{.children = rows});
    std::vector<Node> nodes{{root.get()}};
    nodes.reserve(m_nodes.size());
    for (size_t parent = 0; parent < nodes.size(); ++parent) {
        nodes[parent].firstChild = nodes.size();
        for (const OutlineRow &child : nodes[parent].row->children)
            nodes.push_back({&child, parent});
    }

    const bool keepsPlaces = std::ranges::equal(nodes, m_nodes, [](const Node &one, const Node &other) {
        return one.parent == other.parent && one.row->key == other.row->key;
    });
    if (!keepsPlaces)
        beginResetModel();
    m_root.swap(root);
    m_nodes.swap(nodes);
    if (keepsPlaces) {
        tellChangesSince(nodes);
        return;
    }
    m_nodeByKey.clear();
    m_nodeByKey.reserve(std::ssize(m_nodes));
    for (size_t node = 1; node < m_nodes.size(); ++node)
        m_nodeByKey.insert(m_nodes[node].row->key, node);
    endResetModel();
}

/// One signal for each run of siblings, since an edit may change thousands of rows.
void OutlineModel::tellChangesSince(const std::vector<Node> &before)
{
    const auto hasChanged = [&](size_t node) {
        const auto looksOf = [](const OutlineRow &row) {
            return std::tie(row.cells, row.icon, row.iconTone, row.isChecked);
        };
        return looksOf(*before[node].row) != looksOf(*m_nodes[node].row);
    };
    for (size_t node = 1; node < m_nodes.size(); ++node) {
        if (!hasChanged(node))
            continue;
        const size_t first = node;
        while (node + 1 < m_nodes.size() && m_nodes[node + 1].parent == m_nodes[first].parent && hasChanged(node + 1))
            ++node;
        emit dataChanged(indexOfNode(first), indexOfNode(node, columnCount() - 1));
    }
}

void OutlineModel::setHeaders(const QStringList &headers)
{
    if (headers == m_headers)
        return;
    beginResetModel();
    m_headers = headers;
    endResetModel();
}

const OutlineRow &OutlineModel::rowAt(const QModelIndex &index) const
{
    return *nodeAt(index).row;
}

QModelIndex OutlineModel::indexOfKey(const QString &key) const
{
    return indexOfNode(m_nodeByKey.value(key));
}

QModelIndex OutlineModel::indexOfNode(size_t node, int column) const
{
    return node == 0 ? QModelIndex()
                     : createIndex(static_cast<int>(node - m_nodes[m_nodes[node].parent].firstChild), column, node);
}

int OutlineModel::columnCount(const QModelIndex &) const
{
    return static_cast<int>(m_headers.size());
}

QVariant OutlineModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const OutlineRow &row = rowAt(index);
    const OutlineCell cell = row.cells.value(index.column());
    const bool isFirst = index.column() == 0;
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case Qt::DecorationRole:
        return isFirst && !row.icon.isEmpty() ? themedIcon(row.icon, row.iconTone) : QVariant();
    case Qt::ForegroundRole:
        return cell.tone == Tone::Normal ? QVariant() : colorOf(cell.tone, QApplication::palette());
    case Qt::FontRole: {
        QFont font;
        font.setBold(true);
        return row.isHeading && isFirst ? font : QVariant();
    }
    case Qt::ToolTipRole:
        return plainToolTip(row.toolTip.isEmpty() ? cell.text : row.toolTip);
    case Qt::CheckStateRole:
        return isFirst && row.isChecked ? QVariant(*row.isChecked ? Qt::Checked : Qt::Unchecked) : QVariant();
    case KeyRole:
        return row.key;
    case IsPathRole:
        return cell.isPath;
    case BadgeToneRole:
        return cell.isBadge ? QVariant(static_cast<int>(cell.tone)) : QVariant();
    default:
        return {};
    }
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex &index) const
{
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                    index.column() == 0 && rowAt(index).isChecked);
}

QVariant OutlineModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headers.value(section) : QVariant();
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).firstChild + row) : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex &child) const
{
    return indexOfNode(nodeAt(child).parent);
}

int OutlineModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(rowAt(parent).children.size());
}

bool OutlineModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role == Qt::CheckStateRole && rowAt(index).isChecked)
        emit checkRequested(rowAt(index).key, value.toInt() == Qt::Checked);
    return false;
}

} // namespace slipway
