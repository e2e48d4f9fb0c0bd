#include "views/problems/fixes.h"

#include "assist/assist.h"

#include <QAction>

#include <algorithm>

namespace slipway {

QList<QAction *> fixActions(const Findings &findings, const Review &review, View *view, QObject *parent)
{
    QList<QAction *> actions;
    for (const Finding &finding : findings) {
        for (const QuickFix &fix : quickFixesFor(review, finding)) {
            // Two rules can see one mistake.
            if (std::ranges::contains(actions, withoutMnemonic(fix.title), &QAction::text))
                continue;
            const auto make =
                [fix, before = review.cluster->sources->bytesOf(fix.edit.file)](const Review &now) -> Result<FileEdit> {
                if (now.cluster->sources->bytesOf(fix.edit.file) != before)
                    return failure(u"The text has changed since this fix was offered. Ask for it again.");
                return fix.edit;
            };
            actions.append(new QAction(themedIcon(u"fix"), withoutMnemonic(fix.title), parent));
            QObject::connect(
                actions.last(), &QAction::triggered, view, [view, make] { emit view->editRequested(make); },
                Qt::QueuedConnection);
        }
    }
    return actions;
}

} // namespace slipway
