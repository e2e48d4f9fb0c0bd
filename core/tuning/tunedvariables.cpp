// Follows tuned: tuned/profiles/variables.py and tuned/profiles/functions.
#include "tuning/tunedvariables.h"

#include "cel/pattern.h"
#include "tuning/setorder.h"
#include "tuning/tunedprofile.h"

#include <algorithm>

namespace slipway {
namespace {

FilledText unknownBecause(const QString &why)
{
    return {QByteArray(1, FilledText::unknownPart), why};
}

/// Splits at each colon that has no backslash before it.
QByteArrayList splitCall(const QByteArray &call)
{
    QByteArrayList parts{{}};
    for (const char character : call) {
        if (character != ':')
            parts.last().append(character);
        else if (parts.last().endsWith('\\'))
            parts.last().back() = ':';
        else
            parts.emplace_back();
    }
    return parts;
}

/// TuneD's lists are Kubernetes' with blanks, empty parts and `^` or `!` for CPUs to leave out.
Result<CpuSet> readTunedCpus(const QByteArray &list)
{
    QByteArrayList wanted;
    QByteArrayList unwanted;
    for (const QByteArray &written : list.split(',')) {
        const QByteArray part = written.trimmed();
        if (part.startsWith('^') || part.startsWith('!'))
            unwanted.append(part.sliced(1));
        else if (!part.isEmpty())
            wanted.append(part);
    }
    const Result<CpuSet> in = CpuSet::parse(wanted.join(','));
    const Result<CpuSet> out = CpuSet::parse(unwanted.join(','));
    if (!in || !out)
        return failure(u"Slipway cannot read one of its lists of CPUs");
    return *in - *out;
}

/// The line of `lscpu` that a pattern asks about, if the workspace tells it.
std::optional<QByteArray> lscpuLineFor(const QByteArray &pattern, const Hardware &hardware)
{
    const bool isArm = hardware.processor == Processor::Arm;
    if (pattern.contains('|'))
        return std::nullopt;
    if (pattern.startsWith("Architecture") && hardware.isArchitectureKnown)
        return isArm ? "Architecture:  aarch64"_ba : "Architecture:  x86_64"_ba;
    if (!pattern.startsWith("Vendor ID") || hardware.processorFrom == Evidence::Assumed)
        return std::nullopt;
    if (!isArm)
        return hardware.processor == Processor::Amd ? "Vendor ID:  AuthenticAMD"_ba : "Vendor ID:  GenuineIntel"_ba;
    // Arm has many makers, but none of these.
    return pattern.contains("Intel") || pattern.contains("AMD") ? std::optional(QByteArray()) : std::nullopt;
}

} // namespace

void TunedVariables::define(const QByteArray &name, const QByteArray &text)
{
    m_values.insert(name, fill(text));
}

FilledText TunedVariables::fill(const QByteArray &text)
{
    FilledText filled;
    QList<qsizetype> openings; // Where each open reference starts in the result, or -1 for an escaped one.
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (QByteArrayView(text).sliced(at).startsWith("${")) {
            const bool isEscaped = at > 0 && text[at - 1] == '\\';
            filled.text.chop(isEscaped ? 1 : 0);
            openings.append(isEscaped ? -1 : filled.text.size());
        }
        const qsizetype start = text[at] == '}' && !openings.isEmpty() ? openings.takeLast() : -1;
        if (start < 0) {
            filled.text.append(text[at]);
            continue;
        }
        const FilledText part = resolve(filled.text.mid(start + 2));
        filled.text.truncate(start);
        filled.text.append(part.text);
        if (filled.whyUnknown.isEmpty())
            filled.whyUnknown = part.whyUnknown;
    }
    return filled;
}

