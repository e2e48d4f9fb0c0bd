#include "explainrules.h"

#include "document/jsonwriter.h"
#include "finding/rulehelp.h"

namespace slipway {
namespace {

void printParagraph(const Terminal &out, const QString &title, const QString &text)
{
    constexpr qsizetype width = 96;
    out.line();
    out.line({{title, Ink::Bold}});
    QString line = u" "_s;
    for (const QString &word : text.split(u' ')) {
        if (line.size() + word.size() > width)
            out.line({{std::exchange(line, u" "_s)}});
        line += u' ' + word;
    }
    out.line({{line}});
}

void printRules(const Terminal &out, const QList<Rule> &rules)
{
    for (const Rule &rule : rules) {
        const RuleHelp help = ruleHelp(rule);
        if (&rule != &rules.first())
            out.line();
        out.line({{ruleId(rule), Ink::Bold}, {phrase(u" (%1)", severityName(usualSeverity(rule))), Ink::Dim}});
        printParagraph(out, u"What goes wrong"_s, help.problem);
        printParagraph(out, u"How to fix it"_s, help.remedy);
    }
}

void printRuleList(const Terminal &out)
{
    QList<Row> rows;
    for (const Rule rule : allRules())
        rows.append({{ruleId(rule)}, {severityName(usualSeverity(rule)), Ink::Dim}});
    out.table({u"RULE"_s, u"SEVERITY"_s}, rows);
}

Value rulesAsJson(const QList<Rule> &rules)
{
    Value::Items items;
    for (const Rule rule : rules) {
        const RuleHelp help = ruleHelp(rule);
        items.append(Value::map({{"rule", ruleId(rule)},
                                 {"severity", severityName(usualSeverity(rule))},
                                 {"problem", help.problem},
                                 {"remedy", help.remedy}}));
    }
    return Value::map({{"rules", Value::list(items)}, {"findings", Value::list()}});
}

} // namespace

Outcome explainRules(const Invocation &invocation)
{
    if (invocation.has(u"path") || invocation.has(u"key") || invocation.has(u"kernel-arguments"))
        return failure(u"explain needs --pool for that. See \"slipway explain --help\".");
    QList<Rule> rules;
    for (const QString &id : invocation.request.paths) {
        const auto rule = ruleNamed(id);
        if (!rule)
            return failure(u"There is no rule %1.%2 To explain the files of a node, add --pool.", quoted(id),
                           didYouMean(id, allRuleIds()));
        rules.append(*rule);
    }
    if (invocation.has(u"markdown"))
        invocation.out.writeBytes(rulesAsMarkdown().toUtf8());
    else if (invocation.wantsJson)
        invocation.out.writeBytes(toIndentedJson(rulesAsJson(rules.isEmpty() ? allRules() : rules)) + '\n');
    else if (rules.isEmpty())
        printRuleList(invocation.out);
    else
        printRules(invocation.out, rules);
    return ExitStatus::Clean;
}

} // namespace slipway
