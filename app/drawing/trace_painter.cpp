#include "drawing/trace_painter.h"

#include "drawing/jagged_fill.h"
#include "drawing/outlines.h"
#include "drawing/paths.h"
#include "drawing/text_size.h"
#include "words/sprite_names.h"
#include "words/trace_text.h"

#include <graze/experimental/basics.h>

#include <QPainter>

namespace graze::app {
namespace {

using MarkKind = TraceMark::Kind;

/// Fills go under lines, and those under points.
int passOf(MarkKind kind)
{
    switch (kind) {
    case MarkKind::Area:
    case MarkKind::Cells: return 0;
    case MarkKind::Outline:
    case MarkKind::Frames:
    case MarkKind::Dashes: return 1;
    case MarkKind::Lines:
    case MarkKind::Bars: return 2;
    case MarkKind::Arrows: return 3;
    case MarkKind::Dots: break;
    }
    return 4;
}

class MarkPainter {
public:
    MarkPainter(QPainter& painter, const Camera& camera, const Theme& theme, Labels& labels)
        : m_painter(painter), m_camera(camera), m_theme(theme), m_labels(labels)
    {
    }

    void paint(const TraceMark& mark) const
    {
        const QColor color = inkColor(mark.ink, m_theme);
        const bool faint = mark.ink == Ink::Faint;
        // Halos on hundreds of lines would be slow, and would hide one another's lines.
        const bool plain = faint || mark.points.size() > fewPoints;
        const auto stroke = [&](const QPainterPath& path, double width, Qt::PenStyle style = Qt::SolidLine) {
            const QPen pen(color, width, style, Qt::FlatCap, Qt::RoundJoin);
            strokeInView(m_painter, path,
                         plain && style == Qt::SolidLine ? std::vector{pen} : overHalo(pen, m_theme.paper));
        };
        m_painter.setRenderHint(QPainter::Antialiasing,
                                mark.kind != MarkKind::Cells && (mark.kind != MarkKind::Frames || !plain));
        switch (mark.kind) {
        case MarkKind::Dots: paintDots(mark, color); break;
        case MarkKind::Lines: stroke(linesOf(mark), faint ? 1 : 1.5); break;
        case MarkKind::Dashes: stroke(linesOf(mark), 1, Qt::DashLine); break;
        case MarkKind::Bars: stroke(linesOf(mark), plain ? 2 : 3.5); break;
        case MarkKind::Arrows: paintArrows(mark, color); break;
        case MarkKind::Outline:
            stroke(pathOfGrown(mark.points, mark.radius, m_camera), faint ? 1 : 1.5, Qt::DashLine);
            break;
        case MarkKind::Area: {
            const QPainterPath path = pathOfGrown(mark.points, mark.radius, m_camera);
            fillJagged(m_painter, m_camera, path, withAlpha(color, 40));
            stroke(path, 2);
            if (!mark.inSecondView) {
                m_labels.avoid(path.boundingRect());
            }
            break;
        }
        case MarkKind::Frames: paintFrames(mark, color, plain); break;
        case MarkKind::Cells:
            for (const QRectF& box : boxesOf(mark)) {
                m_painter.fillRect(
                    box, withAlpha(color, mark.inSecondView ? 190 : (mark.points.size() > fewPoints ? 110 : 50)));
            }
            break;
        }
    }

    /// Where the mark's label points.
    [[nodiscard]] QPointF anchorOf(const TraceMark& mark) const
    {
        const QPointF first = m_camera.toView(mark.points.front());
        const QPointF second = m_camera.toView(mark.points[std::min<std::size_t>(1, mark.points.size() - 1)]);
        switch (mark.kind) {
        case MarkKind::Dots: return first;
        case MarkKind::Lines:
        case MarkKind::Dashes:
        case MarkKind::Bars: return (first + second) / 2;
        case MarkKind::Arrows: return second;
        case MarkKind::Frames:
        case MarkKind::Cells: return {(first.x() + second.x()) / 2, first.y()};
        case MarkKind::Outline:
        case MarkKind::Area: break;
        }
        return m_camera.toView(std::ranges::min(mark.points, {}, &Vec2::y) - Vec2{0, mark.radius});
    }

private:
    static constexpr std::size_t fewPoints = 24;
    static constexpr std::size_t mostRoundDots = 1000;

