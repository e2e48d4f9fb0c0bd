// Follows `determineDesiredObjects` in controllers/configurationpolicy_controller.go of
// open-cluster-management-io/config-policy-controller.
#include "acm/objecttemplates.h"

#include "acm/acmkinds.h"
#include "document/fix.h"
#include "document/positions.h"
#include "document/reader.h"
#include "identity/scope.h"
#include "sources/manifestfile.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway::acm {
namespace {

constexpr qsizetype mostNamespaces = 100;
constexpr QStringView filledOnCluster = u"the cluster itself fills in {{ … }}";

/// The field as an object of its own, whose first file is the one where it starts.
ObjectPtr objectAt(const Field &definition, const Place &parent)
{
    QStringList files = definition.files();
    Value value = definition->without("status");
    if (const quint16 own = value.position().file; own != 0 && own < files.size()) {
        files.swapItemsAt(0, own);
        value = withPositions(value, [own](Position position) {
            if (position.file == 0 || position.file == own)
                position.file = own - position.file;
            return position;
        });
    }
    Object object(value, files.value(0), Object::Origin::Policy, parent);
    object.files = files;
    object.mayBePartial = true;
    return std::make_shared<const Object>(std::move(object));
}

/// The items of a list in YAML text, so that one which cannot be filled in does not hide its neighbours.
/// A condition, loop or variable may span items, so a text with one stays whole.
QByteArrayList piecesOf(const QByteArray &text)
{
    static const QRegularExpression spans(uR"(\{\{(?:hub)?-?\s*+(?:(?:if|range|with|define|block)\b|\$|/\*))"_s);
    if (!text.contains("{{") || toText(text).contains(spans))
        return {text};
    QByteArrayList pieces{QByteArray("")};
    qsizetype indent = -1;
    for (const QByteArray &line : text.split('\n')) {
        if (line.trimmed().startsWith("- ") && (indent < 0 || line.indexOf('-') == indent)) {
            indent = line.indexOf('-');
            pieces.append(QByteArray(""));
        }
        pieces.last() += line + '\n';
    }
    pieces.last().chop(1);
    return pieces;
}

/// Fails unless the selector names each of them.
Result<QStringList> namespacesOf(const Value &selector)
{
    static const QRegularExpression pattern(uR"([*?\[{])"_s);
    QStringList names = selector["include"].toStrings();
    if (names.isEmpty() || names.size() > mostNamespaces || !names.filter(pattern).isEmpty()
        || !selector["matchLabels"].isZero() || !selector["matchExpressions"].isZero())
        return failure(u"Its namespaceSelector picks among the namespaces that the cluster has.");
    for (const QString &excluded : selector["exclude"].toStrings()) {
        const auto glob = QRegularExpression::fromWildcard(excluded, Qt::CaseSensitive);
        names.removeIf([&](const QString &name) { return glob.isValid() && name.contains(glob); });
    }
    names.removeDuplicates();
    return names;
}

} // namespace

TemplateListReader::TemplateListReader(PolicyPlan &plan, const Objects &hub, const ManagedCluster *cluster,
                                       LinesOfFile linesOf)
    : m_plan(plan)
    , m_hub(hub, cluster)
    , m_linesOf(std::move(linesOf))
{
}

void TemplateListReader::read(const Field &spec, const Terms &terms)
{
    m_spec = spec;
    m_terms = terms;
    m_data = m_hub.dataFor(*terms.policy);
    const Field list = spec["object-templates"];
    const Field raw = spec["object-templates-raw"];
    if (list->isSet() && !list->isList())
        m_plan.findings.append(wrongTypeFinding(Rule::AcmPolicyInvalid, list, Value::Type::List));
    else if (raw->isSet() && !raw->isString())
        m_plan.findings.append(wrongTypeFinding(Rule::AcmPolicyInvalid, raw, Value::Type::String));
    else if (!list->isZero() && !raw->isZero())
        m_plan.findings.append({Rule::AcmPolicyInvalid, raw.place(),
                                u"A ConfigurationPolicy takes object-templates or object-templates-raw, not both. "
                                u"Move one into a policy of its own."_s});
    else if (!raw->isZero())
        readRaw(raw);
    else
        std::ranges::for_each(list.items(), [this](const Field &entry) { readEntry(entry); });
}

void TemplateListReader::leaveUnapplied(const Field &definition, const QString &cause, const Value::Items &deciders)
{
    m_plan.addUnknown({Rule::AcmNotApplied, definition.place(), cause + u" So it is not applied here."_s},
                      Value::list(deciders + Value::Items{definition.value(), m_hub.inputsOf(definition.value())}));
}

void TemplateListReader::readRaw(const Field &raw)
{
    const auto inFile = positionsInFile(raw, m_linesOf(raw.place().file));
    const quint16 file = raw->position().file;
    int linesAbove = 0;
    for (const QByteArray &piece : piecesOf(raw->utf8())) {
        readRawPiece(raw, piece, [&](Position position) {
            position = inFile({position.line + linesAbove, position.column});
            position.file = file;
            return position;
        });
        linesAbove += static_cast<int>(piece.count('\n'));
    }
}

