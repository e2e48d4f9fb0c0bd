#pragma once

#include "preview/preview.h"
#include "views/view.h"
#include "widgets/latestjob.h"

class QLabel;
class QTabBar;

namespace slipway {

class ElidedLabel;
class Headline;
class MarkedView;

/// What the document under the editor's cursor becomes, with the lines that the cursor's field causes marked.
class PreviewView : public View
{
    Q_OBJECT

public:
    explicit PreviewView(QWidget *parent);

    void present(const Results &results) override;
    void followCursor(const Place &cursor) override;

private:
    struct Marked {
        Preview preview;
        QList<QList<int>> lines; ///< For each part.
    };

    void refresh();
    void showPreview(const Marked &marked);
    void showPart();

    ReviewPtr m_review;
    Place m_cursor;
    Marked m_shown;
    QString m_partText;
    LatestJob m_job;
    Headline *m_headline;
    QTabBar *m_tabs;
    ElidedLabel *m_note;
    MarkedView *m_text;
    QWidget *m_parts;
    QLabel *m_empty;
};

} // namespace slipway
