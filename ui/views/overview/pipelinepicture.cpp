#include "views/overview/pipelinepicture.h"

#include "widgets/theme.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <set>

namespace slipway {
namespace {

class PartBox : public QAbstractButton
{
public:
    PartBox(const PipelinePart &part, QWidget *parent)
        : QAbstractButton(parent)
        , m_part(part)
    {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setAccessibleName(phrase(u"%1, %2", part.title, part.detail));
        setToolTip(plainToolTip((accessibleName() + u'\n' + listed(part.members)).trimmed()));
    }

    void setLit(bool isLit)
    {
        m_isLit = isLit;
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Tone tone = m_part.hasError ? Tone::Error : m_isLit ? Tone::Accent : Tone::Muted;
        const bool isPlain = tone == Tone::Muted;
        painter.setPen(QPen(tintOf(tone, palette(), isPlain ? 0.5F : 1.0F), hasFocus() ? 2 : 1,
                            m_part.isAssumed ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(tintOf(tone, palette(), isPlain ? 0.06F : 0.12F));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 4, 4);

        const int line = fontMetrics().height();
        QRect text(line / 2, height() / 2 - line, width() - line, line);
        if (m_part.hasError) {
            themedIcon(u"error", Tone::Error).paint(&painter, QRect(text.right() - line + 3, text.top(), line, line));
            text.setWidth(text.width() - line);
        }
        painter.setPen(colorOf(Tone::Normal, palette()));
        painter.drawText(text, Qt::AlignVCenter, fontMetrics().elidedText(m_part.title, Qt::ElideMiddle, text.width()));
        text = QRect(line / 2, height() / 2, width() - line * 2 / 3, line);
        painter.setPen(colorOf(Tone::Muted, palette()));
        painter.drawText(text, Qt::AlignVCenter,
                         fontMetrics().elidedText(m_part.detail, Qt::ElideMiddle, text.width()));
    }

private:
    PipelinePart m_part;
    bool m_isLit = false;
};

int boxPitch(const QWidget *picture)
{
    return picture->fontMetrics().height() * 14 / 5;
}

QPainterPath linksAlong(const QList<PipelineRoute> &routes, const QList<QAbstractButton *> &boxes)
{
    std::set<std::pair<qsizetype, qsizetype>> links;
    for (const PipelineRoute &route : routes) {
        for (size_t stage = 1; stage < route.size(); ++stage)
            links.emplace(route.at(stage - 1), route.at(stage));
    }
    QPainterPath path;
    for (const auto &[from, to] : links) {
        const QPointF start(boxes[from]->geometry().right(), QRectF(boxes[from]->geometry()).center().y());
        const QPointF end(boxes[to]->geometry().left() + 1, QRectF(boxes[to]->geometry()).center().y());
        const qreal middle = (start.x() + end.x()) / 2;
        path.moveTo(start);
        path.cubicTo({middle, start.y()}, {middle, end.y()}, end);
    }
    return path;
}

} // namespace

PipelinePicture::PipelinePicture(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(tr("From manifests to nodes"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void PipelinePicture::setPipeline(const Pipeline &pipeline)
{
    if (pipeline == m_pipeline)
        return;
    const qsizetype focused = m_boxes.indexOf(window()->focusWidget());
    m_pipeline = pipeline;
    m_litRoutes.clear();
    for (QAbstractButton *box : std::exchange(m_boxes, {})) {
        box->hide();
        box->deleteLater();
    }
    m_columns = {};
    for (const PipelinePart &part : pipeline.parts) {
        m_columns.at(static_cast<size_t>(part.stage)).append(m_boxes.size());
        auto *box = m_boxes.emplace_back(new PartBox(part, this));
        box->installEventFilter(this);
        connect(box, &QAbstractButton::clicked, this, [this, part] { emit partActivated(part); });
        box->show();
    }
    // Sources stand beside the configs that they become, so that few lines cross.
    std::ranges::stable_sort(m_columns.front(), {}, [&](qsizetype source) {
        return std::ranges::find(pipeline.routes, source, [](const PipelineRoute &route) { return route[0]; })->at(1);
    });
    // Tab passes over the picture itself, but `setTabOrder` takes only widgets that can have the focus.
    setFocusPolicy(Qt::TabFocus);
    QWidget *before = this;
    for (const QList<qsizetype> &column : m_columns) {
        for (const qsizetype index : column)
            setTabOrder(std::exchange(before, m_boxes[index]), m_boxes[index]);
    }
    setFocusPolicy(Qt::NoFocus);
    if (QAbstractButton *box = m_boxes.value(focused))
        box->setFocus();
    updateGeometry();
    arrange();
}

QSize PipelinePicture::minimumSizeHint() const
{
    const qsizetype tallest = std::ranges::max(m_columns, {}, &QList<qsizetype>::size).size();
    return {28 * fontMetrics().height(), static_cast<int>(tallest) * boxPitch(this) + 5 * fontMetrics().height() / 2};
}

QRect PipelinePicture::columnArea(PipelineStage stage) const
{
    // Where each column starts and ends, in hundredths of the width.
    constexpr std::array<std::pair<int, int>, pipelineStageCount> spans{{{0, 29}, {38, 56}, {67, 84}, {88, 100}}};
    const auto [start, end] = spans.at(static_cast<size_t>(stage));
    const int line = fontMetrics().height();
    const int room = std::min(width() - 2 * line, 64 * line);
    return {(width() - room) / 2 + room * start / 100, line / 2, room * (end - start) / 100, height()};
}

void PipelinePicture::arrange()
{
    const int line = fontMetrics().height();
    const qsizetype tallest = std::ranges::max(m_columns, {}, &QList<qsizetype>::size).size();
    // With many pools, a centred column would start below the fold.
    const qsizetype rowsInView = std::min<qsizetype>(tallest, 8);
    for (const QList<qsizetype> &column : m_columns) {
        int top = 2 * line + static_cast<int>(std::max<qsizetype>(rowsInView - column.size(), 0)) * boxPitch(this) / 2;
        for (const qsizetype index : column) {
            const QRect area = columnArea(m_pipeline.parts[index].stage);
            m_boxes[index]->setGeometry(area.left(), top, area.width(), boxPitch(this) - line / 3);
            top += boxPitch(this);
        }
    }
    update();
}

void PipelinePicture::lightUp()
{
    auto chosen = std::ranges::find_if(m_boxes, &QWidget::underMouse);
    if (chosen == m_boxes.end())
        chosen = std::ranges::find_if(m_boxes, &QWidget::hasFocus);
    m_litRoutes = m_pipeline.routes;
    m_litRoutes.removeIf(
        [&](const PipelineRoute &route) { return !std::ranges::contains(route, chosen - m_boxes.begin()); });
    for (qsizetype index = 0; index < m_boxes.size(); ++index) {
        static_cast<PartBox *>(m_boxes[index])
            ->setLit(std::ranges::any_of(
                m_litRoutes, [index](const PipelineRoute &route) { return std::ranges::contains(route, index); }));
    }
    update();
}

/// Along the first line that leaves the part in that direction.
void PipelinePicture::moveFocusAcross(qsizetype from, int direction)
{
    const int stage = static_cast<int>(m_pipeline.parts[from].stage) + direction;
    const auto route = std::ranges::find_if(
        m_pipeline.routes, [from](const PipelineRoute &each) { return std::ranges::contains(each, from); });
    if (route != m_pipeline.routes.end() && stage >= 0 && std::cmp_less(stage, pipelineStageCount))
        m_boxes[route->at(stage)]->setFocus(Qt::TabFocusReason);
}

bool PipelinePicture::eventFilter(QObject *watched, QEvent *event)
{
    const qsizetype index = m_boxes.indexOf(watched);
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (index < 0)
        return false;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        moveFocusAcross(index, key == Qt::Key_Left ? -1 : 1);
        return true;
    }
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        m_boxes[index]->click();
        return true;
    }
    constexpr std::array shiftsOfAttention{QEvent::HoverEnter, QEvent::HoverLeave, QEvent::FocusIn, QEvent::FocusOut};
    if (std::ranges::contains(shiftsOfAttention, event->type()))
        lightUp();
    return false;
}

void PipelinePicture::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(linksAlong(m_pipeline.routes, m_boxes), QPen(tintOf(Tone::Muted, palette(), 0.4F), 1));
    painter.strokePath(linksAlong(m_litRoutes, m_boxes), QPen(colorOf(Tone::Accent, palette()), 2));
    painter.setPen(colorOf(Tone::Muted, palette()));
    const std::array titles{tr("Sources"), tr("MachineConfigs"), tr("Pools"), tr("Nodes")};
    for (size_t stage = 0; stage < titles.size(); ++stage)
        painter.drawText(columnArea(static_cast<PipelineStage>(stage)).translated(2, 0), Qt::TextDontClip,
                         titles.at(stage));
}

void PipelinePicture::resizeEvent(QResizeEvent *)
{
    arrange();
}

} // namespace slipway
