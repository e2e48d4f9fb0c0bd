#include "assist/templates.h"

#include "document/jsonwriter.h"
#include "document/reader.h"
#include "host/disk.h"

#include <QRegularExpression>

#include <array>

namespace slipway {
namespace {

/// No pattern takes a character that means something to YAML or to a data URL.
struct AnswerForm {
    QStringView name;
    QStringView pattern;
    QStringView description;
};

constexpr std::array answerForms{
    AnswerForm{u"name", u"[a-z]([-a-z0-9]{0,40}[a-z0-9])?", u"small letters, digits and dashes, with a letter first"},
    AnswerForm{u"pool", u"[a-z0-9]([-.a-z0-9]*[a-z0-9])?", u"a pool's name"},
    AnswerForm{u"number", u"[1-9][0-9]{0,6}", u"a whole number above 0"},
    AnswerForm{u"pageSize", u"2M|1G", u"2M or 1G"},
    AnswerForm{u"cpus", u"[0-9]+(-[0-9]+)?(,[0-9]+(-[0-9]+)?)*", u"numbers and ranges, such as 0-1,32-33"},
    AnswerForm{u"word", u"[A-Za-z0-9][-._A-Za-z0-9]*", u"letters, digits, dashes and dots"},
    AnswerForm{u"hosts", u"[-.:/*A-Za-z0-9]+(,[-.:/*A-Za-z0-9]+)*", u"domains or networks with commas between them"},
    AnswerForm{u"image", u"[A-Za-z0-9]([-._/:@A-Za-z0-9]*[A-Za-z0-9])?", u"a registry's host and a path"},
    AnswerForm{u"url", u"https?://[-.A-Za-z0-9]+(:[0-9]+)?/?", u"http:// or https://, a host and a port"},
};

Result<void> checkAnswer(const TemplateQuestion &question, const QString &answer)
{
    const AnswerForm &form = *std::ranges::find(answerForms, question.form, &AnswerForm::name);
    if (answer.isEmpty())
        return failure(u"Fill in “%1”.", question.label);
    if (!QRegularExpression(QRegularExpression::anchoredPattern(form.pattern)).match(answer).hasMatch())
        return failure(u"For “%1”, use %2.", question.label, form.description);
    if ((form.name == u"name" || form.name == u"pool") && !parseFirstDocument("a: " + answer.toUtf8())["a"].isString())
        return failure(u"YAML does not read %1 as text. Choose another name.", quoted(answer));
    return {};
}

QList<TemplateQuestion> questionsOf(const Value &asks)
{
    QList<TemplateQuestion> questions;
    for (const auto &[label, entry] : asks.members()) {
        const QString example = entry["example"].toString();
        questions.append(
            {toText(label), example, entry["usual"].toBool() ? example : QString(), entry["form"].toString()});
    }
    return questions;
}

} // namespace

QList<ManifestTemplate> readTemplates(const QString &folder)
{
    const auto read = [&](const QString &stem) {
        return readFile(phrase(u"%1/%2.yaml", folder, stem)).value_or(QByteArray());
    };
    const Value index = parseFirstDocument(read(u"index"_s));
    QList<ManifestTemplate> templates;
    for (const auto &[stem, entry] : index.members())
        templates.append({entry["title"].toString(), toText(stem), parseTopology(entry["topology"].toString()),
                          read(toText(stem)), questionsOf(entry["asks"])});
    return templates;
}

Result<ManifestTemplate> withAnswers(ManifestTemplate manifest, const QStringList &answers)
{
    QMap<QString, QString> answerByExample;
    QStringList examples;
    for (qsizetype index = 0; const TemplateQuestion &question : std::as_const(manifest.questions)) {
        const QString answer = answers.value(index++);
        if (const Result<void> fits = checkAnswer(question, answer); !fits)
            return std::unexpected(fits.error());
        answerByExample.insert(question.example, answer);
        examples.append(QRegularExpression::escape(question.example));
    }
    if (examples.isEmpty())
        return manifest;
    // One pass, so that an answer is never taken for another example. Comments stay as they are.
    std::ranges::sort(examples, std::greater(), &QString::size);
    const QRegularExpression example(phrase(u"#.*|(?<![a-z])(?:%1)(?![a-z])", examples.join(u'|')));
    const QString text = toText(manifest.text);
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : example.globalMatch(text)) {
        filled +=
            text.sliced(done, match.capturedStart() - done) + answerByExample.value(match.captured(), match.captured());
        done = match.capturedEnd();
    }
    manifest.text = (filled + text.sliced(done)).toUtf8();
    return manifest;
}

ObjectPtr objectLike(const ManifestTemplate &manifest, const Cluster &cluster)
{
    const Objects objects = readManifestFile({{}, manifest.text}, Reached::Named).objects;
    const ObjectPtr found = objects.isEmpty()
        ? nullptr
        : cluster.find(objects.last()->type(), objects.last()->name, objects.last()->nameSpace);
    return found && found->origin != Object::Origin::Dump ? found : nullptr;
}

FileEdit addFromTemplate(const ManifestTemplate &manifest, const Cluster &cluster, const Release &release)
{
    QByteArray text = manifest.text;
    if (const ObjectPtr hostedCluster = cluster.last(kinds::hostedCluster)) {
        text.replace("clusterName: example", "clusterName: " + toCompactJson(hostedCluster->name));
        text.replace("namespace: clusters", "namespace: " + toCompactJson(hostedCluster->nameSpace));
        if (const Value &image = hostedCluster->value["spec"]["release"]["image"]; image.isString())
            text.replace("registry.example.com/ocp-release:X.Y.Z-x86_64", toCompactJson(image));
    }
    text.replace("X.Y.Z", release.version.toString().toUtf8() + ".0");
    return addManifestText(cluster, manifest.stem, text);
}

} // namespace slipway