void TemplateListReader::readRawPiece(const Field &raw, const QByteArray &piece,
                                      const std::function<Position(Position)> &inFile)
{
    const auto placeAt = [&](Position position) { return raw.holding(Value(nullptr, inFile(position))).place(); };
    Result<QByteArray> text = piece;
    if (m_terms.fillsTemplates) {
        if (m_terms.policy->is(policyKind))
            text = fillHubText(withoutQuotesAroundLiterals(piece), m_data, m_bytesLeft);
        if (text && text->contains("{{"))
            text = failure(filledOnCluster);
    }
    if (!text) {
        reportUnknown(placeAt({1, 1}), Value::map({{"object-templates-raw", piece}}), text.error());
        return;
    }
    const ParsedText parsed = parseDocuments(*text);
    const Value list = parsed.documents.value(0).root;
    if (const Findings errors = errorsOf(parsed.findings); !errors.isEmpty() || (list.isSet() && !list.isList())) {
        const Finding broken(Rule::AcmPolicyInvalid,
                             errors.isEmpty() ? raw.place() : placeAt(errors.first().place.position),
                             u"object-templates-raw must be a YAML list, and the controller cannot read this as one. "
                             u"Correct the text or its indentation."_s);
        m_plan.addUnknown(broken, Value::map({{"object-templates-raw", piece}}));
        return;
    }
    for (const Field &entry : raw.holding(withPositions(list, inFile)).items())
        addEntry(entry);
}

void TemplateListReader::readEntry(const Field &written)
{
    if (!m_terms.fillsTemplates || !hasTemplate(written.value())) {
        addEntry(written);
        return;
    }
    Result<Value> filled = written.value();
    if (m_terms.policy->is(policyKind))
        filled = fillHubValue(written.value(), m_data, m_bytesLeft);
    if (filled && hasTemplate(*filled))
        filled = failure(filledOnCluster);
    if (filled) {
        addEntry(written.holding(*filled));
        return;
    }
    const ObjectPtr object = objectAt(written["objectDefinition"], {});
    m_plan.watched.insert(object->id);
    reportUnknown(object->kind.isEmpty() ? written.place() : object->place(), written.value(), filled.error());
}

void TemplateListReader::addEntry(const Field &entry)
{
    const Field definition = entry["objectDefinition"];
    const std::optional<Compliance> compliance = complianceIn(entry["complianceType"]);
    const Field ofMetadata = entry["metadataComplianceType"];
    const std::optional<Compliance> metadataCompliance = ofMetadata->isZero() ? compliance : complianceIn(ofMetadata);
    if (!compliance || !metadataCompliance)
        return;
    const ObjectPtr object = objectAt(definition, m_terms.policy->place());
    if (const std::optional<Finding> reason = reasonToLeaveOut(*object)) {
        if (reason->isError())
            m_plan.findings.append({Rule::AcmPolicyInvalid, definition.place(), reason->message});
        else if (m_terms.acts)
            m_plan.addUnknown(*reason, entry.value());
        return;
    }
    const bool isNamed = !object->name.isEmpty();
    if (m_terms.isCertain() && isNamed && !isPolicy(*object)) {
        addInEachNamespace(entry, {object, *compliance, *metadataCompliance, m_terms.pruning, m_terms.wave});
        return;
    }
    if (m_terms.isCertain() && isNamed)
        leaveUnapplied(definition, u"This is a policy inside a policy, for another hub."_s);
    else if (m_terms.isCertain() && entry["objectSelector"]->isSet())
        leaveUnapplied(entry, u"Its objectSelector picks among the objects that the cluster has."_s);
    m_plan.watched.insert(object->id);
    if (isNamed && compliance != Compliance::MustNotHave)
        m_plan.unapplied.append(object);
}

void TemplateListReader::addInEachNamespace(const Field &entry, ObjectTemplate each)
{
    const ObjectPtr object = each.object;
    const Value selector = m_spec["namespaceSelector"].value();
    if (!object->nameSpace.isEmpty() || isClusterScoped(object->type()) || selector.isZero()) {
        m_plan.templates.append(each);
        return;
    }
    const Result<QStringList> names = namespacesOf(selector);
    if (!names || m_plan.templates.size() > limits::documents) {
        leaveUnapplied(entry, names.error_or(u"The policies deliver too many objects."_s), {selector});
        if (each.compliance != Compliance::MustNotHave)
            m_plan.unapplied.append(object);
        return;
    }
    for (const QString &name : *names) {
        Object placed = object->holding(withValueAt(object->value, {"metadata", "namespace"}, name));
        placed.mayBePartial = true;
        each.object = std::make_shared<const Object>(std::move(placed));
        m_plan.templates.append(each);
    }
}

void TemplateListReader::reportUnknown(const Place &place, const Value &content, const QString &cause)
{
    // What only informs changes nothing, and a policy in doubt has been reported as a whole.
    if (!m_terms.isCertain())
        return;
    m_plan.addUnknown({Rule::AcmTemplateUnknown, place,
                       phrase(u"What the policy makes of this is not known, since %1. So it is neither applied nor "
                              u"checked here.",
                              cause)},
                      Value::map({{"template", content},
                                  {"namespaces", m_spec["namespaceSelector"].value()},
                                  {"inputs", m_hub.inputsOf(content)}}));
}

std::optional<Compliance> TemplateListReader::complianceIn(const Field &field)
{
    static const QStringList names{u"musthave"_s, u"mustonlyhave"_s, u"mustnothave"_s};
    const QString name = field->toString().toLower();
    if (name == u"musthave")
        return Compliance::MustHave;
    if (name == u"mustonlyhave")
        return Compliance::MustOnlyHave;
    if (name == u"mustnothave")
        return Compliance::MustNotHave;
    const Finding invalid(
        Rule::AcmPolicyInvalid, field.place(),
        phrase(u"%1 must be %2, or the policy is refused. Correct it.", field.key(), alternatives(names)));
    m_plan.findings.append(invalid.withFix(nearestValueFix(field->toString(), names)));
    return std::nullopt;
}

} // namespace slipway::acm
