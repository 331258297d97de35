#include "lesson/lesson_edits.h"

#include "document/sprite_edits.h"
#include "document/transaction.h"

#include <graze/experimental/goals.h>

#include <algorithm>
#include <numeric>

namespace graze::app {
namespace {

/// Without what a setup changes of how its asset is spelled and shared.
Sprite spelledOut(Sprite sprite)
{
    Asset asset = *sprite.asset;
    const Vec2 size = asset.unstretchedSize();
    asset.name.clear();
    asset.width = size.x;
    asset.height = size.y;
    asset.colliders = asset.collidersOrDefault();
    sprite.asset = std::move(asset);
    sprite.motion = *sprite.motion;
    return sprite;
}

} // namespace

void replaceScene(Document& document, const Scene& scene, const Text& name)
{
    Transaction edit(document);
    const std::size_t had = document.scene().sprites.size();
    const std::size_t wanted = scene.sprites.size();
    if (had > wanted) {
        std::vector<SpriteId> extra(had - wanted);
        std::iota(extra.begin(), extra.end(), static_cast<SpriteId>(wanted));
        edit.remove(std::move(extra));
    } else if (had < wanted) {
        edit.append({scene.sprites.begin() + static_cast<std::ptrdiff_t>(had), scene.sprites.end()});
    }
    if (document.scene().sprites.size() == wanted && edit.become(scene) && edit.setSettings(scene.settings)) {
        edit.commit(name);
    }
}

Scene arrangedLike(Scene from, const Scene& to)
{
    Scene arranged = from;
    applySetup(arranged, setupBetween(from, to));
    arranged.settings.lab = to.settings.lab;
    return validate(arranged) ? std::move(arranged) : std::move(from);
}

Scene namedLike(Scene task, const Scene& work)
{
    for (std::size_t id = 0; id < task.sprites.size() && task.sprites.size() == work.sprites.size(); ++id) {
        const std::string& name = work.sprites[id].name;
        if (task.sprites[id].name != name && !task.find(name) && !work.find(task.sprites[id].name)) {
            renameInSettings(task.settings, std::exchange(task.sprites[id].name, name), name);
        }
    }
    return task;
}

bool isArrangementOf(const Scene& work, const Scene& task)
{
    Scene arranged = arrangedLike(task, work);
    arranged.settings.answer = work.settings.answer;
    return arranged.settings == work.settings && arranged.assets.size() == work.assets.size() &&
           std::ranges::equal(arranged.sprites, work.sprites, {}, spelledOut, spelledOut);
}

} // namespace graze::app
