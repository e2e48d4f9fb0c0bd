#include "views/files/chartactions.h"

#include "session/session.h"
#include "sources/charts.h"
#include "widgets/theme.h"

#include <QAction>

namespace slipway {

ChartActions::ChartActions(const Session &session, QObject *parent)
    : QObject(parent)
    , m_session(session)
    , m_render(new QAction(themedIcon(u"generated"), tr("Render Charts with &Helm"), this))
    , m_useAsValues(new QAction(tr("Use as &Values"), this))
{
    for (QAction *action : {m_render, m_useAsValues}) {
        action->setCheckable(true);
        action->setVisible(false);
    }
    connect(m_render, &QAction::triggered, this, [this](bool isOn) {
        WorkspaceRequest request = m_session.request();
        request.rendersCharts = isOn;
        request.valuesFiles.clear();
        emit requestChosen(request);
    });
    connect(m_useAsValues, &QAction::triggered, this, [this](bool isChosen) { chooseValuesFile(m_path, isChosen); });
}

void ChartActions::update(const QString &path)
{
    m_path = path;
    const ReviewPtr &review = m_session.results().latest;
    const SourcesPtr sources = review ? review->cluster->sources : nullptr;
    const bool hasCharts = sources && !sources->chartFiles.isEmpty();
    const bool isChosen = m_session.request().valuesFiles.contains(path);
    m_render->setVisible(hasCharts);
    m_render->setChecked(m_session.request().rendersCharts);
    m_useAsValues->setVisible(hasCharts);
    m_useAsValues->setChecked(isChosen);
    m_useAsValues->setEnabled(hasCharts && (isChosen || mayHoldValues(*sources, path)));
}

void ChartActions::chooseValuesFile(const QString &path, bool isChosen)
{
    WorkspaceRequest request = m_session.request();
    request.rendersCharts = true;
    request.valuesFiles.removeAll(path);
    if (isChosen)
        request.valuesFiles.append(path);
    emit requestChosen(request);
}

} // namespace slipway
