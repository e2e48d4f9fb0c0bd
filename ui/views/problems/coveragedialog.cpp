#include "views/problems/coveragedialog.h"

#include "views/impactrows.h"
#include "views/view.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"

#include <QBoxLayout>
#include <QDialogButtonBox>

namespace slipway {
namespace {

/// One heading for each remedy, with its gaps below.
QList<OutlineRow> gapRows(const Review &review)
{
    QMap<GapReason, OutlineRow> headings;
    for (const Gap &gap : review.coverage.unchecked) {
        OutlineRow &heading = headings[gap.reason];
        if (heading.key.isEmpty()) {
            heading = sentenceRow(reasonName(gap.reason), gap.remedy());
            heading.icon = u"fix"_s;
            heading.startsExpanded = true;
        }
        heading.children.append({.key = phrase(u"%1/%2", heading.key, heading.children.size()),
                                 .cells = {{capitalized(gap.describe())},
                                           {shortPlace(gap.place, *review.cluster), Tone::Muted, false, true}},
                                 .icon = gap.kind.isEmpty() ? u"file"_s : u"object"_s,
                                 .place = gap.place});
    }
    return headings.values();
}

} // namespace

CoverageDialog::CoverageDialog(const Review &review, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("What Was Not Checked"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto *summary = new Banner(this);
    summary->say(Tone::Accent, tr("%1. No verdict covers the following.").arg(review.coverage.describeCounts()));
    auto *list = new OutlineView(tr("Not checked"), {tr("What"), tr("Where")}, this);
    list->setHeaderHidden(true);
    list->setColumnWeights({62, 38});
    setSpanningRows(*list, gapRows(review));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(summary);
    layout->addWidget(list, 1);
    layout->addWidget(buttons);
    resize(110 * fontMetrics().averageCharWidth(), 22 * fontMetrics().height());

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list, &OutlineView::rowActivated, this, [this](const OutlineRow &row) {
        if (row.place.file.isEmpty())
            return;
        emit placeRequested(row.place);
        accept();
    });
}

} // namespace slipway
