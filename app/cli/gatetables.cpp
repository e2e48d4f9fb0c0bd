#include "gatetables.h"

#include "rendered.h"

namespace slipway {

Value matrixAsJson(const Release &release)
{
    Value::Items rows;
    for (const auto &[name, gate] : release.gates.gates.asKeyValueRange()) {
        Value::Members enabledIn;
        for (const Profile profile : allProfiles) {
            QStringList sets = release.gates.featureSets;
            sets.removeIf([&](const QString &set) { return !gate.isOn(profile, set, release.version.major); });
            enabledIn.append({profileName(profile).toUtf8(), Value::strings(sets)});
        }
        rows.append(Value::map({{"name", name}, {"enabledIn", Value::map(enabledIn)}, {"draft", gate.isDraft}}));
    }
    return Value::list(rows);
}

void printMatrix(const Terminal &out, const Release &release)
{
    QStringList header{u"GATE"_s};
    for (const QString &set : release.gates.featureSets)
        header.append(describeFeatureSet(set).toUpper());
    QList<Row> rows;
    for (const auto &[name, gate] : release.gates.gates.asKeyValueRange()) {
        Row row{{gate.isDraft ? name + u" (draft)"_s : name, gate.isDraft ? Ink::Bold : Ink::Plain}};
        for (const QString &set : release.gates.featureSets) {
            const bool isOnStandalone = gate.isOn(Profile::SelfManagedHA, set, release.version.major);
            if (isOnStandalone != gate.isOn(Profile::Hypershift, set, release.version.major))
                row.append({isOnStandalone ? u"standalone"_s : u"hosted"_s, Ink::Blue});
            else
                row.append(isOnStandalone ? Cell{u"on"_s, Ink::Green} : Cell{u"-"_s, Ink::Dim});
        }
        rows.append(row);
    }
    out.table(header, rows);
    out.line({{u"\n\"standalone\" and \"hosted\" mean on for that topology alone."_s, Ink::Dim}});
}

Value historyAsJson(const QString &gate, const GateHistory &history)
{
    Value::Items releases;
    for (const auto &[release, maturity, change] : history.eras) {
        Value::Members members{{"release", release.toString()}};
        for (const Profile profile : allProfiles)
            members.append(
                {profileName(profile).toUtf8(), maturity ? Value(maturityName(maturity->of(profile))) : nullptr});
        releases.append(Value::map(members << Value::Member{"change", textOrNull(change)}));
    }
    return Value::map({{"name", gate},
                       {"scope", history.latest.scope},
                       {"jiraComponent", textOrNull(history.latest.team)},
                       {"enhancement", textOrNull(history.latest.enhancement)},
                       {"fields", Value::strings(fieldsBehind(gate))},
                       {"releases", Value::list(releases)}});
}

void printHistory(const Terminal &out, const QString &gate, const GateHistory &history)
{
    out.line({{gate, Ink::Bold}});
    QList<Row> rows;
    for (const auto &[release, maturity, change] : history.eras) {
        Row row{{release.toString()}};
        for (const Profile profile : allProfiles)
            row.append(maturity ? Cell{describeMaturity(maturity->of(profile))} : Cell{u"-"_s, Ink::Dim});
        rows.append(row << Cell{change, Ink::Blue});
    }
    out.table({u"RELEASE"_s, u"STANDALONE"_s, u"HOSTED"_s, u"CHANGE"_s}, rows);
    QList<Row> facts{{{u"Owner"_s}, {history.latest.team}},
                     {{u"Enhancement"_s}, {history.latest.enhancement}},
                     {{u"API fields"_s}, {fieldsBehind(gate).join(u", ")}}};
    facts.removeIf([](const Row &fact) { return fact.last().text.isEmpty(); });
    out.line();
    out.table({{}, {}}, facts);
}

} // namespace slipway
