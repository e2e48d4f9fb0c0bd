// Follows tuned: tuned/profiles/loader.py and locator.py.
#include "tuning/tunedloader.h"

#include "tuning/tunedvariables.h"

#include <algorithm>

namespace slipway {
namespace {

/// One of TuneD's own profiles. What it adds leads to the text that includes it.
TunedProfile stockProfile(const QString &name, const Value &facts, const Place &includedAt)
{
    TunedProfile profile{name, includedAt};
    for (const auto &[section, options] : facts.members()) {
        for (const auto &[key, text] : options.members())
            profile.sections[section].set(key, text.utf8(), includedAt);
    }
    return profile;
}

class ProfileLoader
{
public:
    ProfileLoader(const TunedLibrary &library, const Hardware &hardware)
        : m_library(library)
        , m_stock(tuningFacts(library.release).stockProfiles)
        , m_hardware(hardware)
        , m_variables(hardware)
    {
    }

    LoadedProfiles load(const QList<Recommendation> &roots)
    {
        for (const Recommendation &root : roots) {
            for (const QString &name : root.profile.simplified().split(u' '))
                include(name, root.place);
        }
        m_result.dependsOnNode |= m_variables.askedAboutNode();
        return m_result;
    }

private:
    void doubt(const QString &why, const Place &place)
    {
        if (!m_result.doubt)
            m_result.doubt = {why, place};
    }

    void include(const QString &written, const Place &place);
    void includeAll(const TunedOption &option);
    void add(const TunedProfile &profile);
    void reportMissing(const QString &name, const Place &place);
    bool hasProfileStartingWith(const QString &prefix) const;

    const TunedLibrary &m_library;
    const Value &m_stock;
    const Hardware &m_hardware;
    TunedVariables m_variables; // It stays empty, since TuneD follows includes before it reads any variable.
    QSet<QString> m_loaded;
    QSet<QString> m_loadedStock;
    QStringList m_chain;
    LoadedProfiles m_result;
};

/// A profile may include the stock one of its own name.
void ProfileLoader::include(const QString &written, const Place &place)
{
    const bool isOptional = written.startsWith(u'-');
    const QString name = isOptional ? written.sliced(1) : written;
    const auto own = m_library.profiles.constFind(name);
    const bool isOwn = own != m_library.profiles.cend();
    const Value &stock = m_stock[name.toUtf8()];
    if (m_chain.size() >= limits::tunedIncludes) {
        doubt(phrase(u"its includes go deeper than %1 profiles", limits::tunedIncludes), place);
    } else if (isOwn && !m_loaded.contains(name)) {
        m_loaded.insert(name);
        add(*own);
    } else if (stock.exists() && !m_loadedStock.contains(name)) {
        m_loadedStock.insert(name);
        add(stockProfile(name, stock, place));
    } else if (const qsizetype start = m_chain.indexOf(name); isOwn && start >= 0) {
        const QStringList between = m_chain.sliced(start + 1);
        m_result.findings.append(
            {Rule::TunedIncludeCycle, place,
             phrase(u"The profile %1 includes itself%2. TuneD loads each profile once, so this include adds nothing. "
                    u"Name the profile that it should build on, such as openshift-node.",
                    shownName(name), between.isEmpty() ? QString() : u" through "_s + listed(between))});
    } else if (!isOwn && !stock.exists() && !isOptional) {
        reportMissing(name, place);
    }
}

void ProfileLoader::reportMissing(const QString &name, const Place &place)
{
    constexpr qsizetype mostCompared = 200;
    m_result.fails = true;
    doubt(phrase(u"the workspace lacks the TuneD profile %1", shownName(name)), place);
    QStringList names = m_library.profiles.size() > mostCompared ? QStringList() : m_library.profiles.keys();
    names << u"openshift-node"_s << u"openshift-control-plane"_s;
    m_result.findings.append(
        {Rule::TunedProfileMissing, place,
         phrase(u"Nothing here defines the TuneD profile %1. Unless the cluster has it, TuneD applies "
                u"nothing of this. Correct the name, or add its Tuned or PerformanceProfile.%2",
                shownName(name), didYouMean(name, names))});
}

bool ProfileLoader::hasProfileStartingWith(const QString &prefix) const
{
    const auto next = m_library.profiles.lowerBound(prefix);
    return (next != m_library.profiles.cend() && next.key().startsWith(prefix))
        || std::ranges::any_of(m_stock.members(),
                               [&](const auto &each) { return toText(each.key).startsWith(prefix); });
}

void ProfileLoader::includeAll(const TunedOption &option)
{
    FilledText filled = m_variables.fill(option.text());
    for (const QByteArray &part : filled.text.replace(';', ',').split(',')) {
        const QString name = toText(part.trimmed());
        const qsizetype unknownAt =
            filled.whyUnknown.isEmpty() ? -1 : name.indexOf(QLatin1Char(FilledText::unknownPart));
        if (unknownAt < 0 && !name.isEmpty())
            include(name, option.place());
        // An optional include adds nothing if no profile can have its name, whatever the node says.
        else if (unknownAt >= 0 && (!name.startsWith(u'-') || hasProfileStartingWith(name.first(unknownAt).sliced(1))))
            doubt(filled.whyUnknown, option.place());
    }
}

void ProfileLoader::add(const TunedProfile &profile)
{
    if (profile.fault) {
        m_result.fails = true;
        doubt(phrase(u"TuneD cannot read the profile %1", shownName(profile.name)), profile.fault->place);
    }
    m_chain.append(profile.name);
    includeAll(profile.sections.value("main").find("include"));
    if (!profile.includeByProcessor.isEmpty()) {
        m_result.dependsOnNode = true;
        include(profile.includeByProcessor[m_hardware.processor], profile.place);
    }
    m_chain.removeLast();
    m_result.profiles.append(profile);
}

} // namespace

LoadedProfiles loadProfiles(const QList<Recommendation> &roots, const TunedLibrary &library, const Hardware &hardware)
{
    return ProfileLoader(library, hardware).load(roots);
}

} // namespace slipway
