#include "bench/edits.h"

#include "bench/pilot.h"
#include "widgets/codeeditor.h"

#include <QRegularExpression>

namespace slipway {
namespace {

struct Subject {
    QStringView name;
    QByteArrayView mark; ///< A line that only its files have.
    QStringView beforeDigit;
};

constexpr std::array<Subject, 8> subjects{{
    {u"MachineConfig", "kind: MachineConfig\n", uR"(mode: 0?\d\d)"},
    {u"MachineConfig of all workers", "machineconfiguration.openshift.io/role: worker\n", uR"(mode: 0?\d\d)"},
    {u"Butane file", "variant: openshift\n", u"level = "},
    {u"KubeletConfig", "kind: KubeletConfig\n", uR"(maxPods: \d)"},
    {u"pool", "kind: MachineConfigPool\n", u"maxUnavailable: "},
    {u"Node version", "kind: Node\n", uR"(kubeletVersion: v\d+\.\d+\.)"},
    {u"Node label", "kind: Node\n", uR"(kubernetes\.io/zone: \D*)"},
    {u"workload", "kind: Deployment\n", u"cpu: \"?"},
}};

QList<Place> placesOf(const Subject &subject, const Cluster &cluster)
{
    const QRegularExpression pattern(subject.beforeDigit.toString() + uR"((?=\d))"_s);
    QList<Place> places;
    for (const ManifestFilePtr &file : cluster.sources->roots.first().files) {
        if (!file->source.bytes.contains(subject.mark))
            continue;
        const QString text = QString::fromUtf8(file->source.bytes);
        if (const auto match = pattern.match(text); match.hasMatch()) {
            const qsizetype offset = text.first(match.capturedEnd()).toUtf8().size();
            places.append({.file = file->source.path, .position = LineIndex(file->source.bytes).positionOf(offset)});
        }
    }
    return places;
}

} // namespace

QList<EditableDigit> editableDigitsIn(const Cluster &cluster, qsizetype countPerSubject)
{
    std::array<QList<Place>, subjects.size()> places;
    std::ranges::transform(subjects, places.begin(), [&](const Subject &each) { return placesOf(each, cluster); });
    QList<EditableDigit> digits;
    for (qsizetype turn = 0; turn < countPerSubject; ++turn) {
        for (size_t index = 0; index < subjects.size(); ++index) {
            if (const QList<Place> &found = places.at(index); !found.isEmpty())
                digits.append({subjects.at(index).name.toString(), found[turn * found.size() / countPerSubject]});
        }
    }
    if (digits.isEmpty())
        throw std::runtime_error("The folder has no file mode, maxPods, maxUnavailable, Node or Deployment to edit.");
    return digits;
}

char selectDigit(Pilot &pilot, const Place &place)
{
    constexpr int highestDigit = 7;
    const CodeEditor *editor = pilot.goTo(place);
    pilot.press(Qt::SHIFT | Qt::Key_Right);
    return static_cast<char>('1' + editor->textCursor().selectedText().toInt() % highestDigit);
}

void requireChange(const Cluster &before, const Cluster &after, const QString &file)
{
    const Objects old = before.ownObjects();
    const Objects now = after.ownObjects();
    if (old.size() != now.size() || std::ranges::equal(old, now, {}, &Object::value, &Object::value))
        throw std::runtime_error(phrase(u"The edit of %1 did not change just a value.", file).toStdString());
}

} // namespace slipway
