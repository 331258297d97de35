#include "drawing/evidence_painter.h"

#include "drawing/contact_painter.h"
#include "drawing/paths.h"
#include "words/explanation_text.h"
#include "words/text.h"
#include "words/wording.h"

#include <graze/experimental/basics.h>

#include <QPainter>

namespace graze::app {
namespace {

class Evidence {
public:
    Evidence(QPainter& painter, const Camera& camera, const Theme& theme, const Explanation& explanation,
             Labels& labels)
        : m_painter(painter), m_camera(camera), m_theme(theme), m_explanation(explanation),
          m_contact(*explanation.contact), m_labels(labels), m_a(bounds(*explanation.shapeA)),
          m_b(bounds(*explanation.shapeB))
    {
    }

    void intervals(Vec2 direction, Step::Kind kind) const
    {
        const Vec2 origin{m_a.left, m_a.top};
        const auto start = [&](const Box& box) { return dot(Vec2{box.left, box.top} - origin, direction); };
        const auto end = [&](const Box& box) { return dot(Vec2{box.right, box.bottom} - origin, direction); };
        const QPointF middle = shadows({direction, start(m_a), end(m_a), start(m_b), end(m_b)}, origin);
        const auto step = std::ranges::find(m_explanation.steps, kind, &Step::kind);
        if (step != m_explanation.steps.end()) {
            m_labels.add(namedFormula(*step), middle, step->holds ? m_theme.overlap : m_theme.apart,
                         Labels::Rank::Aside);
        }
    }

    /// Each radius runs beside the center line, so that their sum can be held against it.
    void radii() const
    {
        const Vec2 along = unitOr(m_contact.centerB - m_contact.centerA, {1, 0});
        const Vec2 aside = perpendicular(along) * (6 / m_camera.zoom);
        const auto radius = [&](Vec2 from, Vec2 direction, double size, const QColor& color) {
            bar(from, from + direction * size, color, 2);
            m_labels.add(Text::tr("radius %1").arg(fixed(size)), m_camera.toView(from + direction * (size / 3)), color,
                         Labels::Rank::Aside);
        };
        radius(m_contact.centerA + aside, along, m_a.width() / 2, m_theme.first);
        radius(m_contact.centerB - aside, -along, m_b.width() / 2, m_theme.second);
    }

    /// An axis is shown only where one decides. That of two convex pieces does not tell the way out of a concave shape.
    void shapes() const
    {
        if (const auto step = std::ranges::find_if(m_explanation.steps, &Step::decides);
            step != m_explanation.steps.end() && step->kind == Step::Kind::Axis) {
            const Axis& axis = m_explanation.axes[step->axis];
            const double shared = std::min(axis.endA, axis.endB) - std::max(axis.startA, axis.startB);
            Text text = axis.overlap > 0 ? Text::tr("shadows overlap by %1") : Text::tr("shadows are %1 apart");
            text = shared < axis.overlap - touchDepth ? Text::tr("one shadow lies within the other, %1 long") : text;
            m_labels.add(text.arg(fixedNonZero(std::abs(shared))), shadows(axis, m_explanation.origin),
                         axis.overlap > 0 ? m_theme.overlap : m_theme.apart, Labels::Rank::Aside);
        }
        if (m_contact.hit) {
            const QPointF from = m_camera.toView(m_contact.centerB);
            const QPointF to = m_camera.toView(m_contact.centerB + m_contact.normal * m_contact.depth);
            drawArrow(m_painter, from, to, m_theme.ink, m_theme.paper);
            m_labels.keepClear(QRectF(from, to).normalized().adjusted(-4, -4, 4, 4));
            m_labels.add(Text::tr("way out %1").arg(fixedNonZero(m_contact.depth)), to, m_theme.ink,
                         Labels::Rank::Aside);
        } else if (m_explanation.nearest) {
            const QPointF a = m_camera.toView((*m_explanation.nearest)[0]);
            const QPointF b = m_camera.toView((*m_explanation.nearest)[1]);
            strokeWithHalo(m_painter, linePath(a, b), QPen(m_theme.ink, 1.5), m_theme.paper);
            m_labels.keepClear(QRectF(a, b).normalized().adjusted(-10, -10, 10, 10));
            drawDot(m_painter, a, m_theme.first, m_theme.paper);
            drawDot(m_painter, b, m_theme.second, m_theme.paper);
            m_labels.add(Text::tr("gap %1").arg(fixedNonZero(m_contact.gap)), (a + b) / 2, m_theme.ink,
                         Labels::Rank::Aside);
        }
    }

private:
    void bar(Vec2 from, Vec2 to, const QColor& color, double width = 3) const
    {
        strokeWithHalo(m_painter, linePath(m_camera.toView(from), m_camera.toView(to)),
                       QPen(color, width, Qt::SolidLine, Qt::FlatCap), m_theme.paper);
        constexpr int samples = 12;
        for (int i = 0; i <= samples; ++i) {
            m_labels.keepClear(QRectF(m_camera.toView(from + (to - from) * i / samples) - QPointF(2, 2), QSizeF(4, 4)));
        }
    }

