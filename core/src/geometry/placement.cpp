#include <graze/experimental/basics.h>

namespace graze {

Vec2 directionOf(double degrees)
{
    const double turn = std::fmod(degrees, 360);
    if (std::fmod(turn, 90) == 0) {
        constexpr std::array<Vec2, 4> quarters{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        return quarters[static_cast<std::size_t>(turn / 90 + 4) % 4];
    }
    return {std::cos(toRadians(turn)), std::sin(toRadians(turn))};
}

Placement::Placement(Vec2 position, Vec2 pivot, double scale, double rotation, bool flipX, bool flipY)
    : m_anchor(position + pivot * scale), m_pivot(pivot), m_scale(scale)
{
    const Vec2 axis = rotation == 0 ? Vec2{1, 0} : directionOf(rotation);
    m_xAxis = flipX ? -axis : axis;
    m_yAxis = flipY ? -perpendicular(axis) : perpendicular(axis);
}

Box frameBounds(Vec2 size, const Placement& placement)
{
    const Vec2 center = placement.toWorld(size / 2);
    const Vec2 across = placement.turn({size.x, 0});
    const Vec2 down = placement.turn({0, size.y});
    const Vec2 half =
        Vec2{std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)} * (placement.scale() / 2);
    return {center.x - half.x, center.y - half.y, center.x + half.x, center.y + half.y};
}

} // namespace graze
