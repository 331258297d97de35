#include "samples.h"

#include <graze/experimental/physics.h>

namespace graze::test {
namespace {

using testing::ElementsAre;

Scene fighterWith(const std::string& settings)
{
    return sceneOf(sceneWith(R"({"name": "a", "asset": {"width": 9, "height": 9, "colliders": [
        {"type": "rect", "layer": "hit"}, {"type": "rect", "layer": "hurt"}, {"type": "rect"}]}})",
                             settings));
}

std::vector<std::string> numbered(const Scene& scene, const ProjectLayers& project = {})
{
    std::vector<std::string> rows;
    const std::vector<EngineLayer> layers = engineLayers(scene, project).value();
    rows.reserve(layers.size());
    for (const EngineLayer& layer : layers) {
        rows.push_back(std::to_string(layer.number) + ' ' + layer.name + ' ' + std::to_string(layer.mask));
    }
    return rows;
}

TEST(EngineLayers, TakeTheScenesNumberThenTheProjectsThenTheLowestFree)
{
    EXPECT_THAT(numbered(fighterWith("")), ElementsAre("1 default 7", "2 hit 7", "3 hurt 7"));
    const Scene scene =
        fighterWith(R"("layers": {"hit": {"number": 2}}, "ignore": [["hit", "world"], ["hurt", "hurt"]],)");
    EXPECT_THAT(numbered(scene, {{1, "World"}, {4, "Hurt"}}),
                ElementsAre("1 world 13", "2 hit 14", "3 default 15", "4 hurt 7"));
    EXPECT_THAT(numbered(scene, {{1, "hit"}}), ElementsAre("2 hit 15", "3 default 15", "4 hurt 7"));
}

TEST(EngineLayers, AreRefusedWhenNoNumberIsLeft)
{
    ProjectLayers project;
    for (int number = 1; number <= 30; ++number) {
        project[number] = "theirs " + std::to_string(number);
    }
    EXPECT_THAT(engineLayers(fighterWith(""), project).error().arguments, ElementsAre("32", "hurt"));
}

TEST(Materials, ComeFromTheColliderThenFromItsData)
{
    const Scene scene = sceneOf(crateWith("", R"("colliders": [{"type": "rect", "friction": 0.5,
        "properties": {"friction": 0.9, "Density": 3, "restitution": "soft"}}])"));
    EXPECT_EQ(materialOf(scene.sprites[0].asset->colliders->at(0)), (Material{3, 0.5, std::nullopt}));
}

} // namespace
} // namespace graze::test