    /// Draws both shadows on a line beside the pair, and gives the point between their facing ends.
    [[nodiscard]] QPointF shadows(const Axis& axis, Vec2 origin) const
    {
        const double pixel = 1 / m_camera.zoom;
        const double inner = (std::max(axis.startA, axis.startB) + std::min(axis.endA, axis.endB)) / 2;
        const auto reachOf = [&](Vec2 side) {
            const auto reach = [&](const Box& box) {
                return dot(box.center() - origin, side) + length(Vec2{side.x * box.width(), side.y * box.height()}) / 2;
            };
            return std::max(reach(m_a), reach(m_b)) + 30 * pixel;
        };
        // Below or right of the pair, clear of the rotation handle, unless that is out of view.
        Vec2 side = perpendicular(axis.direction);
        side = side.y + side.x / 4 < 0 ? -side : side;
        if (!m_camera.viewRect().contains(
                m_camera.toView(origin + side * (reachOf(side) + 12 * pixel) + axis.direction * inner))) {
            side = -side;
        }
        const double offset = reachOf(side);
        const auto at = [&](double along, double aside) { return origin + axis.direction * along + side * aside; };

        m_painter.setPen(QPen(m_theme.apart, 1));
        m_painter.drawLine(m_camera.toView(at(std::min(axis.startA, axis.startB) - 20 * pixel, offset)),
                           m_camera.toView(at(std::max(axis.endA, axis.endB) + 20 * pixel, offset)));
        const auto shadow = [&](double start, double end, const Box& box, double shift, const QColor& color) {
            m_painter.setPen(QPen(withAlpha(color, 150), 1, Qt::DotLine));
            for (const double along : {start, end}) {
                m_painter.drawLine(m_camera.toView(at(along, dot(box.center() - origin, side))),
                                   m_camera.toView(at(along, offset + shift)));
            }
            bar(at(start, offset + shift), at(end, offset + shift), color);
        };
        shadow(axis.startA, axis.endA, m_a, -3 * pixel, m_theme.first);
        shadow(axis.startB, axis.endB, m_b, 3 * pixel, m_theme.second);
        const QPointF middle = m_camera.toView(at(inner, offset));
        m_labels.keepClear(QRectF(middle - QPointF(10, 10), QSizeF(20, 20)));
        return middle;
    }

    QPainter& m_painter;
    const Camera& m_camera;
    const Theme& m_theme;
    const Explanation& m_explanation;
    const SpriteContact& m_contact;
    Labels& m_labels;
    Box m_a;
    Box m_b;
};

void paintVerdict(QPainter& painter, const Camera& camera, const Theme& theme, const Explanation& explanation,
                  Labels& labels)
{
    if (!explanation.contact) {
        return;
    }
    const SpriteContact& contact = *explanation.contact;
    const auto radii = std::ranges::find(explanation.steps, Step::Kind::Radii, &Step::kind);
    const bool withRadii = explanation.method == Method::Distance && radii != explanation.steps.end();
    const QString figures = withRadii ? namedFormula(*radii) : distanceText(contact);
    labels.add(relationName(contact.relation) + QStringLiteral(" · ") + figures,
               paintCenterLine(painter, camera, theme, contact), theme.color(contact.relation), Labels::Rank::Main);
    for (const Vec2 center : {contact.centerA, contact.centerB}) {
        labels.keepClear(QRectF(camera.toView(center) - QPointF(5, 5), QSizeF(10, 10)));
    }
}

void paintEvidence(QPainter& painter, const Camera& camera, const Theme& theme, const Explanation& explanation,
                   Labels& labels)
{
    if (!explanation.contact || !explanation.shapeA || !explanation.shapeB) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const Evidence evidence(painter, camera, theme, explanation, labels);
    switch (explanation.method) {
    case Method::Span: evidence.intervals({1, 0}, Step::Kind::SpanReach); break;
    case Method::Box:
        evidence.intervals({1, 0}, Step::Kind::BoxX);
        evidence.intervals({0, 1}, Step::Kind::BoxY);
        break;
    case Method::Distance: evidence.radii(); break;
    case Method::Shape: evidence.shapes(); break;
    case Method::Pixel: break; // The shared pixels are their own evidence.
    }
}

} // namespace

void paintExplanation(QPainter& painter, const Camera& camera, const Theme& theme, const Explanation& explanation,
                      bool evidence, Labels& labels)
{
    paintVerdict(painter, camera, theme, explanation, labels);
    if (evidence) {
        paintEvidence(painter, camera, theme, explanation, labels);
    }
}

} // namespace graze::app
