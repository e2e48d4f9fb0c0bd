#pragma once

#include "export/export.h"
#include "session/session.h"
#include "widgets/theme.h"

#include <QWidget>

namespace slipway {

/// A pane that presents results. Views never call each other: they ask, and the shell routes it.
class View : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual void present(const Results &results) = 0;
    /// Shows what `subject` names, such as a pool or a gate, and ignores unknown names. It is called straight after
    /// `present`.
    virtual void reveal(const QStringList & /*subject*/) {}
    /// The editor's cursor has moved, or another file is in front.
    virtual void followCursor(const Place & /*cursor*/) {}

signals:
    void placeRequested(const slipway::Place &place);
    void editRequested(const slipway::EditMaker &make);
    void optionsRequested(const slipway::AnalysisOptions &options);
    void widthRequested(bool wantsAll);
    void messageRequested(const QString &message);
    /// The view is named as `--view` spells it.
    void viewRequested(const QString &view, const QStringList &subject);
    void exportRequested(slipway::ExportTarget target);
};

Tone toneOf(Severity severity);
Tone toneOf(Readiness::State state);

/// "file:line", relative to the workspace; empty for a place without a file.
QString shortPlace(const Place &place, const Cluster &cluster);

} // namespace slipway
