#pragma once

#include "host/git.h"
#include "widgets/latestjob.h"

#include <QDialog>

class QComboBox;

namespace slipway {

class Banner;

/// Asks for a branch, tag or commit of the repository that holds a path. It closes only on one that git knows.
class RevisionDialog : public QDialog
{
    Q_OBJECT

public:
    RevisionDialog(const QString &path, QWidget *parent);

    QString revision() const;
    void accept() override;

private:
    QString m_path;
    QComboBox *m_revision;
    Banner *m_fault;
    LatestJob m_job;
};

} // namespace slipway
