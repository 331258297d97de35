#include "drawing/paths.h"
#include "driven_editor.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/crowd.h>
#include <graze/pair_finder.h>
#include <graze/threads.h>

#include <QApplication>
#include <QGraphicsEllipseItem>

/// The editor on crowds.
namespace graze::bench {

using namespace app;

namespace {

constexpr std::size_t crowdSize = 100'000;
constexpr std::array<std::pair<CrowdLayout, const char*>, 4> layouts{{{CrowdLayout::Uniform, "uniform"},
                                                                      {CrowdLayout::Clustered, "clustered"},
                                                                      {CrowdLayout::Column, "column"},
                                                                      {CrowdLayout::MixedSizes, "mixed sizes"}}};

/// Qt at its best for scenes that hold still: a BSP index, bounding rectangles, no pen and no saved painter state.
class ItemPerSprite {
public:
    /// Qt tests one of two items by its shape in every mode, so a race on bounds needs `onlyBounds`.
    ItemPerSprite(const Scene& scene, bool onlyBounds)
    {
        for (const Sprite& sprite : scene.sprites) {
            const Box frame = frameBounds(sprite);
            const QRectF rect(frame.left, frame.top, frame.width(), frame.height());
            const QBrush brush(toQColor(sprite.color));
            if (sprite.asset->colliders && !onlyBounds) {
                m_items.push_back(m_scene.addEllipse(rect, Qt::NoPen, brush));
            } else {
                m_items.push_back(m_scene.addRect(rect, Qt::NoPen, brush));
            }
        }
        // Qt lays out its index over the scene's rectangle, on a later turn of the event loop.
        m_scene.setSceneRect(m_scene.itemsBoundingRect());
        QApplication::processEvents();
    }

    [[nodiscard]] QGraphicsScene& scene() { return m_scene; }

    /// The items exist already, and only the index is built anew.
    [[nodiscard]] std::size_t countPairsFromScratch()
    {
        m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
        m_scene.setItemIndexMethod(QGraphicsScene::BspTreeIndex);
        m_scene.setSceneRect(m_scene.sceneRect().adjusted(0, 0, 1, 1));
        std::size_t ends = 0;
        for (const QGraphicsItem* item : m_items) {
            ends += m_scene.collidingItems(item, Qt::IntersectsItemBoundingRect).size();
        }
        return ends / 2;
    }

private:
    QGraphicsScene m_scene;
    std::vector<QGraphicsItem*> m_items;
};

class CrowdBench {
public:
    CrowdBench(Scene scene, std::string name) : m_name(std::move(name)) { m_editor.open(std::move(scene)); }

    void raceWithAllInView()
    {
        ItemPerSprite items(workspace().scene(), false);
        QGraphicsView view(&items.scene());
        view.setOptimizationFlags(QGraphicsView::DontSavePainterState | QGraphicsView::DontAdjustForAntialiasing);
        view.resize(canvas().size());
        view.show();
        view.fitInView(items.scene().itemsBoundingRect(), Qt::KeepAspectRatio);
        QApplication::processEvents();
        require(std::ssize(workspace().world().spritesIn(canvas().camera().visible())) ==
                    view.items(view.viewport()->rect(), Qt::IntersectsItemBoundingRect).size(),
                "both show all sprites");
        const auto ours = [&] {
            // So that no kept picture stands in for the frame.
            emit workspace().changed();
            canvas().viewport()->repaint();
        };
        reportRatio({"Painted frame, all in view", m_name, std::string("a QGraphicsItem each, Qt ") + qVersion()},
                    race(
                        ours, [&] { view.viewport()->repaint(); }, 5),
                    15);
    }

    /// One sprite is dragged at each zoom from fit-all to 800%, in steps of √2.
    void dragAtEveryZoom(const std::string& pose)
    {
        constexpr int steps = 6;
        const Vec2 center = frameBounds(workspace().scene().sprites[crowdSize / 2]).center();
        canvas().fitAll();
        const double least = canvas().camera().zoom;
        Waits all;
        for (int level = 0; least * std::exp2((level - 1) / 2.0) < 8; ++level) {
            if (level > 0) {
                canvas().navigator().fit({center.x, center.y, center.x + 1, center.y + 1},
                                         std::min(least * std::exp2(level / 2.0), 8.0));
            }
            const QPointF at = canvas().camera().toView(center);
            const Waits waits = m_editor.busyAtFrameRate(steps, [&](int step) {
                m_editor.mouse(step == 0 ? QTest::MousePress : QTest::MouseMove, at + QPointF(6, 1) * step);
            });
            require(workspace().document().isBusy(), "a sprite is being dragged");
            m_editor.key(Qt::Key_Escape);
            m_editor.mouse(QTest::MouseRelease, at);
            all.times.insert(all.times.end(), waits.times.begin(), waits.times.end());
        }
        reportWaits("A step of a drag, at every zoom", m_name + pose, all);
    }

