#include "document/transaction.h"

#include <graze/experimental/tile_map.h>
#include <graze/experimental/timing.h>
#include <graze/scene.h>

#include <algorithm>
#include <numeric>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace graze::app {
namespace {

/// The scene's assets before the changes edited some. None if they did not, or are a sync, which also sets the
/// settings.
std::span<const Shared<Asset>> assetsBefore(const std::vector<Change>& changes)
{
    if (std::ranges::any_of(changes, [](const Change& each) { return std::holds_alternative<SwapSettings>(each); })) {
        return {};
    }
    for (const Change& change : changes) {
        if (const auto* swap = std::get_if<SwapAssets>(&change)) {
            return swap->assets;
        }
    }
    return {};
}

/// Whether the changes leave all that `tileUpdate` looks at as it was, which spares it a pass over a whole map.
bool leaveTilesSettled(const std::vector<Change>& changes, const Scene& scene)
{
    const auto looksAlike = [&](SpriteId id, const Sprite& before) {
        const auto lookOf = [](const Sprite& sprite) {
            return std::tuple(sprite.asset.get(), sprite.kept.extras.get(), sprite.mapLayer, sprite.scale,
                              sprite.rotation, sprite.flipX, sprite.flipY);
        };
        return lookOf(scene.sprites[id]) == lookOf(before);
    };
    const auto isSettledAlike = [](const MapLayer& a, const MapLayer& b) {
        return std::tie(a.kind, a.parent, a.solid, a.passable) == std::tie(b.kind, b.parent, b.solid, b.passable);
    };
    return std::ranges::none_of(changes, renumbers) && std::ranges::all_of(changes, [&](const Change& change) {
               if (const auto* swap = std::get_if<SwapSettings>(&change)) {
                   const TileMap& before = *swap->settings.map;
                   const TileMap& now = *scene.settings.map;
                   return swap->settings.level.layer == scene.settings.level.layer &&
                          std::tie(before.orientation, before.cellSize, before.cellOutline, before.solidProperties) ==
                              std::tie(now.orientation, now.cellSize, now.cellOutline, now.solidProperties) &&
                          std::ranges::equal(before.layers, now.layers, isSettledAlike);
               }
               const auto* swap = std::get_if<SwapSprites>(&change);
               return swap != nullptr && std::ranges::equal(swap->ids, swap->sprites, looksAlike);
           });
}

} // namespace

Transaction::Transaction(Document& document) : m_document(document)
{
    if (document.isBusy()) {
        document.interrupt();
    }
    emit document.aboutToEdit();
    document.m_open = this;
    m_before = document.viewpoint();
}

bool Transaction::accept(const Result<void>& validity)
{
    if (!validity) {
        emit m_document.refused(validity.error());
    }
    return validity && m_document.m_open == this;
}

Change* Transaction::earlierTwin(const Change& change)
{
    for (auto earlier = m_changes.rbegin(); earlier != m_changes.rend() && !renumbers(*earlier); ++earlier) {
        if (earlier->index() == change.index()) {
            return touchTheSame(*earlier, change) ? &*earlier : nullptr;
        }
    }
    return nullptr;
}

void Transaction::make(Change change)
{
    if (m_document.m_open != this) {
        return;
    }
    const bool renumber = renumbers(change);
    m_document.apply(change);
    if (earlierTwin(change) == nullptr) {
        m_changes.push_back(std::move(change));
    } else if (auto* swap = std::get_if<SwapSprites>(&change)) {
        m_spare = std::move(swap->sprites);
    }
    m_document.announce(renumber);
}

bool Transaction::swapSprites(std::span<const SpriteId> ids, const std::function<void(Sprite&)>& edit,
                              const Asset* checked)
{
    Change change = SwapSprites{{ids.begin(), ids.end()}, std::exchange(m_spare, {})};
    const auto* first = std::get_if<SwapSprites>(earlierTwin(change));
    std::vector<Sprite>& sprites = std::get<SwapSprites>(change).sprites;
    sprites.resize(ids.size());
    for (std::size_t i = 0; i < ids.size(); ++i) {
        Sprite& sprite = sprites[i];
        sprite = first != nullptr ? first->sprites[i] : m_document.sprite(ids[i]);
        const Asset* before = sprite.asset.get();
        edit(sprite);
        if (before != nullptr && sprite.asset.get() != before) {
            keepPlaying(sprite, *before);
        }
        const bool newAsset = sprite.asset.get() != before && sprite.asset.get() != checked;
        if ((newAsset && !accept(validate(*sprite.asset))) || !accept(validate(sprite))) {
            return false;
        }
    }
    make(std::move(change));
    return true;
}

bool Transaction::editSprites(std::span<const SpriteId> ids, const std::function<void(Sprite&)>& edit)
{
    return swapSprites(ids, edit, nullptr);
}

bool Transaction::setAsset(SpriteId user, const Shared<Asset>& asset, const std::function<void(Sprite&)>& adjust)
{
    if (const std::string name = m_document.sprite(user).asset->name; !name.empty()) {
        return replaceAsset(name, asset, adjust);
    }
    return editSprite(user, [&](Sprite& sprite) {
        if (adjust) {
            adjust(sprite);
        }
        sprite.asset = asset;
    });
}

bool Transaction::replaceAsset(const std::string& name, const Shared<Asset>& asset,
                               const std::function<void(Sprite&)>& adjust)
{
    std::vector<Shared<Asset>> assets = m_document.scene().assets;
    const auto listed = std::ranges::find_if(assets, [&](const Shared<Asset>& other) { return other->name == name; });
    if (listed == assets.end() || !accept(validate(*asset))) {
        return false;
    }
    std::vector<SpriteId> users;
    for (SpriteId id = 0; id < m_document.scene().sprites.size(); ++id) {
        if (m_document.sprite(id).asset.get() == listed->get()) {
            users.push_back(id);
        }
    }
    const auto give = [&](Sprite& sprite) {
        if (adjust) {
            adjust(sprite);
        }
        sprite.asset = asset;
    };
    if (!swapSprites(users, give, asset.get())) {
        return false;
    }
    *listed = asset;
    setAssets(std::move(assets));
    return true;
}

