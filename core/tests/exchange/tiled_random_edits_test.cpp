#include "formats/tiled/shape_merge.h"
#include "tiled_project.h"

#include <array>
#include <random>

namespace graze {
namespace {

class RandomTileEdits : public TiledProject {
protected:
    /// Edits the tiles 0, 1, 4 and 5 at random, round after round, and writes them back.
    void run(const std::string& name, const std::string& content, const std::string& tileEntry)
    {
        for (unsigned seed = 1; seed <= 12; ++seed) {
            SCOPED_TRACE(seed);
            m_random.seed(seed);
            Scene scene = open(name, content);
            for (int round = 0; round < 6; ++round) {
                const std::string id = std::to_string(below(2) + 4 * below(2));
                edit(scene, "cave " + id, [this](Colliders& all) { change(all); });
                const Scene wanted = scene;
                const std::string before = text(name);
                Counts warnings = save(scene);
                warnings.erase("export-capsules");
                EXPECT_EQ(warnings, Counts{});
                expectSameShapes(wanted, open(name));
                expectSameShapes(wanted, scene);
                const std::string entry = replaced(tileEntry, "ID", id);
                ASSERT_EQ(without(text(name), entry), without(before, entry));
                EXPECT_TRUE(orThrow(writeBackShapes(scene, files())).files.empty());
            }
        }
    }

private:
    std::size_t below(std::size_t count) { return m_random() % count; }
    double number(std::size_t most) { return static_cast<double>(1 + below(most * 10)) / 10; }

    Shape anyShape()
    {
        const Vec2 at{number(16), number(16)};
        switch (below(4)) {
        case 0: return Rect{at.x, at.y, number(9), number(9), below(2) == 0 ? 0 : number(360)};
        case 1: return Circle{at, number(5)};
        case 2: return Capsule{at, {number(16), -number(16)}, number(4)};
        default: return Polygon{{at, at + Vec2{number(9), 0}, at + Vec2{number(9), number(9)}}};
        }
    }

    void change(Colliders& all)
    {
        for (std::size_t count = 1 + below(3); count > 0; --count) {
            const std::size_t index = below(all.size() + 1);
            if (index == all.size()) {
                all.push_back(colliderWith(anyShape()));
                continue;
            }
            switch (below(4)) {
            case 0: all.erase(all.begin() + static_cast<std::ptrdiff_t>(index)); break;
            case 1: all[index].layer = std::array{"default", "\"水\" & ice", "solid"}.at(below(3)); break;
            case 2: all.push_back(all[index]); break;
            default: all[index].geometry = colliderWith(anyShape()).geometry;
            }
        }
    }

    static void expectSameShapes(const Scene& wanted, const Scene& got)
    {
        for (const Shared<Asset>& asset : wanted.assets) {
            EXPECT_TRUE(tiled::haveSameShapes(*asset->colliders, *assetOf(got, asset->name).colliders, {16, 16}))
                << asset->name;
        }
    }

    /// `entry` is how a tile starts, `|`, and how it ends. Tiled's commas between tiles go too.
    static std::string without(std::string text, const std::string& entry)
    {
        const std::string end = entry.substr(entry.find('|') + 1);
        if (const std::size_t at = text.find(entry.substr(0, entry.find('|'))); at != std::string::npos) {
            text.erase(at, text.find(end, at) + end.size() - at);
        }
        for (std::size_t at = 0; (at = std::min(text.find(", \n"), text.find(", ]"))) != std::string::npos;) {
            text.erase(at, 2);
        }
        return text;
    }

    std::mt19937 m_random;
};

TEST_F(RandomTileEdits, ComeBackFromXmlAndLeaveAllOtherBytes)
{
    run("cave.tsx", caveXml, "\n <tile id=\"ID\"|</tile>");
    run("cave.tsx", replaced(caveXml, "1.10.2", "1.12.0"), "\n <tile id=\"ID\"|</tile>");
}

TEST_F(RandomTileEdits, ComeBackFromJsonAndLeaveAllOtherBytes)
{
    run("cave.tsj", caveJson, "\n        {\n         \"id\":ID,|\n        }");
}

} // namespace
} // namespace graze
