#pragma once

#include "document/excerpt.h"
#include "document/last_answer.h"
#include "drawing/contact_painter.h"

#include <QImage>

namespace graze::app {

/// Paints the canvas's outlines and overlap regions. Those that would hold up the frame are painted into a picture on
/// another thread, and the last such picture stands in until the next comes.
class HitsLayer {
public:
    explicit HitsLayer(std::function<void()> repaint);

    /// As `paintContacts`.
    void paint(QPainter& painter, const Sight& sight, ContactPlan plan, Labels& labels, std::optional<Pair> explained);
    /// After a change of ids.
    void forget() { m_picture.forget(); }
    [[nodiscard]] bool isLate() const { return m_picture.isLate(); }

private:
    struct Order {
        Excerpt excerpt;
        ContactPlan plan; ///< In the excerpt's ids.
        Camera camera;
        Theme theme;
        double pixelRatio = 1;
        bool operator==(const Order&) const = default;
    };
    struct Painted {
        QImage image;
        PaintedContacts contacts; ///< In the whole scene's ids.
    };

    [[nodiscard]] static Order orderFor(const Sight& sight, ContactPlan plan);
    [[nodiscard]] static Painted carryOut(const Order& order, const World& world);
    void paintLast(QPainter& painter, const Sight& sight, Labels& labels, std::optional<Pair> explained) const;

    LastAnswer<Order, Painted> m_picture;
};

/// How strongly an answer is drawn while the next one is late.
inline constexpr double lateOpacity = 0.45;

/// Says in a corner that the answer on show is the last one.
void paintLateBadge(QPainter& painter, const Sight& sight, Labels& labels);

} // namespace graze::app
