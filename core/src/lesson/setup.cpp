#include "lesson/subjects.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <unordered_map>

namespace graze {
namespace {

constexpr std::array allOfASprite{Freedom::Move, Freedom::Turn,      Freedom::Frame,
                                  Freedom::Size, Freedom::Colliders, Freedom::Motion};

/// Finds many sprites without going through all of them each time.
class SpritesByName {
public:
    explicit SpritesByName(const Scene& scene)
    {
        for (SpriteId id = 0; id < scene.sprites.size(); ++id) {
            m_ids.emplace(scene.sprites[id].name, id);
        }
    }

    [[nodiscard]] std::optional<SpriteId> operator[](const std::string& name) const
    {
        const auto entry = m_ids.find(name);
        return entry == m_ids.end() ? std::nullopt : std::optional(entry->second);
    }

private:
    std::unordered_map<std::string_view, SpriteId> m_ids;
};

void applyTo(Sprite& sprite, const SpriteSetup& setup)
{
    sprite.position = {setup.x.value_or(sprite.position.x), setup.y.value_or(sprite.position.y)};
    sprite.rotation = setup.rotation.value_or(sprite.rotation);
    sprite.flipX = setup.flipX.value_or(sprite.flipX);
    sprite.flipY = setup.flipY.value_or(sprite.flipY);
    sprite.frame = setup.frame.value_or(sprite.frame);
    sprite.scale = setup.scale.value_or(sprite.scale);
    if (setup.motion && *setup.motion != *sprite.motion) {
        sprite.motion = *setup.motion;
    }
    const bool resizes = setup.size && !sprite.asset->hasImage() && *setup.size != sprite.asset->unstretchedSize();
    const bool reshapes = setup.colliders && *setup.colliders != sprite.asset->collidersOrDefault();
    if (resizes || reshapes) {
        Asset own = *sprite.asset;
        own.name.clear();
        if (resizes) {
            own.width = setup.size->x;
            own.height = setup.size->y;
        }
        if (reshapes) {
            own.colliders = *setup.colliders;
        }
        sprite.asset = std::move(own);
    }
}

SpriteSetup stateOf(const Sprite& sprite, std::span<const Freedom> freedoms)
{
    SpriteSetup state{.name = sprite.name};
    for (const Freedom freedom : freedoms) {
        switch (freedom) {
        case Freedom::Move:
            state.x = sprite.position.x;
            state.y = sprite.position.y;
            break;
        case Freedom::Turn:
            state.rotation = sprite.rotation;
            state.flipX = sprite.flipX;
            state.flipY = sprite.flipY;
            break;
        case Freedom::Frame: state.frame = sprite.frame; break;
        case Freedom::Size:
            state.scale = sprite.scale;
            state.size = sprite.asset->hasImage() ? std::nullopt : std::optional(sprite.asset->unstretchedSize());
            break;
        case Freedom::Colliders: state.colliders = sprite.asset->collidersOrDefault(); break;
        case Freedom::Motion: state.motion = *sprite.motion; break;
        case Freedom::Continuous:
        case Freedom::Lab: break;
        }
    }
    return state;
}

/// A sprite that the teacher has locked stays where it is.
std::vector<Freedom> freedomsOn(const Sprite& sprite, std::vector<Freedom> freedoms)
{
    if (sprite.locked) {
        std::erase_if(freedoms, [](Freedom freedom) { return freedom != Freedom::Colliders; });
    }
    return freedoms;
}

/// Those of the start that can change the goal's outcome.
std::vector<SpriteId> spritesThatMatter(const Scene& start, const Goal& goal)
{
    const std::vector<std::string> named = spritesOf(goal, start.settings);
    const bool all = isAboutWholeScene(goal);
    std::vector<SpriteId> ids;
    for (SpriteId id = 0; id < start.sprites.size(); ++id) {
        if (all || std::ranges::find(named, start.sprites[id].name) != named.end()) {
            ids.push_back(id);
        }
    }
    return ids;
}

/// The start with all that the goal allows taken from `setup`.
Scene withAllowed(Scene scene, const Goal& goal, const SceneSetup& setup)
{
    const std::vector<Freedom> freedoms = freedomsOf(goal);
    const SpritesByName ids(scene);
    for (const SpriteSetup& given : setup.sprites) {
        if (const std::optional<SpriteId> id = ids[given.name]) {
            Sprite& sprite = scene.sprites[*id];
            Sprite wished = sprite;
            applyTo(wished, given);
            applyTo(sprite, stateOf(wished, freedomsOn(sprite, freedoms)));
        }
    }
    const auto allows = [&](Freedom freedom) { return std::ranges::find(freedoms, freedom) != freedoms.end(); };
    if (setup.continuous && allows(Freedom::Continuous)) {
        scene.settings.play.continuous = *setup.continuous;
    }
    if (setup.lab && allows(Freedom::Lab)) {
        LabSettings& lab = scene.settings.lab;
        // A ray does not stand in for a cast, nor one sprite for another.
        if (lab.from ? setup.lab->from.has_value() : lab.cast.empty() || lab.cast == setup.lab->cast) {
            lab.from = setup.lab->from;
            lab.cast = lab.from ? std::string() : setup.lab->cast;
            lab.by = setup.lab->by;
        }
        lab.cellSize = setup.lab->cellSize;
    }
    return scene;
}

} // namespace

void applySetup(Scene& scene, const SceneSetup& setup)
{
    SceneSettings& settings = scene.settings;
    settings.method = setup.method.value_or(settings.method);
    settings.play.continuous = setup.continuous.value_or(settings.play.continuous);
    settings.lab = setup.lab.value_or(settings.lab);
    if (setup.sprites.empty()) {
        return;
    }
    const SpritesByName ids(scene);
    for (const SpriteSetup& sprite : setup.sprites) {
        if (const std::optional<SpriteId> id = ids[sprite.name]) {
            applyTo(scene.sprites[*id], sprite);
        }
    }
}

Result<Scene> startOf(const Scene& task, std::size_t step)
{
    Scene start = task;
    start.settings.answer = {};
    const std::vector<LessonStep>& steps = task.settings.lesson->steps;
    for (std::size_t i = 0; i <= step && i < steps.size(); ++i) {
        applySetup(start, steps[i].start);
    }
    return validate(start).map([&] { return std::move(start); });
}

Result<Scene> enteringStep(const Scene& task, std::size_t step, Scene work)
{
    const LessonStep& next = task.settings.lesson->steps.at(step);
    const auto asksOfScene = [](const Goal& goal) {
        return goal.kind == Goal::Kind::Predict || (isQuestion(goal) && goal.quantity);
    };
    if (!next.start.sprites.empty() || std::ranges::any_of(next.goals, asksOfScene)) {
        return startOf(task, step);
    }
    applySetup(work, next.start);
    return work;
}

SceneSetup setupBetween(const Scene& from, const Scene& to)
{
    SceneSetup setup;
    if (to.settings.method != from.settings.method) {
        setup.method = to.settings.method;
    }
    if (to.settings.play.continuous != from.settings.play.continuous) {
        setup.continuous = to.settings.play.continuous;
    }
    const SpritesByName ids(from);
    for (const Sprite& sprite : to.sprites) {
        const std::optional<SpriteId> id = ids[sprite.name];
        if (!id || from.sprites[*id] == sprite) {
            continue;
        }
        std::vector<Freedom> changed;
        for (const Freedom& freedom : allOfASprite) {
            if (stateOf(sprite, {&freedom, 1}) != stateOf(from.sprites[*id], {&freedom, 1})) {
                changed.push_back(freedom);
            }
        }
        if (!changed.empty()) {
            setup.sprites.push_back(stateOf(sprite, changed));
        }
    }
    return setup;
}

SceneSetup observe(const Scene& work, const Scene& start, const Goal& goal)
{
    const std::vector<Freedom> freedoms = freedomsOf(goal);
    SceneSetup seen;
    if (goal.kind == Goal::Kind::Method) {
        seen.method = work.settings.method;
    }
    if (std::ranges::find(freedoms, Freedom::Continuous) != freedoms.end()) {
        seen.continuous = work.settings.play.continuous;
    }
    if (std::ranges::find(freedoms, Freedom::Lab) != freedoms.end()) {
        const LabSettings& lab = work.settings.lab;
        seen.lab = {.from = lab.from, .cast = lab.cast, .by = lab.by, .cellSize = lab.cellSize};
    }
    const SpritesByName ids(work);
    for (const SpriteId id : spritesThatMatter(start, goal)) {
        const Sprite& given = start.sprites[id];
        if (const std::optional<SpriteId> own = ids[given.name]) {
            SpriteSetup state = stateOf(work.sprites[*own], freedomsOn(given, freedoms));
            if (state != SpriteSetup{.name = given.name}) {
                seen.sprites.push_back(std::move(state));
            }
        }
    }
    return seen;
}

Result<Scene> judgedScene(const Scene& start, const Goal& goal, const SceneSetup& setup)
{
    Scene scene = withAllowed(start, goal, setup);
    scene.settings.method = goal.method.value_or(scene.settings.method);
    return validate(scene).map([&] { return std::move(scene); });
}

std::optional<std::string> uncountedChange(const Scene& work, const Scene& start, const Goal& goal)
{
    const Scene judged = withAllowed(start, goal, observe(work, start, goal));
    std::vector<Freedom> telling(allOfASprite.begin(), allOfASprite.end());
    std::erase_if(telling, [&](Freedom freedom) { return !dependsOn(goal, start.settings, freedom); });
    const SpritesByName ids(work);
    for (const SpriteId id : spritesThatMatter(start, goal)) {
        const Sprite& counted = judged.sprites[id];
        const std::optional<SpriteId> own = ids[counted.name];
        if (!own || stateOf(work.sprites[*own], telling) != stateOf(counted, telling) ||
            work.sprites[*own].asset->frameSize() != counted.asset->frameSize()) {
            return counted.name;
        }
    }
    const SpritesByName given(start);
    const auto added = std::ranges::find_if(work.sprites, [&](const Sprite& sprite) { return !given[sprite.name]; });
    return isAboutWholeScene(goal) && added != work.sprites.end() ? std::optional(added->name) : std::nullopt;
}

} // namespace graze
