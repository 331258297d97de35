#include "canvas/hits_layer.h"

#include "drawing/text_size.h"
#include "words/text.h"

#include <graze/experimental/effort.h>

#include <QPainter>

#include <algorithm>

namespace graze::app {
namespace {

template <class Items, class Effort>
bool fitsInAFrame(const Items& items, Effort effortOf)
{
    double sum = 0;
    return std::ranges::all_of(items, [&](const auto& item) {
        sum += effortOf(item);
        return sum <= effortInAFrame;
    });
}

/// Moves what is too dear for this frame from the plan into another.
ContactPlan takeDearPart(ContactPlan& plan, const World& world)
{
    ContactPlan dear{.detail = plan.detail, .smooth = plan.smooth};
    const auto ofOutline = [&](const ContactPlan::Outline& outline) {
        return outlineEffort(world, outline.sprite) * (outline.full ? 1 : 0.2);
    };
    const auto ofPair = [&](Pair pair) { return contactEffort(world, pair); };
    if (!fitsInAFrame(plan.outlines, ofOutline)) {
        dear.outlines.swap(plan.outlines);
    }
    // Regions lie above outlines.
    if (!dear.outlines.empty() || !fitsInAFrame(plan.flat, ofPair) || !fitsInAFrame(plan.hatched, ofPair)) {
        dear.flat.swap(plan.flat);
        dear.hatched.swap(plan.hatched);
    }
    return dear;
}

} // namespace

HitsLayer::HitsLayer(std::function<void()> repaint)
    : m_picture(
          [worlds = ExcerptWorld()](const Order& order) mutable { return carryOut(order, worlds.of(order.excerpt)); },
          std::move(repaint))
{
}

HitsLayer::Order HitsLayer::orderFor(const Sight& sight, ContactPlan plan)
{
    std::vector<SpriteId*> ids;
    ids.reserve(plan.outlines.size() + 2 * (plan.flat.size() + plan.hatched.size()));
    for (ContactPlan::Outline& outline : plan.outlines) {
        ids.push_back(&outline.sprite);
    }
    for (std::vector<Pair>* pairs : {&plan.flat, &plan.hatched}) {
        for (Pair& pair : *pairs) {
            ids.insert(ids.end(), {&pair.a, &pair.b});
        }
    }
    std::vector<SpriteId> wanted(ids.size());
    std::ranges::transform(ids, wanted.begin(), [](const SpriteId* id) { return *id; });
    Excerpt excerpt(sight.world.scene(), std::move(wanted));
    for (SpriteId* id : ids) {
        *id = excerpt.inner(*id);
    }
    return {std::move(excerpt), std::move(plan), sight.camera, sight.theme, sight.pixelRatio};
}

HitsLayer::Painted HitsLayer::carryOut(const Order& order, const World& world)
{
    Painted painted{QImage((order.camera.size * order.pixelRatio).toSize(), QImage::Format_ARGB32_Premultiplied)};
    if (painted.image.isNull()) {
        return painted;
    }
    painted.image.setDevicePixelRatio(order.pixelRatio);
    painted.image.fill(Qt::transparent);
    QPainter painter(&painted.image);
    painted.contacts = paintPlan(painter, Sight(world, order.camera, order.theme, order.pixelRatio), order.plan);
    painter.end();
    for (SpriteContact& contact : painted.contacts.lines) {
        contact.pair = order.excerpt.outer(contact.pair);
    }
    return painted;
}

void HitsLayer::paint(QPainter& painter, const Sight& sight, ContactPlan plan, Labels& labels,
                      std::optional<Pair> explained)
{
    const ContactPlan dear = takeDearPart(plan, sight.world);
    paintContacts(painter, sight, plan, labels, explained);
    if (dear.outlines.empty() && dear.flat.empty() && dear.hatched.empty()) {
        m_picture.forget();
        return;
    }
    m_picture.ask(orderFor(sight, dear));
    paintLast(painter, sight, labels, explained);
}

void HitsLayer::paintLast(QPainter& painter, const Sight& sight, Labels& labels, std::optional<Pair> explained) const
{
    const auto* last = m_picture.last();
    if (last == nullptr || !last->answer) {
        return;
    }
    // A lesson may have hidden the verdict since.
    if (const ContactPlan& plan = last->question->plan;
        !sight.showsHits && !(plan.flat.empty() && plan.hatched.empty())) {
        return;
    }
    const Camera& then = last->question->camera;
    painter.save();
    painter.setOpacity(isLate() ? lateOpacity : 1);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    if (then == sight.camera) {
        painter.drawImage(QPointF(), last->answer->image);
    } else {
        painter.drawImage(sight.camera.toView(then.visible()), last->answer->image);
    }
    paintCenterLines(painter, sight, last->answer->contacts, labels, explained);
    painter.restore();
}

void paintLateBadge(QPainter& painter, const Sight& sight, Labels& labels)
{
    const QString text = Text::tr("Last answer · updating…");
    painter.setFont(scaledFont(12));
    const QRectF badge(scaled(8), scaled(8), painter.fontMetrics().horizontalAdvance(text) + scaled(20), scaled(24));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(sight.theme.apart, 1));
    painter.setBrush(withAlpha(sight.theme.paper, 240));
    painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
    painter.setPen(sight.theme.ink);
    painter.drawText(badge, Qt::AlignCenter, text);
    labels.keepClear(badge);
}

} // namespace graze::app
