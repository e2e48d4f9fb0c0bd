#pragma once

#include "starter/outline.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace slipway {

/// The questions about a new cluster, beside its name. It shows only those that the answers so far need.
class OutlineForm : public QWidget
{
    Q_OBJECT

public:
    explicit OutlineForm(QWidget *parent);

    ClusterOutline outline() const;
    /// Puts a mark on the field that each finding is about.
    void mark(const Findings &findings);

signals:
    void changed();

private:
    struct Mark {
        QString field; ///< A part of the paths that findings about the line have.
        QAction *icon;
    };

    QFormLayout *addSection(const QString &title, QWidget *column);
    void addRow(QFormLayout *section, const QString &label, QWidget *field);
    QComboBox *addChoice(QFormLayout *section, const QString &label, const QStringList &items);
    QSpinBox *addNumber(QFormLayout *section, const QString &label, int least, int most, int usual);
    QLineEdit *addLine(QFormLayout *section, const QString &label, const QString &field, const QString &example);
    void addClusterSection(QWidget *column);
    void addNetworkSection(QWidget *column);
    void addSiteSection(QWidget *column);
    void followAnswers();

    QHash<QWidget *, QFormLayout *> m_sectionOf;
    QList<Mark> m_marks;
    QComboBox *m_release = nullptr;
    QComboBox *m_topology = nullptr;
    QComboBox *m_platform = nullptr;
    QComboBox *m_installer = nullptr;
    QComboBox *m_size = nullptr;
    QSpinBox *m_controlPlane = nullptr;
    QSpinBox *m_workers = nullptr;
    QLineEdit *m_pools = nullptr;
    QLineEdit *m_region = nullptr;
    QLineEdit *m_vcenter = nullptr;
    QLineEdit *m_disk = nullptr;
    QLineEdit *m_sshKey = nullptr;
    QLineEdit *m_baseDomain = nullptr;
    QLineEdit *m_machineNetwork = nullptr;
    QLineEdit *m_clusterNetwork = nullptr;
    QSpinBox *m_hostPrefix = nullptr;
    QLineEdit *m_serviceNetwork = nullptr;
    QLineEdit *m_apiVip = nullptr;
    QLineEdit *m_ingressVip = nullptr;
    QLineEdit *m_rendezvous = nullptr;
    QLineEdit *m_proxy = nullptr;
    QLineEdit *m_noProxy = nullptr;
    QLineEdit *m_mirror = nullptr;
    QLineEdit *m_timeServers = nullptr;
    QWidget *m_standaloneColumn;
};

} // namespace slipway
