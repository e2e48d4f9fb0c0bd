#include "views/savereport.h"

#include "host/disk.h"
#include "host/writing.h"
#include "views/view.h"
#include "widgets/latestjob.h"
#include "widgets/prompts.h"

#include <QFileDialog>

namespace slipway {
namespace {

/// It lives from the question until the file is written.
class ReportSaver : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(ReportSaver)

public:
    using QObject::QObject;

    void save(View *view, const QString &path, const std::function<Report()> &make)
    {
        m_job.start(
            view,
            [make, path](const std::stop_token &) {
                return saveFile(path, (path.endsWith(u".md") ? toMarkdown(make()) : toHtml(make())).toUtf8());
            },
            [this, view, path](const Result<void> &saved) {
                if (saved)
                    emit view->messageRequested(tr("Saved %1.").arg(path));
                else
                    tell(view, tr("%1 was not saved.").arg(fileNameOf(path)), saved.error());
                deleteLater();
            });
    }

private:
    LatestJob m_job;
};

} // namespace

void saveReportAs(View *view, const QString &title, const QString &suggestedPath, const std::function<Report()> &make)
{
    auto *dialog = new QFileDialog(view, title, folderOf(suggestedPath));
    const QStringList filters{ReportSaver::tr("One HTML page (*.html)"), ReportSaver::tr("Markdown (*.md)")};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(u"html"_s);
    dialog->selectFile(fileNameOf(suggestedPath));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, filters](const QString &filter) {
        dialog->setDefaultSuffix(filter == filters.first() ? u"html"_s : u"md"_s);
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, view,
                     [view, make](const QString &path) { (new ReportSaver(view))->save(view, path, make); });
    dialog->open();
}

} // namespace slipway
