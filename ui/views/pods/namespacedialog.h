#pragma once

#include "cluster/cluster.h"

#include <QDialog>

class QComboBox;

namespace slipway {

class Banner;

/// Asks which namespace something belongs in. It offers the cluster's own, and chooses none.
class NameSpaceDialog : public QDialog
{
    Q_OBJECT

public:
    /// `action` is the title, and the text of the button that accepts.
    NameSpaceDialog(const QString &action, const QString &reason, const Cluster &cluster, QWidget *parent);

    QString nameSpace() const;
    void accept() override;

private:
    QComboBox *m_name;
    Banner *m_fault;
};

} // namespace slipway
