#include "formats/godot/animations.h"

#include "formats/common/spelling.h"
#include "formats/godot/values.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/timing.h>

#include <algorithm>
#include <cmath>

namespace graze {
namespace {

/// Godot's editor returns to it before it saves, and an `AnimationTree` blends from it.
constexpr const char* resetName = "RESET";

std::string secondsText(double milliseconds)
{
    return numberText(std::round(milliseconds * 1e3) / 1e6);
}

/// A key wherever the value changes. `update` 1 makes the value jump there, without blending.
std::string trackKeys(const GodotFile& file, const GodotTrack& track, const FrameRun& run)
{
    std::vector<std::string> times;
    std::vector<std::string> values;
    double time = 0;
    for (const FrameRun::Step& step : run.steps) {
        std::string value = track.valueOn(step.frame);
        if (values.empty() || values.back() != value) {
            times.push_back(secondsText(time));
            values.push_back(std::move(value));
        }
        time += step.milliseconds;
    }
    const std::string floats = file.pick("PoolRealArray", "PackedFloat32Array");
    return GodotFile::dictionary(
        {{"times", file.call(floats, joined(times))},
         {"transitions", file.call(floats, joined(std::vector<std::string>(times.size(), "1")))},
         {"update", "1"},
         {"values", "[" + joined(values) + "]"}});
}

/// A node that is off throughout gets only the track that says so, except in `RESET`.
std::vector<GodotTrack> tracksIn(GodotFile& file, const GodotNode& node, const FrameRun& run, bool isReset)
{
    std::vector<GodotTrack> tracks;
    if (isReset || std::ranges::any_of(run.steps, node.existsOn, &FrameRun::Step::frame)) {
        tracks = node.tracks;
        for (const GodotTrack& track : node.shapeTracks) {
            tracks.push_back({"shape:" + track.property, track.valueOn});
        }
        if (node.swapsShape) {
            tracks.push_back({"shape", [&](int frame) { return file.resource(node.shapeOn(frame)); }});
        }
    }
    if (node.presence) {
        tracks.push_back(*node.presence);
    }
    return tracks;
}

std::string animationResource(GodotFile& file, const std::string& name, const FrameRun& run,
                              const std::vector<GodotNode>& nodes)
{
    double duration = 0;
    for (const FrameRun::Step& step : run.steps) {
        duration += step.milliseconds;
    }
    GodotProperties properties{{"resource_name", godotString(name)},
                               {"length", secondsText(duration)},
                               {file.pick("loop", "loop_mode"), run.loops ? file.pick("true", "1") : ""}};
    int count = 0;
    for (const GodotNode& node : nodes) {
        const std::string path = (node.parent.empty() ? "" : node.parent + "/") + node.name + ":";
        for (const GodotTrack& track : tracksIn(file, node, run, name == resetName)) {
            const std::string prefix = "tracks/" + std::to_string(count++) + "/";
            properties.emplace_back(prefix + "type", "\"value\"");
            properties.emplace_back(prefix + "path", "NodePath(" + godotString(path + track.property) + ")");
            properties.emplace_back(prefix + "keys", trackKeys(file, track, run));
        }
    }
    return file.resource({"Animation", properties});
}

} // namespace

GodotAnimations::GodotAnimations(const Asset& asset) : m_asset(asset)
{
    m_names.reserve(resetName);
    for (const Clip& clip : asset.art->animations) {
        add(clip.name, runOf(asset, clip));
    }
}

std::string GodotAnimations::add(const std::string& wanted, FrameRun run)
{
    return m_runs.emplace_back(m_names.take(without(wanted, "/:,[")), std::move(run)).first;
}

std::string GodotAnimations::nameFor(const Sprite& sprite)
{
    if (!sprite.animation) {
        return {};
    }
    if (const Clip* clip = clipPlayedBy(sprite)) {
        return m_runs[clip - m_asset.art->animations.data()].first;
    }
    const Animation& range = *sprite.animation;
    std::string& name = m_nameOfRange[{range.first, range.last.value_or(-1), range.step, range.ticks, sprite.frame}];
    if (name.empty()) {
        FrameRun run = runOf(sprite);
        const auto same = std::ranges::find_if(m_runs, [&](const auto& each) { return each.second == run; });
        name = same != m_runs.end() ? same->first : add("default", std::move(run));
    }
    return name;
}

GodotProperties GodotAnimations::player(GodotFile& file, const std::vector<GodotNode>& nodes) const
{
    GodotProperties byName;
    const auto write = [&](const std::string& name, const FrameRun& run) {
        byName.emplace_back(name, animationResource(file, name, run, nodes));
    };
    write(resetName, {.steps = {{.frame = 0, .milliseconds = 1}}, .loops = false});
    for (const auto& [name, run] : m_runs) {
        write(name, run);
    }
    if (m_runs.empty()) {
        write("default", runOf(m_asset, {.last = m_asset.frames - 1}));
    }
    if (!file.isFour()) {
        for (auto& entry : byName) {
            entry.first = godotString("anims/" + entry.first);
        }
        return byName;
    }
    // In step with the physics, no frame's boxes are skipped when the game draws slowly.
    const std::string library = file.resource({"AnimationLibrary", {{"_data", GodotFile::dictionary(byName)}}});
    return {{"callback_mode_process", "0"}, {"libraries", GodotFile::dictionary({{"", library}})}};
}

} // namespace graze