    void keepClearAround(QPointF point, double reach) const
    {
        m_labels.keepClear(QRectF(point - QPointF(reach, reach), point + QPointF(reach, reach)));
    }

    void keepClearAlong(QPointF from, QPointF to) const
    {
        const int samples = std::clamp(static_cast<int>(std::min(QLineF(from, to).length(), 1e4) / 10), 1, 40);
        for (int i = 0; i <= samples; ++i) {
            keepClearAround(from + (to - from) * i / samples, 1.5);
        }
    }

    void paintDots(const TraceMark& mark, const QColor& color) const
    {
        if (mark.points.size() > mostRoundDots) {
            for (const Vec2 point : mark.points) {
                if (const QPointF at = m_camera.toView(point); m_camera.viewRect().contains(at)) {
                    m_painter.fillRect(QRect(at.toPoint() - QPoint(1, 1), QSize(3, 3)), color);
                }
            }
            return;
        }
        const bool few = mark.points.size() <= fewPoints;
        for (const Vec2 point : mark.points) {
            const QPointF at = m_camera.toView(point);
            const double radius = (mark.points.size() == 1 ? 4 : (few ? 3 : 2)) * lineScale();
            m_painter.setPen(few ? QPen(m_theme.paper, 1.2) : Qt::NoPen);
            m_painter.setBrush(color);
            m_painter.drawEllipse(at, radius, radius);
            if (few) {
                keepClearAround(at, radius);
            }
        }
    }

    void paintArrows(const TraceMark& mark, const QColor& color) const
    {
        for (std::size_t i = 0; i + 1 < mark.points.size(); i += 2) {
            const QPointF from = m_camera.toView(mark.points[i]);
            const QPointF to = m_camera.toView(mark.points[i + 1]);
            if (QLineF(from, to).length() >= 1) {
                drawArrow(m_painter, from, to, color, m_theme.paper);
                keepClearAlong(from, to);
            }
        }
    }

    void paintFrames(const TraceMark& mark, const QColor& color, bool plain) const
    {
        const QList<QRectF> boxes = boxesOf(mark);
        if (plain || boxes.size() > 1) {
            m_painter.setPen(QPen(color, 1));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRects(boxes);
        } else if (!boxes.isEmpty()) {
            QPainterPath path;
            path.addRect(boxes.front());
            strokeWithHalo(m_painter, path, QPen(color, 2), m_theme.paper);
        }
    }

    [[nodiscard]] QPainterPath linesOf(const TraceMark& mark) const
    {
        QPainterPath path;
        for (std::size_t i = 0; i + 1 < mark.points.size(); i += 2) {
            const QPointF from = m_camera.toView(mark.points[i]);
            const QPointF to = m_camera.toView(mark.points[i + 1]);
            path.moveTo(from);
            path.lineTo(to);
            if (mark.kind != MarkKind::Dashes && mark.ink != Ink::Faint && mark.points.size() <= fewPoints) {
                keepClearAlong(from, to);
            }
        }
        return path;
    }

    /// As far as they are in view.
    [[nodiscard]] QList<QRectF> boxesOf(const TraceMark& mark) const
    {
        const Box view = grown(m_camera.visible(), 8 / m_camera.zoom);
        QList<QRectF> boxes;
        for (std::size_t i = 0; i + 1 < mark.points.size(); i += 2) {
            if (const Box box = united(boxAt(mark.points[i]), boxAt(mark.points[i + 1])); meets(box, view)) {
                boxes << m_camera.toView(sharedBox(box, view));
            }
        }
        return boxes;
    }

