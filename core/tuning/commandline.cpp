// Follows tuned: tuned/profiles/merger.py and tuned/plugins/plugin_bootloader.py. The line is split as in
// cluster-node-tuning-operator: pkg/util/kernel.go.
#include "tuning/commandline.h"

#include "tuning/tunedvariables.h"

#include <algorithm>

namespace slipway {
namespace {

bool isOn(const TunedOption &option)
{
    return QByteArrayList{"True", "true", "1"}.contains(option.text());
}

bool isArgumentOption(const TunedOption &option)
{
    return option.key.startsWith("cmdline");
}

QByteArrayList wordsOf(const QByteArray &text)
{
    return text.simplified().split(' ');
}

/// The sections that lead to kernel arguments, after all profiles were laid over each other.
struct MergedSections {
    TunedOptions variables;
    TunedOptions leadingVariables; ///< Those of sections with `prepend`, which are filled in first.
    TunedOptions bootloader;
    bool isEnabled = true;
    std::optional<TunedDoubt> doubt;

    void addVariables(const TunedOptions &options)
    {
        if (isOn(options.find("replace")))
            variables = leadingVariables = {};
        const bool leads = isOn(options.find("prepend"));
        for (const TunedOption &option : options.toList()) {
            const bool isLeading = leadingVariables.contains(option.key) || (leads && !variables.contains(option.key));
            (isLeading ? leadingVariables : variables).set(option);
        }
    }

    void addBootloader(const TunedOptions &options)
    {
        if (isOn(options.find("replace")))
            bootloader = {};
        for (const QByteArray &key : options.find("drop").text().replace(';', ',').split(','))
            bootloader.remove(key.trimmed());
        isEnabled = !options.contains("enabled") || isOn(options.find("enabled"));
        for (const TunedOption &option : options.toList())
            bootloader.set(option);
    }

    void add(const TunedProfile &profile)
    {
        for (const auto &[name, options] : profile.sections.asKeyValueRange()) {
            const QByteArray type = typeOfSection(name, options);
            if (type == "variables") {
                addVariables(options);
            } else if (name == "bootloader") {
                addBootloader(options);
            } else if (const QList<TunedOption> all = options.toList();
                       (type == "bootloader" || name == "DEFAULT") && std::ranges::any_of(all, isArgumentOption)) {
                doubt = {phrase(u"Slipway does not work out the section %1", shownName(toText(name))),
                         all.first().place()};
            }
        }
        for (const char *condition : {"cpuinfo_regex", "uname_regex"}) {
            if (bootloader.contains(condition))
                doubt = {phrase(u"%1 is tested on the node", condition), bootloader.find(condition).place()};
        }
    }
};

/// Joins the options that start with `cmdline`. Words are removed before any variable is filled in.
QList<TunedText> joinOptions(const TunedOptions &bootloader)
{
    QList<TunedText> pieces;
    QHash<QByteArray, qsizetype> removedBefore; // By word, how many pieces there were at its last removal.
    for (TunedOption option : bootloader.toList()) {
        if (!isArgumentOption(option))
            continue;
        const QByteArray text = option.text();
        const bool isEscaped = text.startsWith("\\\\") || text.startsWith("\\+") || text.startsWith("\\-");
        if (text.startsWith('-')) {
            for (const QByteArray &word : wordsOf(text.sliced(1)))
                removedBefore.insert(word, pieces.size());
            continue;
        }
        if (text.startsWith('+') || isEscaped)
            option.value.first().text.remove(0, 1);
        pieces += option.value;
    }
    for (qsizetype index = 0; index < pieces.size(); ++index) {
        QByteArrayList words = wordsOf(pieces[index].text);
        if (words.removeIf([&](const QByteArray &word) { return index < removedBefore.value(word); }) > 0)
            pieces[index].text = words.join(' ');
        pieces[index].text = pieces[index].text.trimmed();
    }
    pieces.removeIf([](const TunedText &piece) { return piece.text.isEmpty(); });
    // TuneD takes off quotes around the whole line.
    if (!pieces.isEmpty() && pieces.first().text.startsWith('"') && pieces.last().text.endsWith('"')) {
        pieces.first().text.remove(0, 1);
        pieces.last().text.chop(1);
    }
    return pieces;
}

/// Splits at white space outside double quotes. An argument has the place of the piece in which it starts.
QList<TunedText> splitArguments(const QList<TunedText> &pieces)
{
    QList<TunedText> arguments;
    bool isQuoted = false;
    bool isInArgument = false;
    for (const auto &[text, place] : pieces) {
        for (const char character : QByteArray(' ' + text)) {
            const bool separates = !isQuoted && QByteArrayView(" \f\n\r\t\v").contains(character);
            if (!separates && !isInArgument)
                arguments.append({{}, place});
            if (!separates)
                arguments.last().text.append(character);
            isInArgument = !separates;
            isQuoted ^= character == '"';
        }
    }
    return arguments;
}

} // namespace

QStringList CommandLine::toStrings() const
{
    QStringList texts;
    for (const TunedText &argument : arguments)
        texts.append(toText(argument.text));
    return texts;
}

CommandLine commandLineOf(const Recommendation &winner, const TunedLibrary &library, const Hardware &hardware)
{
    const LoadedProfiles loaded = loadProfiles({winner}, library, hardware);
    CommandLine line{.hasUnknownInclude = loaded.doubt.has_value(), .fails = loaded.fails};
    MergedSections merged;
    for (const TunedProfile &profile : loaded.profiles) {
        merged.add(profile);
        line.profiles.append(profile.name);
    }
    line.doubt = loaded.doubt ? loaded.doubt : merged.doubt;

    TunedVariables variables(hardware);
    for (const TunedOption &option : merged.leadingVariables.toList() + merged.variables.toList())
        variables.define(option.key, option.text());
    QList<TunedText> pieces = merged.isEnabled ? joinOptions(merged.bootloader) : QList<TunedText>();
    for (TunedText &piece : pieces) {
        const FilledText filled = variables.fill(piece.text);
        piece.text = filled.text;
        if (!line.doubt && !filled.whyUnknown.isEmpty())
            line.doubt = {filled.whyUnknown, piece.place};
    }
    line.arguments = splitArguments(pieces);
    if (line.doubt)
        line.arguments.removeIf([](const TunedText &each) { return each.text.contains(FilledText::unknownPart); });
    line.dependsOnNode = loaded.dependsOnNode || (variables.askedAboutNode() && !pieces.isEmpty());

    line.fingerprint = line.toStrings().join(u'\n').toUtf8();
    if (line.doubt) {
        line.fingerprint += '\n' + line.doubt->why.toUtf8();
        for (const TunedProfile &profile : loaded.profiles)
            line.fingerprint += bootSettingsOf(profile);
    }
    return line;
}

} // namespace slipway
