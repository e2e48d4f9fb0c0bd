#include "admission/listing.h"

#include "document/reader.h"
#include "document/yamlwriter.h"

#include <algorithm>

namespace slipway {
namespace {

/// A part of the pod at any time in the chain. What a step removes stays in the tree, so that both ends can be listed.
struct TracedPart {
    QByteArray key;
    Value value; ///< The value when it was first set. The children record later changes to a list or mapping.
    const AdmissionStep *writer = nullptr;
    const AdmissionStep *remover = nullptr;
    bool isReplaced = false;
    bool replaces = false;
    QList<TracedPart> children;
};

TracedPart tracedPart(const QByteArray &key, const Value &value, const AdmissionStep *writer)
{
    TracedPart part{key, value, writer};
    for (const Value &item : value.items())
        part.children.append(tracedPart({}, item, writer));
    for (const auto &[childKey, member] : value.members())
        part.children.append(tracedPart(childKey, member, writer));
    return part;
}

/// The index of the child that has not been removed, or the number of children if there is no such child.
qsizetype indexOfLiveChild(const TracedPart &parent, const PathStep &step)
{
    qsizetype toSkip = step.index;
    const auto isIt = [&](const TracedPart &child) {
        return !child.remover && (step.isKey() ? child.key == step.key : toSkip-- == 0);
    };
    return std::ranges::find_if(parent.children, isIt) - parent.children.begin();
}

void traceOperation(TracedPart &root, const PatchOperation &operation, const AdmissionStep &step)
{
    TracedPart *parent = &root;
    for (const PathStep &down : operation.path.first(operation.path.size() - 1))
        parent = &parent->children[indexOfLiveChild(*parent, down)];
    const qsizetype index = indexOfLiveChild(*parent, operation.path.last());
    if (operation.before.exists()) {
        parent->children[index].remover = &step;
        parent->children[index].isReplaced = operation.after.exists();
    }
    if (operation.after.exists()) {
        TracedPart written = tracedPart(operation.path.last().key, operation.after, &step);
        written.replaces = operation.before.exists();
        parent->children.insert(index, written);
    }
}

TracedPart asSubmitted(TracedPart part, const AdmissionStep *inheritedRemover)
{
    part.children.removeIf([](const TracedPart &child) { return child.writer != nullptr; });
    part.remover = part.remover && !part.isReplaced ? part.remover : inheritedRemover;
    for (TracedPart &child : part.children)
        child = asSubmitted(child, part.remover);
    return part;
}

std::optional<TracedPart> asAdmitted(TracedPart part, RoutineChanges routine)
{
    if (part.remover)
        return std::nullopt;
    QList<TracedPart> kept;
    for (const TracedPart &child : std::as_const(part.children)) {
        if (const auto shown = asAdmitted(child, part.replaces ? RoutineChanges::Shown : routine))
            kept.append(*shown);
    }
    part.children = kept;
    // A change to what the user wrote is never routine.
    if (routine == RoutineChanges::Shown || !part.writer || part.writer->weight != StepWeight::Routine || part.replaces)
        return part;
    if (kept.isEmpty())
        return std::nullopt;
    part.writer = kept.first().writer;
    return part;
}

Value valueOfPart(const TracedPart &part)
{
    Value::Items items;
    Value::Members members;
    for (const TracedPart &child : part.children) {
        if (part.value.isList())
            items.append(valueOfPart(child));
        else
            members.append({child.key, valueOfPart(child)});
    }
    if (part.value.isList())
        return Value::list(items);
    if (part.value.isMap())
        return Value::map(members);
    return part.value;
}

/// `printed` is the part as it reads back from the lines.
void collectStarts(QMap<int, const TracedPart *> &partByLine, const TracedPart &part, const Value &printed)
{
    partByLine.insert(printed.position().line, &part);
    for (qsizetype index = 0; index < part.children.size(); ++index) {
        const TracedPart &child = part.children[index];
        collectStarts(partByLine, child, part.value.isList() ? printed.items().value(index) : printed[child.key]);
    }
}

QList<PodLine> linesOfPart(const TracedPart &root)
{
    const QByteArray yaml = toOrderedYaml(valueOfPart(root));
    QMap<int, const TracedPart *> partByLine;
    collectStarts(partByLine, root, parseFirstDocument(yaml));
    QList<PodLine> lines;
    const TracedPart *part = &root;
    for (const QByteArray &text : yaml.chopped(1).split('\n')) {
        part = partByLine.value(static_cast<int>(lines.size()) + 1, part);
        lines.append({QString::fromUtf8(text), part->remover ? part->remover : part->writer,
                      part->writer ? Position() : part->value.position()});
    }
    return lines;
}

} // namespace

PodListing listingOf(const PodTrace &trace, RoutineChanges routine)
{
    TracedPart root = tracedPart({}, trace.submitted, nullptr);
    for (const AdmissionStep &step : trace.steps) {
        for (const PatchOperation &operation : step.patch())
            traceOperation(root, operation, step);
    }
    return {linesOfPart(asSubmitted(root, nullptr)), linesOfPart(*asAdmitted(root, routine))};
}

} // namespace slipway
