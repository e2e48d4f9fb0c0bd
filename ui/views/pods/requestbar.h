#pragma once

#include "admission/podrequest.h"
#include "widgets/parts.h"

class QLineEdit;

namespace slipway {

/// The user, groups, namespace and adjuster rules to try the pods with. None of it is saved.
class RequestBar : public QWidget
{
    Q_OBJECT

public:
    explicit RequestBar(QWidget *parent);

    PodRequest request() const;

signals:
    void changed();

private:
    QLineEdit *addField(HeaderBar *bar, const QString &label, const QString &placeholder,
                        const QStringList &suggestions);

    QLineEdit *m_user;
    QLineEdit *m_groups;
    QLineEdit *m_nameSpace;
    QComboBox *m_adjusters;
};

} // namespace slipway
