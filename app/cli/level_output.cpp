#include "cli/level_output.h"
#include <graze/experimental/tile_map.h>

#include "cli/command.h"
#include "cli/table.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace graze::app {
namespace {

void writeSpriteNames(JsonWriter& json, const Scene& scene, const std::vector<SpriteId>& sprites)
{
    json.list("sprites");
    for (const SpriteId sprite : sprites) {
        json.value(scene.sprites[sprite].name);
    }
    json.end();
}

void writeBodyReach(JsonWriter& json, const Scene& scene, const LevelReach& reach)
{
    json.field("body", scene.sprites[reach.body].name).field("ignores_gravity", true).field("freed_by", reach.freedBy);
    json.list("passages", JsonWriter::Layout::Lines);
    for (const LevelPassage& passage : reach.passages) {
        json.object().field("x", passage.at.x).field("y", passage.at.y).field("short_by", passage.shortBy);
        writeSpriteNames(json, scene, passage.sprites);
        json.end();
    }
    json.end().list("leaks", JsonWriter::Layout::Lines);
    for (const LevelLeak& leak : reach.leaks) {
        json.object().field("from", leak.from).field("to", leak.to).end();
    }
    json.end().field("way_out", reach.wayOut);
}

QString findingName(LevelFinding::Kind kind)
{
    switch (kind) {
    case LevelFinding::Kind::Escape: return Cli::tr("Leak");
    case LevelFinding::Kind::Ledge: return Cli::tr("Ledge");
    case LevelFinding::Kind::Unreachable: return Cli::tr("Unreachable");
    case LevelFinding::Kind::Crack: break;
    }
    return Cli::tr("Crack");
}

/// The first few. A map's cells are named by their place, so each comes with its tile.
std::string spritesCell(const Scene& scene, const std::vector<SpriteId>& sprites)
{
    constexpr std::size_t most = 2;
    std::string cell;
    for (std::size_t i = 0; i < std::min(sprites.size(), most); ++i) {
        const Sprite& sprite = scene.sprites[sprites[i]];
        const std::string& asset = sprite.asset->name;
        cell += (i > 0 ? "; " : "") + sprite.name + (asset.empty() || asset == sprite.name ? "" : " (" + asset + ')');
    }
    return printable(cell) + (sprites.size() > most ? "; …" : "");
}

/// Null unless the finding is of a cell of a tile layer that cannot be reached.
const Asset* unreachedTileOf(const Scene& scene, const LevelFinding& finding)
{
    if (finding.kind != LevelFinding::Kind::Unreachable) {
        return nullptr;
    }
    const Sprite& sprite = scene.sprites[finding.sprites.front()];
    return isInTileLayer(scene, sprite) ? sprite.asset.get() : nullptr;
}

void printSolid(Output& output, const std::string& layer, const LevelSolid& solid)
{
    const auto holes = std::ranges::count(solid.outlines, true, &LevelOutline::hole);
    output.line(Cli::tr("The solid of the layer “%1”:").arg(printableName(layer)));
    Table table(output, {{}, {{}, Table::Align::Right}}, "  ");
    table.add({Cli::tr("Colliders").toStdString(), std::to_string(solid.colliders)});
    table.add({Cli::tr("Area").toStdString(), numberCell(solid.area)});
    table.add({Cli::tr("Islands").toStdString(), std::to_string(std::ssize(solid.outlines) - holes)});
    table.add({Cli::tr("Holes").toStdString(), std::to_string(holes)});
    if (!solid.chains.empty()) {
        table.add({Cli::tr("Polylines").toStdString(), std::to_string(solid.chains.size())});
    }
    table.finish();
}

void printFindings(Output& output, const Scene& scene, const std::vector<LevelFinding>& findings, double tolerance)
{
    constexpr auto right = Table::Align::Right;
    Table table(output,
                {{Cli::tr("Finding")}, {"x", right}, {"y", right}, {Cli::tr("Size"), right}, {Cli::tr("Sprites")}});
    // A lake or a ladder out of reach is many cells of one tile, which share a row.
    std::unordered_map<const Asset*, int> cellsOf;
    for (const LevelFinding& finding : findings) {
        ++cellsOf[unreachedTileOf(scene, finding)];
    }
    for (const LevelFinding& finding : findings) {
        const Asset* tile = unreachedTileOf(scene, finding);
        const int cells = tile != nullptr ? std::exchange(cellsOf[tile], 0) : 1;
        if (cells > 0) {
            const QString more = cells > 1 ? "; " + Cli::tr("%1 more of this tile").arg(cells - 1) : QString();
            table.add({findingName(finding.kind).toStdString(), numberCell(finding.at.x), numberCell(finding.at.y),
                       numberCell(finding.size), spritesCell(scene, finding.sprites) + more.toStdString()});
        }
    }
    table.finish();
    const QString summary = findings.empty() ? Cli::tr("No findings at a tolerance of %1 px.")
                                             : Cli::tr("%n finding(s) at a tolerance of %1 px.", nullptr,
                                                       static_cast<int>(findings.size()));
    output.line(summary.arg(tolerance));
}

void printBodyReach(Output& output, const Scene& scene, const LevelReach& reach)
{
    constexpr auto right = Table::Align::Right;
    const QString body = printableName(scene.sprites[reach.body].name);
    if (!reach.leaks.empty()) {
        output.line(Cli::tr("“%1” can leave the world through these, nearest first:").arg(body));
        Table table(output, {{"x", right}, {"y", right}, {Cli::tr("Width"), right}}, "  ");
        for (const auto& [from, to] : reach.leaks) {
            const Vec2 middle = (from + to) / 2;
            table.add({numberCell(middle.x), numberCell(middle.y), numberCell(length(to - from))});
        }
        table.finish();
        output.line();
    }
    if (!reach.passages.empty()) {
        output.line(Cli::tr("“%1” just fails to get through these:").arg(body));
        Table table(output, {{"x", right}, {"y", right}, {Cli::tr("Too narrow by"), right}, {Cli::tr("Sprites")}},
                    "  ");
        for (const LevelPassage& passage : reach.passages) {
            table.add({numberCell(passage.at.x), numberCell(passage.at.y), numberCell(passage.shortBy),
                       spritesCell(scene, passage.sprites)});
        }
        table.finish();
        output.line();
    }
    if (reach.freedBy) {
        output.line(Cli::tr("“%1” stands in the solid, so it starts from the nearest free place, (%2, %3) px away.")
                        .arg(body, QString::number(reach.freedBy->x), QString::number(reach.freedBy->y)));
    }
    output.line(Cli::tr("This ignores gravity: “%1” moves as if it could fly.").arg(body));
}

} // namespace

