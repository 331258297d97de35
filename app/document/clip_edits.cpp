#include "document/clip_edits.h"

#include <graze/experimental/names.h>
#include <graze/experimental/timing.h>

#include <algorithm>

namespace graze::app {
namespace {

Asset withClips(Asset asset, const std::function<void(std::vector<Clip>&)>& edit)
{
    Art art = *asset.art;
    edit(art.animations);
    asset.art = std::move(art);
    return asset;
}

} // namespace

void addClip(Workbench& bench)
{
    Transaction edit(bench.document());
    const std::vector<int> order = bench.frames();
    const std::vector<Clip> clips = bench.asset()->art->animations;
    const auto [from, to] = bench.range();
    UniqueNames names;
    Clip clip{.first = std::min(order[from], order[to]), .last = std::max(order[from], order[to])};
    int next = bench.asset()->frames;
    for (const Clip& other : clips) {
        names.reserve(other.name);
        next = other.first > clip.first ? std::min(next, other.first) : next;
    }
    clip.last = from == to ? next - 1 : clip.last;
    clip.name = names.take("animation");
    if (bench.show(edit, withClips(*bench.asset(), [&](std::vector<Clip>& all) { all.push_back(clip); }))) {
        bench.showClip(static_cast<int>(clips.size()));
        edit.commit(Text::tr("New Animation"));
    }
}

void editClip(Workbench& bench, const Text& name, const std::function<void(Clip&)>& change)
{
    bench.edit(name, [&](Asset& asset) {
        asset = withClips(asset, [&](std::vector<Clip>& all) { change(all[bench.clipIndex()]); });
    });
}

Text renameClip(Workbench& bench, const std::string& name)
{
    const std::vector<Clip>& clips = bench.asset()->art->animations;
    if (name.empty()) {
        return Text::tr("An animation needs a name.");
    }
    if (name != bench.clip().name && std::ranges::find(clips, name, &Clip::name) != clips.end()) {
        return Text::tr("The name “%1” is taken.").arg(name);
    }
    editClip(bench, Text::tr("Rename"), [&](Clip& clip) { clip.name = name; });
    return {};
}

void removeClip(Workbench& bench)
{
    Transaction edit(bench.document());
    const Clip clip = bench.clip();
    const int frame = bench.frame();
    const auto erase = [&](std::vector<Clip>& all) { all.erase(all.begin() + bench.clipIndex()); };
    if (bench.show(edit, withClips(*bench.asset(), erase))) {
        bench.showClip(-1);
        bench.showFrame(frame);
        edit.commit(Text::tr("Delete %1").arg(clip.name));
    }
}

Asset withDurations(Asset asset, std::span<const int> frames, double milliseconds)
{
    if (std::ranges::all_of(frames, [&](int frame) { return durationOf(*asset.art, frame) == milliseconds; })) {
        return asset;
    }
    Art art = *asset.art;
    art.durations.resize(asset.frames, usualDuration);
    for (const int frame : frames) {
        art.durations[frame] = milliseconds;
    }
    asset.art = std::move(art);
    return asset;
}

} // namespace graze::app
