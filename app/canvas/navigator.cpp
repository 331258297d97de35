#include "canvas/navigator.h"

#include <graze/experimental/basics.h>
#include <graze/limits.h>

#include <QWheelEvent>

namespace graze::app {
namespace {

double allowedZoom(double zoom)
{
    return std::clamp(zoom, 1e-5, 256.0);
}

} // namespace

void Navigator::resize(QSizeF size)
{
    const Vec2 center = m_camera.visible().center();
    m_camera.size = size;
    if (m_fitted) {
        fit(Box(m_fitted->first), m_fitted->second);
    } else {
        m_camera.centerOn(center);
        finishMove();
    }
}

void Navigator::returnTo(const Bookmark& view)
{
    m_camera.zoom = view.zoom;
    m_camera.centerOn(view.center);
    m_fitted = view.fitted;
    resize(m_camera.size);
}

void Navigator::panBy(QPointF move)
{
    m_camera.origin = m_camera.toWorld(-move);
    finishMove();
}

void Navigator::zoomTo(double zoom, QPointF fixed)
{
    const Vec2 point = m_camera.toWorld(fixed);
    m_camera.zoom = allowedZoom(zoom);
    m_camera.origin = point - Vec2{fixed.x(), fixed.y()} / m_camera.zoom;
    finishMove();
}

void Navigator::scroll(const QWheelEvent& event)
{
    const bool fingers = event.deviceType() == QInputDevice::DeviceType::TouchPad ||
                         event.phase() != Qt::NoScrollPhase || event.angleDelta().x() != 0;
    if (fingers && !event.modifiers().testFlag(Qt::ControlModifier)) {
        panBy(event.pixelDelta().isNull() ? event.angleDelta() / 2 : event.pixelDelta());
    } else {
        zoomTo(m_camera.zoom * std::exp2(event.angleDelta().y() / 480.0), event.position());
    }
}

void Navigator::fit(const Box& area, double largestZoom)
{
    const double zoom = std::min(m_camera.zoomToFit(area, 16), largestZoom);
    // Art is sharpest at 100%, which is worth a little more margin, and large pixels at a whole multiple.
    m_camera.zoom = allowedZoom((zoom > 1 && zoom < 1.25) || zoom > 4 ? std::floor(zoom) : zoom);
    m_camera.centerOn(area.center());
    finishMove();
    m_fitted = {area, largestZoom};
}

void Navigator::reveal(const Box& area, double smallest)
{
    const double needed = smallest / std::max(area.width(), area.height());
    const double zoom = std::min(m_camera.zoom < needed ? std::exp2(std::ceil(std::log2(needed))) : m_camera.zoom,
                                 m_camera.zoomToFit(area, 50));
    if (zoom != m_camera.zoom || !m_camera.viewRect().contains(m_camera.toView(area))) {
        m_camera.zoom = allowedZoom(zoom);
        m_camera.centerOn(area.center());
    }
    finishMove();
}

void Navigator::panTo(const Box& area)
{
    if (const Box seen = sharedBox(area, m_camera.visible()); seen.width() <= 0 || seen.height() <= 0) {
        m_camera.centerOn(area.center());
        finishMove();
    }
}

void Navigator::finishMove()
{
    const auto kept = [&](double origin, double size) {
        const double half = size / 2 / m_camera.zoom;
        const double within = std::clamp(origin + half, -2 * limits::coordinate, 2 * limits::coordinate) - half;
        // On whole view pixels, art at 100% is not blurred.
        return std::round(within * m_camera.zoom) / m_camera.zoom;
    };
    m_camera.origin = {kept(m_camera.origin.x, m_camera.size.width()), kept(m_camera.origin.y, m_camera.size.height())};
    m_fitted.reset();
    emit moved();
}

} // namespace graze::app
