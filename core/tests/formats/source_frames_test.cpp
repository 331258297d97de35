#include "sheet_fixture.h"

namespace graze::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class PartialSheet : public SheetTest {
protected:
    /// The picture at place `i` of `names` lies at x = `i`. The slice `hit` has a key on each frame of the source
    /// from 1 to `lastKey`, whose x is that frame's number, and `body` never changes.
    [[nodiscard]] LoadedScene sheet(const std::vector<std::string>& names, const std::string& tags, int lastKey,
                                    const std::string& version = "1.3.9") const
    {
        std::string json = R"({"frames": {)";
        for (std::size_t i = 0; i < names.size(); ++i) {
            json += '"' + names[i] + R"(": {"frame": {"y": 0, "w": 8, "h": 8, "x": )" + std::to_string(i) + "}},";
        }
        json += R"(}, "meta": {"version": ")" + version + R"(", "frameTags": [)" + tags + R"(], "slices": [)" +
                R"({"name": "body", "keys": [)" + key(0, 7) + R"(]}, {"name": "hit", "keys": [)";
        for (int frame = 1; frame <= lastKey; ++frame) {
            json += key(frame, frame);
        }
        return accepted(open(json + "]}]}}"));
    }

    static std::string key(int frame, int x)
    {
        return R"({"frame": )" + std::to_string(frame) + R"(, "bounds": {"y": 0, "w": 1, "h": 1, "x": )" +
               std::to_string(x) + "}},";
    }

    static std::string tag(const std::string& name, int from, int to)
    {
        return R"({"name": ")" + name + R"(", "from": )" + std::to_string(from) + R"(, "to": )" + std::to_string(to) +
               "},";
    }

    /// The x of `hit` on each frame, or 0.
    static std::vector<int> hits(const LoadedScene& loaded, std::size_t index = 0)
    {
        const Asset& asset = *loaded.scene.assets.at(index);
        std::vector<int> found(asset.frames);
        for (const Collider& collider : *asset.colliders) {
            for (int frame = 0; frame < asset.frames; ++frame) {
                if (collider.layer == "hit" && collider.existsOn(frame)) {
                    found[frame] = static_cast<int>(std::get<RectCollider>(collider.geometry).x.value_or(0));
                }
            }
        }
        return found;
    }

    static std::vector<std::string> clips(const LoadedScene& loaded, std::size_t index = 0)
    {
        std::vector<std::string> found;
        for (const Clip& clip : loaded.scene.assets.at(index)->art->animations) {
            found.push_back(clip.name + ' ' + std::to_string(clip.first) + '-' + std::to_string(clip.last));
        }
        return found;
    }
};

TEST_F(PartialSheet, EmptyFramesAreMissingAtTheStartInTheMiddleAndAtTheEnd)
{
    const LoadedScene loaded = sheet({"m 1.ase", "m 2.ase", "m 4.ase"}, tag("in", 0, 2) + tag("out", 3, 5), 5);
    EXPECT_THAT(hits(loaded), ElementsAre(1, 2, 4));
    EXPECT_THAT(clips(loaded), ElementsAre("in 0-1", "out 2-2"));
    EXPECT_THAT(loaded.warnings, IsEmpty());
    EXPECT_THAT(hits(sheet({"m 1.ase", "m 2.ase"}, "", 1)), ElementsAre(1, 1));
    EXPECT_THAT(hits(sheet({"0", "1", "3"}, tag("all", 0, 3), 3)), ElementsAre(0, 1, 3));
}

TEST_F(PartialSheet, OlderAsepriteRecountedItsTagsButNotItsSlices)
{
    for (const char* version : {"1.2.25-x64", "1.3-beta11"}) {
        const LoadedScene loaded = sheet({"m 0.ase", "m 2.ase", "m 3.ase"}, tag("end", 1, 2), 3, version);
        EXPECT_THAT(hits(loaded), ElementsAre(0, 2, 3)) << version;
        EXPECT_THAT(clips(loaded), ElementsAre("end 1-2")) << version;
    }
}

TEST_F(PartialSheet, OneTagKeepsTheTagsInsideIt)
{
    const LoadedScene loaded = sheet({"m #swing 0.ase", "m #swing 1.ase", "m #swing 2.ase"},
                                     tag("all", 0, 5) + tag("swing", 3, 5) + tag("tip", 4, 4), 5);
    EXPECT_THAT(hits(loaded), ElementsAre(3, 4, 5));
    EXPECT_THAT(clips(loaded), ElementsAre("swing 0-2", "tip 1-1"));
    EXPECT_THAT(codesOf(loaded.warnings), ElementsAre("stray-tags"));
}

TEST_F(PartialSheet, SplitTagsMayOverlapShareANameOrHaveOneFrame)
{
    const LoadedScene loaded =
        sheet({"m #a 0.ase", "m #a 1.ase", "m #b 0.ase", "m #b 1.ase", "m #b 2.ase", "m #a 0.ase", "m #a 2.ase"},
              tag("a", 1, 2) + tag("b", 2, 3) + tag("b 2", 5, 5) + tag("a", 6, 8), 8);
    EXPECT_THAT(hits(loaded), ElementsAre(1, 2, 2, 3, 5, 6, 8));
    EXPECT_THAT(clips(loaded), ElementsAre("a 0-1", "b 2-3", "b 2 4-4", "a 5-6"));
}

