#pragma once

#include "session/example.h"

#include "session/session.h"

#include <QFileDialog>

namespace slipway {

enum class ExportTarget;
struct ExportOptions;

/// What the File menu does.
class FileCommands : public QObject
{
    Q_OBJECT

public:
    FileCommands(Session &session, QWidget *window);

    /// Opens a workspace, after asking about unsaved edits.
    void open(const QString &path);
    void openFolder();
    void openFile();
    void openExample(Example example);
    void newWorkspace();
    void closeWorkspace();
    void attachDump();
    void attachMustGather();
    void detachCluster();
    void exportWorkspace();
    void openExport(ExportTarget target);
    void close(Document *document);

signals:
    void placeRequested(const slipway::Place &place);
    void viewRequested(const QString &view);
    void messageRequested(const QString &message);

private:
    void choosePath(const QString &title, QFileDialog::FileMode mode, void (FileCommands::*use)(const QString &));
    void attach(const QString &path);

    Session &m_session;
    QWidget *m_window;
};

} // namespace slipway
