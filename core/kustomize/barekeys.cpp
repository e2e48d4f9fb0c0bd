// Follows `MarshalJSON` in kyaml/yaml/rnode.go of kubernetes-sigs/kustomize.
#include "kustomize/barekeys.h"

#include "document/scalar.h"

namespace slipway::kustomize {
namespace {

bool needsQuotes(const QByteArray &key)
{
    return !isOrdinaryWord(key) && !isStringInKustomize(key);
}

QSet<QByteArray> keysThatNeedQuotes(const Value &mapping)
{
    QSet<QByteArray> keys;
    for (const Value::Member &member : mapping.members()) {
        if (needsQuotes(member.key))
            keys.insert(member.key);
    }
    return keys;
}

void refuseAnyOf(BuildJob &job, const QSet<QByteArray> &keys, const Field &field)
{
    for (const Field &member : field.members()) {
        if (keys.contains(member.key())) {
            job.fail(
                member,
                phrase(u"Kustomize fails on the key %1, which YAML does not read as text. Put it in quotes. If it is "
                       u"an annotation, or Kustomize adds or generates it, choose another name.",
                       quoted(toText(member.key()))));
        }
    }
    for (const Field &child : field.items() + field.members())
        refuseAnyOf(job, keys, child);
}

} // namespace

void noteBareKey(Resource &resource, const QByteArray &key)
{
    if (needsQuotes(key))
        resource.bareKeys.insert(key);
}

void noteBareKeys(Resource &resource, const Value &mapping)
{
    resource.bareKeys += keysThatNeedQuotes(mapping);
}

void noteBareKeysOfPatch(Resource &resource, const Resource &patch)
{
    QSet<QByteArray> added = patch.bareKeys;
    // The walk ends when no key is left.
    holdsForAnyPart(resource.value, [&](const Value &part) {
        for (const Value::Member &member : part.members())
            added.remove(member.key);
        return added.isEmpty();
    });
    resource.bareKeys += added;
}

void refuseBareKeys(BuildJob &job, const Resource &resource)
{
    // Kustomize writes all annotations anew, to add its own.
    if (const auto keys = keysThatNeedQuotes(resource.value["metadata"]["annotations"]); !keys.isEmpty())
        refuseAnyOf(job, keys, resource.field()["metadata"]["annotations"]);
    if (!resource.bareKeys.isEmpty())
        refuseAnyOf(job, resource.bareKeys, resource.field());
}

} // namespace slipway::kustomize
