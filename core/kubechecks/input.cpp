#include "kubechecks/input.h"

#include "document/fix.h"
#include "document/scalar.h"

#include <algorithm>
#include <ranges>

namespace slipway::kubechecks {
namespace {

constexpr qsizetype mostFaults = 100;

QStringList textsOf(Words words)
{
    QStringList texts;
    for (const QByteArrayView word : words) {
        if (!word.isEmpty())
            texts.append(toText(word));
    }
    return texts;
}

} // namespace

Input::Input(Checking *checking, const Value *value, int step, bool isReadable)
    : m_checking(checking)
    , m_value(value)
    , m_step(step)
    , m_isReadable(isReadable)
{
}

Input Input::child(QByteArrayView key, qsizetype index, const Value &value, bool isReadable) const
{
    m_checking->m_steps.push_back({m_step, key, index});
    return {m_checking, &value, static_cast<int>(m_checking->m_steps.size()) - 1, m_isReadable && isReadable};
}

Input Input::unset() const
{
    static const Value absent;
    return {m_checking, &absent, m_step, m_isReadable};
}

bool Input::isMissing() const
{
    return !m_value->isSet() || ((m_value->isString() || m_value->isList()) && m_value->isZero());
}

QByteArrayView Input::key() const
{
    return m_step < 0 ? QByteArrayView() : m_checking->m_steps[m_step].key;
}

const KubeFeatures &Input::features() const
{
    return m_checking->m_features;
}

Input Input::operator[](QByteArrayView key) const
{
    return child(key, -1, value()[key], m_value->isMap() || !m_value->isSet());
}

Input Input::at(const FieldPath &path) const
{
    Input input = *this;
    for (const PathStep &step : path) {
        if (step.isKey())
            input = input[step.key];
        else if (step.index < input->items().size())
            input = input.child({}, step.index, input->items().at(step.index), true);
        else
            break;
    }
    return input;
}

std::vector<Input> Input::items() const
{
    std::vector<Input> inputs;
    inputs.reserve(m_value->items().size());
    for (const Value &item : m_value->items())
        inputs.push_back(child({}, std::ssize(inputs), item, true));
    return inputs;
}

std::vector<Input> Input::members() const
{
    std::vector<Input> inputs;
    inputs.reserve(m_value->members().size());
    for (const Value::Member &member : m_value->members())
        inputs.push_back(child(member.key, -1, member.value, true));
    return inputs;
}

std::vector<Input> Input::setAmong(Words keys) const
{
    std::vector<Input> inputs;
    for (const QByteArrayView key : keys) {
        if (value()[key].isSet())
            inputs.push_back((*this)[key]);
    }
    return inputs;
}

Input Input::nonZero() const
{
    return m_value->isZero() ? unset() : *this;
}

Input Input::gatedBy(KubeFeature feature) const
{
    return has(feature) ? *this : unset();
}

void Input::refuse(Rule rule, const QString &problem, const QString &remedy, FixPtr fix) const
{
    if (!m_isReadable || m_checking->m_faults.size() >= mostFaults)
        return;
    const FieldPath path = m_checking->pathTo(m_step);
    m_checking->m_faults.append({rule, path, phrase(u"%1 %2.", pathToText(path), problem), remedy, std::move(fix)});
}

void Input::refuseValue(Rule rule, const QString &problem, const QString &remedy, FixPtr fix) const
{
    if (m_value->isMap() || m_value->isList())
        return;
    const QString shown = m_value->isNumber() ? toText(scalarText(value())) : quoted(m_value->toString());
    refuse(rule, phrase(u"is %1, which %2", shown, problem), remedy, std::move(fix));
}

bool Input::require(QStringView remedy) const
{
    if (isMissing())
        refuse(Rule::SchemaRequired, m_value->isSet() ? u"is empty"_s : u"is missing"_s, remedy.toString());
    return !isMissing();
}

void Input::forbid(QStringView when, QStringView remedy) const
{
    if (m_value->isSet())
        refuse(Rule::SchemaCombination, phrase(u"is not allowed %1", when), remedy.toString());
}

bool Input::checkChoice(Words choices) const
{
    if (!m_value->isString() || isAmong(text(), choices))
        return true;
    refuseValue(Rule::SchemaEnum, u"is not one of its values"_s, phrase(u"Write %1.", alternativesOf(choices)),
                nearestValueFix(m_value->toString(), textsOf(choices)));
    return false;
}

bool Input::requireChoice(Words choices) const
{
    return isMissing() ? require(phrase(u"Write %1.", alternativesOf(choices))) : checkChoice(choices);
}

void Input::checkForm(NameForm form) const
{
    if (!text().isEmpty() && !hasForm(text(), form))
        refuseValue(Rule::SchemaPattern, u"has the wrong form"_s, phrase(u"Use %1.", describeForm(form)));
}

void Input::requireForm(NameForm form) const
{
    if (require())
        checkForm(form);
}

void Input::checkRange(qint64 least, qint64 most) const
{
    const qint64 number = numberOr(least);
    if (number >= least && number <= most)
        return;
    const bool isOpen = most == std::numeric_limits<qint64>::max();
    refuseValue(Rule::SchemaRange, number < least ? u"is too low"_s : u"is too high"_s,
                isOpen ? phrase(u"Write %1 or more.", least) : phrase(u"Write a number from %1 to %2.", least, most));
}

Input Input::requireOneOf(Words keys) const
{
    const std::vector<Input> chosen = setAmong(keys);
    if (chosen.empty()) {
        if (m_value->isMap() || !m_value->isSet())
            refuse(Rule::SchemaRequired, phrase(u"needs one of %1", alternativesOf(keys)),
                   u"Add one, or check the indentation."_s);
        return unset();
    }
    for (const Input &other : chosen | std::views::drop(1))
        other.forbid(phrase(u"beside %1", chosen.front().key()), u"Keep one of them.");
    return chosen.front();
}

Checking::Checking(Field root, const KubeFeatures &features)
    : m_root(std::move(root))
    , m_features(features)
{
    constexpr size_t usualSteps = 256;
    m_steps.reserve(usualSteps);
}

Input Checking::root()
{
    return {this, &m_root.value(), -1, true};
}

Findings Checking::findings() const
{
    Findings findings;
    for (const FieldFault &fault : m_faults)
        findings.append(findingOf(fault, m_root));
    return findings;
}

FieldPath Checking::pathTo(int step) const
{
    FieldPath path;
    for (; step >= 0; step = m_steps[step].parent) {
        const Step &each = m_steps[step];
        path.prepend(each.index < 0 ? PathStep(each.key.toByteArray()) : PathStep(each.index));
    }
    return m_root.path() + path;
}

Finding findingOf(const FieldFault &fault, const Field &root)
{
    const Place place = fieldAt(root, fault.path.sliced(root.path().size())).place();
    return Finding(fault.rule, place, fault.cause + u' ' + fault.remedy).withFix(fault.fix);
}

bool isAmong(QByteArrayView word, Words words)
{
    return std::ranges::contains(words, word);
}

QString alternativesOf(Words words)
{
    return alternatives(textsOf(words));
}

} // namespace slipway::kubechecks
