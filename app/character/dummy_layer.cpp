#include "character/dummy_layer.h"

#include "drawing/paths.h"
#include "drawing/sprite_painter.h"
#include "words/move_text.h"

#include <graze/experimental/basics.h>
#include <graze/polygon.h>

#include <QPainter>

namespace graze::app {
namespace {

/// It is only looking, so it makes no undo step.
class DummyDrag final : public Gesture {
public:
    DummyDrag(MoveStudy& study, const Pointer& pointer)
        : m_study(study), m_before(study.setup()), m_start(study.place()), m_grab(pointer.world)
    {
    }
    ~DummyDrag() override
    {
        if (m_moved) {
            m_study.setSetup(m_before);
        }
    }

    void move(const Pointer& pointer) override
    {
        if (!pointer.dragged) {
            return;
        }
        const double step = frameSnapStep(pointer);
        const Vec2 by = onOneAxis(pointer.world - m_grab, pointer);
        DummySetup setup = m_before;
        setup.x = m_start.x + std::round(by.x / step) * step;
        setup.y = m_start.y + std::round(by.y / step) * step;
        // A hand that drags sideways strays a little, and must not lift the dummy off the ground.
        if (!pointer.has(Qt::ControlModifier) &&
            std::abs(m_start.y + by.y - m_study.usualHeight()) < 3 * pointer.slack()) {
            setup.y.reset();
        }
        m_moved = true;
        m_study.setSetup(setup);
    }

    bool release(const Pointer& pointer) override
    {
        move(pointer);
        m_moved = false;
        return true;
    }

    [[nodiscard]] Text hint() const override
    {
        return Text::tr("Drag to move. Shift: one axis. Ctrl: fractions of a pixel. Esc: cancel.");
    }

private:
    MoveStudy& m_study;
    DummySetup m_before;
    Vec2 m_start;
    Vec2 m_grab;
    bool m_moved = false;
};

Text dummyCaption(std::span<const ActiveFrame> landing)
{
    if (landing.empty()) {
        return Text::tr("dummy: out of reach");
    }
    const Text caption = isOneFrame(landing) ? Text::tr("dummy: hit on frame %1") : Text::tr("dummy: hit on frames %1");
    return caption.arg(frameListText(landing));
}

} // namespace

const Move* DummyLayer::shownMove() const
{
    const MoveStudy::Findings* findings = m_study.findings();
    return m_shown && findings != nullptr && findings->move ? &*findings->move : nullptr;
}

std::vector<Shape> DummyLayer::hurtboxes() const
{
    const Sprite dummy = m_study.dummy();
    std::vector<Shape> shapes;
    for (const Collider& collider : *dummy.asset->colliders) {
        if (collider.layer == m_study.findings()->duel.hurtLayer && collider.existsOn(dummy.frame)) {
            shapes.push_back(placed(collider.shape(dummy.asset->frameSize()), dummy.placement()));
        }
    }
    return shapes;
}

bool DummyLayer::isOnDummy(const Pointer& pointer) const
{
    if (shownMove() == nullptr) {
        return false;
    }
    Box area = boxAt(m_study.dummy().placement().anchor());
    for (const Shape& shape : hurtboxes()) {
        area = united(area, bounds(shape));
    }
    return meets(grown(area, 2 * pointer.slack()), boxAt(pointer.world));
}

std::unique_ptr<Gesture> DummyLayer::press(const Pointer& pointer)
{
    return isOnDummy(pointer) ? std::make_unique<DummyDrag>(m_study, pointer) : nullptr;
}

std::optional<Text> DummyLayer::hint(const Pointer& pointer) const
{
    if (!isOnDummy(pointer)) {
        return std::nullopt;
    }
    return Text::tr("Drag the dummy. The move lands wherever its pivot is in the tinted region.");
}

void DummyLayer::paint(QPainter& painter, const Sight& sight, Labels& labels, ArtCache& cache)
{
    if (shownMove() == nullptr) {
        return;
    }
    const QColor color = layerColor(m_workspace.scene().settings, m_study.findings()->duel.hitLayer);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintRegion(painter, sight);
    paintDummy(painter, sight, labels, cache, color);
    paintReach(painter, sight, labels, color);
    painter.restore();
}

void DummyLayer::paintRegion(QPainter& painter, const Sight& sight) const
{
    const Result<LandingRegion>& region = *m_study.findings()->region;
    if (!region) {
        return;
    }
    const QColor color = sight.theme.touching; // On its outline the two just touch.
    Camera fromPivot = sight.camera;
    fromPivot.origin = fromPivot.origin - m_study.findings()->duel.attacker.placement().anchor();
    // The outline hides the steps, and a smooth fill costs several times as much.
    // Overlapping pieces cost by the square of their number, so hundreds of them get only the outline.
    if (constexpr std::size_t mostFilled = 200; region->pieces.size() <= mostFilled) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillPath(pathOf(Region{region->pieces}, fromPivot), withAlpha(color, 22));
        painter.restore();
    }
    painter.strokePath(outlineOf(region->outline, fromPivot), QPen(withAlpha(color, 110), sight.hairline()));
}

