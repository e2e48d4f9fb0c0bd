#pragma once

#include "command.h"

// Help, the man page and the shells' completion are all made from this.
namespace slipway {

struct CommandTable {
    QList<Command> commands;
    QList<QCommandLineOption> commonOptions;

    QList<QCommandLineOption> optionsOf(const Command &command) const { return command.options + commonOptions; }
};

/// Such as "-o" and "--output".
QStringList spellingsOf(const QCommandLineOption &option);

QString bashCompletion(const CommandTable &table);
QString zshCompletion(const CommandTable &table);
QString manPage(const CommandTable &table);

} // namespace slipway
