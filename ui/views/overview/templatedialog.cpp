#include "views/overview/templatedialog.h"

#include "widgets/codeview.h"
#include "widgets/parts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace slipway {

TemplateDialog::TemplateDialog(ManifestTemplate manifest, const QStringList &pools, const QString &pool,
                               QWidget *parent)
    : QDialog(parent)
    , m_manifest(std::move(manifest))
    , m_preview(new CodeView(this))
    , m_fault(new Banner(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Add %1").arg(m_manifest.title));
    auto *form = new QFormLayout;
    QWidget *firstOpen = nullptr;
    for (const TemplateQuestion &question : std::as_const(m_manifest.questions)) {
        QWidget *field = nullptr;
        if (question.isAboutPool()) {
            auto *box = new QComboBox(this);
            setChoices(box, pools, pools.contains(pool) ? pool : pools.value(0));
            m_answers.append([box] { return box->currentText(); });
            connect(box, &QComboBox::currentIndexChanged, this, &TemplateDialog::showManifest);
            field = box;
        } else {
            auto *line = new QLineEdit(question.usual, this);
            line->setPlaceholderText(tr("such as %1").arg(question.example));
            m_answers.append([line] { return line->text().trimmed(); });
            connect(line, &QLineEdit::textChanged, this, &TemplateDialog::showManifest);
            line->selectAll();
            field = line;
            firstOpen = firstOpen ? firstOpen : line;
        }
        field->setAccessibleName(question.label);
        form->addRow(question.label + u':', field);
    }
    m_preview->setAccessibleName(tr("The new manifest"));
    m_preview->setFrameShape(QFrame::StyledPanel);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_accept = buttons->addButton(tr("&Add"), QDialogButtonBox::AcceptRole);
    m_accept->setDefault(true);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(m_preview, 1);
    layout->addWidget(m_fault);
    layout->addWidget(buttons);
    resize(
        QSize(100 * fontMetrics().averageCharWidth(), 32 * fontMetrics().height()).boundedTo(parent->window()->size()));
    if (firstOpen)
        firstOpen->setFocus();
    showManifest();

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

Result<ManifestTemplate> TemplateDialog::filled() const
{
    QStringList answers;
    for (const auto &answer : m_answers)
        answers.append(answer());
    return withAnswers(m_manifest, answers);
}

void TemplateDialog::showManifest()
{
    const Result<ManifestTemplate> made = filled();
    const bool isUnfinished = std::ranges::any_of(m_answers, [](const auto &answer) { return answer().isEmpty(); });
    m_accept->setEnabled(made.has_value());
    m_fault->say(isUnfinished ? Tone::Accent : Tone::Error, made ? QString() : made.error());
    m_preview->setEnabled(made.has_value());
    if (made || m_preview->document()->isEmpty())
        m_preview->showText(made.value_or(m_manifest).text, u"new.yaml"_s);
}

} // namespace slipway
