#include "formats/graze/lesson_keys.h"
#include "formats/graze/scene_keys.h"
#include "records/recording.h"
#include "records/thumbnail.h"
#include "samples.h"

#include <graze/formats.h>

namespace graze::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string inVersionTwo(std::string text)
{
    const std::string_view one = R"("version": 1)";
    return text.replace(text.find(one), one.size(), R"("version": 2)");
}

std::string mapSwitchesText()
{
    return readText(GRAZE_SOURCE_DIR "/core/tests/formats/versions/2-map-switches.graze").value();
}

TEST(Versions, SamplesAndSchemaHaveEveryKey)
{
    const std::string samples = versionOneText() + versionTwoText() + versionTwoLevelsText() + mapSwitchesText() +
                                readText(GRAZE_SOURCE_DIR "/core/tests/formats/versions/2-lessons.graze").value();
    const std::string schema = readText(GRAZE_SOURCE_DIR "/resources/schema/graze-scene.schema.json").value();
    for (const Names keys : std::initializer_list<Names>{
             sceneKeys,     worldKeys, playKeys,   assetKeys,       sourceKeys,   clipKeys,   colliderKeys,
             pointKeys,     linkKeys,  recordKeys, markKeys,        removedKeys,  spriteKeys, motionKeys,
             animationKeys, layerKeys, exportKeys, mapKeys,         mapLayerKeys, levelKeys,  labKeys,
             lessonKeys,    stepKeys,  setupKeys,  spriteSetupKeys, goalKeys,     answerKeys, proofKeys}) {
        for (const std::string_view key : keys) {
            EXPECT_THAT(samples, HasSubstr('"' + std::string(key) + "\": "));
            EXPECT_THAT(schema, HasSubstr('"' + std::string(key) + "\": "));
        }
    }
}

TEST(VersionTwo, OpensWhole)
{
    const LoadedScene loaded = accepted(parseScene(versionTwoText(), "/scenes"));
    const Asset& knight = *loaded.scene.assets.at(0);
    EXPECT_TRUE(knight.art->sequence);
    EXPECT_THAT(knight.art->omittedLayers, ElementsAre("hit"));
    EXPECT_EQ(knight.colliders->at(1).name, "身体");
    EXPECT_EQ(knight.points->at(0).position, (Vec2{5.5, 2}));
    EXPECT_EQ(knight.link->file, "/scenes/art/knight.aseprite");
    EXPECT_EQ(knight.link->colliders->at(0).shape({}), Shape(Rect{5, 1, 2, 2}));
    EXPECT_EQ(knight.link->review.at(1).reason, ReviewMark::Reason::Repainted);
    EXPECT_EQ(knight.link->removed.at(0).points.at(0).name, "tip");
    EXPECT_EQ(loaded.scene.assets.at(1)->link->options, (ImportOptions{true, {"smoke"}}));
    EXPECT_TRUE(loaded.scene.assets.at(2)->link->partial);
    EXPECT_TRUE(loaded.scene.assets.at(3)->source(0).upsideDown);
    EXPECT_EQ(loaded.scene.sprites.at(0).animation->name, "slash");
    const LayerSettings& hit = loaded.scene.settings.layers.at(0);
    EXPECT_EQ(hit, (LayerSettings{"hit", 3, LayerSettings::Body::Area, Color{255, 64, 64}, hit.kept}));
}

TEST(VersionTwo, KeepsTheWorldsEdgeAndWhatStaysHiddenOrLocked)
{
    const Scene scene = sceneOf(mapSwitchesText());
    EXPECT_EQ(scene.settings.level.edge, LevelSettings::Edge::OpenBelow);
    EXPECT_THAT(scene.settings.map->stayHidden, ElementsAre("trap"));
    EXPECT_THAT(scene.settings.map->stayLocked, ElementsAre("trap"));
    EXPECT_EQ(sceneText(scene, ""), mapSwitchesText());
}

