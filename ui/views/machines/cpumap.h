#pragma once

#include "tuning/cpulayout.h"

#include <QWidget>

namespace slipway {

/// A pool's CPUs as a grid, with a legend above and its huge pages below. Each CPU bears the letter of its use, so
/// colour is never needed. The arrow keys move through the CPUs, and Enter or a click asks for the field behind one.
class CpuMap : public QWidget
{
    Q_OBJECT

public:
    explicit CpuMap(QWidget *parent);

    void setCpuLayout(const CpuLayout &layout);
    QRect cpuArea(int cpu) const;
    QRect hugePagesArea(qsizetype entry) const;
    /// Such as "CPU 4: reserved and isolated".
    QString describeCpu(int cpu) const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize minimumSizeHint() const override;

signals:
    void placeRequested(const slipway::Place &place);
    void currentCpuChanged(int cpu);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    enum class Mark { None, Overlap, Gap, Missing };

    /// How a CPU, or a sample in the legend, looks.
    struct Look {
        QList<CpuUse> uses;
        Mark mark = Mark::None;
    };

    struct LegendEntry {
        Look look;
        QString text;
    };

    /// Where the parts are at one width.
    struct Geometry {
        QList<QRect> legend;
        QSize cell;
        int columns = 1;
        int gridTop = 0;
        int pagesTop = 0; ///< Of the huge pages' title.
        int height = 0;
    };

    Geometry geometryAt(int width) const;
    QRect cpuArea(int cpu, const Geometry &geometry) const;
    int margin() const { return fontMetrics().height() * 3 / 4; }
    int barHeight() const { return fontMetrics().height() * 3 / 2; }
    int cpuAt(QPoint point) const;
    qsizetype hugePagesAt(QPoint point) const;
    Look lookOf(int cpu) const;
    void moveTo(int cpu);
    void requestPlaceOf(int cpu);

    void paintTile(QPainter &painter, const QRectF &area, const Look &look) const;
    void paintCpu(QPainter &painter, int cpu, const Geometry &geometry) const;
    void paintLegend(QPainter &painter, const Geometry &geometry) const;
    void paintHugePages(QPainter &painter, const Geometry &geometry) const;

    CpuLayout m_layout;
    QList<LegendEntry> m_legend;
    int m_count = 0;
    int m_current = 0;
};

} // namespace slipway