bool Transaction::editAssets(std::span<const SpriteId> users,
                             const std::function<Shared<Asset>(const Shared<Asset>&)>& edit)
{
    std::unordered_map<const Asset*, Shared<Asset>> replacements;
    for (const SpriteId id : users) {
        const Shared<Asset>& asset = originalOf(m_document.scene(), m_document.sprite(id).asset);
        if (!replacements.contains(asset.get())) {
            replacements[asset.get()] = edit(asset);
        }
    }
    std::vector<Shared<Asset>> assets = m_document.scene().assets;
    for (Shared<Asset>& asset : assets) {
        if (const auto found = replacements.find(asset.get()); found != replacements.end()) {
            asset = found->second;
        }
    }
    std::vector<SpriteId> ids;
    for (SpriteId id = 0; id < m_document.scene().sprites.size(); ++id) {
        const Shared<Asset>& asset = m_document.sprite(id).asset;
        if (asset->name.empty() ? std::ranges::binary_search(users, id) : replacements.contains(asset.get())) {
            ids.push_back(id);
        }
    }
    if (!editSprites(ids, [&](Sprite& sprite) { sprite.asset = replacements.at(sprite.asset.get()); })) {
        return false;
    }
    setAssets(std::move(assets));
    return true;
}

bool Transaction::editAssets(const AssetEdit& edit)
{
    Scene scene = m_document.scene();
    graze::editAssets(scene, edit);
    return become(scene);
}

bool Transaction::become(const Scene& scene)
{
    std::vector<SpriteId> ids;
    for (SpriteId id = 0; id < scene.sprites.size(); ++id) {
        if (const Sprite& now = m_document.sprite(id);
            now.asset.get() != scene.sprites[id].asset.get() || now != scene.sprites[id]) {
            ids.push_back(id);
        }
    }
    std::vector<Sprite> sprites;
    sprites.reserve(ids.size());
    for (const SpriteId id : ids) {
        sprites.push_back(scene.sprites[id]);
    }
    if (!accept(validate(scene))) {
        return false;
    }
    make(SwapSprites{std::move(ids), std::move(sprites)});
    setAssets(scene.assets);
    return true;
}

void Transaction::setAssets(std::vector<Shared<Asset>> assets)
{
    make(SwapAssets{std::move(assets)});
}

bool Transaction::setSettings(SceneSettings settings)
{
    if (!accept(validate(settings))) {
        return false;
    }
    make(SwapSettings{std::move(settings)});
    return true;
}

bool Transaction::append(std::vector<Sprite> sprites)
{
    const Asset* checked = nullptr;
    for (const Sprite& sprite : sprites) {
        const bool newAsset = std::exchange(checked, sprite.asset.get()) != sprite.asset.get();
        if ((newAsset && !accept(validate(*sprite.asset))) || !accept(validate(sprite))) {
            return false;
        }
    }
    if (sprites.empty()) {
        return false;
    }
    Selection ids(sprites.size());
    std::iota(ids.begin(), ids.end(), static_cast<SpriteId>(m_document.scene().sprites.size()));
    make(SpliceSprites{ids, std::move(sprites)});
    m_document.select(std::move(ids));
    return true;
}

void Transaction::remove(std::vector<SpriteId> ids)
{
    m_document.select({});
    make(SpliceSprites{std::move(ids), {}});
}

void Transaction::reorder(std::vector<SpriteId> newIds)
{
    Selection& selection = m_document.m_selection;
    for (SpriteId& id : selection) {
        id = newIds[id];
    }
    std::ranges::sort(selection);
    make(ReorderSprites{std::move(newIds)});
    emit m_document.selectionChanged();
}

bool Transaction::putOff(const Result<void>& validity, std::function<void(bool)> end)
{
    const bool isAccepted = accept(validity);
    if (isAccepted) {
        m_putOff = std::move(end);
    }
    return isAccepted;
}

void Transaction::commit(const Text& name, Run run)
{
    if (m_document.m_open != this) {
        return;
    }
    if (const std::function<void(bool)> end = std::exchange(m_putOff, {})) {
        end(true);
    }
    if (std::optional<TileUpdate> update = leaveTilesSettled(m_changes, m_document.scene())
                                               ? std::nullopt
                                               : tileUpdate(m_document.scene(), assetsBefore(m_changes))) {
        std::vector<Sprite> sprites;
        sprites.reserve(update->sprites.size());
        for (std::size_t i = 0; i < update->sprites.size(); ++i) {
            sprites.emplace_back(m_document.sprite(update->sprites[i])).asset = std::move(update->given[i]);
        }
        make(SwapSprites{std::move(update->sprites), std::move(sprites)});
        setAssets(std::move(update->assets));
    }
    if (areIdle(m_changes, m_document.scene())) {
        m_before.selection = m_document.selection();
        cancel();
        return;
    }
    m_document.m_open = nullptr;
    m_document.record(name, std::exchange(m_changes, {}), std::move(m_before), static_cast<int>(run));
}

void Transaction::cancel()
{
    if (m_document.m_open != this) {
        return;
    }
    m_document.m_open = nullptr;
    const std::function<void(bool)> end = std::exchange(m_putOff, {});
    if (end) {
        end(false);
    }
    if (!m_changes.empty() || end) {
        m_document.replay(m_changes, m_before);
        m_changes.clear();
    }
}

} // namespace graze::app
