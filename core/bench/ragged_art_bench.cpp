// Two sprites of large ragged art under `pixel`, as one is dragged: what each answer costs, and how that grows.

#include "harness.h"
#include "large_content.h"

#include <graze/explain.h>
#include <graze/threads.h>
#include <graze/world.h>

#include <malloc.h>

namespace graze::bench {
namespace {

/// The larger has ten times the pixels.
constexpr std::array<int, 2> sides{1296, 4096};
constexpr int dragSteps = 24;

struct Stance {
    const char* name;
    double rotation = 0;
    double scale = 1;
};

/// The contract's rule, asked of one pixel.
bool covers(const Sprite& sprite, const Placement& placement, Vec2 center)
{
    const Image& image = *sprite.asset->art->image;
    const Vec2 at = placement.toFrame(center);
    return at.x >= 0 && at.y >= 0 && at.x < image.width && at.y < image.height &&
           image.pixels[std::size_t(at.y) * image.width + std::size_t(at.x)] >> 24 >= 128;
}

/// The first sprite is upright at the origin.
double countOneByOne(const Scene& scene)
{
    const Image& image = *scene.sprites[0].asset->art->image;
    const Placement placement = scene.sprites[1].placement();
    double count = 0;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const bool opaque = image.pixels[std::size_t(y) * image.width + x] >> 24 >= 128;
            count += opaque && covers(scene.sprites[1], placement, {x + 0.5, y + 0.5}) ? 1 : 0;
        }
    }
    return count;
}

/// What the library kept of art that is gone goes at its next look at any, so this takes one first.
double heapBytes()
{
    static const Sprite sprite{.asset = raggedAsset(512, 1)};
    const Scene scene{.settings = {.method = Method::Pixel}, .sprites = {sprite, sprite}};
    keep(World(scene).hitCount());
    const struct mallinfo2 heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd);
}

/// In ms, each at the slowest place of the drag.
struct Costs {
    double firstUpdate = 0; ///< With art that nothing has read yet.
    double update = 0;
    double contact = 0;
    double region = 0;
    double explanation = 0;
    double oneByOne = 0;
    double bytes = 0;
};

Costs costsOfDrag(const std::array<Image, 2>& images, const Stance& stance)
{
    Scene scene{.settings = {.method = Method::Pixel}};
    for (const Image& image : images) {
        scene.sprites.push_back(
            {.asset = Asset{.art = Art{.file = "/ragged.png", .image = std::make_shared<const Image>(image)}}});
    }
    Sprite& dragged = scene.sprites[1];
    dragged.rotation = stance.rotation;
    dragged.scale = stance.scale;
    const double side = images[0].width;
    const auto place = [&](int step) {
        const double away = side * (1 - double(step) / dragSteps);
        dragged.position = Vec2{std::round(away), std::round(0.6 * away)} + Vec2{side, side} * ((1 - stance.scale) / 2);
    };
    place(0);
    World world(scene);
    const auto update = [&] {
        world.update(std::array<SpriteId, 1>{1});
        keep(world.hitCount());
    };
    const auto noteWorst = [](double& worst, double ms) { worst = std::max(worst, ms); };

    const double bytesBefore = heapBytes();
    Costs costs;
    for (int step = 1; step <= dragSteps; ++step) {
        place(step);
        noteWorst(costs.firstUpdate, timeMs(update));
        noteWorst(costs.update, bestOf(update, 3));
        SpriteContact contact;
        noteWorst(costs.contact, bestOf([&] { contact = world.measure({0, 1}, Method::Pixel).value(); }, 2));
        require(contact.hit == (world.hitCount() == 1) && contact.hit == (contact.area > 0), "the verdict");
        if (step % 8 == 0) {
            noteWorst(costs.region, bestOf([&] { keep(world.region(contact)); }, 2));
            noteWorst(costs.explanation, bestOf([&] { keep(explain(world, {0, 1})); }, 2));
            double area = 0;
            noteWorst(costs.oneByOne, timeMs([&] { area = countOneByOne(scene); }));
            require(contact.area == area, "the shared pixels");
        }
    }
    costs.bytes = heapBytes() - bytesBefore;
    return costs;
}

void reportGrowth(const std::string& work, const Stance& stance, double small, double large, const char* unit = "")
{
    printRow({work + ", 10 times the pixels", stance.name, "1,296 px"}, figure(large) + unit, figure(small) + unit,
             figure(large / small), "<= 13", large / small <= 13);
}

void runRaggedArt()
{
    const std::array<Image, 2> smallArt{raggedImage(sides[0], 1), raggedImage(sides[0], 2)};
    const std::array<Image, 2> largeArt{raggedImage(sides[1], 1), raggedImage(sides[1], 2)};
    for (const Stance& stance : {Stance{"upright"}, Stance{"turned", 33}, Stance{"turned and scaled", 200, 1.37}}) {
        const Costs small = costsOfDrag(smallArt, stance);
        const Costs large = costsOfDrag(largeArt, stance);
        reportTime({"Ragged 4,096 px art: update and verdict", stance.name}, large.update, 2);
        reportTime({"The same, with art that is read for the first time", stance.name}, large.firstUpdate);
        reportRatio({"Contact and area", stance.name, "pixel by pixel"}, {large.contact, large.oneByOne}, 5);
        reportGrowth("Update", stance, small.update, large.update);
        reportGrowth("Contact and area", stance, small.contact, large.contact);
        reportGrowth("Region", stance, small.region, large.region);
        reportGrowth("Explanation", stance, small.explanation, large.explanation);
        reportGrowth("Memory beside the images", stance, small.bytes / 1024, large.bytes / 1024, " KiB");
    }
}

} // namespace
} // namespace graze::bench

int main() // NOLINT(bugprone-exception-escape)
{
    graze::setThreadCount(1);
    graze::bench::runRaggedArt();
}
