#include "bench/measures.h"

#include "bench/edits.h"
#include "bench/pilot.h"
#include "host/disk.h"
#include "host/writing.h"
#include "widgets/codeeditor.h"
#include "widgets/sidebyside.h"

#include <QApplication>

namespace slipway {
namespace {

constexpr qsizetype largeFileBytes = 20'000'000;
constexpr qsizetype longLineBytes = 2'000'000;

/// The digit after this is the one to edit.
constexpr QByteArrayView editMark = "EDIT=";

constexpr QByteArrayView machineConfigStart = R"(apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata:
  name: 99-large
  labels: {machineconfiguration.openshift.io/role: worker}
spec:
  config:
    ignition: {version: 3.4.0}
)";

/// The pattern again and again with "#" counting up, and `middle` half-way.
QByteArray repeated(const QByteArray &pattern, const QByteArray &middle, qsizetype bytes)
{
    QByteArray text;
    int count = 0;
    for (const qsizetype goal : {bytes / 2, bytes}) {
        while (text.size() < goal)
            text += QByteArray(pattern).replace('#', QByteArray::number(count++));
        text += goal < bytes ? middle : QByteArray();
    }
    return text;
}

QByteArray manyObjects()
{
    QByteArray object = "---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: map-#\n  namespace: default\ndata:\n";
    for (int key = 0; key < 60; ++key)
        object += "  key-" + QByteArray::number(key) + ": a value of map #\n";
    return repeated(object, "  edited: EDIT=1\n", largeFileBytes);
}

QByteArray longUnit()
{
    return machineConfigStart.toByteArray()
        + "    systemd:\n      units:\n        - name: large.service\n          contents: |\n            [Service]\n"
        + repeated("            Environment=OPTION_#=on\n", "            Environment=EDIT=1\n", largeFileBytes);
}

QByteArray longLine()
{
    return machineConfigStart.toByteArray()
        + "    storage:\n      files:\n        - path: /etc/large.conf\n          contents:\n            source: "
          "data:,EDIT=1,"
        + repeated("option-#,", {}, longLineBytes) + '\n';
}

void write(const QString &path, const QByteArray &bytes)
{
    if (const auto saved = saveFile(path, bytes); !saved)
        throw std::runtime_error(phrase(u"Cannot write %1: %2.", path, saved.error()).toStdString());
}

void scroll(Pilot &pilot)
{
    for (const auto &[jump, step] : {std::pair(Qt::Key_End, Qt::Key_PageUp), {Qt::Key_Home, Qt::Key_PageDown}}) {
        pilot.press(Qt::CTRL | jump);
        for (int page = 0; page < 10; ++page) {
            pilot.awaitIdle();
            pilot.press(step);
        }
    }
    pilot.awaitIdle();
}

/// Scrolls through the comparison in `parent`, before and after opening the fold at its top.
void lookThrough(Pilot &pilot, const QWidget *parent)
{
    for (const SideBySide *sides : parent->findChildren<SideBySide *>()) {
        if (!sides->pane(1)->isVisible() || sides->comparison().texts[1].size() < longLineBytes)
            continue;
        sides->pane(1)->setFocus();
        pilot.press(Qt::Key_Return);
        pilot.awaitIdle();
        scroll(pilot);
        return;
    }
    throw std::runtime_error("The large text is not shown side by side.");
}

void workThrough(Pilot &pilot, const QString &name, const QByteArray &text, bool reachesNodes)
{
    const QTemporaryDir folder;
    const QString path = realPath(folder.filePath(u"large.yaml"_s));
    const Place digit{.file = path, .position = LineIndex(text).positionOf(text.indexOf(editMark) + editMark.size())};
    write(path, text);
    Session &session = pilot.window().session();

    pilot.begin(name + u": opening"_s);
    session.open(folder.path());
    pilot.awaitIdle();
    pilot.showView(u"machines"_s);
    pilot.goTo({.file = path});
    pilot.begin(name + u": scrolling"_s);
    scroll(pilot);
    pilot.begin(name + u": typing"_s);
    const WorkspacePtr before = pilot.results().latest->workspace;
    pilot.type(selectDigit(pilot, digit));
    for (const char letter : QByteArrayView("typed")) {
        pilot.type(letter);
        pilot.awaitIdle();
    }
    pilot.begin({});
    requireChange(*before, *pilot.results().latest->workspace, path);
    if (reachesNodes) {
        pilot.begin(name + u": Compare view"_s);
        pilot.showView(u"compare"_s);
        lookThrough(pilot, &pilot.window());
        pilot.begin({});
    }

    // Saving over another program's change brings up both versions.
    write(path, text + "# theirs\n");
    pilot.begin(name + u": two versions"_s);
    pilot.press(Qt::CTRL | Qt::Key_S);
    pilot.await([] { return QApplication::activeModalWidget() != nullptr; });
    pilot.awaitIdle();
    lookThrough(pilot, QApplication::activeModalWidget());
    pilot.press(Qt::Key_Escape);
    pilot.awaitIdle();
    pilot.begin(name + u": closing"_s);
    session.closeWorkspace();
    pilot.awaitIdle();
    pilot.begin({});
}

} // namespace

QJsonObject measureLargeFiles()
{
    Pilot pilot;
    workThrough(pilot, u"20 MB of objects"_s, manyObjects(), false);
    workThrough(pilot, u"20 MB unit"_s, longUnit(), true);
    workThrough(pilot, u"2 MB line"_s, longLine(), true);
    return {{u"largeFileLongestStallSeconds"_s, pilot.longestStall().count()}, {u"largeFileStalls"_s, pilot.stalls()}};
}

} // namespace slipway
