#pragma once

#include "document/document.h"

#include <functional>
#include <span>

namespace graze::app {

/// Steps of one run, on the same sprites and one after another, are undone together. `Leaf` steps through frames
/// to look at them.
enum class Run { None = -1, Nudge, NudgeCollider, Frame, Leaf, Method };

/// One undo step in the making. Its edits show at once; without `commit` they are taken back. An edit that would
/// make the scene invalid is refused and gives false.
///
/// Opening one cancels any other, so read the selection and the ids after that.
class Transaction {
public:
    explicit Transaction(Document& document);
    // NOLINTNEXTLINE(bugprone-exception-escape): a change always holds one of its alternatives.
    ~Transaction() { cancel(); }
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    /// `edit` gets each sprite as it was before this transaction first edited these ids, so a drag can call this
    /// again and again. It may give a sprite an asset of its own, or one that the scene lists.
    bool editSprites(std::span<const SpriteId> ids, const std::function<void(Sprite&)>& edit);
    bool editSprite(SpriteId id, const std::function<void(Sprite&)>& edit) { return editSprites({&id, 1}, edit); }

    /// Replaces the sprite's asset, for all sprites that use it if it has a name. `adjust` sees each of them as it
    /// was, just before it gets the new asset.
    bool setAsset(SpriteId user, const Shared<Asset>& asset, const std::function<void(Sprite&)>& adjust = {});
    /// The same for an asset that the scene lists.
    bool replaceAsset(const std::string& name, const Shared<Asset>& asset,
                      const std::function<void(Sprite&)>& adjust = {});
    /// Gives each of these sprites' assets the replacement that `edit` returns for it, asked once for each asset.
    /// `users` ascend. It must be this transaction's first edit of sprites.
    bool editAssets(std::span<const SpriteId> users, const std::function<Shared<Asset>(const Shared<Asset>&)>& edit);
    /// Any of the scene's assets, used or not.
    bool editAssets(const AssetEdit& edit);
    /// Takes the assets and the sprites of a changed copy of the scene, which has as many sprites.
    bool become(const Scene& scene);
    void setAssets(std::vector<Shared<Asset>> assets);
    bool setSettings(SceneSettings settings);

    /// On top of the others, and selected.
    bool append(std::vector<Sprite> sprites);
    /// `ids` ascend. Clears the selection.
    void remove(std::vector<SpriteId> ids);
    /// `newIds[old]` is where each sprite goes.
    void reorder(std::vector<SpriteId> newIds);

    /// For an edit too dear to make on every step of a drag. `end(true)` is to make it just before the commit, and
    /// `end(false)` hears of a cancel. It replaces the last such edit, unless it is not valid.
    bool putOff(const Result<void>& validity, std::function<void(bool commits)> end);

    /// Records nothing if the scene ends up as it began.
    void commit(const Text& name, Run run = Run::None);
    void cancel();

private:
    bool accept(const Result<void>& validity);
    /// The recorded change that already holds the old values of what `change` touches, if there is one.
    Change* earlierTwin(const Change& change);
    bool swapSprites(std::span<const SpriteId> ids, const std::function<void(Sprite&)>& edit, const Asset* checked);
    void make(Change change);

    Document& m_document;
    std::vector<Change> m_changes;
    Document::Viewpoint m_before;
    std::function<void(bool)> m_putOff;
    std::vector<Sprite> m_spare; ///< Saves a large drag from allocating on every move.
};

} // namespace graze::app
