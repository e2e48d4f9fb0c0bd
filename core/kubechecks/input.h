#pragma once

#include "document/field.h"
#include "finding/finding.h"
#include "finding/phrase.h"
#include "kube/names.h"
#include "kubechecks/features.h"

#include <limits>
#include <vector>

// What the checks of Kubernetes' kinds are written with. They read an object as it is written, so a check knows the
// default of each field that it reads. Decoding reports a value of the wrong type, and the checks pass over it.
namespace slipway::kubechecks {

struct FieldFault {
    Rule rule{};
    FieldPath path;
    QString cause;
    QString remedy;
    FixPtr fix;

    bool operator==(const FieldFault &other) const { return path == other.path && cause == other.cause; }
};

using Words = std::initializer_list<QByteArrayView>;

class Checking;

/// One value of the object that is being checked, written or not. Unlike a `Field`, it is nearly free to make: its path
/// is only worked out for a fault. It must not outlive its `Checking`, or the keys that lead to it.
class Input
{
public:
    const Value &value() const { return *m_value; }
    const Value *operator->() const { return m_value; }
    /// Whether it is written, and not null.
    explicit operator bool() const { return m_value->isSet(); }
    const QByteArray &text() const { return m_value->utf8(); }
    /// The text, or the default if there is none.
    QByteArrayView textOr(QByteArrayView otherwise) const { return text().isEmpty() ? otherwise : text(); }
    qint64 numberOr(qint64 otherwise) const { return m_value->isInteger() ? m_value->toInteger() : otherwise; }
    /// Whether it is unset, an empty text or an empty list.
    bool isMissing() const;
    /// Its key in its mapping.
    QByteArrayView key() const;
    const KubeFeatures &features() const;
    bool has(KubeFeature feature) const { return features().has(feature); }

    Input operator[](QByteArrayView key) const;
    Input at(const FieldPath &path) const;
    std::vector<Input> items() const;
    std::vector<Input> members() const;
    /// The members with these keys that are set, in the order of the keys.
    std::vector<Input> setAmong(Words keys) const;
    /// Unset in place of false, 0, "" or an empty collection, for a field where Go cannot tell them apart.
    Input nonZero() const;
    /// Unset unless the feature is on, for a field that the server drops otherwise.
    Input gatedBy(KubeFeature feature) const;

    /// `problem` continues a sentence that starts with the path.
    void refuse(Rule rule, const QString &problem, const QString &remedy, FixPtr fix = {}) const;
    /// Says "PATH is VALUE, which PROBLEM."
    void refuseValue(Rule rule, const QString &problem, const QString &remedy, FixPtr fix = {}) const;
    /// Refuses a missing value. Returns whether there is one.
    bool require(QStringView remedy = u"Add it.") const;
    /// Refuses a value that is set. `when` ends the sentence "PATH is not allowed".
    void forbid(QStringView when, QStringView remedy = u"Remove it.") const;

    // The checks below let an unset value pass.

    /// List "" where it stands for the default. Returns false after a fault.
    bool checkChoice(Words choices) const;
    bool requireChoice(Words choices) const;
    /// Lets an empty text pass too.
    void checkForm(NameForm form) const;
    void requireForm(NameForm form) const;
    void checkRange(qint64 least, qint64 most = std::numeric_limits<qint64>::max()) const;
    void checkNotNegative() const { checkRange(0); }
    /// Refuses a mapping that has none or several of the keys. Returns the first that it has.
    Input requireOneOf(Words keys) const;

private:
    friend class Checking;
    Input(Checking *checking, const Value *value, int step, bool isReadable);
    Input child(QByteArrayView key, qsizetype index, const Value &value, bool isReadable) const;
    Input unset() const;

    Checking *m_checking;
    const Value *m_value;
    int m_step;
    bool m_isReadable; ///< False below a value of the wrong type, where nothing is reported.
};

/// One run of checks over one object. It keeps the first faults only.
class Checking
{
public:
    Checking(Field root, const KubeFeatures &features);
    Q_DISABLE_COPY_MOVE(Checking)

    Input root();
    const QList<FieldFault> &faults() const { return m_faults; }
    Findings findings() const;

private:
    friend class Input;
    struct Step {
        int parent = -1;
        QByteArrayView key;
        qsizetype index = -1;
    };

    FieldPath pathTo(int step) const;

    Field m_root;
    KubeFeatures m_features;
    std::vector<Step> m_steps;
    QList<FieldFault> m_faults;
};

Finding findingOf(const FieldFault &fault, const Field &root);
bool isAmong(QByteArrayView word, Words words);
/// "a, b or c".
QString alternativesOf(Words words);

} // namespace slipway::kubechecks
