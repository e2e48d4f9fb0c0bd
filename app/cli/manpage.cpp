#include "commandtable.h"

namespace slipway {
namespace {

constexpr QStringView pageText = uR"roff(.TH SLIPWAY 1 "" "Slipway %1" "User Commands"
.nh
.ad l
.SH NAME
slipway \- say what OpenShift will do with your manifests, offline
.SH SYNOPSIS
.B slipway
.I COMMAND
.RI [ PATH ...]
.RI [ OPTION ...]
.br
.B slipway completion
.BR bash | zsh
.SH DESCRIPTION
Slipway reads manifests and answers as a cluster of OpenShift %2 would, with no cluster at hand.
A
.I PATH
is a file, a folder, or \- for standard input. None means the current folder.
.SH OPTIONS OF EVERY COMMAND
%3.SH COMMANDS
%4.SH EXIT STATUS
.TP
.B 0
No finding is an error.
.TP
.B 1
At least one finding is an error.
.TP
.B 2
Wrong usage, or a PATH that cannot be opened.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If it is set, text has no colour.
.SH FILES
.TP
.I slipway.yaml
Optional, at the top of a folder: the release, the topology, and findings to silence.
.SH SEE ALSO
.BR slipway\-studio (1),
and the manual in
.IR share/doc/slipway .
)roff";

/// The leading escape keeps a dot or an apostrophe from starting a request.
QString roffText(QString text)
{
    return uR"(\&)"_s + text.replace(u'\\', uR"(\e)"_s).replace(u'-', uR"(\-)"_s).replace(u'\'', uR"(\(aq)"_s);
}

QString roffOptions(const QList<QCommandLineOption> &options)
{
    QString text;
    for (const QCommandLineOption &option : options)
        text += phrase(u".TP\n\\fB%1\\fR \\fI%2\\fR\n%3\n", roffText(spellingsOf(option).join(u", ")),
                       roffText(option.valueName()), roffText(option.description()));
    return text;
}

QString roffCommand(const Command &command)
{
    QString examples;
    for (const QString &example : command.examples)
        examples += roffText(u"slipway "_s + example) + u'\n';
    return phrase(u".SS %1\n%2.\n%3.PP\n.EX\n%4.EE\n", roffText(command.name), roffText(command.summary),
                  roffOptions(command.options), examples);
}

} // namespace

QString manPage(const CommandTable &table)
{
    QString commands;
    for (const Command &command : table.commands)
        commands += roffCommand(command);
    return phrase(pageText, SLIPWAY_VERSION, alternatives(coveredReleaseNames()), roffOptions(table.commonOptions),
                  commands);
}

} // namespace slipway
