#include "finding/rulehelp.h"

#include "finding/phrase.h"

#include <QFile>

#include <yaml-cpp/yaml.h>

namespace slipway {
namespace {

struct Topic {
    QString title;
    QList<std::pair<QString, RuleHelp>> entries; ///< With their rule ids.
};

Topic readTopic(QStringView name)
{
    QFile file(phrase(u":/rules/%1.yaml", name));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const auto text = [](const YAML::Node &node) { return QString::fromStdString(node.Scalar()); };
    const YAML::Node root = YAML::Load(file.readAll().toStdString());
    Topic topic{text(root["title"])};
    for (const auto &entry : root["rules"])
        topic.entries.append({text(entry.first), {text(entry.second["problem"]), text(entry.second["remedy"])}});
    return topic;
}

const QList<Topic> &topics()
{
    static const QList<Topic> all{readTopic(u"reading"),  readTopic(u"butane"),    readTopic(u"gates"),
                                  readTopic(u"schema"),   readTopic(u"rendering"), readTopic(u"mistakes"),
                                  readTopic(u"tuning"),   readTopic(u"kubelets"),  readTopic(u"admission"),
                                  readTopic(u"policies"), readTopic(u"impact"),    readTopic(u"upgrade"),
                                  readTopic(u"install"),  readTopic(u"export")};
    return all;
}

QString markdownText(QString text)
{
    for (const QChar special : u"\\*_<[`"_s)
        text.replace(special, u'\\' + QString(special));
    return text;
}

} // namespace

RuleHelp ruleHelp(Rule rule)
{
    const QString wanted = ruleId(rule);
    for (const Topic &topic : topics()) {
        for (const auto &[id, help] : topic.entries) {
            if (id == wanted)
                return help;
        }
    }
    return {};
}

QString rulesAsMarkdown()
{
    QString page =
        u"# Rules\n\n"
        "Everything that Slipway can report, with its usual severity. `slipway explain RULE` prints one entry.\n"
        "[Validation](validation.md#silencing) says how to silence a warning or note.\n\n"
        "This page is made from `resources/rules/` by `slipway explain --markdown > docs/rules.md`.\n"_s;
    for (const Topic &topic : topics()) {
        page += phrase(u"\n## %1\n", topic.title);
        for (const auto &[id, help] : topic.entries) {
            page +=
                phrase(u"\n### %1\n\n*%2.* %3\n\n**Fix:** %4\n", id, severityName(usualSeverity(ruleNamed(id).value())),
                       markdownText(help.problem), markdownText(help.remedy));
        }
    }
    return page;
}

} // namespace slipway
