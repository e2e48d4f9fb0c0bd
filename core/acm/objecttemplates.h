#pragma once

#include "acm/hub.h"
#include "acm/hubtemplate.h"
#include "acm/policies.h"

namespace slipway::acm {

/// How one ConfigurationPolicy acts on the cluster.
struct Terms {
    const Object *policy = nullptr; ///< The Policy around it, or itself.
    bool fillsTemplates = true;
    bool acts = false; ///< Otherwise it only informs.
    QString doubt; ///< Why it may not act after all. Its objects are then checked, but not applied.
    Pruning pruning = Pruning::Never;
    std::optional<qint64> wave;

    bool isCertain() const { return acts && doubt.isEmpty(); }
};

/// Adds the `object-templates` of ConfigurationPolicies to a plan.
class TemplateListReader
{
public:
    TemplateListReader(PolicyPlan &plan, const Objects &hub, const ManagedCluster *cluster, LinesOfFile linesOf);

    void read(const Field &spec, const Terms &terms);
    /// Reports what a policy may do and Slipway does not. `deciders` are other values that it depends on.
    void leaveUnapplied(const Field &definition, const QString &cause, const Value::Items &deciders = {});

private:
    void readRaw(const Field &raw);
    void readRawPiece(const Field &raw, const QByteArray &piece, const std::function<Position(Position)> &inFile);
    void readEntry(const Field &written);
    void addEntry(const Field &entry);
    void addInEachNamespace(const Field &entry, ObjectTemplate each);
    void reportUnknown(const Place &place, const Value &content, const QString &cause);
    std::optional<Compliance> complianceIn(const Field &field);

    PolicyPlan &m_plan;
    Hub m_hub;
    LinesOfFile m_linesOf;
    qint64 m_bytesLeft = mostTemplateBytes;

    // Of the ConfigurationPolicy in hand.
    Field m_spec;
    Terms m_terms;
    HubData m_data;
};

} // namespace slipway::acm
