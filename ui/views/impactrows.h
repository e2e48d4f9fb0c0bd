#pragma once

#include "impact/wording.h"
#include "review/changeverdict.h"
#include "widgets/outlinemodel.h"

// The rows that the views of a change and of an upgrade share.
namespace slipway {

class OutlineView;

Tone toneOf(Disturbance disturbance);
Tone toneOf(ChangeVerdict::Level level);

/// A sentence that takes the whole width. The view shows it in full while it is selected.
OutlineRow sentenceRow(const QString &key, const QString &text, Tone tone = Tone::Muted);
QList<OutlineRow> findingRows(const QString &keyPrefix, const ReportedFindings &findings, const Cluster &cluster);
OutlineRow assumptionsRow(const QStringList &assumptions);
/// `gates` says where the text behind each is.
OutlineRow gateChangesRow(const QString &key, const GateChanges &changes, const Gates &gates);

/// Sets the rows, and lets each with a single cell take the whole width.
void setSpanningRows(OutlineView &view, const QList<OutlineRow> &rows);

} // namespace slipway
