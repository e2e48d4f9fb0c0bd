#include "gates/selection.h"

#include "document/jsonwriter.h"
#include "release/release.h"

namespace slipway {
namespace {

using Source = Selection::Source;

QString setNameIn(const Field &spec)
{
    const Value &set = spec.value()["featureSet"];
    return set.isString() || !set.isSet() ? set.toString() : QString::fromUtf8(toCompactJson(set));
}

void addForced(const Field &entry, const QString &name, bool isOn, Selection &selection, Findings &findings)
{
    if (isGateName(name)) {
        selection.forced.append({name, isOn, entry.place()});
        return;
    }
    const QString what = entry->isString() ? quoted(name) : u"This is "_s + describeType(entry->type()) + u", which"_s;
    findings.append({Rule::GateNameInvalid, entry.place(),
                     phrase(u"%1 is not a gate's name. List the name alone, such as \"- NewOLM\".", what)});
}

/// Reads a FeatureGate's spec, or the same shape in a HostedCluster.
Selection readSpec(Source source, const ObjectPtr &object, const Field &spec, Findings &findings)
{
    const Field lists = spec["customNoUpgrade"];
    Selection selection{source, object, spec, setNameIn(spec), {}, lists->isSet()};
    if (selection.featureSet != featureSets::custom) {
        if (!lists["enabled"]->isZero() || !lists["disabled"]->isZero()) {
            findings.append(
                {Rule::GateCustomIgnored, lists.place(),
                 u"Forced gates count only under \"featureSet: CustomNoUpgrade\", so these do nothing. Choose that set, or remove them."_s});
        }
        return selection;
    }
    for (const bool isOn : {true, false}) {
        const Field list = lists[isOn ? "enabled" : "disabled"];
        if (list->isSet() && !list->isList())
            findings.append({Rule::GateNameInvalid, list.place(), wrongTypeMessage(list, Value::Type::List)});
        for (const Field &entry : list.items())
            addForced(entry, entry->toString(), isOn, selection, findings);
    }
    return selection;
}

Selection readInstallConfig(const Field &config, Findings &findings)
{
    static const QStringList trueWords = u"1 t T true TRUE True"_s.split(u' ');
    static const QStringList falseWords = u"0 f F false FALSE False"_s.split(u' ');
    const Field list = config["featureGates"];
    Selection selection{Source::InstallConfig, nullptr, config, setNameIn(config), {}, !list->isZero()};
    if (list->isSet() && !list->isList())
        findings.append({Rule::GateInstallConfigInvalid, list.place(), wrongTypeMessage(list, Value::Type::List)});
    for (const Field &entry : list.items()) {
        const QStringList parts = entry->toString().split(u'=');
        if (selection.featureSet != featureSets::custom) {
            findings.append(
                {Rule::GateInstallConfigInvalid, entry.place(),
                 u"The installer takes featureGates only with \"featureSet: CustomNoUpgrade\". Set that, or remove them."_s});
        } else if (parts.size() != 2 || !(trueWords + falseWords).contains(parts.last())) {
            findings.append({Rule::GateInstallConfigInvalid, entry.place(),
                             phrase(u"The installer cannot read %1. Write Name=true or Name=false, with no blanks.",
                                    quoted(entry->toString()))});
        } else {
            addForced(entry, parts.first(), trueWords.contains(parts.last()), selection, findings);
        }
    }
    return selection;
}

bool selectTheSame(const Selection &one, const Selection &other)
{
    const auto names = [](const Selection &selection, bool isOn) {
        const QStringList list = selection.forcedNames(isOn);
        return QSet<QString>(list.begin(), list.end());
    };
    return one.featureSet == other.featureSet && names(one, true) == names(other, true)
        && names(one, false) == names(other, false);
}

/// The selection of the last object, which is what `oc apply` would leave.
std::optional<Selection> lastSelection(Source source, const Objects &objects, Findings &findings)
{
    std::optional<Selection> last;
    Findings aboutLast;
    for (const ObjectPtr &object : objects) {
        aboutLast.clear();
        const Field spec =
            source == Source::HostedCluster ? object->spec()["configuration"]["featureGate"] : object->spec();
        const Selection selection = readSpec(source, object, spec, aboutLast);
        if (last && !selectTheSame(*last, selection)) {
            findings.append(
                Finding(Rule::GateSelectionConflict, selection.place(),
                        phrase(u"This selects other gates than %1 does, and only the last counts. Keep one.",
                               fileAndLine(last->place())))
                    .withRelated(last->place(), u"The selection that does not count"_s));
        }
        last = selection;
    }
    findings += aboutLast;
    return last;
}

Objects featureGatesNamedCluster(const ClusterReader &cluster, Findings &findings)
{
    Objects named;
    for (const ObjectPtr &object : cluster.copiesOf({kinds::featureGate})) {
        if (object->name == u"cluster") {
            named.append(object);
        } else {
            findings.append(
                {Rule::GateNameNotCluster, object->field()["metadata"]["name"].place(),
                 u"The API server refuses a FeatureGate of another name, so this selects nothing. Name it cluster."_s});
        }
    }
    return named;
}

Selection hostedSelection(const ClusterReader &cluster, const Objects &featureGates, Findings &findings)
{
    const auto hosted = lastSelection(Source::HostedCluster, cluster.copiesOf({kinds::hostedCluster}), findings);
    Findings unused;
    const auto featureGate = lastSelection(Source::FeatureGate, featureGates, hosted ? unused : findings);
    if (hosted && featureGate && !selectTheSame(*hosted, *featureGate)) {
        findings.append({Rule::GateHostedIgnored, featureGate->place(),
                         phrase(u"A hosted cluster takes its gates from %1, so this does nothing. Set "
                                u"spec.configuration.featureGate there.",
                                hosted->selectedBy())});
    }
    return hosted.value_or(featureGate.value_or(Selection()));
}

} // namespace

QString Selection::selectedBy() const
{
    if (object)
        return object->title();
    if (source == Source::InstallConfig)
        return u"install-config.yaml"_s;
    return QString();
}

QStringList Selection::forcedNames(bool isOn) const
{
    QStringList names;
    for (const ForcedGate &gate : forced) {
        if (gate.isOn == isOn)
            names.append(gate.name);
    }
    return names;
}

Selection selectionOfInstallConfig(const Field &config)
{
    Findings unused;
    return readInstallConfig(config, unused);
}

Selection selectionOf(const ClusterReader &cluster, Findings &findings)
{
    const Objects featureGates = featureGatesNamedCluster(cluster, findings);
    if (cluster.topology() == Topology::Hosted)
        return hostedSelection(cluster, featureGates, findings);

    const auto featureGate = lastSelection(Source::FeatureGate, featureGates, findings);
    if (!cluster.installConfig()->exists())
        return featureGate.value_or(Selection());
    const Selection installed = readInstallConfig(cluster.installConfig(), findings);
    if (featureGate && installed.featureSet.endsWith(u"NoUpgrade") && featureGate->featureSet != installed.featureSet) {
        findings.append(
            {Rule::GateSelectionConflict, featureGate->place(),
             phrase(u"install-config.yaml selects %1, and no cluster can leave that set. Name the same set in both.",
                    installed.featureSet)});
    }
    return featureGate.value_or(installed);
}

} // namespace slipway
