#include "document/pair_study.h"
#include "document/stepper.h"
#include "drawing/paths.h"
#include "driven_editor.h"
#include "large_content.h"

#include <graze/experimental/crowd.h>
#include <graze/experimental/polylines.h>

/// How long the window's thread is held while large sprites meet. The answers that come from other threads are compared
/// with the library's own.
namespace graze::bench {

using namespace app;

namespace {

constexpr int nudges = 20;
constexpr int dragSteps = 60;

/// The second overlaps the first by about a half.
Scene pairScene(Asset first, Asset second, Method method)
{
    const Vec2 size = first.frameSize();
    Scene scene{.settings = {.world = {1.5 * size.x, 1.25 * size.y}, .method = method}};
    scene.sprites = {
        {.name = "a", .asset = std::move(first), .color = {110, 160, 220}},
        {.name = "b", .asset = std::move(second), .position = {0.4 * size.x, 0.2 * size.y}, .color = {230, 170, 90}}};
    return scene;
}

Scene outlineScene(Outline kind)
{
    return pairScene(outlineAsset(largeOutline(kind, 4096, 1)), outlineAsset(largeOutline(kind, 4096, 2)),
                     Method::Shape);
}

class PairBench {
public:
    PairBench(Scene scene, std::string name) : m_name(std::move(name))
    {
        m_editor.open(std::move(scene));
        m_editor.busyAfter([&] { workspace().document().select({1}); });
    }

    void nudge(const std::string& work = "A nudge")
    {
        const Vec2 start = moved().position;
        reportWaits(work, m_name, m_editor.busyAfterEach(nudges, [&](int) { m_editor.key(Qt::Key_Right); }));
        require(moved().position == start + Vec2{nudges, 0}, "the keys move the sprite");
        requireExplanation();
    }

    void drag(const std::string& work = "A step of a drag")
    {
        const Vec2 start = moved().position;
        const Shape shape = moved().asset->collidersOrDefault().front().shape(moved().asset->frameSize());
        const Vec2 grip =
            isPolyline(shape) ? start + std::get<Polygon>(shape).points[3000] : frameBounds(moved()).center();
        const QPointF at = m_editor.canvas().camera().toView(grip);
        m_editor.mouse(QTest::MousePress, at);
        reportWaits(work, m_name, m_editor.busyAtFrameRate(dragSteps, [&](int i) {
            m_editor.mouse(QTest::MouseMove, at + QPointF(12 + i, i / 2.0));
        }));
        m_editor.busyAfter([&] { m_editor.mouse(QTest::MouseRelease, at + QPointF(12 + dragSteps, dragSteps / 2.0)); });
        require(moved().position != start, "the mouse drags the sprite");
        requireExplanation();
    }

    /// Outward, which keeps the outline valid.
    void dragVertex()
    {
        const auto farthest = [&] {
            const auto& points = std::get<Polygon>(moved().asset->colliders->front().geometry).points;
            return std::ranges::max(points, {}, &Vec2::x);
        };
        const Vec2 start = farthest();
        Waits waits{{m_editor.busyAfter([&] { m_editor.key(Qt::Key_E); })}};
        m_editor.busyAfter([&] { workspace().bench().pick({.parts = {{}}, .vertices = {}}); });
        const QPointF at = m_editor.canvas().camera().toView(moved().position + start);
        const Waits steps = m_editor.busyAtFrameRate(20, [&](int i) {
            m_editor.mouse(i == 0 ? QTest::MousePress : QTest::MouseMove, at + QPointF(4.0 * i, 0));
        });
        waits.times.insert(waits.times.end(), steps.times.begin(), steps.times.end());
        require(workspace().document().isBusy(), "a vertex is being dragged");
        reportWaits("Editing colliders: entering, and a vertex's drag", m_name, waits);
        m_editor.key(Qt::Key_Escape);
        m_editor.mouse(QTest::MouseRelease, at);
        m_editor.busyAfter([&] { workspace().setEditsColliders(false); });
    }

    void zoom()
    {
        Navigator& navigator = m_editor.canvas().navigator();
        const double least = navigator.camera().zoom;
        reportWaits("A step of a zoom", m_name,
                    m_editor.busyAfterEach(10, [&](int i) { navigator.zoomTo(least * std::exp2((i + 1) / 2.0)); }));
        m_editor.busyAfter([&] { m_editor.canvas().fitAll(); });
    }

