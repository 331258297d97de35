#include <graze/experimental/crowd.h>
#include <graze/limits.h>

#include <algorithm>
#include <array>
#include <random>

namespace graze {
namespace {

constexpr int smallestSide = 32;
constexpr int largestSide = 64;
constexpr double giantScale = 30;
/// The bounds of two average sprites overlap in this many square pixels of relative position.
constexpr double areaPerOverlap = 96 * 96;
constexpr std::size_t spritesPerCluster = 500;

/// The same numbers with every standard library, which its distributions do not promise.
class CrowdDice {
public:
    explicit CrowdDice(unsigned seed) : m_engine(seed) {}

    double fraction() { return double(m_engine()) * 0x1p-32; }
    std::size_t below(std::size_t count) { return std::size_t(fraction() * double(count)); }
    Vec2 within(Vec2 size) { return {fraction() * size.x, fraction() * size.y}; }
    /// From -1 to 1 on each axis, and mostly near 0.
    Vec2 bell()
    {
        Vec2 sum;
        for (int roll = 0; roll < 3; ++roll) {
            sum = sum + within({2, 2});
        }
        return sum / 3 - Vec2{1, 1};
    }

private:
    std::mt19937 m_engine;
};

/// As many circles as rectangles.
std::vector<Shared<Asset>> crowdAssets(CrowdDice& dice)
{
    const Shared<std::vector<Collider>> circle = std::vector{Collider{.geometry = CircleCollider{}}};
    std::vector<Shared<Asset>> assets;
    for (int side = smallestSide; side <= largestSide; ++side) {
        const auto height = double(smallestSide + dice.below(largestSide - smallestSide + 1));
        assets.emplace_back(Asset{.width = side, .height = height});
        assets.emplace_back(Asset{.width = side, .height = side, .colliders = circle});
    }
    return assets;
}

/// In every direction, at up to 2 px a tick on each axis.
std::vector<Shared<Motion>> crowdMotions()
{
    std::vector<Shared<Motion>> motions;
    for (int x = -8; x <= 8; ++x) {
        for (int y = -8; y <= 8; ++y) {
            if (x != 0 || y != 0) {
                motions.emplace_back(Motion{.velocity = {x / 4.0, y / 4.0}, .walls = Motion::Walls::Bounce});
            }
        }
    }
    return motions;
}

/// The size of the area in which sprites have their top-left corners.
Vec2 crowdField(CrowdLayout layout, std::size_t count)
{
    const double area = areaPerOverlap * double(count);
    const auto square = [](double size) { return Vec2{std::sqrt(size), std::sqrt(size)}; };
    switch (layout) {
    case CrowdLayout::Uniform: return square(area);
    case CrowdLayout::Clustered: return square(area * 12);
    case CrowdLayout::MixedSizes: return square(area * 6);
    case CrowdLayout::Column: {
        const double width = std::max(256.0, area / (0.99 * limits::coordinate));
        return {width, area / width};
    }
    case CrowdLayout::Pile: break;
    }
    // Any two of the smallest circles overlap within this.
    return {smallestSide / 4.0, smallestSide / 4.0};
}

} // namespace

Scene makeCrowd(CrowdLayout layout, std::size_t count, unsigned seed)
{
    constexpr std::array<Color, 6> colors{
        {{86, 156, 214}, {78, 190, 160}, {230, 170, 80}, {200, 130, 200}, {150, 190, 90}, {140, 150, 230}}};
    CrowdDice dice(seed);
    const std::vector<Shared<Asset>> assets = crowdAssets(dice);
    const std::vector<Shared<Motion>> motions = crowdMotions();
    const Vec2 field = crowdField(layout, count);

    const double clusterReach = 0.95 * std::sqrt(areaPerOverlap * double(std::min(count, spritesPerCluster)));
    const Vec2 reach{clusterReach, clusterReach};
    std::vector<Vec2> clusters(layout == CrowdLayout::Clustered ? (count + spritesPerCluster - 1) / spritesPerCluster
                                                                : 0);
    std::generate(clusters.begin(), clusters.end(), [&] { return reach + dice.within(field - reach * 2); });

    Scene scene;
    scene.sprites.resize(count);
    Vec2 extent{largestSide, largestSide};
    for (std::size_t index = 0; index < count; ++index) {
        Sprite& sprite = scene.sprites[index];
        sprite.name = "s" + std::to_string(index + 1);
        sprite.asset = assets[dice.below(assets.size())];
        sprite.motion = motions[dice.below(motions.size())];
        sprite.color = colors[dice.below(colors.size())];
        sprite.scale = layout == CrowdLayout::MixedSizes && index % 100 == 0 ? giantScale : 1;
        const Vec2 at =
            clusters.empty() ? dice.within(field) : clusters[index % clusters.size()] + dice.bell() * clusterReach;
        sprite.position = Vec2{std::floor(at.x * 4), std::floor(at.y * 4)} / 4;
        const Vec2 corner = sprite.position + sprite.asset->frameSize() * sprite.scale;
        extent = {std::max(extent.x, corner.x), std::max(extent.y, corner.y)};
    }
    scene.settings.world = {std::ceil(extent.x), std::ceil(extent.y)};
    return scene;
}

} // namespace graze
