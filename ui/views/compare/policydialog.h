#pragma once

#include "impact/policyoffer.h"
#include "session/session.h"

#include <QDialog>

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace slipway {

class Banner;

/// Asks what should happen in place of a reboot, for each file and unit that no disruption policy covers.
class PolicyDialog : public QDialog
{
    Q_OBJECT

public:
    /// `apply` gets the edit if the user accepts.
    static void offer(const Impact &impact, QWidget *parent, const std::function<void(const EditMaker &)> &apply);

    void accept() override;

private:
    struct Entry {
        ProposedPolicy proposal;
        QComboBox *action = nullptr;
        QLineEdit *service = nullptr;
    };

    PolicyDialog(const QList<ProposedPolicy> &proposals, QWidget *parent);
    void addEntry(const ProposedPolicy &proposal, QGridLayout *grid);
    QList<ProposedPolicy> proposals() const;

    QList<Entry> m_entries;
    Banner *m_fault;
};

} // namespace slipway
