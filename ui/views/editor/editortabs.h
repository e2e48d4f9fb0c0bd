#pragma once

#include "views/view.h"

class QLabel;
class QTabWidget;

namespace slipway {

class EditorPage;
class FindBar;

/// The open documents, one to a tab.
class EditorTabs : public View
{
    Q_OBJECT

public:
    EditorTabs(Session &session, QWidget *parent);

    void present(const Results &results) override;
    /// Brings the file to the front, and the position into view.
    Result<void> showPlace(const Place &place);
    /// Null while no file is open.
    EditorPage *currentPage() const;
    /// It has no file while none is open.
    Place cursorPlace() const;
    void setWrapsLines(bool wrapsLines);
    /// The find bar, set up for the current page.
    FindBar *findBar();
    /// -1 for the tab before, 1 for the one after.
    void turnPage(int direction);

signals:
    void currentPageChanged();
    void cursorMoved();
    void closeRequested(slipway::Document *document);

private:
    EditorPage *pageAt(int index) const;
    int indexOf(const Document *document) const;
    void addPage(Document *document);
    void updateTabs();

    Session &m_session;
    QTabWidget *m_tabs;
    QLabel *m_empty;
    FindBar *m_find;
    bool m_wrapsLines = true;
};

} // namespace slipway
