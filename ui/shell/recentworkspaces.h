#pragma once

#include <QMenu>

class QSettings;

namespace slipway {

/// The menu of the workspaces that were open last, the newest first. Without settings it stays empty.
class RecentWorkspaces : public QMenu
{
    Q_OBJECT

public:
    explicit RecentWorkspaces(QWidget *parent);

    void keepIn(QSettings *settings);
    void add(const QString &path);
    /// Reads the list again, since another studio may have added to it. Those `withUnsavedText` come first.
    void refresh(const QStringList &withUnsavedText);
    const QList<QAction *> &entries() const { return m_entries; }

signals:
    void chosen(const QString &path);
    void cleared();

private:
    QStringList stored() const;

    QSettings *m_settings = nullptr;
    QList<QAction *> m_entries;
};

} // namespace slipway
