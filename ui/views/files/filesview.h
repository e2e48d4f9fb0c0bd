#pragma once

#include "views/view.h"

namespace slipway {

class ElidedLabel;
class OutlineView;

/// The workspace's files and objects.
class FilesView : public View
{
    Q_OBJECT

public:
    FilesView(const Session &session, QAction *newFile, QWidget *parent);

    void present(const Results &results) override;
    void select(const QString &path);

private:
    void openCurrent();

    const Session &m_session;
    OutlineView *m_tree;
    ElidedLabel *m_title;
};

} // namespace slipway