void writeLevelJson(Output& output, const Scene& scene, const LevelSettings& settings, const LevelCheck& check,
                    const QStringList& files)
{
    JsonWriter json = jsonAnswer(output);
    json.field("layer", settings.layer).field("tolerance", settings.tolerance).field("area", check.solid.area);
    json.list("outlines", JsonWriter::Layout::Lines);
    for (const LevelOutline& outline : check.solid.outlines) {
        json.object().field("hole", outline.hole).field("points", outline.points).end();
    }
    json.end().list("chains", JsonWriter::Layout::Lines);
    for (const LevelChain& chain : check.solid.chains) {
        json.object().field("sprite", scene.sprites[chain.sprite].name).field("one_way", chain.oneWay);
        json.field("points", chain.points).end();
    }
    json.end().list("findings", JsonWriter::Layout::Lines);
    for (const LevelFinding& finding : check.findings) {
        json.object().field("kind", findingId(finding.kind));
        json.field("x", finding.at.x).field("y", finding.at.y).field("size", finding.size);
        writeSpriteNames(json, scene, finding.sprites);
        json.end();
    }
    json.end();
    if (check.reach) {
        writeBodyReach(json, scene, *check.reach);
    }
    json.list("files", JsonWriter::Layout::Lines);
    for (const QString& file : files) {
        json.value(file.toStdString());
    }
    json.end().end();
}

void printLevel(Output& output, const Scene& scene, const LevelSettings& settings, const LevelCheck& check)
{
    printSolid(output, settings.layer, check.solid);
    output.line();
    printFindings(output, scene, check.findings, settings.tolerance);
    if (check.reach) {
        output.line();
        printBodyReach(output, scene, *check.reach);
    }
}

} // namespace graze::app
