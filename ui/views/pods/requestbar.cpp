#include "views/pods/requestbar.h"

#include "finding/phrase.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>

namespace slipway {

RequestBar::RequestBar(QWidget *parent)
    : QWidget(parent)
{
    auto *who = new HeaderBar(this);
    m_user = addField(who, tr("&User"), defaultUser, {u"kube:admin"_s, u"system:admin"_s});
    m_groups = addField(who, tr("Gr&oups"), tr("such as system:cluster-admins"),
                        {u"system:cluster-admins"_s, u"system:masters"_s});
    auto *where = new HeaderBar(this);
    m_nameSpace = addField(where, tr("&Namespace"), tr("as written"), {});
    m_nameSpace->setToolTip(tr("Tries every workload in this namespace, with the objects that name none"));
    m_adjusters = new QComboBox(this);
    m_adjusters->addItems({tr("as released"), tr("as first merged"), tr("drafts only")});
    where->addLabelled(tr("Ad&juster rules"), m_adjusters);
    auto *layout = tightLayout<QVBoxLayout>(this);
    layout->addWidget(who);
    layout->addWidget(where);
    setFocusProxy(m_user);
    connect(m_adjusters, &QComboBox::activated, this, &RequestBar::changed);
}

QLineEdit *RequestBar::addField(HeaderBar *bar, const QString &label, const QString &placeholder,
                                const QStringList &suggestions)
{
    auto *field = new QLineEdit(this);
    field->setPlaceholderText(placeholder);
    field->setClearButtonEnabled(true);
    if (!suggestions.isEmpty())
        field->setCompleter(new QCompleter(suggestions, field));
    bar->addLabelled(label, field);
    connect(field, &QLineEdit::textChanged, this, &RequestBar::changed);
    return field;
}

PodRequest RequestBar::request() const
{
    const QString nameSpace = m_nameSpace->text().trimmed();
    PodRequest chosen{.user = m_user->text().trimmed(),
                      .nameSpace = nameSpace.isEmpty() ? defaultNameSpace : nameSpace,
                      .movesWorkloads = !nameSpace.isEmpty(),
                      .adjusters = static_cast<AdjusterBase>(m_adjusters->currentIndex())};
    for (const QString &group : m_groups->text().split(u',', Qt::SkipEmptyParts))
        chosen.groups.append(group.trimmed());
    return chosen;
}

} // namespace slipway
