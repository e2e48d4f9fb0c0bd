#include "widgets/awaitedwork.h"

namespace slipway {
namespace {

constexpr QLatin1StringView runningJobMark("running job");

} // namespace

bool awaitsJobs(const QObject *root)
{
    return root->findChild<QObject *>(runningJobMark) != nullptr;
}

void AwaitedWork::begin(QObject *context)
{
    if (isAwaited())
        return;
    m_mark = new QObject(context);
    m_mark->setObjectName(runningJobMark);
}

} // namespace slipway
