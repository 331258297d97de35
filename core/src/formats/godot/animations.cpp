#include "formats/common/spelling.h"
#include "formats/godot/nodes.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/names.h>
#include <graze/experimental/timing.h>

namespace graze {
namespace {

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

std::string animationResource(GodotFile& file, const std::string& name, const FrameRun& run,
                              const std::vector<GodotNode>& nodes)
{
    double duration = 0;
    for (const FrameRun::Step& step : run.steps) {
        duration += step.milliseconds;
    }
    GodotProperties properties{{"resource_name", GodotFile::string(name)},
                               {"length", secondsText(duration)},
                               {file.pick("loop", "loop_mode"), run.loops ? file.pick("true", "1") : ""}};
    int count = 0;
    for (const GodotNode& node : nodes) {
        const std::string path = (node.parent.empty() ? "" : node.parent + "/") + node.name + ":";
        for (const GodotTrack& track : node.tracks) {
            const std::string prefix = "tracks/" + std::to_string(count++) + "/";
            properties.emplace_back(prefix + "type", "\"value\"");
            properties.emplace_back(prefix + "path", "NodePath(" + GodotFile::string(path + track.property) + ")");
            properties.emplace_back(prefix + "keys", trackKeys(file, track, run));
        }
    }
    return file.resource("Animation", properties);
}

} // namespace

GodotProperties godotAnimations(GodotFile& file, const Sprite& sprite, const std::vector<GodotNode>& nodes)
{
    const Asset& asset = *sprite.asset;
    UniqueNames names;
    GodotProperties forThree;
    std::vector<std::string> forFour;
    const auto add = [&](const std::string& wanted, const FrameRun& run) {
        const std::string name = names.take(without(wanted, "/:,["));
        const std::string resource = animationResource(file, name, run, nodes);
        forThree.emplace_back(GodotFile::string("anims/" + name), resource);
        forFour.push_back(GodotFile::string(name) + ": " + resource);
        return GodotFile::string(name);
    };
    const FrameRun playing = runOf(sprite);
    const Clip* named = clipPlayedBy(sprite);
    std::string autoplay;
    for (const Clip& clip : asset.art->animations) {
        const FrameRun run = runOf(asset, clip);
        const std::string name = add(clip.name, run);
        const bool isPlayed = named != nullptr ? &clip == named : sprite.animation && run == playing;
        autoplay = isPlayed ? name : autoplay;
    }
    if (sprite.animation && autoplay.empty()) {
        autoplay = add("default", playing);
    } else if (asset.art->animations.empty()) {
        add("default", runOf(asset, {.last = asset.frames - 1}));
    }
    GodotProperties properties;
    if (file.isFour()) {
        const std::string library = file.resource("AnimationLibrary", {{"_data", "{" + joined(forFour) + "}"}});
        properties.emplace_back("libraries", "{\"\": " + library + "}");
    } else {
        properties = std::move(forThree);
    }
    properties.emplace_back("autoplay", autoplay);
    return properties;
}

} // namespace graze
