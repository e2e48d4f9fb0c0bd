#include "views/editor/versionsdialog.h"

#include "host/disk.h"
#include "secrets/masking.h"
#include "session/document.h"
#include "textdiff/threeway.h"
#include "widgets/parts.h"
#include "widgets/sidebyside.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

#include <algorithm>

namespace slipway {

VersionsDialog::VersionsDialog(const VersionsOffer &offer, QWidget *parent)
    : QDialog(parent)
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel, this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Two Versions of %1").arg(fileNameOf(offer.path)));
    auto *explanation = new Banner(this);
    explanation->say(Tone::Warning, offer.explanation);
    auto *cover = new Banner(this);
    auto *sides = new SideBySide(this);
    const auto comparison = [path = offer.path, titles = offer.titles, utf8 = offer.utf8] {
        return Comparison{.key = path,
                          .path = path,
                          .titles = titles,
                          .texts = {toText(utf8[0]), toText(utf8[1])},
                          .titleIfSame = tr("The text is the same in both")};
    };
    const auto showText = [cover, sides, comparison] {
        cover->hide();
        sides->compare(comparison);
    };
    cover->hide();
    connect(cover, &Banner::actionTriggered, this, showText);
    sides->compare([] { return Comparison(); });
    m_secretsJob.start(
        this, [utf8 = offer.utf8](const std::stop_token &) { return std::ranges::any_of(utf8, holdsSecrets); },
        [cover, showText](bool areSecret) {
            if (areSecret)
                cover->say(Tone::Accent, tr("This file holds secrets, so it is not on screen."), tr("Show"));
            else
                showText();
        });

    m_buttons->setContentsMargins(QMargins() + fontMetrics().height() / 2);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(explanation);
    layout->addWidget(cover);
    layout->addWidget(sides, 1);
    layout->addWidget(new Divider(Qt::Horizontal, this));
    layout->addWidget(m_buttons);
    addWays(offer.ways);
    resize(parent->window()->size() * 0.85);
}

void VersionsDialog::addWays(const QList<VersionsOffer::Way> &ways)
{
    for (const VersionsOffer::Way &way : ways) {
        QPushButton *button = m_buttons->addButton(way.text, QDialogButtonBox::AcceptRole);
        connect(button, &QPushButton::clicked, this, [this, way] {
            accept();
            way.take();
        });
        if (&way == &ways.first())
            button->setFocus();
    }
}

void VersionsDialog::reconcile(Document *document, QWidget *parent, const std::function<void()> &settled)
{
    const QByteArray onDisk = bytesOnDisk(document->path()).value_or(QByteArray());
    const QByteArray theirs = decoded(onDisk);
    const QByteArray ours = document->text().utf8();
    const auto goOnWith = [=](const QByteArray &text) {
        return [=] {
            document->adopt(onDisk);
            document->text().replaceWith(text);
            if (settled)
                settled();
        };
    };
    const VersionsOffer offer{
        .path = document->path(),
        .explanation = tr("Another program changed %1 while you were editing it. Whichever you go on with, Undo brings "
                          "back the other.")
                           .arg(fileNameOf(document->path())),
        .titles = {tr("On disk"), tr("Your text")},
        .utf8 = {theirs, ours},
    };
    auto *dialog = new VersionsDialog(offer, parent);
    // All choices are shown at once, so that the default does not change just as the user presses Enter.
    dialog->m_mergeJob.start(
        dialog,
        [saved = document->savedBytes(), ours, theirs](const std::stop_token &) {
            return saved.and_then([&](const QByteArray &base) { return mergeTexts(decoded(base), ours, theirs); });
        },
        [=](const std::optional<QByteArray> &merged) {
            QList<VersionsOffer::Way> ways{{tr("&Keep Mine"), goOnWith(ours)},
                                           {tr("&Take the Disk's"), goOnWith(theirs)}};
            if (merged)
                ways.prepend({tr("&Merge Both"), goOnWith(*merged)});
            dialog->addWays(ways);
        });
    dialog->open();
}

} // namespace slipway
