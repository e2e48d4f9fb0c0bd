#include "machineconfig/wrapped.h"

#include "acm/policies.h"
#include "document/fix.h"
#include "expand/policygenerators.h"
#include "machineconfig/generators/generators.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

constexpr auto wrapperKinds =
    std::to_array<QByteArrayView>({"Policy", "Template", "SyncSet", "SelectorSyncSet", "ManifestWork"});

/// Other products have a kind named Policy too, and Slipway applies only Advanced Cluster Management's.
bool holdsObjects(const Object &object)
{
    return std::ranges::contains(wrapperKinds, QByteArrayView(object.kind)) && !acm::isPolicy(object);
}

void collectWrapped(const Value &value, QList<Value> &found)
{
    if (value["apiVersion"].exists() && shapesNodes(Object(value, {}).type())) {
        found.append(value);
        return;
    }
    for (const Value &item : value.items())
        collectWrapped(item, found);
    for (const auto &member : value.members())
        collectWrapped(member.value, found);
}

QList<Value> wrappedObjects(const Object &wrapper)
{
    QList<Value> found;
    if (holdsObjects(wrapper))
        collectWrapped(wrapper.value, found);
    return found;
}

Findings findingsAboutWrapper(const Object &object)
{
    if (object.kind == "PolicyGenerator") {
        return {{Rule::GeneratorNotModelled, object.place(),
                 u"No kustomization runs this generator, so it gives nothing here. List it under generators."_s}};
    }
    if (isPolicyGenerator(object)) {
        return {{Rule::GeneratorNotModelled, object.place(),
                 phrase(u"A %1 pulls in and edits other files, which Slipway does not do. Open what it generates to "
                        u"see the result.",
                        object.kind)}};
    }
    const QList<Value> held = wrappedObjects(object);
    QStringList titles;
    for (const Value &wrapped : held)
        titles.append(Object(wrapped, {}).title());
    titles.removeDuplicates();
    if (titles.isEmpty())
        return {};
    const Finding finding(
        Rule::WrappedObjects, object.place(),
        phrase(u"This %1 holds %2, which Slipway neither applies nor judges. Copy an object into a file of its "
               u"own to see its effect.",
               object.kind, listed(titles)));
    return {finding.withFix(makeFix(Fix::CopyOut{held}))};
}

} // namespace

bool isWrapper(const Object &object)
{
    return holdsObjects(object) || isPolicyGenerator(object);
}

Findings findWrappedObjects(const Cluster &cluster)
{
    Findings findings;
    for (const ObjectPtr &object : cluster.index.copies()) {
        if (isWrapper(*object))
            findings += findingsAboutWrapper(*object);
    }
    return findings;
}

} // namespace slipway