    void changeMethod()
    {
        const Method method = workspace().scene().settings.method;
        reportWaits("Keys 1 to 5", m_name,
                    m_editor.busyAfterEach(5, [&](int i) { m_editor.key(static_cast<Qt::Key>(Qt::Key_1 + i)); }));
        require(workspace().scene().settings.method == Method::Pixel, "the keys change the method");
        requireExplanation();
        m_editor.busyAfter([&] { workspace().setMethod(method); });
    }

    void listContacts()
    {
        m_editor.busyAfter([&] { m_editor.window().docks().open(Dock::Contacts); });
        nudge("A nudge, with the contacts listed");
        m_editor.busyAfter([&] { m_editor.window().docks().close(Dock::Contacts); });
    }

    void stepThrough(std::initializer_list<Algorithm> algorithms)
    {
        Stepper& stepper = workspace().stepper();
        Waits waits{{m_editor.busyAfter([&] { workspace().setShowsLab(true); })}};
        for (const Algorithm algorithm : algorithms) {
            const std::vector<Action> actions{[&] { stepper.setAlgorithm(algorithm); },
                                              [&] { m_editor.key(Qt::Key_N); }, [&] { stepper.goTo(lastStep); },
                                              [&] { m_editor.key(Qt::Key_Left); }};
            for (const Action& action : actions) {
                waits.times.push_back(m_editor.busyAfter(action));
            }
            const Result<Trace> expected = trace(workspace().world(), stepper.input().value());
            require(expected ? stepper.isAtEnd() && stepper.trace()->stepCount == expected->stepCount
                             : stepper.problem().has_value(),
                    "the Lab shows the library's trace");
        }
        reportWaits("The Lab: an algorithm, a step, the end, a nudge", m_name, waits);
        m_editor.busyAfter([&] { workspace().setShowsLab(false); });
    }

    void play()
    {
        const Waits waits = m_editor.busyAtFrameRate(dragSteps, [&](int i) {
            if (i == 0) {
                m_editor.key(Qt::Key_F5);
            }
        });
        m_editor.busyAfter([&] { workspace().player().pause(); });
        require(workspace().player().timeline()->length() > 0, "the scene is played");
        reportWaits("A frame of play", m_name, waits);
        m_editor.busyAfter([&] { workspace().player().stop(); });
    }

private:
    Workspace& workspace() { return m_editor.workspace(); }
    const Sprite& moved() { return workspace().scene().sprites[1]; }

    void requireExplanation()
    {
        const Explanation* shown = workspace().explanation();
        const std::optional<SpriteContact> expected =
            workspace().world().measure({0, 1}, workspace().scene().settings.method);
        require(shown != nullptr && shown->contact && expected && shown->contact->depth == expected->depth &&
                    shown->contact->area == expected->area && shown->contact->centerB == expected->centerB,
                "the window shows the library's answer");
    }

    DrivenEditor m_editor;
    std::string m_name;
};

void workWith(Scene scene, const std::string& name, std::initializer_list<Algorithm> algorithms)
{
    scene.sprites[1].motion = Motion{.velocity = {-8, 0}};
    PairBench bench(std::move(scene), name);
    bench.nudge();
    bench.drag();
    bench.zoom();
    bench.changeMethod();
    bench.listContacts();
    bench.stepThrough(algorithms);
    bench.play();
}

void raggedArt()
{
    workWith(pairScene(raggedAsset(4096, 1, "/a.png"), raggedAsset(4096, 2, "/b.png"), Method::Pixel),
             "ragged 4,096 px art under pixel", {Algorithm::Pixels});
}

void outlines()
{
    workWith(outlineScene(Outline::Blob), "two ragged outlines of 4,096 points",
             {Algorithm::Sat, Algorithm::Gjk, Algorithm::Minkowski, Algorithm::PointInPolygon, Algorithm::Slabs,
              Algorithm::PushOut});
}

void otherOutlines()
{
    for (const auto& [kind, name] :
         {std::pair{Outline::Star, "spiky stars"}, std::pair{Outline::Terrain, "terrain polylines"}}) {
        PairBench bench(outlineScene(kind), std::string("two ") + name + " of 4,096 points");
        bench.nudge();
        bench.drag();
        bench.dragVertex();
    }
}

void broadPhases()
{
    PairBench(makeCrowd(CrowdLayout::Uniform, 2000), "2,000 sprites")
        .stepThrough(
            {Algorithm::Brute, Algorithm::Grid, Algorithm::Quadtree, Algorithm::SweepAndPrune, Algorithm::Tree});
}

} // namespace
} // namespace graze::bench

int main(int argc, char** argv)
{
    using namespace graze::bench;
    return runEditorBenchmarks(
        argc, argv, {{"ragged", raggedArt}, {"outlines", outlines}, {"other", otherOutlines}, {"lab", broadPhases}});
}
