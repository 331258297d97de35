#include "harness.h"
#include "link/studio.h"

namespace graze::bench {
namespace {

using test::Cel;

constexpr int framesToSync = 4096;
constexpr int framesInTag = 64;

std::vector<Cel> manyAnimations()
{
    std::vector<Cel> cels;
    for (int first = 0; first < framesToSync; first += framesInTag) {
        const std::vector<Cel> more = test::poses(first, framesInTag, "move " + std::to_string(first));
        cels.insert(cels.end(), more.begin(), more.end());
    }
    return cels;
}

/// As it is after a save and an open, with a hitbox on each frame.
Scene sceneWithHitboxes(test::Studio& studio)
{
    Scene scene = openScene("/art/hero.json", studio.files()).value().scene;
    editAssets(scene, [](Asset asset) {
        std::vector<Collider> colliders(asset.frames);
        for (int frame = 0; frame < asset.frames; ++frame) {
            colliders[frame] = {.geometry = RectCollider{frame / 256.0, 2, 8, 8}, .frames = std::vector{frame}};
        }
        asset.colliders = std::move(colliders);
        return asset;
    });
    studio.texts["/art/hero.graze"] = sceneText(scene, "/art");
    return openScene("/art/hero.graze", studio.files()).value().scene;
}

/// The peer opens the edited sheet afresh. Neither side decodes a PNG, which would add the same time to both.
void benchSync(const std::string& label, const std::function<void(std::vector<Cel>&)>& edit, double target)
{
    test::Studio studio;
    std::vector<Cel> cels = manyAnimations();
    for (std::size_t frame = 0; frame < cels.size(); ++frame) {
        cels[frame].name = std::to_string(frame);
    }
    studio.exportSheet(cels);
    const Scene scene = sceneWithHitboxes(studio);
    edit(cels);
    studio.exportSheet(cels, 1);

    const Files files = studio.files();
    Result<SyncedScene> synced;
    Result<LoadedScene> imported;
    const std::vector<double> times = bestOfEach(
        {[&] { synced = syncScene(scene, files); }, [&] { imported = openScene("/art/hero.json", files); }}, 7, [&] {
            synced = SyncedScene();
            imported = LoadedScene();
        });
    require(imported && synced && synced->changes.size() == 1, "the sync");
    std::vector<std::optional<int>> frames(framesToSync);
    for (int frame = 0; frame < std::ssize(cels); ++frame) {
        if (!cels[frame].name.empty()) {
            frames[std::stoi(cels[frame].name)] = frame;
        }
    }
    require(synced->changes.front().frames == frames, "the frames that the sync found");
    reportRatio({"Sync 4,096 frames", label, "Importing them"}, {times[0], times[1]}, target);
}

/// In every animation, a frame is repainted, another removed, and one added. The last animation comes first.
void editSome(std::vector<Cel>& cels)
{
    for (int first = 0; first < framesToSync; first += framesInTag) {
        cels[first + 1].picture = test::retouched(cels[first + 1].picture);
        cels.erase(cels.begin() + first + 3);
        cels.insert(cels.begin() + first + 6, {test::pose(framesToSync + first), cels[first].tag});
    }
    std::rotate(cels.begin(), cels.end() - framesInTag, cels.end());
}

void resizeCanvas(std::vector<Cel>& cels)
{
    for (Cel& cel : cels) {
        cel.picture = test::moved(cel.picture, 3, 2, 36, 36);
    }
}

void repaintAll(std::vector<Cel>& cels)
{
    for (Cel& cel : cels) {
        test::fillBox(cel.picture, 15, 2, 2, 2, 0xffffffff);
    }
}

} // namespace
} // namespace graze::bench

int main()
{
    using namespace graze::bench;
    benchSync("192 edits, repacked", editSome, 1.0 / 3);
    benchSync("canvas resized", resizeCanvas, 1.0 / 3);
    benchSync("every frame repainted", repaintAll, 1.0 / 3);
}
