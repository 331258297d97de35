#pragma once

#include "studio.h"

#include <gmock/gmock.h>

namespace graze::test {

using Frames = std::vector<std::optional<int>>;
using Reason = ReviewMark::Reason;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;
inline constexpr std::nullopt_t gone = std::nullopt;

inline Collider box(double x, const std::string& layer, std::optional<std::vector<int>> frames = {})
{
    return {.geometry = RectCollider{x, 2, 3, 4}, .layer = layer, .frames = std::move(frames)};
}

/// A scene that is saved and opened again around each sync, so its images are the new ones while its records are not.
class LinkTest : public testing::Test {
protected:
    void import(const std::string& path = "/art/hero.json") { scene = opened(path); }

    void linkGrid(int frames)
    {
        const Image& image = studio.images.at("/art/hero.png");
        const Art art{.file = "/art/hero.png", .image = std::make_shared<const Image>(image)};
        scene.assets = {linkedToImage({.name = "hero", .width = 32, .height = 32, .frames = frames, .art = art})};
        scene.sprites = {{.name = "hero", .asset = scene.assets[0]}};
    }

    void edit(const std::function<void(Asset&)>& change, std::size_t index = 0)
    {
        const Asset* wanted = scene.assets.at(index).get();
        editAssets(scene, [&](const Asset& asset) {
            std::optional<Asset> result;
            if (&asset == wanted) {
                change(result.emplace(asset));
            }
            return result;
        });
    }

    void draw(const std::vector<Collider>& colliders, std::size_t index = 0)
    {
        edit([&](Asset& asset) { asset.colliders = colliders; }, index);
    }

    /// A collider for each frame, on the layer of its number.
    void numberFrames(std::size_t index = 0)
    {
        std::vector<Collider> colliders(asset(index).frames);
        for (int frame = 0; frame < std::ssize(colliders); ++frame) {
            colliders[frame] = box(1, std::to_string(frame), {{frame}});
        }
        draw(colliders, index);
    }

    /// Also checks that a second sync has nothing to do. Gives the first change.
    AssetChange sync()
    {
        reopen();
        synced = syncScene(scene, studio.files()).value();
        scene = synced.scene;
        const std::string text = reopen();
        const SyncedScene again = syncScene(scene, studio.files()).value();
        EXPECT_THAT(again.changes, IsEmpty());
        EXPECT_EQ(sceneText(again.scene, "/art"), text);
        return synced.changes.empty() ? AssetChange() : synced.changes.front();
    }

    std::string reopen()
    {
        std::string text = sceneText(scene, "/art");
        studio.texts["/art/scene.graze"] = text;
        scene = opened("/art/scene.graze");
        return text;
    }

    [[nodiscard]] Scene opened(const std::string& path) const
    {
        const Result<LoadedScene> loaded = openScene(path, studio.files());
        EXPECT_TRUE(loaded) << describe(loaded.error());
        return loaded.value().scene;
    }

    [[nodiscard]] const Asset& asset(std::size_t index = 0) const { return *scene.assets.at(index); }
    [[nodiscard]] const Sprite& sprite(const std::string& name) const
    {
        return scene.sprites.at(scene.find(name).value());
    }

    /// Such as "hit 4, hurt 1": the layer and the left of each collider on the frame.
    [[nodiscard]] std::string on(int frame, std::size_t index = 0) const
    {
        std::string text;
        for (const Collider& collider : *asset(index).colliders) {
            if (collider.existsOn(frame)) {
                text += (text.empty() ? "" : ", ") + collider.layer + ' ' +
                        numberText(bounds(collider.shape(asset(index).frameSize())).left);
            }
        }
        return text;
    }

    [[nodiscard]] std::vector<std::pair<int, Reason>> marks(std::size_t index = 0) const
    {
        std::vector<std::pair<int, Reason>> all;
        for (const ReviewMark& mark : asset(index).link->review) {
            all.emplace_back(mark.frame, mark.reason);
        }
        return all;
    }

    Studio studio;
    Scene scene;
    SyncedScene synced;
};

} // namespace graze::test
