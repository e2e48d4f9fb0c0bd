#pragma once

#include "assist/templates.h"
#include "machineconfig/editing.h"
#include "session/session.h"

#include <QMenu>

namespace slipway {

/// Offers the templates that suit the topology. Choosing one that the workspace has already leads there.
class AddManifestMenu : public QMenu
{
    Q_OBJECT

public:
    AddManifestMenu(Session &session, QWidget *parent);
    /// As if the user had chosen the template of that file name.
    void addTemplate(const QString &stem, const QString &pool);

signals:
    void placeRequested(const slipway::Place &place);

private:
    void addToWorkers(NodeAddition::Type type);
    void addFrom(const ManifestTemplate &manifest);

    Session &m_session;
    QList<ManifestTemplate> m_templates;
};

} // namespace slipway
