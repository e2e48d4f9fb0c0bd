#include "choices.h"
#include "commandtable.h"

#include <QRegularExpression>

namespace slipway {
namespace {

/// What to offer as an option's value.
struct Offer {
    enum class Paths { None, Any, Folders };

    Paths paths = Paths::None;
    QString words;
};

Offer offerFor(const QCommandLineOption &option, const Command &command)
{
    const QString name = option.names().last();
    if (const QStringList choices = choicesOf(name); !choices.isEmpty())
        return {.words = choices.join(u' ')};
    if (name == u"output")
        return {.words = command.formats.join(u' ')};
    if (option.valueName() == u"X.Y")
        return {.words = coveredReleaseNames().join(u' ')};
    if (option.valueName() == u"DIR")
        return {.paths = Offer::Paths::Folders};
    return {.paths = option.valueName() == u"PATH" ? Offer::Paths::Any : Offer::Paths::None};
}

constexpr QStringView bashScript = uR"sh(# bash completion for slipway

_slipway() {
    local current=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} offer=(-f) options
    # In --option=value, bash makes a word of the equals sign.
    [[ $current == = ]] && current=
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
    case $COMP_CWORD:${COMP_WORDS[1]} in
    1:*) offer=(-W '%1 completion') options='--help --version' ;;
    *:completion) offer=(-W 'bash zsh') ;;
%2    esac
    [[ $current == -* ]] && offer=(-W "$options")
    mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$current")
    [[ ${offer[0]} == -W ]] || compopt -o filenames 2>/dev/null
    return 0
}

complete -F _slipway slipway
)sh";

QString bashCase(const CommandTable &table, const Command &command)
{
    QStringList spellings;
    QString values;
    for (const QCommandLineOption &option : table.optionsOf(command)) {
        spellings += spellingsOf(option);
        const Offer offer = offerFor(option, command);
        const QString compgen = offer.paths == Offer::Paths::Folders ? u"-d"_s : phrase(u"-W '%1'", offer.words);
        if (!option.valueName().isEmpty() && offer.paths != Offer::Paths::Any)
            values += phrase(u"        %1) offer=(%2) ;;\n", spellingsOf(option).join(u" | "), compgen);
    }
    return phrase(u"    *:%1)\n        options='%2'\n        case $before in\n%3        esac\n        ;;\n",
                  command.name, spellings.join(u' '), values);
}

constexpr QStringView zshScript = uR"sh(#compdef slipway

_slipway() {
    local -a commands=(
%1        'completion:Print the completion script for bash or zsh'
    )
    if ((CURRENT == 2)); then
        _describe command commands
        return
    fi
    shift words
    ((CURRENT--))
    case $words[1] in
    completion) _arguments '1:shell:(bash zsh)' ;;
%2    esac
}

if [[ $funcstack[1] == _slipway ]]; then _slipway "$@"; else compdef _slipway slipway; fi
)sh";

/// Escapes text for use inside single quotes, in a specification of `_arguments`.
QString escapedForZsh(QString text)
{
    static const QRegularExpression special(uR"(([\[\]:\\]))"_s);
    return text.replace(special, uR"(\\1)"_s).replace(u'\'', uR"('\'')"_s);
}

QString zshActionFor(const Offer &offer)
{
    if (offer.paths == Offer::Paths::Any)
        return u"_files"_s;
    if (offer.paths == Offer::Paths::Folders)
        return u"_files -/"_s;
    if (offer.words.isEmpty())
        return u" "_s;
    return phrase(u"(%1)", offer.words);
}

QString zshValue(const QCommandLineOption &option, const Offer &offer)
{
    if (option.valueName().isEmpty())
        return {};
    const QString action = zshActionFor(offer);
    return phrase(u":%1:%2", option.valueName(), action);
}

QString zshCase(const CommandTable &table, const Command &command)
{
    QString specifications;
    for (const QCommandLineOption &option : table.optionsOf(command)) {
        for (const QString &spelling : spellingsOf(option)) {
            const bool takesEquals = !option.valueName().isEmpty() && spelling.startsWith(u"--");
            specifications += phrase(u"            '*%1%2[%3]%4' \\\n", spelling, takesEquals ? "=" : "",
                                     escapedForZsh(option.description()), zshValue(option, offerFor(option, command)));
        }
    }
    return phrase(u"    %1)\n        _arguments \\\n%2            '*:path:_files'\n        ;;\n", command.name,
                  specifications);
}

} // namespace

QString bashCompletion(const CommandTable &table)
{
    QStringList names;
    QString cases;
    for (const Command &command : table.commands) {
        names.append(command.name);
        cases += bashCase(table, command);
    }
    return phrase(bashScript, names.join(u' '), cases);
}

QString zshCompletion(const CommandTable &table)
{
    QString names;
    QString cases;
    for (const Command &command : table.commands) {
        names += phrase(u"        '%1:%2'\n", command.name, escapedForZsh(command.summary));
        cases += zshCase(table, command);
    }
    return phrase(zshScript, names, cases);
}

} // namespace slipway
