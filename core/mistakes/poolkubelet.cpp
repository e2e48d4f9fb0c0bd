#include "mistakes/poolkubelet.h"

#include "document/fix.h"
#include "document/reader.h"
#include "ignition/dataurl.h"
#include "machineconfig/provenance.h"

namespace slipway {

std::optional<PoolKubelet> PoolKubelet::of(const RenderedPool &pool)
{
    const Contributions writers = pool.origins.value(nodePaths::kubeletConf);
    if (writers.isEmpty())
        return std::nullopt;
    const MachineConfigPtr source = pool.sources.at(writers.last().source);
    const Value values = source->maker == MachineConfig::Maker::User
        ? parseFirstDocument(textOfNodeFile(pool, nodePaths::kubeletConf))
        : source->kubeletConf.values;
    return values.isMap() ? std::optional(PoolKubelet{&pool, source, values}) : std::nullopt;
}

Place PoolKubelet::placeOf(std::initializer_list<const char *> keys) const
{
    for (const char *key : keys) {
        const QString whole = kubeletKeyCause(toText(key));
        Place first;
        for (const auto &[cause, place] : source->causes.asKeyValueRange()) {
            const bool isOfKey = cause == whole || cause.startsWith(whole + u'.');
            if (isOfKey && !place.file.isEmpty() && (first.file.isEmpty() || place.position < first.position))
                first = place;
        }
        if (!first.file.isEmpty())
            return first;
    }
    return sourceOfFileField(*pool, nodePaths::kubeletConf, {});
}

Finding PoolKubelet::withFix(const Finding &finding, const QString &title, QList<ValueChange> changes)
{
    if (!finding.place.object.is(kinds::kubeletConfig))
        return finding;
    for (ValueChange &change : changes)
        change.path = FieldPath{"spec", "kubeletConfig"} + change.path;
    return finding.withFix(makeFix(Fix::SetFields{title, changes}));
}

Finding refusedAtStart(const Place &place, const QString &cause, const QString &remedy)
{
    return {Rule::KubeletWillNotStart, place, phrase(u"%1, so the kubelet will not start. %2", cause, remedy)};
}

QByteArray textOfNodeFile(const RenderedPool &pool, const QString &path)
{
    const Contributions writers = pool.origins.value(path);
    return writers.isEmpty() ? QByteArray() : decodeResource(writers.last().entry["contents"]).value_or(QByteArray());
}

} // namespace slipway
