#pragma once

#include <QTimer>
#include <QWidget>

class QProgressBar;
class QToolButton;

namespace slipway {

class ElidedLabel;
class Session;

/// The bottom line: what the edits do, how far a long read has come, and the count of problems.
class StatusLine : public QWidget
{
    Q_OBJECT

public:
    StatusLine(Session &session, QWidget *parent);

    /// In place of the consequences, for a while.
    void flash(const QString &message);
    /// An edit of a base can reboot a cluster that is not in view.
    void setHeadlineOfAllClusters(const QString &headline);

signals:
    void consequencesActivated();
    void coverageActivated();
    void problemsActivated();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void present();
    void showProgress();

    Session &m_session;
    QToolButton *m_consequences;
    QToolButton *m_policyOffer;
    QToolButton *m_coverage;
    QToolButton *m_problems;
    ElidedLabel *m_allClusters;
    ElidedLabel *m_progressText;
    QProgressBar *m_progress;
    QToolButton *m_cancel;
    QString m_headlineOfAll;
    QString m_flashed;
    QTimer m_flashEnd;
    QTimer m_progressTick;
};

} // namespace slipway