TEST_F(PartialSheet, SplitLayersAndTagsGiveAnAssetForEachLayer)
{
    const LoadedScene loaded =
        sheet({"m (top) #a 0.ase", "m (top) #a 1.ase", "m (low) #a 1.ase", "m (top) #b.ase", "m (low) #b.ase"},
              tag("a", 1, 2) + tag("b", 4, 4), 4);
    ASSERT_EQ(loaded.scene.assets.size(), 2U);
    EXPECT_THAT(hits(loaded, 0), ElementsAre(1, 2, 4));
    EXPECT_THAT(hits(loaded, 1), ElementsAre(2, 4));
    EXPECT_THAT(clips(loaded, 1), ElementsAre("a 0-0", "b 1-1"));
}

TEST_F(PartialSheet, TheUsersOwnPatternsAreUnderstood)
{
    const std::string tags = tag("jab1", 2, 3) + tag("jab2", 5, 6);
    for (const auto& names : std::vector<std::vector<std::string>>{{"jab10", "jab11", "jab20", "jab21"},
                                                                   {"m_jab1_01", "m_jab1_02", "m_jab2_01", "m_jab2_02"},
                                                                   {"jab1/2", "jab1/3", "jab2/5", "jab2/6"}}) {
        const LoadedScene loaded = sheet(names, tags, 6);
        EXPECT_THAT(hits(loaded), ElementsAre(2, 3, 5, 6)) << names[0];
        EXPECT_THAT(clips(loaded), ElementsAre("jab1 0-1", "jab2 2-3")) << names[0];
    }
    EXPECT_THAT(hits(sheet({"m001", "m002", "m003"}, tag("all", 0, 2), 2)), ElementsAre(0, 1, 2));
    EXPECT_THAT(hits(sheet({"m 1.ase", "m 2.ase", "m 3.ase"}, tag("all", 0, 2), 2)), ElementsAre(0, 1, 2));
}

TEST_F(PartialSheet, SaysSoWhereTheNamesDoNotTell)
{
    for (const auto& names :
         std::vector<std::vector<std::string>>{{"0", "1"}, {"m 0.ase", "m 1.ase"}, {"left", "right"}}) {
        const LoadedScene loaded = sheet(names, tag("rest", 0, 1) + tag("bite", 2, 3), 3);
        EXPECT_THAT(clips(loaded), IsEmpty());
        ASSERT_EQ(loaded.scene.assets[0]->colliders->size(), 1U);
        EXPECT_EQ(loaded.scene.assets[0]->colliders->front().layer, "body");
        ASSERT_THAT(codesOf(loaded.warnings), ElementsAre("unplaced-marks"));
        EXPECT_THAT(loaded.warnings[0].arguments, ElementsAre("3"));
    }
}

TEST_F(PartialSheet, TagsThatAreNotListedComeFromTheNames)
{
    const LoadedScene loaded = sheet({"m #a 0.ase", "m #a 1.ase", "m #b.ase"}, "", 3);
    EXPECT_THAT(clips(loaded), ElementsAre("a 0-1", "b 2-2"));
    EXPECT_THAT(codesOf(loaded.warnings), ElementsAre("unplaced-marks"));
}

TEST_F(PartialSheet, SortedNamesGoBackIntoTheOrderOfTheSource)
{
    const LoadedScene plain = sheet({"m 0.ase", "m 10.ase", "m 2.ase"}, "", 10);
    EXPECT_THAT(leftEdges(*plain.scene.assets.at(0)), ElementsAre(0, 2, 1));
    EXPECT_THAT(hits(plain), ElementsAre(0, 2, 10));
    const LoadedScene tagged =
        sheet({"m #a 0.ase", "m #a 10.ase", "m #a 2.ase", "m #z.ase"}, tag("z", 0, 0) + tag("a", 1, 11), 11);
    EXPECT_THAT(leftEdges(*tagged.scene.assets.at(0)), ElementsAre(3, 0, 2, 1));
    EXPECT_THAT(clips(tagged), ElementsAre("z 0-0", "a 1-3"));
}

TEST_F(PartialSheet, InnerPaddingIsCutOff)
{
    const LoadedScene loaded = accepted(open(R"({"frames": [{"frame": {"x": 10, "y": 0, "w": 11, "h": 13},
        "spriteSourceSize": {"x": 1, "y": 2, "w": 5, "h": 7}, "sourceSize": {"w": 9, "h": 9}, "duration": 80}]})"));
    EXPECT_EQ(loaded.scene.assets.at(0)->source(0), (FrameSource{13, 3, 5, 7, 1, 2}));
}

TEST_F(PartialSheet, ADamagedKeyOrTagIsSkippedAndNamed)
{
    const LoadedScene loaded =
        accepted(open(R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}], "meta": {"frameTags": [)" +
                      tag("odd", -4, 0) + R"(], "slices": [{"name": "hit", "keys": [)" + key(-3, 1) + key(0, 2) +
                      key(0, 2'000'000'000) + key(900'000, 1) + R"({"frame": 0}]}]}})"));
    EXPECT_THAT(hits(loaded), ElementsAre(2));
    ASSERT_THAT(codesOf(loaded.warnings), ElementsAre("bad-tags", "bad-slice-keys"));
    EXPECT_THAT(describe(loaded.warnings[0]), HasSubstr("1 tag, “odd”, was skipped"));
    EXPECT_THAT(describe(loaded.warnings[1]), HasSubstr("4 slice keys were skipped"));
}

} // namespace
} // namespace graze::test
