#include "views/editor/versionsdialog.h"

#include "host/disk.h"
#include "session/document.h"
#include "textdiff/threeway.h"
#include "widgets/parts.h"
#include "widgets/sidebyside.h"
#include "workspace/manifestfile.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

#include <algorithm>

namespace slipway {

VersionsDialog::VersionsDialog(const VersionsOffer &offer, QWidget *parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Two Versions of %1").arg(fileNameOf(offer.path)));
    auto *explanation = new Banner(this);
    explanation->say(Tone::Warning, offer.explanation);
    auto *cover = new Banner(this);
    auto *sides = new SideBySide(this);
    Comparison comparison{.key = offer.path,
                          .path = offer.path,
                          .titles = offer.titles,
                          .texts = {inWords(offer.utf8[0]), inWords(offer.utf8[1])},
                          .titleIfSame = tr("The text is the same in both")};
    const auto showText = [cover, sides, comparison] {
        cover->hide();
        sides->compare([comparison] { return comparison; });
    };
    if (std::ranges::any_of(offer.utf8, holdsSecrets)) {
        cover->say(Tone::Accent, tr("This file holds secrets, so it is not on screen."), tr("Show"));
        connect(cover, &Banner::actionTriggered, this, showText);
        sides->compare([] { return Comparison(); });
    } else {
        showText();
    }

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->setContentsMargins(QMargins() + fontMetrics().height() / 2);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(explanation);
    layout->addWidget(cover);
    layout->addWidget(sides, 1);
    layout->addWidget(new Divider(Qt::Horizontal, this));
    layout->addWidget(buttons);
    for (const VersionsOffer::Way &way : offer.ways) {
        QPushButton *button = buttons->addButton(way.text, QDialogButtonBox::AcceptRole);
        connect(button, &QPushButton::clicked, this, [this, way] {
            accept();
            way.take();
        });
        if (&way == &offer.ways.first())
            button->setFocus();
    }
    resize(parent->window()->size() * 0.85);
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
    VersionsOffer offer{
        .path = document->path(),
        .explanation = tr("Another program changed %1 while you were editing it. Whichever you go on with, Undo brings "
                          "back the other.")
                           .arg(fileNameOf(document->path())),
        .titles = {tr("On disk"), tr("Your text")},
        .utf8 = {theirs, ours},
        .ways = {{tr("&Keep Mine"), goOnWith(ours)}, {tr("&Take the Disk's"), goOnWith(theirs)}},
    };
    if (const auto merged = document->savedBytes().and_then(
            [&](const QByteArray &base) { return mergeTexts(decoded(base), ours, theirs); }))
        offer.ways.prepend({tr("&Merge Both"), goOnWith(*merged)});
    (new VersionsDialog(offer, parent))->open();
}

} // namespace slipway
