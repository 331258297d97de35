#include "cli/sync_output.h"

#include "cli/command.h"
#include "cli/table.h"
#include "words/map_text.h"
#include "words/review_text.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/write_back.h>

#include <algorithm>
#include <map>

namespace graze::app {
namespace {

constexpr auto oneOnEachLine = JsonWriter::Layout::Lines;

std::vector<std::string> changeRow(const AssetChange& change)
{
    std::vector<int> removed;
    std::vector<bool> isOld(change.after->frames);
    int previous = -1;
    bool isReordered = false;
    for (int frame = 0; frame < std::ssize(change.frames); ++frame) {
        if (const std::optional<int> now = change.frames[frame]) {
            isOld[*now] = true;
            isReordered = isReordered || *now < std::exchange(previous, *now);
        } else {
            removed.push_back(frame);
        }
    }
    const bool isGone =
        std::ranges::count(change.after->link->review, ReviewMark::Reason::Gone, &ReviewMark::reason) > 0;
    std::vector<int> added;
    for (int frame = 0; frame < change.after->frames && !isGone; ++frame) {
        if (!isOld[frame]) {
            added.push_back(frame);
        }
    }
    const std::string before = std::to_string(change.frames.size());
    const std::string after = std::to_string(isGone ? 0 : change.after->frames);
    return {printable(change.name),
            before == after ? after : before + " → " + after,
            framesCell(added),
            framesCell(removed),
            isReordered ? Cli::tr("yes").toStdString() : "-",
            change.shift == Vec2{} ? "-" : numberText(change.shift.x) + ", " + numberText(change.shift.y),
            framesCell(change.review)};
}

template <class Visit>
void eachLinked(const Scene& scene, const Visit& visit)
{
    for (const Shared<Asset>& asset : scene.assets) {
        visit(asset->name, *asset);
    }
    for (const Sprite& sprite : scene.sprites) {
        if (sprite.asset->name.empty() && sprite.asset->link) {
            visit(sprite.name, *sprite.asset);
        }
    }
}

void printList(Output& output, const QString& heading, std::vector<Table::Column> columns,
               const std::vector<std::vector<std::string>>& rows)
{
    if (rows.empty()) {
        return;
    }
    output.line();
    output.line(heading);
    Table table(output, std::move(columns), "  ");
    for (const std::vector<std::string>& row : rows) {
        table.add(row);
    }
    table.finish();
}

void printOpenMatters(Output& output, const Scene& scene)
{
    std::vector<std::vector<std::string>> marks;
    std::vector<std::vector<std::string>> removals;
    eachLinked(scene, [&](const std::string& name, const Asset& asset) {
        const Source& source = *asset.link;
        std::map<std::pair<ReviewMark::Reason, QString>, std::vector<int>> byReason;
        for (const ReviewMark& mark : source.review) {
            byReason[{mark.reason, reviewReasonText(asset, mark).now()}].push_back(mark.frame);
        }
        for (const auto& [reason, frames] : byReason) {
            marks.push_back({printable(name), framesCell(frames), reason.second.toStdString()});
        }
        for (const RemovedFrame& removed : source.removed) {
            removals.push_back(
                {printable(name), std::to_string(removed.frame), printable(drawnOnText(removed).toStdString())});
        }
    });
    printList(output, Cli::tr("Frames to review. Look at them in the editor, or clear the marks with --accept."),
              {{Cli::tr("Asset")}, {Cli::tr("Frames")}, {Cli::tr("Why")}}, marks);
    printList(output, Cli::tr("Removed frames. The scene keeps their colliders until --restore or --discard."),
              {{Cli::tr("Asset")}, {Cli::tr("Old frame")}, {Cli::tr("Colliders")}}, removals);
}

void writeRemoved(JsonWriter& json, const RemovedFrame& removed, Vec2 size)
{
    json.object().field("frame", removed.frame).list("colliders");
    for (const Collider& collider : removed.colliders) {
        json.object().shapeFields(collider.shape(size)).field("layer", collider.layer);
        if (!collider.name.empty()) {
            json.field("name", collider.name);
        }
        json.end();
    }
    json.end().list("points");
    for (const NamedPoint& point : removed.points) {
        json.object().field("name", point.name).field("x", point.position.x).field("y", point.position.y).end();
    }
    json.end().end();
}

} // namespace

void warnOfRemovals(const std::vector<AssetChange>& changes)
{
    for (const AssetChange& change : changes) {
        const QString name = printableName(change.name);
        for (const RemovedFrame& removed : change.removed) {
            printWarning(
                Cli::tr("%1: frame %2 was removed. It had these colliders and points: %3.")
                    .arg(name, QString::number(removed.frame), printableName(drawnOnText(removed).toStdString())));
        }
        for (const std::string& animation : change.removedAnimations) {
            printWarning(Cli::tr("%1: the animation “%2” was removed.").arg(name, printableName(animation)));
        }
    }
}

void writeSyncJson(Output& output, const SyncedScene& synced, const QStringList& written)
{
    JsonWriter json = jsonAnswer(output);
    json.list("assets", oneOnEachLine);
    for (const AssetChange& change : synced.changes) {
        json.object().field("name", change.name).field("frames", change.frames).field("shift", change.shift);
        json.field("review", change.review).list("reasons");
        const std::vector<ReviewMark>& marks = change.after->link->review;
        for (const ReviewMark& mark : marks) {
            if (std::ranges::binary_search(change.review, mark.frame)) {
                json.value(reasonId(mark.reason));
            }
        }
        json.end().list("removed");
        for (const RemovedFrame& removed : change.removed) {
            writeRemoved(json, removed, change.before->frameSize());
        }
        json.end().end();
    }
    json.end().list("unused");
    for (const Shared<Asset>& asset : synced.unused) {
        json.value(asset->name);
    }
    json.end();
    if (const std::optional<MapChange>& map = synced.map) {
        json.object("map").field("added", map->added).field("removed", map->removed).field("changed", map->changed);
        json.field("lost_solid_layers", map->lostSolidLayers).end();
    }
    json.list("files");
    for (const QString& file : written) {
        json.value(file.toStdString());
    }
    json.end().end();
}

void printSyncTables(Output& output, const SyncedScene& synced)
{
    if (synced.map) {
        output.line(printableName(mapChangeText(*synced.scene.settings.map, *synced.map).now().toStdString()));
    }
    if (synced.changes.empty() && !synced.map) {
        output.line(linkedFiles(synced.scene).empty() ? Cli::tr("No asset is linked to a file. See --link.")
                                                      : Cli::tr("No source has changed."));
    } else if (!synced.changes.empty()) {
        Table table(output, {{Cli::tr("Asset")},
                             {Cli::tr("Frames"), Table::Align::Right},
                             {Cli::tr("Added")},
                             {Cli::tr("Removed")},
                             {Cli::tr("Reordered")},
                             {Cli::tr("Shift")},
                             {Cli::tr("To review")}});
        for (const AssetChange& change : synced.changes) {
            table.add(changeRow(change));
        }
        table.finish();
    }
    printOpenMatters(output, synced.scene);

    // A map seldom places every tile.
    const auto isNews = [](const Shared<Asset>& asset) { return !isLinkedTile(*asset); };
    if (const auto first = std::ranges::find_if(synced.unused, isNews); first != synced.unused.end()) {
        output.line();
        output.line(Cli::tr("The sources hold %n asset(s) that the scene does not, such as “%1”. See --add-new.",
                            nullptr, static_cast<int>(std::ranges::count_if(synced.unused, isNews)))
                        .arg(printableName((*first)->name)));
    }
}

} // namespace graze::app