void DummyLayer::paintDummy(QPainter& painter, const Sight& sight, Labels& labels, ArtCache& cache,
                            const QColor& color) const
{
    Sprite dummy = m_study.dummy();
    dummy.opacity = 0.3;
    if (dummy.asset->hasImage()) {
        paintSprite(painter, dummy, sight.camera, cache);
    }
    const std::vector<ActiveFrame> landing = m_study.framesThatLand();
    const bool isHitNow = std::ranges::find(landing, m_workspace.bench().frame(), &ActiveFrame::frame) != landing.end();
    const QColor line = landing.empty() ? sight.theme.apart : color;
    const QPointF pivot = sight.camera.toView(dummy.placement().anchor());
    QRectF area(pivot, QSizeF(1, 1));
    for (const Shape& shape : hurtboxes()) {
        const QPainterPath path = pathOf(shape, sight.camera);
        if (isHitNow && !isPolyline(shape)) {
            painter.fillPath(path, withAlpha(line, 28));
        }
        strokeWithHalo(painter, path, QPen(withAlpha(line, 190), 1, landing.empty() ? Qt::DashLine : Qt::SolidLine),
                       sight.theme.paper);
        area |= path.boundingRect();
    }
    drawDot(painter, pivot, line, sight.theme.paper);
    labels.avoid(area);
    if (const QPointF top(area.center().x(), area.top()); sight.camera.viewRect().contains(top)) {
        labels.add(dummyCaption(landing), top, line, Labels::Rank::Aside);
    }
}

void DummyLayer::paintReach(QPainter& painter, const Sight& sight, Labels& labels, const QColor& color) const
{
    const std::optional<double> end = m_study.farEnd();
    if (!end) {
        return;
    }
    // It runs below the frame, where it hides nothing, and thin lines lead up to the two pivots.
    const Sprite& character = m_study.findings()->duel.attacker;
    const Vec2 pivot = character.placement().anchor();
    const QPointF from = sight.camera.toView(pivot);
    const QPointF to = sight.camera.toView(pivot + Vec2{*end, m_study.findings()->duel.place().y});
    const double below = sight.camera.toView(frameBounds(character)).bottom() + 12;
    const double y = std::round(std::min(below, sight.camera.size.height() - 12)) + 0.5;
    const QPen leader(withAlpha(color, 110), sight.hairline(), Qt::DotLine);
    QPainterPath ruler = linePath({from.x(), y}, {to.x(), y});
    for (const QPointF top : {from, to}) {
        painter.strokePath(linePath({top.x(), std::clamp(top.y(), 0.0, sight.camera.size.height())}, {top.x(), y}),
                           leader);
        ruler.addPath(linePath({top.x(), y - 5}, {top.x(), y + 5}));
    }
    strokeWithHalo(painter, ruler, QPen(color, 1.5), sight.theme.paper);
    labels.add(Text::tr("reach %1").arg(shortNumber(std::abs(*end))), {(from.x() + to.x()) / 2, y}, color,
               Labels::Rank::Main);
}

} // namespace graze::app