    QPainter& m_painter;
    const Camera& m_camera;
    const Theme& m_theme;
    Labels& m_labels;
};

/// A plain number is short enough to stand on the canvas, and so is the name of a sprite.
QString labelOf(const TraceMark& mark, const TraceStep& step, const SceneSettings& settings)
{
    QString name = QString::fromUtf8(mark.label.data(), std::ssize(mark.label));
    const auto variable = std::ranges::find(step.variables, mark.label, &TraceVariable::name);
    if (variable == step.variables.end() || !variable->value || mark.inSecondView) {
        return name;
    }
    const TraceValue& value = *variable->value;
    if (std::holds_alternative<std::string>(value)) {
        const QString sprite = valueText(value, settings);
        return sprite == name ? name : name + QStringLiteral(": ") + sprite;
    }
    const bool isNumber = std::holds_alternative<double>(value) || std::holds_alternative<std::int64_t>(value);
    return isNumber ? name + QStringLiteral(" = ") + valueText(value, settings) : name;
}

void paintCastHits(QPainter& painter, const Sight& sight, std::span<const CastHit> hits, Labels& labels)
{
    constexpr std::size_t mostDrawn = 200;
    constexpr std::size_t mostNamed = 8;
    const Scene& scene = sight.world.scene();
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < std::min(hits.size(), mostDrawn); ++i) {
        const QPointF at = sight.camera.toView(hits[i].point);
        const QPointF tip = at + QPointF(hits[i].normal.x, hits[i].normal.y) * scaled(26);
        drawArrow(painter, at, tip, sight.theme.ink, sight.theme.paper);
        drawDot(painter, at, sight.theme.ink, sight.theme.paper);
        labels.keepClear(QRectF(at, tip).normalized().adjusted(-3, -3, 3, 3));
        if (i < mostNamed) {
            labels.add(Text::tr("hit %1: %2", "of a ray").arg(qint64(i) + 1).arg(shownName(scene, hits[i].sprite)), at,
                       sight.theme.ink, Labels::Rank::Other);
        }
    }
}

} // namespace

QColor inkColor(Ink ink, const Theme& theme)
{
    const bool dark = theme.paper.lightness() < 128;
    switch (ink) {
    case Ink::Plain: return theme.ink;
    case Ink::Faint: return dark ? 0x7d8799 : 0x8d97a8;
    case Ink::A: return theme.first;
    case Ink::B: return theme.second;
    case Ink::Probe: return dark ? 0x55d676 : 0x12852f;
    case Ink::Result: return dark ? 0xbd9aff : 0x7a35e0;
    case Ink::Extra: return dark ? 0x3fd4dc : 0x00838f;
    case Ink::Hit: break;
    }
    return theme.overlap;
}

void paintStepMarks(QPainter& painter, const Camera& camera, const Theme& theme, const SceneSettings& settings,
                    const TraceStep& step, bool secondView, Labels& labels)
{
    std::vector<const TraceMark*> marks;
    // Faint areas are parts of one, so they are filled as one.
    QPainterPath ground;
    ground.setFillRule(Qt::WindingFill);
    for (const TraceMark& mark : step.marks) {
        if (mark.inSecondView == secondView && mark.kind == MarkKind::Area && mark.ink == Ink::Faint) {
            ground.addPath(pathOfGrown(mark.points, mark.radius, camera));
        } else if (mark.inSecondView == secondView) {
            marks.push_back(&mark);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (const QColor faint = withAlpha(inkColor(Ink::Faint, theme), 56); isQuickToStroke(ground, camera)) {
        painter.fillPath(ground, faint);
    } else {
        fillJagged(painter, camera, ground, faint);
    }
    std::ranges::stable_sort(
        marks, {}, [](const TraceMark* mark) { return std::pair(mark->ink != Ink::Faint, passOf(mark->kind)); });
    const MarkPainter pens(painter, camera, theme, labels);
    for (const TraceMark* mark : marks) {
        pens.paint(*mark);
        if (!mark->label.empty()) {
            labels.add(labelOf(*mark, step, settings), pens.anchorOf(*mark), inkColor(mark->ink, theme),
                       Labels::Rank::Aside);
        }
    }
}

void paintTrace(QPainter& painter, const Sight& sight, const Trace& trace, std::span<const CastHit> hits,
                Labels& labels)
{
    painter.fillRect(sight.camera.viewRect(), withAlpha(sight.theme.world, 130));
    paintStepMarks(painter, sight.camera, sight.theme, sight.world.scene().settings, trace.step, false, labels);
    paintCastHits(painter, sight, hits, labels);
}

std::vector<CastHit> castHitsOf(const World& world, const TraceInput& input, const CastFilter& filter)
{
    switch (infoOf(input.algorithm).subject) {
    case AlgorithmInfo::Subject::Ray: return castRay(world, input.from, input.from + input.move, filter);
    case AlgorithmInfo::Subject::Move: return castSprite(world, input.pair.b, input.move, filter);
    case AlgorithmInfo::Subject::Pair:
    case AlgorithmInfo::Subject::Crowd: break;
    }
    return {};
}

} // namespace graze::app
