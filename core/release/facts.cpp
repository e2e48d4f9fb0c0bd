#include "release/facts.h"

#include "finding/phrase.h"

#include <algorithm>

namespace slipway {

QString profileName(Profile profile)
{
    return profile == Profile::Hypershift ? u"Hypershift"_s : u"SelfManagedHA"_s;
}

bool Gate::isOn(Profile profile, QAnyStringView featureSet, int major) const
{
    return std::ranges::any_of(enabledIn, [&](const Placement &placement) {
        return placement.profile == profile && placement.featureSet == featureSet && placement.majors.test(major);
    });
}

const KubeletType *KubeletType::field(QByteArrayView key) const
{
    const auto found = std::ranges::find_if(parts, [key](const KubeletType &part) {
        return part.name.size() == key.size() && part.name.compare(key, Qt::CaseInsensitive) == 0;
    });
    return found == parts.end() ? nullptr : &*found;
}

} // namespace slipway