FilledText TunedVariables::resolve(const QByteArray &reference)
{
    if (m_work > mostWork)
        return unknownBecause(u"its variables and functions give more text than Slipway works out"_s);
    FilledText value;
    if (!reference.startsWith("f:")) {
        value = m_values.value(
            reference, unknownBecause(phrase(u"no profile defines the variable %1", shownName(toText(reference)))));
    } else if (reference.contains(FilledText::unknownPart)) {
        value = unknownBecause(u"a function is given a value that only the node knows"_s);
    } else {
        const QByteArrayList parts = splitCall(reference);
        const Result<QByteArray> result = call(parts[1], parts.sliced(2));
        value = result ? FilledText{*result} : unknownBecause(result.error());
    }
    m_work += reference.size() + value.text.size();
    return value;
}

Result<QByteArray> TunedVariables::call(const QByteArray &function, const QByteArrayList &arguments)
{
    if (function == "strip")
        return arguments.join().trimmed();
    if (function == "regex_search_ternary" && arguments.size() == 4)
        return search(arguments[1], arguments[0]).transform([&](bool isFound) { return arguments[isFound ? 2 : 3]; });
    if (function == "lscpu_check")
        return checkProcessor(arguments);
    if (function == "intel_recommended_pstate") {
        m_askedAboutNode = true;
        return m_hardware.processor == Processor::Intel ? "active"_ba : "disable"_ba;
    }
    return callOnCpus(function, arguments.join(','));
}

Result<QByteArray> TunedVariables::callOnCpus(const QByteArray &function, const QByteArray &list)
{
    static const QByteArrayList pure{"cpulist_unpack", "cpulist_pack", "cpulist2hex"};
    static const QByteArrayList onOnline{"cpulist_invert", "cpulist2hex_invert", "cpulist_online"};
    const bool needsOnline = onOnline.contains(function);
    if (!needsOnline && !pure.contains(function))
        return failure(u"the function %1 runs on the node", shownName(toText(function)));
    if (needsOnline && !m_hardware.online)
        return failure(u"the function %1 needs the node's CPUs, and no Node here counts them", function);
    m_askedAboutNode |= needsOnline;
    m_work += limits::cpus;
    const CpuSet online = m_hardware.online.value_or(CpuSet());
    return readTunedCpus(list).transform([&](const CpuSet &cpus) {
        if (function == "cpulist_pack")
            return cpus.toString().toUtf8();
        if (function.startsWith("cpulist2hex"))
            return (needsOnline ? online - cpus : cpus).toMask().toUtf8();
        if (function == "cpulist_invert")
            return joinedByCommas(differenceInTunedOrder(online, cpus)).toUtf8();
        return joinedByCommas((needsOnline ? cpus & online : cpus).toList()).toUtf8();
    });
}

/// The arguments are pairs of a pattern and its answer, and then perhaps the answer for no match.
Result<QByteArray> TunedVariables::checkProcessor(const QByteArrayList &arguments)
{
    m_askedAboutNode = true;
    for (qsizetype index = 0; index + 1 < arguments.size(); index += 2) {
        const std::optional<QByteArray> line = lscpuLineFor(arguments[index], m_hardware);
        if (!line)
            return failure(u"the function lscpu_check asks about the processor");
        const Result<bool> isFound = search(arguments[index], *line);
        if (!isFound || *isFound)
            return isFound.transform([&](bool) { return arguments[index + 1]; });
    }
    return arguments.size() % 2 == 1 ? arguments.last() : QByteArray();
}

Result<bool> TunedVariables::search(const QByteArray &pattern, const QByteArray &text)
{
    constexpr qsizetype costOfCompiling = qsizetype{1} << 14;
    const Result<cel::Pattern> compiled = m_work > mostWork ? failure(u"too much") : cel::Pattern::compile(pattern);
    m_work += costOfCompiling + (compiled ? compiled->size() * (text.size() + 1) : 0);
    if (!compiled || m_work > mostWork)
        return failure(u"Slipway cannot run one of its regular expressions");
    return compiled->isFoundIn(text);
}

} // namespace slipway
