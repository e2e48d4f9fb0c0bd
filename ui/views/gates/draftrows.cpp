#include "views/gates/draftrows.h"

#include "export/payload.h"
#include "host/disk.h"

#include <QCoreApplication>

#include <algorithm>

namespace slipway {
namespace {

struct DraftList {
    Q_DECLARE_TR_FUNCTIONS(DraftList)
};

OutlineRow checkRow(const PromotionCheck &check)
{
    using State = PromotionCheck::State;
    const auto [verdict, tone] = [&]() -> std::pair<QString, Tone> {
        if (check.state == State::Met)
            return std::pair(DraftList::tr("met"), Tone::Good);
        if (check.state == State::Unmet)
            return std::pair(DraftList::tr("not met"), Tone::Warning);
        return std::pair(DraftList::tr("yours"), Tone::Muted);
    }();
    return {.key = check.demand,
            .cells = {{check.demand}, {verdict, tone, true}},
            .toolTip = check.state == State::Unknown ? DraftList::tr("%1. Slipway cannot check this.").arg(check.demand)
                                                     : check.demand};
}

QHash<QString, QByteArray> textsByPath(const Release &release)
{
    QHash<QString, QByteArray> texts;
    for (const FileToWrite &file : payloadFilesOf(release))
        texts.insert(file.path, file.bytes);
    return texts;
}

OutlineCell stateIn(const GateManifest &manifest, const QString &gate)
{
    if (manifest.enabled.contains(gate))
        return {DraftList::tr("on"), Tone::Good, true};
    return {manifest.disabled.contains(gate) ? DraftList::tr("off") : DraftList::tr("absent"), Tone::Muted, true};
}

OutlineCell changeOf(const QString &path, const DraftPreview &preview)
{
    const auto &[before, after] = preview.texts;
    if (before.value(path) == after.value(path))
        return {DraftList::tr("same"), Tone::Muted};
    if (before.contains(path) && after.contains(path))
        return {DraftList::tr("changes"), Tone::Accent};
    return {after.contains(path) ? DraftList::tr("new") : DraftList::tr("goes"), Tone::Accent};
}

} // namespace

DraftPreview previewDraft(const Field &entry, const Review &review)
{
    const Release before = releaseBeforeDrafts(*review.cluster);
    const QString gate = entry["name"]->toString();
    DraftPreview preview{.texts = {textsByPath(before), textsByPath(review.release)}};
    std::ranges::transform(promotionChecklist(entry, before, review.release), std::back_inserter(preview.checklist),
                           checkRow);

    QMap<QString, OutlineCell> states;
    for (const auto &texts : std::as_const(preview.texts)) {
        for (const QString &path : texts.keys())
            states.insert(path, {});
    }
    for (const GateManifest &manifest : gateManifestsOf(review.release))
        states.insert(manifest.path(), stateIn(manifest, gate));
    for (const auto &[path, state] : states.asKeyValueRange()) {
        const OutlineCell change = changeOf(path, preview);
        preview.files.append({.key = path, .cells = {{fileNameOf(path)}, state, change}, .icon = u"file"_s});
        if (preview.firstChange.isEmpty() && change.tone == Tone::Accent && state.tone == Tone::Good)
            preview.firstChange = path;
    }
    if (preview.firstChange.isEmpty())
        preview.firstChange = states.lastKey();
    return preview;
}

} // namespace slipway
