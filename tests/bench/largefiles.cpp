#include "bench/measures.h"

#include "bench/edits.h"
#include "bench/pilot.h"
#include "host/disk.h"
#include "host/writing.h"
#include "ignition/gzip.h"
#include "widgets/codeeditor.h"
#include "widgets/sidebyside.h"

#include <QApplication>

namespace slipway {
namespace {

constexpr qsizetype largeFileBytes = 20'000'000;
constexpr qsizetype longLineBytes = 2'000'000;

/// The digit after this is the one to edit.
constexpr QByteArrayView editMark = "edit-";

QByteArray machineConfigWith(const QByteArray &name, const QByteArray &contents)
{
    return "---\napiVersion: machineconfiguration.openshift.io/v1\nkind: MachineConfig\nmetadata:\n  name: " + name
        + "\n  labels: {machineconfiguration.openshift.io/role: worker}\nspec:\n  config:\n"
          "    ignition: {version: 3.4.0}\n    storage:\n      files:\n        - path: /etc/large.conf\n"
          "          contents:\n            "
        + contents + '\n';
}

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
    return repeated(object, "  edited: edit-1\n", largeFileBytes);
}

QByteArray longLine()
{
    return machineConfigWith("long", "source: data:,edit-1," + repeated("option-#,", {}, longLineBytes));
}

/// Only compressed does so much fit into a rendered config. The edit renames the first config, which then wins.
QByteArray rivalsOnNodes(const QByteArray &half)
{
    const auto contentsWith = [&](const QByteArray &middle) {
        const QByteArray text = QByteArray("# head\n").repeated(10) + half + middle + half;
        return "compression: gzip\n            source: data:;base64," + gzip(text).toBase64();
    };
    return machineConfigWith("edit-1", contentsWith("new")) + machineConfigWith("edit-2a", contentsWith("old"));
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

/// Gives the file's path.
QString openScrollAndType(Pilot &pilot, const QString &name, const QTemporaryDir &folder, const QByteArray &text)
{
    QString path = realPath(folder.filePath(u"large.yaml"_s));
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
    const ClusterPtr before = pilot.results().latest->cluster;
    pilot.type(selectDigit(pilot, digit));
    for (const char letter : QByteArrayView("typed")) {
        pilot.type(letter);
        pilot.awaitIdle();
    }
    pilot.begin({});
    requireChange(*before, *pilot.results().latest->cluster, path);
    return path;
}

void closeWorkspace(Pilot &pilot, const QString &name)
{
    pilot.begin(name + u": closing"_s);
    pilot.window().session().closeWorkspace();
    pilot.awaitIdle();
    pilot.begin({});
}

void findAndReplace(Pilot &pilot, const QString &name)
{
    pilot.begin(name + u": Find and Replace"_s);
    pilot.press(Qt::CTRL | Qt::Key_H);
    for (const char letter : QByteArrayView("key-7:"))
        pilot.type(letter);
    pilot.awaitIdle();
    pilot.press(Qt::Key_Tab);
    for (const char letter : QByteArrayView("other:"))
        pilot.type(letter);
    pilot.press(Qt::CTRL | Qt::Key_Return);
    pilot.awaitIdle();
    pilot.press(Qt::Key_Escape);
    pilot.begin({});
}

void workOnManifest(Pilot &pilot, const QString &name, const QByteArray &text)
{
    const QTemporaryDir folder;
    const QString path = openScrollAndType(pilot, name, folder, text);
    findAndReplace(pilot, name);
    // Saving over another program's change brings up both versions.
    write(path, text + "# theirs\n");
    pilot.begin(name + u": two versions"_s);
    pilot.press(Qt::CTRL | Qt::Key_S);
    pilot.await([] { return QApplication::activeModalWidget() != nullptr; });
    pilot.awaitIdle();
    lookThrough(pilot, QApplication::activeModalWidget());
    pilot.press(Qt::Key_Escape);
    pilot.awaitIdle();
    closeWorkspace(pilot, name);
}

void workOnNodeFile(Pilot &pilot, const QString &name, const QByteArray &half)
{
    const QTemporaryDir folder;
    openScrollAndType(pilot, name, folder, rivalsOnNodes(half));
    pilot.begin(name + u": Compare view"_s);
    pilot.showView(u"compare"_s);
    lookThrough(pilot, &pilot.window());
    closeWorkspace(pilot, name);
}

} // namespace

QJsonObject measureLargeFiles()
{
    Pilot pilot;
    workOnManifest(pilot, u"20 MB manifest"_s, manyObjects());
    workOnManifest(pilot, u"2 MB line in a manifest"_s, longLine());
    const QByteArray lines = repeated("option_# = a value of some length\n", {}, 10'000);
    workOnNodeFile(pilot, u"20 MB on nodes"_s, lines.repeated(largeFileBytes / 2 / lines.size() + 1));
    workOnNodeFile(pilot, u"2 MB line on nodes"_s, QByteArray("one,two,").repeated(longLineBytes / 16));
    return {{u"largeFileLongestStallSeconds"_s, pilot.longestStall().count()}, {u"largeFileStalls"_s, pilot.stalls()}};
}

} // namespace slipway