TEST(VersionTwo, PrintsAndThumbnailsKeepTheirMeaning)
{
    const FrameRecord record = sceneOf(versionTwoText()).assets.at(0)->link->frames.at(0);
    const std::vector<std::uint32_t> pixels{0xffff0000, 0, 0x8000ff00, 0xff0000ff, 0xffff0000, 0xffff0000};
    EXPECT_EQ(thumbnailOf(record).image.pixels, pixels);

    const Asset asset{.art = Art{.image = std::make_shared<const Image>(Image{3, 2, pixels})}};
    EXPECT_EQ(recordOf(asset, 0, {}).pixels, record.pixels);
    EXPECT_EQ(recordOf(asset, 0, {}).silhouette, record.silhouette);
}

TEST(VersionTwo, IsWrittenBackByteForByteAlsoThroughTheClipboard)
{
    const std::string text = versionTwoText();
    const Scene scene = accepted(parseScene(text, "/scenes")).scene;
    EXPECT_EQ(sceneText(scene, "/scenes"), text);
    EXPECT_EQ(sceneText(sceneOf(sceneText(scene, "")), "/scenes"), text);
    EXPECT_THAT(sceneText(scene, "/scenes/old"), HasSubstr(R"({"file": "../art/knight.aseprite")"));
}

TEST(VersionTwo, NamesAndPointsAreExportedFromThePivot)
{
    const Scene scene = sceneOf(crateWith("", R"("frames": 2, "colliders": [{"type": "circle", "name": "lid"}],
        "points": [{"name": "hinge", "x": 1, "y": 2, "frames": [1]}])"));
    const Export exported = exportScene(scene, "/crate.json", *formatWithId("json")).value();
    const auto& json = std::get<std::string>(exported.files.at(0).content);
    EXPECT_THAT(json, HasSubstr(R"("collider": 0, "name": "lid"})"));
    EXPECT_THAT(json, HasSubstr(R"("points": []})"));
    EXPECT_THAT(json, HasSubstr(R"({"name": "hinge", "x": -4, "y": -8})"));
}

TEST(VersionTwo, IsWrittenOnlyWhereItIsNeeded)
{
    EXPECT_THAT(sceneText(sceneOf(inVersionTwo(crateWith(""))), ""), HasSubstr(R"("version": 1)"));
    for (const char* keys :
         {R"("colliders": [{"type": "rect", "name": "lid"}])", R"("points": [{"name": "hinge", "x": 1, "y": 2}])"}) {
        const LoadedScene loaded = accepted(parseScene(crateWith("", keys), ""));
        EXPECT_TRUE(loaded.warnings.empty());
        EXPECT_THAT(sceneText(loaded.scene, ""), HasSubstr(R"("version": 2)"));
        EXPECT_THAT(sceneText(loaded.scene, ""), HasSubstr(keys));
    }
}

TEST(VersionOne, KeepsAValueThatDoesNotFitANewKeyThroughEverySave)
{
    for (const char* own : {R"("points": 50)", R"("points": [[1, 2]])", R"("points": [{"name": "a", "x": 1}])",
                            R"("points": [{"name": "a", "x": 1, "y": 2, "frames": [9]}])", R"("source": "a shop")",
                            R"("source": {"file": "crate.psd"})", R"("sequence": 1)", R"("upright": "true")",
                            R"("files": [1])", R"("colliders": [{"type": "rect", "name": 7}])"}) {
        SCOPED_TRACE(own);
        EXPECT_FALSE(parseScene(inVersionTwo(crateWith("", own)), ""));
        LoadedScene loaded = accepted(parseScene(crateWith("", own), ""));
        EXPECT_THAT(codesOf(loaded.warnings), ElementsAre("unknown-key"));
        EXPECT_THAT(sceneText(loaded.scene, ""), HasSubstr(R"("version": 1)"));

        // The asset itself comes to use the names, too.
        Asset asset = *loaded.scene.sprites[0].asset;
        asset.points = std::vector{NamedPoint{"hinge", {1, 2}}};
        asset.link = Source{.file = "/art/crate.json"};
        loaded.scene.sprites[0].asset = asset;
        const std::string text = sceneText(loaded.scene, "");
        EXPECT_THAT(text, HasSubstr(R"("version": 2)"));
        EXPECT_THAT(text, HasSubstr(own));
        EXPECT_EQ(sceneOf(text), loaded.scene);
        EXPECT_EQ(sceneText(sceneOf(text), ""), text);
    }
}

constexpr const char* withSlash = R"("frames": 2, "animations": [{"name": "slash", "first": 0, "last": 1}])";

std::string withSettings(const std::string& keys)
{
    return sceneWith(R"({"name": "crate", "asset": {"width": 10, "height": 20}})", keys + ", ");
}

TEST(VersionTwo, IsNeededForLayersAndNamedAnimations)
{
    for (const std::string& text : {withSettings(R"("layers": {"hit": {"color": "#ff0000"}})"),
                                    crateWith(R"("animation": {"name": "slash"})", withSlash)}) {
        const LoadedScene loaded = accepted(parseScene(text, ""));
        EXPECT_TRUE(loaded.warnings.empty());
        EXPECT_THAT(sceneText(loaded.scene, ""), HasSubstr(R"("version": 2)"));
        EXPECT_EQ(sceneOf(sceneText(loaded.scene, "")), loaded.scene);
    }
}

TEST(VersionTwo, RefusesAnAnimationThatTheAssetLacksAndALayerOutOfRange)
{
    EXPECT_THAT(verdictOf(parseScene(inVersionTwo(crateWith(R"("animation": {"name": "dance"})", withSlash)), "")),
                testing::AllOf(HasSubstr("no-such-animation"), HasSubstr("animation.name"), HasSubstr("dance")));
    EXPECT_THAT(verdictOf(parseScene(inVersionTwo(withSettings(R"("layers": {"hit": {"number": 33}})")), "")),
                testing::AllOf(HasSubstr("out-of-range"), HasSubstr("layers.hit.number")));
    EXPECT_THAT(verdictOf(validate(SceneSettings{.layers = {{"hit", 0}}})), HasSubstr("out-of-range"));
    EXPECT_THAT(verdictOf(validate(SceneSettings{.layers = {{"hit"}, {"hit"}}})), HasSubstr("name-taken"));
}

TEST(VersionOne, KeepsLayersAndAnimationNamesThatDoNotFit)
{
    for (const std::string own : {R"("layers": ["sky", "ground"])", R"("layers": {"sky": 2})",
                                  R"("layers": {"sky": {"number": 40}})", R"("name": "dance")", R"("name": 7)"}) {
        SCOPED_TRACE(own);
        const bool isName = own.starts_with(R"("name")");
        const std::string original = isName ? crateWith(R"("animation": {)" + own + "}", withSlash) : withSettings(own);
        LoadedScene loaded = accepted(parseScene(original, ""));
        EXPECT_THAT(codesOf(loaded.warnings), ElementsAre("unknown-key"));
        EXPECT_THAT(sceneText(loaded.scene, ""), testing::AllOf(HasSubstr(R"("version": 1)"), HasSubstr(own)));

        loaded.scene.settings.layers = {{"hit", 2}};
        EXPECT_EQ(sceneOf(sceneText(loaded.scene, "")), loaded.scene);
        if (isName) {
            loaded.scene.sprites[0].animation =
                Animation{.kept = loaded.scene.sprites[0].animation->kept, .name = "slash"};
        }
        const std::string text = sceneText(loaded.scene, "");
        EXPECT_THAT(text, testing::AllOf(HasSubstr(R"("version": 2)"), HasSubstr(own)));
        EXPECT_EQ(sceneOf(text), loaded.scene);
    }
}

TEST(VersionOne, KeepsNullsAndOtherSpellingsOfNewKeys)
{
    const std::string own = R"("source": null, "Points": [], "Upright": true)";
    const LoadedScene loaded = accepted(parseScene(crateWith("", own), ""));
    EXPECT_THAT(codesOf(loaded.warnings), Each("unknown-key"));
    EXPECT_THAT(sceneText(loaded.scene, ""), HasSubstr(own));
    EXPECT_THAT(sceneText(loaded.scene, ""), Not(HasSubstr("own_keys")));
}

} // namespace
} // namespace graze::test
