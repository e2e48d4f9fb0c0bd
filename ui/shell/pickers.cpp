#include "shell/pickers.h"

#include "assist/search.h"
#include "host/disk.h"
#include "sources/sourcetree.h"
#include "widgets/picker.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QToolButton>

namespace slipway {
namespace {

struct Pickers {
    Q_DECLARE_TR_FUNCTIONS(Pickers)
};

class CommandList
{
public:
    void add(QAction *action, const QString &where)
    {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible() || m_known.contains(action))
            return;
        m_known.insert(action);
        if (const QMenu *menu = action->menu()) {
            for (QAction *inner : menu->actions())
                add(inner, where.isEmpty() ? action->iconText() : phrase(u"%1 › %2", where, action->iconText()));
            return;
        }
        m_items.append({.title = action->iconText(),
                        .detail = where,
                        .keys = action->shortcut().toString(QKeySequence::NativeText),
                        .pick = [action = QPointer(action)] {
                            if (action)
                                action->trigger();
                        }});
    }

    const QList<PickerItem> &items() const { return m_items; }

private:
    QSet<QAction *> m_known;
    QList<PickerItem> m_items;
};

/// "12" or "12:5".
Position positionIn(const QString &text)
{
    return {text.section(u':', 0, 0).toInt(), std::max(text.section(u':', 1).toInt(), 1)};
}

} // namespace

void showCommandPalette(QMainWindow *window)
{
    CommandList commands;
    for (QAction *menu : window->menuBar()->actions())
        commands.add(menu, {});
    for (const QToolButton *button : window->centralWidget()->findChildren<QToolButton *>()) {
        if (button->isVisible() && button->defaultAction() && !button->defaultAction()->text().isEmpty())
            commands.add(button->defaultAction(), {});
    }
    new Picker(
        Pickers::tr("Type a command"), Pickers::tr("No command matches."),
        [items = commands.items()](const QString &typed) { return bestMatches(items, typed); }, window);
}

void showQuickOpen(QMainWindow *window, const ClusterPtr &cluster, const std::function<void(const Place &)> &open)
{
    const auto typedPosition = std::make_shared<Position>();
    QList<ManifestFilePtr> files = listedFiles(*cluster) + cluster->sources->tree->filesFromElsewhere();
    for (const SourceFile &source : cluster->sources->disk.dump.files)
        files.append(cluster->sources->parsed.value(source.path));
    QList<PickerItem> items;
    QList<PickerItem> objects;
    for (const ManifestFilePtr &file : std::as_const(files)) {
        const QString &path = file->source.path;
        if (path.isEmpty())
            continue;
        const QString shortPath = cluster->sources->withShortPaths(path);
        items.append({fileNameOf(path), folderOf(shortPath), {}, u"file"_s, [=] {
                          open({.file = path, .position = *typedPosition});
                      }});
        for (const ObjectPtr &object : file->objects)
            objects.append({object->title(), shortPath, {}, u"object"_s, [=] { open(object->place()); }});
    }
    const auto source = [all = items + objects, typedPosition](QString typed) {
        static const QRegularExpression atEnd(uR"(:([\d:]*)\z)"_s);
        *typedPosition = positionIn(atEnd.match(typed).captured(1));
        return bestMatches(all, typed.remove(atEnd).replace(u'/', u' '));
    };
    new Picker(Pickers::tr("Type the name of a file or an object"), Pickers::tr("No file or object matches."), source,
               window);
}

void showFindInFiles(QMainWindow *window, const ClusterPtr &cluster, const std::function<void(const Place &)> &open)
{
    const auto source = [cluster, open](const QString &typed) {
        constexpr qsizetype mostMatches = 200;
        QList<PickerItem> items;
        for (const auto &[place, line] : findInFiles(*cluster, typed, mostMatches)) {
            items.append({.title = line.isEmpty() ? Pickers::tr("(this file holds secrets)") : line,
                          .detail = cluster->sources->withShortPaths(fileAndLine(place)),
                          .pick = [open, place] { open(place); }});
        }
        return items;
    };
    new Picker(Pickers::tr("Type the text to find in all files"), Pickers::tr("No line matches."), source, window);
}

void showGoToLine(QMainWindow *window, int lineCount, const std::function<void(Position)> &go)
{
    const auto source = [=](const QString &typed) -> QList<PickerItem> {
        Position position = positionIn(typed);
        position.line = std::min(position.line, lineCount);
        if (!position.isKnown())
            return {};
        return {{.title = Pickers::tr("Go to line %1").arg(position.line), .pick = [=] { go(position); }}};
    };
    new Picker(Pickers::tr("Type a line, or line:column"), Pickers::tr("The lines go from 1 to %1.").arg(lineCount),
               source, window);
}

} // namespace slipway
