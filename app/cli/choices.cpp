#include "choices.h"

#include "admission/adjusters.h"
#include "export/export.h"
#include "tuning/hardware.h"

#include <QHash>

namespace slipway {

QStringList choicesOf(QStringView option)
{
    using namespace featureSets;
    static const QHash<QStringView, QStringList> choices{
        {u"adjuster", adjusterBaseNames()},
        {u"fail-on", {u"reboot"_s, u"drain"_s}},
        {u"feature-set", {standard, techPreview, devPreview, custom, okd}}, // Some releases lack one of these sets.
        {u"for", exportTargetNames()},
        {u"mode", {u"cluster"_s, u"bootstrap"_s}},
        {u"operation", {u"create"_s, u"update"_s}},
        {u"pin", {u"kubeletconfig"_s, u"machineconfig"_s}},
        {u"processor", processorNames()},
        {u"subresource", u"status binding eviction exec attach log portforward proxy"_s.split(u' ')},
        {u"topology", {topologyName(Topology::Standalone), topologyName(Topology::Hosted)}},
    };
    return choices.value(option);
}

} // namespace slipway