    void turnAll()
    {
        Scene scene = workspace().scene();
        for (std::size_t id = 0; id < scene.sprites.size(); ++id) {
            scene.sprites[id].rotation = static_cast<double>(id * 37 % 360);
        }
        m_editor.open(std::move(scene));
    }

    /// With the lists open.
    void editAll()
    {
        m_editor.busyAfter([&] {
            m_editor.window().docks().open(Dock::Sprites);
            m_editor.window().docks().open(Dock::Contacts);
            canvas().fitAll();
        });
        const auto run = [&](const char* command) { return [this, command] { m_editor.trigger(command); }; };
        const QPointF at = canvas().camera().toView(frameBounds(workspace().scene().sprites[crowdSize / 2]).center());
        const std::vector<Action> steps{run("selectAll"),
                                        [&] { m_editor.mouse(QTest::MousePress, at); },
                                        [&] { m_editor.mouse(QTest::MouseMove, at + QPointF(9, 0)); },
                                        [&] { m_editor.mouse(QTest::MouseRelease, at + QPointF(9, 0)); },
                                        run("undo"),
                                        run("delete"),
                                        run("undo"),
                                        run("selectNone"),
                                        run("step"),
                                        run("step"),
                                        run("stop")};
        const Waits waits = m_editor.busyAfterEach(static_cast<int>(steps.size()), [&](int step) { steps[step](); });
        require(workspace().scene().sprites.size() == crowdSize && !workspace().document().isModified(),
                "undo gave the scene back");
        reportWaits("Select all, drag, delete, undo, play", m_name, waits);
    }

private:
    Workspace& workspace() { return m_editor.workspace(); }
    CanvasView& canvas() { return m_editor.canvas(); }

    DrivenEditor m_editor;
    std::string m_name;
};

void raceCollidingItems(CrowdLayout layout, const std::string& name)
{
    const Scene scene = makeCrowd(layout, 10'000);
    ItemPerSprite items(scene, true);
    std::vector<Box> boxes(scene.sprites.size());
    std::ranges::transform(scene.sprites, boxes.begin(), [](const Sprite& sprite) { return frameBounds(sprite); });
    std::vector<Pair> ours;
    std::size_t theirs = 0;
    const auto findAfresh = [&] {
        PairFinder finder;
        const std::span<const Pair> pairs = finder.find(boxes).value();
        ours.assign(pairs.begin(), pairs.end());
    };
    setThreadCount(1);
    const Times times = race(
        findAfresh, [&] { theirs = items.countPairsFromScratch(); }, 5);
    setThreadCount(0);
    // Our pairs include those that only touch.
    std::erase_if(ours, [&](Pair pair) {
        const Box both = sharedBox(boxes[pair.a], boxes[pair.b]);
        return both.width() <= 0 || both.height() <= 0;
    });
    require(ours.size() == theirs, "pairs of overlapping bounds");
    reportRatio(
        {"All pairs from scratch, 10,000", name, std::string("QGraphicsScene::collidingItems, Qt ") + qVersion()},
        times, 50);
}

void workOnCrowd(CrowdLayout layout, const std::string& name)
{
    raceCollidingItems(layout, name);
    CrowdBench editor(makeCrowd(layout, crowdSize), name);
    editor.raceWithAllInView();
    editor.dragAtEveryZoom("");
    editor.editAll();
    editor.turnAll();
    editor.dragAtEveryZoom(", turned");
}

} // namespace
} // namespace graze::bench

int main(int argc, char** argv)
{
    using namespace graze::bench;
    std::vector<std::pair<std::string, Action>> parts;
    parts.reserve(layouts.size());
    for (const auto& layout : layouts) {
        parts.emplace_back(layout.second, [layout] { workOnCrowd(layout.first, layout.second); });
    }
    return runEditorBenchmarks(argc, argv, parts);
}
