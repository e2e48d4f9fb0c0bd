#pragma once

#include "widgets/latestjob.h"

#include <QDialog>

#include <array>
#include <functional>

class QDialogButtonBox;

namespace slipway {

class Document;

/// Two versions of one file, and the user's choices.
struct VersionsOffer {
    struct Way {
        QString text;
        std::function<void()> take;
    };

    QString path;
    QString explanation;
    std::array<QString, 2> titles;
    std::array<QByteArray, 2> utf8;
    QList<Way> ways; ///< Enter takes the first.
};

/// Sets the versions side by side. It deletes itself.
class VersionsDialog : public QDialog
{
    Q_OBJECT

public:
    VersionsDialog(const VersionsOffer &offer, QWidget *parent);

    /// For a document that is edited here and changed on disk. Whatever the user chooses, both versions stay in its
    /// history. Then it calls `settled`.
    static void reconcile(Document *document, QWidget *parent, const std::function<void()> &settled = {});

private:
    void addWays(const QList<VersionsOffer::Way> &ways);

    QDialogButtonBox *m_buttons;
    LatestJob m_secretsJob;
    LatestJob m_mergeJob;
};

} // namespace slipway
