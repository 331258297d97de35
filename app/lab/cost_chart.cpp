#include "lab/cost_chart.h"

#include "document/stepper.h"
#include "drawing/text_size.h"
#include "drawing/trace_painter.h"
#include "widgets/localize.h"
#include "widgets/sizing.h"
#include "words/trace_text.h"

#include <QMouseEvent>
#include <QPainter>

namespace graze::app {
namespace {

constexpr double fewestCharted = 2;
constexpr double mostTestsCharted = 3e6;
constexpr std::array chartInks{Ink::Hit, Ink::A, Ink::Probe, Ink::B, Ink::Result};
constexpr std::array chartStyles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};

} // namespace

CostChart::CostChart(Workspace& workspace) : m_workspace(workspace)
{
    for (const AlgorithmInfo& info : algorithms()) {
        if (info.family == AlgorithmInfo::Family::BroadPhase) {
            m_algorithms.push_back(info.algorithm);
        }
    }
    nameWidget(this, Text::tr("Tests as the crowd grows"));
    setTip(this,
           Text::tr(
               "Larger crowds are copies of this scene, side by side. The dots and the numbers are the scene's own."));
    keepScaled(this, &QWidget::setMinimumHeight, 170);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
}

void CostChart::refresh()
{
    update();
    // While sprites move, each answer is waited for, since starting over would never give one.
    if (m_task.isRunning()) {
        return;
    }
    std::vector<Box> crowd = crowdOf(m_workspace.world(), Stepper::mostSprites);
    if (crowd == m_crowd && m_cellSize == m_workspace.stepper().cellSize()) {
        return;
    }
    m_crowd = std::move(crowd);
    m_cellSize = m_workspace.stepper().cellSize();
    m_task.start([boxes = m_crowd, size = m_cellSize](const Job& job) { return costsAsCrowdGrows(boxes, size, job); },
                 [this](const Result<std::vector<CrowdCost>>& costs) {
                     m_costs = costs.value_or(std::vector<CrowdCost>());
                     m_ownCount = m_crowd.size();
                     refresh();
                 });
}

QRectF CostChart::plotArea() const
{
    return QRectF(rect()).adjusted(scaled(34), scaled(22), -std::min<double>(scaled(182), width() / 2.0), -scaled(20));
}

QRectF CostChart::legendRow(std::size_t index) const
{
    const double left = plotArea().right() + scaled(10);
    return {left, plotArea().top() + scaled(22) * double(index + 1), width() - left, 1.0 * scaled(22)};
}

QPointF CostChart::placeOf(double sprites, double tests) const
{
    const QRectF plot = plotArea();
    return {plot.left() +
                plot.width() * std::log(sprites / fewestCharted) / std::log(Stepper::mostSprites / fewestCharted),
            plot.bottom() - plot.height() * std::log(std::max(tests, 1.0)) / std::log(mostTestsCharted)};
}

void CostChart::paintAxes(QPainter& painter) const
{
    const Theme theme = Theme::of(palette());
    const QRectF plot = plotArea();
    painter.fillRect(plot, theme.paper);
    painter.setFont(scaledFont(12));
    painter.setPen(theme.apart);
    painter.drawText(QRectF(0, 0, width(), plot.top()), Qt::AlignVCenter, accessibleName());
    painter.drawText(legendRow(0).translated(0, -legendRow(0).height()), Qt::AlignVCenter | Qt::AlignRight,
                     Text::tr("With these %n sprite(s)", nullptr, qsizetype(m_ownCount)));
    painter.setFont(scaledFont(11));
    const QStringList powers{"1", "10", "100", "1k", "10k", "100k", "1M"};
    for (qsizetype power = 0; power < powers.size(); ++power) {
        const double value = std::pow(10, power);
        const QPointF at = placeOf(value, value);
        painter.fillRect(QRectF(plot.left(), at.y(), plot.width(), 1), theme.grid);
        painter.drawText(QRectF(0, at.y() - scaled(8), plot.left() - 4, scaled(16)), Qt::AlignRight | Qt::AlignVCenter,
                         powers[power]);
        if (at.x() >= plot.left() && at.x() <= plot.right()) {
            painter.fillRect(QRectF(at.x(), plot.top(), 1, plot.height()), theme.grid);
            painter.drawText(QRectF(at.x() - scaled(20), plot.bottom(), scaled(40), scaled(18)), Qt::AlignCenter,
                             powers[power]);
        }
    }
    painter.drawText(QRectF(plot.right(), plot.bottom(), scaled(80), scaled(18)), Qt::AlignVCenter,
                     Text::tr("sprites", "a chart's axis"));
}

void CostChart::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto own = std::ranges::find(m_costs, m_ownCount, &CrowdCost::sprites);
    for (std::size_t index = 0; index < m_algorithms.size() && own != m_costs.end(); ++index) {
        const bool chosen = m_algorithms[index] == m_workspace.stepper().algorithm();
        const QColor color = inkColor(chartInks.at(index), theme);
        const auto pointOf = [&](const CrowdCost& cost) {
            return placeOf(double(cost.sprites), double(cost.tests[index]));
        };
        QPolygonF line;
        std::ranges::transform(m_costs, std::back_inserter(line), pointOf);
        const QRectF row = legendRow(index);
        painter.setPen(QPen(color, chosen ? 2.5 : 1.3, chartStyles.at(index)));
        painter.drawPolyline(line);
        painter.drawLine(QLineF(row.left(), row.center().y(), row.left() + scaled(16), row.center().y()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawEllipse(pointOf(*own), 3, 3);

        painter.setFont(scaledFont(12, chosen));
        // While sprites move, the chart is a tick behind the stepper's own count.
        const Trace* trace = chosen ? m_workspace.stepper().trace() : nullptr;
        const QString count = QString::number(trace != nullptr ? *trace->answer.tests : own->tests[index]);
        const QRectF words = row.adjusted(scaled(20), 0, -painter.fontMetrics().horizontalAdvance(count) - 4, 0);
        painter.setPen(color);
        painter.drawText(
            words, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(algorithmName(m_algorithms[index]), Qt::ElideRight, int(words.width())));
        painter.setPen(theme.ink);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, count);
    }
}

void CostChart::mousePressEvent(QMouseEvent* event)
{
    for (std::size_t index = 0; index < m_algorithms.size(); ++index) {
        if (legendRow(index).contains(event->position())) {
            m_workspace.stepper().setAlgorithm(m_algorithms[index]);
            m_workspace.stepper().goTo(lastStep);
        }
    }
}

} // namespace graze::app
