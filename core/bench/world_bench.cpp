#include "crowd_cases.h"
#include "harness.h"

#include <graze/experimental/inspect.h>
#include <graze/threads.h>

#include <optional>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace graze::bench {
namespace {

constexpr std::size_t targetCrowd = 100'000;
constexpr Box wholePlane{-1e8, -1e8, 1e8, 1e8};

void requireCurrent(const World& world)
{
    const World fresh(world.scene());
    require(std::equal(world.hits().begin(), world.hits().end(), fresh.hits().begin(), fresh.hits().end()),
            "the live world against a new one");
}

/// Drags sprite after sprite around a square, 4 px at a time.
class Dragger {
public:
    static constexpr int spritesPerRound = 100;
    static constexpr int stepsPerDrag = 100;

    Dragger(CrowdLayout layout, std::size_t count) : m_scene(makeCrowd(layout, count)), m_world(m_scene) {}

    void round()
    {
        constexpr std::array<Vec2, 4> sides{{{4, 0}, {0, 4}, {-4, 0}, {0, -4}}};
        for (int drag = 0; drag < spritesPerRound; ++drag) {
            m_sprite = (m_sprite + 7919) % m_scene.sprites.size();
            for (int step = 0; step < stepsPerDrag; ++step) {
                Vec2& position = m_scene.sprites[m_sprite].position;
                position = position + sides[step * 4 / stepsPerDrag];
                m_world.update({&m_sprite, 1});
                keep(m_world.hitCount());
            }
        }
    }

    [[nodiscard]] const World& world() const { return m_world; }

private:
    Scene m_scene;
    World m_world;
    SpriteId m_sprite = 0;
};

void benchDrag(const CrowdCase& crowd)
{
    setThreadCount(1);
    Dragger large(crowd.layout, targetCrowd);
    Dragger small(crowd.layout, 1'000);
    const Times times = race([&] { large.round(); }, [&] { small.round(); });
    requireCurrent(large.world());
    constexpr double updates = Dragger::spritesPerRound * Dragger::stepsPerDrag;
    reportRatio({"Update after one drag", crowd.nameAt(targetCrowd), "ours at 1,000"},
                {times.ours / updates, times.peer / updates}, 0.5);
}

/// Every `stride`th sprite moves.
void benchMoved(const std::string& work, const CrowdCase& crowd, std::size_t count, SpriteId stride)
{
    Scene scene = makeCrowd(crowd.layout, count);
    World world(scene);
    std::vector<SpriteId> moved(count / stride);
    std::ranges::generate(moved, [stride, index = SpriteId(0)]() mutable { return stride * index++; });
    const auto move = [&] {
        for (const SpriteId id : moved) {
            scene.sprites[id].position = scene.sprites[id].position + scene.sprites[id].motion->velocity;
        }
    };
    for (const unsigned threads : {1, 0}) {
        setThreadCount(threads);
        const double ms = bestOfEach({[&] { world.update(moved); }}, count == targetCrowd ? 9 : 2, move).front();
        reportTime({threads == 1 ? work : work + ", all threads", crowd.nameAt(count)}, ms, noTarget);
    }
    requireCurrent(world);
}

std::string nameUnder(Method method)
{
    return crowdCases[0].nameAt(targetCrowd) + ", " + std::string(methodId(method));
}

/// What the editor asks of the world for one move of the mouse, with a screenful or with everything in view.
void benchEditorQuestions(Method method)
{
    setThreadCount(0);
    Scene scene = makeCrowd(CrowdLayout::Uniform, targetCrowd);
    scene.settings.method = method;
    const std::string name = nameUnder(method);
    std::optional<World> world;
    reportTime({"Hits from scratch, all threads", name}, bestOf([&] { world.emplace(scene); }, 3), noTarget);
    for (const bool all : {false, true}) {
        const Box area = all ? wholePlane : Box{9000, 9000, 10920, 10080};
        const SpriteId dragged = 5;
        const double ms = bestOf([&] {
            scene.sprites[dragged].position.x += 3;
            world->update({&dragged, 1});
            keep(world->nearest(dragged));
            keep(world->hitsIn(area, 2000));
            for (const SpriteId sprite : world->spritesIn(area)) {
                keep(isHit(*world, sprite));
            }
        });
        reportTime({all ? "Questions of a frame, all in view" : "Questions of a frame, 1920 x 1080", name}, ms,
                   noTarget);
    }
}

void benchRefusal()
{
    const Scene scene = makeCrowd(CrowdLayout::Pile, targetCrowd);
    const double ms = bestOf([&] { require(World(scene).problem().has_value(), "the pile is past the limit"); }, 1);
    reportTime({"Refusal at the limit on contacts", pileCase.nameAt(targetCrowd)}, ms, 2000);
}

void benchWorldMemory([[maybe_unused]] const Scene& scene, [[maybe_unused]] const std::string& name)
{
#ifdef __GLIBC__
    const auto heapBytes = [] { return double(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double before = heapBytes();
    const World world(scene);
    keep(world.spritesIn(wholePlane));
    keep(isHit(world, 0));
    const double each = (heapBytes() - before) / double(scene.sprites.size());
    printRow({"Memory of the world, per sprite", name}, figure(each) + " B", "-", "-", "<= 200 B", each <= 200);
#endif
}

void benchWorldGrowth(const CrowdCase& crowd)
{
    setThreadCount(1);
    const Scene small = makeCrowd(crowd.layout, targetCrowd);
    const Scene large = makeCrowd(crowd.layout, 10 * targetCrowd);
    const auto check = [](const Scene& scene) {
        require(World(scene).forEachContact({}, keep<SpriteContact>).has_value(), "all contacts are listed");
    };
    const Times times = race([&] { check(large); }, [&] { check(small); }, 2);
    reportRatio({"All contacts of a loaded scene", crowd.nameAt(10 * targetCrowd), "ours at 100,000"}, times, 1.0 / 13);
    benchWorldMemory(large, crowd.nameAt(10 * targetCrowd));
}

} // namespace
} // namespace graze::bench

int main(int argc, char** argv)
{
    using namespace graze;
    using namespace graze::bench;
    const RowChoice choice(argc, argv);
    const auto moved = [&](const std::string& work, const CrowdCase& crowd, std::size_t count, SpriteId stride) {
        if (choice.wants(work, crowd.nameAt(count))) {
            benchMoved(work, crowd, count, stride);
        }
    };
    for (const CrowdCase& crowd : crowdCases) {
        if (choice.wants("Update after one drag", crowd.nameAt(targetCrowd))) {
            benchDrag(crowd);
        }
        moved("Exact hits after all moved", crowd, targetCrowd, 1);
        moved("Exact hits after one in twenty moved", crowd, targetCrowd, 20);
        if (choice.wants("All contacts of a loaded scene, Memory of the world", crowd.nameAt(10 * targetCrowd))) {
            benchWorldGrowth(crowd);
        }
    }
    moved("Exact hits after all moved", pileCase, 2'000, 1);
    for (const Method method : {Method::Span, Method::Box, Method::Distance, Method::Shape, Method::Pixel}) {
        if (choice.wants("Hits from scratch, Questions of a frame", nameUnder(method))) {
            benchEditorQuestions(method);
        }
    }
    if (choice.wants("Refusal at the limit on contacts", pileCase.nameAt(targetCrowd))) {
        benchRefusal();
    }
}
