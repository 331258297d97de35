#include "document/clip_edits.h"
#include "panels/property_fields.h"

#include <graze/experimental/timing.h>

namespace graze::app {

void addClipFields(Form& form, Workspace& workspace)
{
    Workbench& bench = workspace.bench();
    const auto isNamed = [&] { return bench.clipIndex() >= 0; };
    const auto setDurations = [&](std::span<const int> frames, double milliseconds) {
        bench.edit(changeOf(Text::tr("Duration")),
                   [&](Asset& asset) { asset = withDurations(asset, frames, milliseconds); });
    };

    form.section(Text::tr("Animation"), [&] { return bench.isCharacter(); });
    form.row(Text::tr("Name"), isNamed);
    form.line(
        Text::tr("The animation's name"), [&] { return QString::fromStdString(bench.clip().name); },
        [&](const QString& name) { workspace.say(renameClip(bench, name.trimmed().toStdString())); });
    form.row(Text::tr("First frame"), isNamed);
    form.integer(
        Text::tr("First frame"), [&] { return bench.clip().first; },
        [&](int frame) {
            editClip(bench, changeOf(Text::tr("Frames")), [&](Clip& clip) {
                clip.first = frame;
                clip.last = std::max(clip.last, frame);
            });
        });
    form.row(Text::tr("Last frame"), isNamed);
    form.integer(
        Text::tr("Last frame"), [&] { return bench.clip().last; },
        [&](int frame) {
            editClip(bench, changeOf(Text::tr("Frames")), [&](Clip& clip) {
                clip.first = std::min(clip.first, frame);
                clip.last = frame;
            });
        });
    form.row(Text::tr("Direction"), isNamed);
    form.choice(
        Text::tr("Direction"),
        [] {
            return QStringList{Text::tr("Forward"), Text::tr("Reverse", "a direction of play"), Text::tr("Ping-pong"),
                               Text::tr("Ping-pong, from the end")};
        },
        [&] { return static_cast<int>(bench.clip().direction); },
        [&](int direction) {
            editClip(bench, changeOf(Text::tr("Direction")),
                     [&](Clip& clip) { clip.direction = static_cast<Clip::Direction>(direction); });
        });
    form.row(Text::tr("Repeats"), isNamed);
    form.integer(
        Text::tr("How many times it plays. 0 loops forever"), [&] { return bench.clip().repeat; },
        [&](int repeat) { editClip(bench, changeOf(Text::tr("Repeats")), [&](Clip& clip) { clip.repeat = repeat; }); });
    form.note([&] { return bench.clip().repeat == 0 ? Text::tr("forever") : Text::tr("then it holds"); });
    form.row(Text::tr("Frame (ms)"));
    form.number(
        Text::tr("How long the selected frames last, in milliseconds"),
        [&] { return durationOf(*bench.asset()->art, bench.frame()); },
        [&, setDurations](double milliseconds) {
            const std::vector<int> order = bench.frames();
            const auto [first, last] = bench.range();
            setDurations(std::span(order).subspan(first, last - first + 1), milliseconds);
        },
        10);
    form.button(
        Text::tr("Use for All"),
        [&, setDurations] { setDurations(bench.frames(), durationOf(*bench.asset()->art, bench.frame())); },
        Text::tr("Give every frame of the animation this duration."));
    form.dataRow(
        Text::tr("Animation data"), [&] { return bench.clip().kept; },
        [&](const Kept& kept) { editClip(bench, changeOf(Text::tr("Data")), [&](Clip& clip) { clip.kept = kept; }); },
        isNamed);
}

} // namespace graze::app
