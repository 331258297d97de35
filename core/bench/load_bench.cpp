#include "harness.h"

#include <graze/experimental/crowd.h>
#include <graze/experimental/paths.h>
#include <graze/files.h>

#include <nlohmann/json.hpp>

#include <fstream>
#include <random>

#if defined(__APPLE__)
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

namespace {

/// What is allocated at once, by the allocator's own count. It is off while anything is timed.
struct HeapMeter {
    bool isOn = false;
    std::ptrdiff_t bytes = 0;
    std::ptrdiff_t peak = 0;

    void add(void* block, int sign)
    {
        if (!isOn || block == nullptr) {
            return;
        }
#if defined(__APPLE__)
        const std::size_t size = malloc_size(block);
#elif defined(_WIN32)
        const std::size_t size = _msize(block);
#else
        const std::size_t size = malloc_usable_size(block) + sizeof(std::size_t);
#endif
        bytes += sign * static_cast<std::ptrdiff_t>(size);
        peak = std::max(peak, bytes);
    }
} heapMeter;

} // namespace

[[gnu::noinline]] void* operator new(std::size_t size)
{
    void* block = std::malloc(std::max<std::size_t>(size, 1));
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    heapMeter.add(block, 1);
    return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept
{
    heapMeter.add(block, -1);
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept
{
    operator delete(block);
}

namespace graze::bench {
namespace {

constexpr std::size_t spritesToLoad = 100'000;

double peakMiB(const std::function<void()>& work)
{
    heapMeter = {.isOn = true};
    work();
    heapMeter.isOn = false;
    return static_cast<double>(heapMeter.peak) / (1 << 20);
}

/// The costliest kind of file: no two sprites share an asset or a motion.
Scene withOwnAssets(Scene scene)
{
    std::mt19937 random(1);
    std::uniform_real_distribution<double> side(32, 64);
    for (Sprite& sprite : scene.sprites) {
        sprite.asset = Asset{.width = side(random), .height = side(random), .colliders = sprite.asset->colliders};
        sprite.motion = Motion{.velocity = {side(random) - 48, side(random) - 48}};
    }
    scene.assets.clear();
    return scene;
}

/// A level as it is drawn: a few named assets, at rest on whole pixels.
Scene withNamedAssets(Scene scene)
{
    scene.assets = {Asset{.name = "wall", .width = 64, .height = 32},
                    Asset{.name = "crate", .width = 32, .height = 32}};
    for (std::size_t i = 0; i < scene.sprites.size(); ++i) {
        Sprite& sprite = scene.sprites[i];
        sprite = {.name = sprite.name,
                  .asset = scene.assets[i % 2],
                  .position = {std::round(sprite.position.x), std::round(sprite.position.y)}};
    }
    return scene;
}

void benchLoading(const std::string& kind, const Scene& scene)
{
    const std::string name = "graze-bench-" + std::to_string(std::random_device()()) + ".graze";
    const std::filesystem::path file = std::filesystem::temp_directory_path() / name;
    const std::string text = sceneText(scene, "");
    std::ofstream(file, std::ios::binary) << text;
    const std::string label = kind + ", 100,000";

    // The peer is timed on text that is already in memory, and measured on a stream, which spares it that text.
    // Neither side is timed while it frees its result.
    Result<LoadedScene> ours;
    nlohmann::json peer;
    const auto forget = [&] {
        ours = LoadedScene();
        peer = nullptr;
    };
    const auto load = [&] { ours = loadScene(utf8Path(file)); };
    const std::vector<double> times = bestOfEach({load, [&] { peer = nlohmann::json::parse(text); }}, 5, forget);
    require(ours && ours->scene == scene, "the scene that was loaded");
    require(peer["sprites"].size() == spritesToLoad && peer["sprites"].back()["x"] == scene.sprites.back().position.x,
            "the peer's document");
    reportRatio({"Load a scene, validated", label, "nlohmann " GRAZE_JSON_VERSION " DOM"}, {times[0], times[1]}, 1);

    forget();
    const double ourMiB = peakMiB(load);
    const double peerMiB = peakMiB([&] { peer = nlohmann::json::parse(std::ifstream(file, std::ios::binary)); });
    printRow({"Load a scene, peak memory", label, "nlohmann " GRAZE_JSON_VERSION " DOM"}, figure(ourMiB) + " MiB",
             figure(peerMiB) + " MiB", figure(peerMiB / ourMiB), ">= " + figure(2), peerMiB >= 2 * ourMiB);
    reportTime({"Write a scene", label}, bestOf([&] { keep(sceneText(scene, "")); }, 5), noTarget);
    std::filesystem::remove(file);
}

} // namespace
} // namespace graze::bench

int main()
{
    using namespace graze::bench;
    const graze::Scene crowd = graze::makeCrowd(graze::CrowdLayout::Uniform, spritesToLoad);
    benchLoading("uniform", crowd);
    benchLoading("named assets", withNamedAssets(crowd));
    benchLoading("an asset each", withOwnAssets(crowd));
}
