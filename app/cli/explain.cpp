#include "explainrules.h"
#include "rendered.h"

#include "machineconfig/provenance.h"
#include "secrets/patterns.h"
#include "tuning/pooltuning.h"

namespace slipway {
namespace {

/// The thing to explain, and the sources that write it.
struct Subject {
    QString name;
    Writers writers;
};

using Subjects = QList<Subject>;

Result<Subjects> kubeletKeySubjects(const RenderedPool &pool, const QString &key)
{
    const QMap<QString, Writers> byKey = writersOfKubeletKeys(pool);
    Subjects subjects;
    for (const auto &[name, writers] : byKey.asKeyValueRange()) {
        if (name == key || name.startsWith(key + u'.'))
            subjects.append({name, writers});
    }
    if (subjects.isEmpty())
        return failure(u"No source of %1 sets %2 in kubelet.conf.%3", pool.pool.name, quoted(key),
                       didYouMean(key, byKey.keys()));
    return subjects;
}

Subjects everythingIn(const RenderedPool &pool)
{
    Subjects subjects;
    for (const QString &path : pool.origins.keys())
        subjects.append({path, writersOfPath(pool, path)});
    return subjects << Subject{u"kernelArguments"_s, writersOfKernelArguments(pool)};
}

Subjects withValuesMasked(Subjects subjects)
{
    for (Subject &subject : subjects) {
        for (Writer &writer : subject.writers)
            writer.sets = withSecretTextMasked(writer.sets);
    }
    return subjects;
}

Result<Subjects> subjectsAskedFor(const Invocation &invocation, const RenderedPool &pool)
{
    const QString path = invocation.option(u"path");
    if (invocation.has(u"kernel-arguments"))
        return Subjects{everythingIn(pool).last()};
    if (invocation.has(u"key"))
        return kubeletKeySubjects(pool, invocation.option(u"key"));
    if (path.isEmpty())
        return everythingIn(pool);
    if (!pool.origins.contains(path))
        return failure(u"No config of the pool %1 writes %2.%3", pool.pool.name, quoted(path),
                       didYouMean(path, pool.origins.keys()));
    return Subjects{{path, writersOfPath(pool, path)}};
}

Value::Members subjectsAsJson(const Subjects &subjects)
{
    Value::Items items;
    for (const auto &[name, writers] : subjects) {
        Value::Items entries;
        for (const Writer &writer : writers) {
            const Value::Members head{
                {"source", writer.source->name}, {"sets", writer.sets}, {"shadowed", writer.isShadowed}};
            entries.append(Value::map(head + placeAsJson(writer.place)));
        }
        items.append(Value::map({{"name", name}, {"writers", Value::list(entries)}}));
    }
    return {{"subjects", Value::list(items)}};
}

void printSubjects(const Terminal &out, const Subjects &subjects)
{
    constexpr qsizetype widestValue = 48;
    for (const auto &[name, writers] : subjects) {
        out.line({{name, Ink::Bold}});
        QList<Row> rows;
        for (const Writer &writer : writers) {
            const Ink ink = writer.isShadowed ? Ink::Dim : Ink::Plain;
            const QString sets = writer.sets.size() > widestValue ? writer.sets.first(widestValue) + u'…' : writer.sets;
            // One object gives many of TuneD's arguments, so the field says more than the object's name.
            const bool isTuned = !writer.source->argumentCauses.isEmpty();
            const QString author = isTuned ? writer.place.field : writer.author();
            rows.append({writer.isShadowed ? Cell{u"  shadowed"_s, ink} : Cell{u"  applies"_s, Ink::Green},
                         {sets, ink},
                         {writer.source->name, ink},
                         {phrase(u"%1  %2", author, fileAndLine(writer.place)), ink}});
        }
        out.table({{}, {}, {}, {}}, rows);
    }
}

void printTuning(const Terminal &out, const RenderedPool &pool)
{
    if (pool.tuning)
        out.line({{pool.tuning->describe(), Ink::Dim}});
}

Outcome runExplain(const Invocation &invocation)
{
    if (!invocation.has(u"pool"))
        return explainRules(invocation);
    if (invocation.has(u"key") && invocation.has(u"path") && invocation.option(u"path") != nodePaths::kubeletConf)
        return failure(u"--key explains only %1. Leave it out for other files.", nodePaths::kubeletConf);
    return renderCluster(invocation, invocation.option(u"mode"))
        .and_then([&](const RenderedCluster &result) -> Outcome {
            const auto subjects =
                renderedPool(result.rendering, invocation.option(u"pool")).and_then([&](const RenderedPool *pool) {
                    const Result<Subjects> asked = subjectsAskedFor(invocation, *pool);
                    return invocation.has(u"reveal") ? asked : asked.transform(withValuesMasked);
                });
            // If errors prevent an answer, the errors are printed instead.
            if (!subjects && !hasErrors(result.findings()))
                return std::unexpected(subjects.error());
            return deliver(invocation, *result.cluster, result.release,
                           {
                               .findings = result.findings(),
                               .json = [&] { return subjectsAsJson(subjects.value_or(Subjects())); },
                               .text =
                                   [&](const Terminal &out) {
                                       subjects ? printSubjects(out, *subjects) : out.line({{subjects.error()}});
                                       if (subjects && subjects->last().name == u"kernelArguments")
                                           printTuning(out,
                                                       **renderedPool(result.rendering, invocation.option(u"pool")));
                                   },
                           });
        });
}

} // namespace

Command explainCommand()
{
    return {u"explain"_s,
            u"Explain a rule, or with --pool show who wrote a file, unit or setting of a node"_s,
            {poolOption(),
             {u"path"_s, u"one file or unit on the node; without it, all of them"_s, u"FILE"_s},
             {u"key"_s, u"a key of kubelet.conf, such as maxPods or evictionHard"_s, u"KEY"_s},
             {u"kernel-arguments"_s, u"only the kernel arguments"_s},
             {u"reveal"_s, u"show the credentials in kernel arguments and settings"_s},
             modeOption(),
             {u"markdown"_s, u"print all rules as one page"_s}},
            {u"explain manifests --pool worker --path /etc/kubernetes/kubelet.conf --key maxPods"_s,
             u"explain machineconfig-no-pool"_s, u"explain manifests --pool infra --path /etc/chrony.conf"_s,
             u"explain manifests --pool worker --kernel-arguments"_s},
            runExplain};
}

} // namespace slipway
