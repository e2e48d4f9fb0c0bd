// Follows installer: pkg/types/validation/installconfig.go. The names, the platform, and keys that stand alone.
#include "installer/checks/checker.h"

#include <QRegularExpression>

namespace slipway::installer {
namespace {

/// A DNS label holds the name and a suffix of nine characters.
constexpr qsizetype longestClusterName = 54;

QString faultOfClusterName(const ConfigChecker &checker, const QByteArray &name)
{
    static const QRegularExpression googles(uR"(\Agoog|g[o0]{2}gle)"_s);
    if (name.size() > longestClusterName)
        return phrase(u"The cluster's name has %1 characters. Shorten it to %2.", name.size(), longestClusterName);
    if (!isDnsName(name))
        return phrase(u"%1 is no DNS name. Name the cluster with lower-case letters, digits and inner hyphens.",
                      quoted(toText(name)));
    if (name.contains('.') && checker.isOn("baremetal vsphere openstack nutanix powervc"))
        return phrase(u"On %1, a cluster's name has no dot. Move the rest into baseDomain.", checker.platform.key());
    if (name.front() <= '9' && checker.isOn("azure gcp"))
        return phrase(u"On %1, a cluster's name starts with a letter. Rename it.", checker.platform.key());
    if (checker.isOn("gcp") && googles.match(toText(name)).hasMatch())
        return u"Google takes no name that starts with goog, or that holds its own. Rename the cluster."_s;
    return {};
}

FixPtr dnsNameFix(const Field &field)
{
    const QString mended = field->toString().toLower().replace(u'_', u'-');
    return mended != field->toString() && isDnsName(mended.toUtf8())
        ? makeFix(Fix::ReplaceValue{field->toString(), mended})
        : nullptr;
}

void checkNames(ConfigChecker &checker)
{
    const Field name = checker.config["metadata"]["name"];
    const bool hasName = checker.require(name, u"the cluster's name");
    const QString fault = hasName ? faultOfClusterName(checker, name->utf8()) : QString();
    if (!fault.isEmpty())
        checker.refuse(name, fault, dnsNameFix(name));

    const Field base = checker.config["baseDomain"];
    if (!checker.require(base, u"the DNS domain that the cluster's own lies under, such as example.com"))
        return;
    const QByteArray domain = base->utf8().endsWith('.') ? base->utf8().chopped(1) : base->utf8();
    if (!isDnsName(domain))
        checker.refuse(base,
                       phrase(u"%1 is no DNS name. Use lower-case letters, digits, inner hyphens and dots.",
                              quoted(base->toString())),
                       dnsNameFix(base));
    else if (hasName && fault.isEmpty() && !isDnsName(name->utf8() + '.' + domain))
        checker.refuse(base, u"With the cluster's name, this domain has more than 253 characters. Shorten either."_s);
}

void checkOnePlatform(ConfigChecker &checker)
{
    const Field platforms = checker.config["platform"];
    const QList<Field> named = platforms.members();
    if (named.isEmpty())
        checker.refuse(platforms,
                       u"The installer needs a platform, such as baremetal, vsphere or aws. For none, write "
                       "\"none: {}\" with the braces."_s,
                       setFix(platforms, {Value::map({{"none", Value::map()}})}));
    for (const Field &other : named.mid(1))
        checker.refuse(platforms.holding(other.value()),
                       phrase(u"A cluster has one platform, but this names %1 and %2. Remove one.",
                              checker.platform.key(), other.key()));
}

void checkPublishing(ConfigChecker &checker)
{
    const Field publish = checker.config["publish"];
    const Field strategy = checker.config["operatorPublishingStrategy"];
    const bool isMixed = publish->utf8() == "Mixed";
    checker.checkListedValue(publish);
    if ((publish->utf8() == "Internal" && !checker.isOn("aws azure gcp ibmcloud powervs"))
        || (isMixed && !checker.isOn("azure")))
        checker.refuse(publish, phrase(u"This platform cannot publish a cluster as %1. Use External.", publish->utf8()),
                       setFix(publish, {"External"}));
    else if (isMixed && !strategy->exists())
        checker.refuse(publish, u"Mixed needs operatorPublishingStrategy, which says what is internal. Add it."_s);
    if (!isMixed && strategy->exists())
        checker.refuse(strategy, u"This goes only with \"publish: Mixed\". Set that, or remove it."_s);
    checker.checkListedValue(strategy["apiserver"]);
    checker.checkListedValue(strategy["ingress"]);
    if (strategy["apiserver"]->utf8() == "Internal" && strategy["ingress"]->utf8() == "Internal")
        checker.refuse(publish,
                       u"With both endpoints internal, nothing is mixed. Write \"publish: Internal\" alone."_s);
}

QStringList credentialsModesOf(const ConfigChecker &checker)
{
    if (checker.isOn("aws gcp"))
        return {u"Mint"_s, u"Passthrough"_s, u"Manual"_s};
    if (checker.isOn("azure") && checker.platform["cloudName"]->utf8() != "AzureStackCloud")
        return {u"Passthrough"_s, u"Manual"_s};
    if (checker.isOn("azure ibmcloud powervs nutanix"))
        return {u"Manual"_s};
    if (checker.isOn("openstack") && checker.behaviours.takesOpenStackPassthrough)
        return {u"Passthrough"_s};
    return {};
}

void checkModes(ConfigChecker &checker)
{
    const Field &config = checker.config;
    const Field credentials = config["credentialsMode"];
    if (const QStringList modes = credentialsModesOf(checker); !modes.isEmpty())
        checker.checkOneOf(credentials, modes);
    else if (!credentials->isZero())
        checker.refuse(credentials, u"This platform has no cloud credentials to manage. Remove credentialsMode."_s);
    checker.checkListedValue(config["osImageStream"]);

    const Field partitioning = config["cpuPartitioningMode"];
    if (const QString mode = partitioning->toString(); !mode.isEmpty() && mode != u"None" && mode != u"AllNodes")
        checker.warn(Rule::InstallConfigIgnored, partitioning,
                     phrase(u"The installer takes %1 for None, and partitioning cannot be turned on later. Write "
                            u"AllNodes or None.",
                            quoted(mode)),
                     setFix(partitioning, {"AllNodes", "None"}));
}

} // namespace

void checkGeneral(ConfigChecker &checker)
{
    const Field version = checker.config["apiVersion"];
    if (version->isZero())
        checker.refuse(version, u"The installer needs apiVersion. Set it to v1."_s, setFix(version, {"v1"}));
    checker.checkListedValue(version);
    checkNames(checker);
    checkOnePlatform(checker);
    checkPublishing(checker);
    checkModes(checker);
}

} // namespace slipway::installer
