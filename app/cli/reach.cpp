#include "cli/output.h"
#include "cli/scene_input.h"
#include "cli/scene_output.h"
#include "cli/table.h"
#include "io/csv.h"
#include "words/move_text.h"

#include <graze/experimental/timing.h>

#include <algorithm>

namespace graze::app {
namespace {

/// The one that `--animation` names, or all.
std::vector<Clip> clipsAskedFor(const Arguments& arguments, const Sprite& attacker)
{
    const Art& art = *attacker.asset->art;
    if (!arguments.has("animation")) {
        return art.animations;
    }
    const QString name = arguments.text("animation");
    if (const Clip* clip = clipNamed(art, name.toStdString())) {
        return {*clip};
    }
    QStringList names;
    for (const Clip& clip : art.animations) {
        names << printableName(clip.name);
    }
    throw CommandError(Cli::tr("“%1” has no animation named “%2”.").arg(printableName(attacker.name), name) +
                       suggestionFor(name, names));
}

bool opponentCanBeHit(const Duel& duel)
{
    return std::ranges::any_of(duel.opponent.asset->collidersOrDefault(), [&](const Collider& collider) {
        return collider.layer == duel.hurtLayer && collider.existsOn(duel.opponent.frame);
    });
}

/// An empty answer is more often a wrong layer than the truth.
void warnOfMissingBoxes(const Duel& duel)
{
    const auto lacksLayer = [](const Sprite& sprite, const std::string& layer, const char* option) {
        const std::vector<std::string> used = layersUsedBy(*sprite.asset);
        if (std::ranges::find(used, layer) != used.end()) {
            return false;
        }
        QStringList names;
        for (const std::string& name : used) {
            names << printableName(name);
        }
        const QString lack =
            Cli::tr("“%1” has no collider on the layer “%2”.").arg(printableName(sprite.name), printableName(layer));
        printWarning(names.isEmpty()
                         ? lack
                         : Cli::tr("%1 %2 can name one that it has: %3.").arg(lack, option, names.join(", ")));
        return true;
    };
    if (duel.attacker.asset->art->animations.empty()) {
        printWarning(Cli::tr("“%1” has no named animations.").arg(printableName(duel.attacker.name)));
    }
    lacksLayer(duel.attacker, duel.hitLayer, "--hit");
    if (!lacksLayer(duel.opponent, duel.hurtLayer, "--hurt") && !opponentCanBeHit(duel)) {
        printWarning(Cli::tr("“%1” shows frame %2, which has no collider on the layer “%3”.")
                         .arg(printableName(duel.opponent.name), QString::number(duel.opponent.frame),
                              printableName(duel.hurtLayer)));
    }
}

void writeMovesJson(Output& output, const std::vector<Move>& moves)
{
    const auto asPair = [](Interval range) { return Vec2{range.start, range.end}; };
    JsonWriter json = jsonAnswer(output);
    json.list("moves", JsonWriter::Layout::Lines);
    for (const Move& move : moves) {
        json.object().field("animation", move.clip.name).field("startup", move.startup.milliseconds);
        json.field("active", move.active.milliseconds).field("recovery", move.recovery.milliseconds);
        json.field("startup_ticks", move.startup.ticks).field("active_ticks", move.active.ticks);
        json.field("recovery_ticks", move.recovery.ticks);
        json.field("reach", move.reach ? std::optional(asPair(*move.reach)) : std::nullopt);
        json.list("frames", JsonWriter::Layout::Lines);
        for (const ActiveFrame& frame : move.frames) {
            json.object().field("frame", frame.frame).field("start", frame.start).field("duration", frame.duration);
            json.list("ranges");
            for (const Interval range : frame.ranges) {
                json.value(asPair(range));
            }
            json.end().end();
        }
        json.end().end();
    }
    json.end().end();
}

void printMoveTables(Output& output, const Duel& duel, const std::vector<Move>& moves)
{
    if (moves.empty()) {
        output.line(Cli::tr("No animation has a collider on the layer “%1”.").arg(printableName(duel.hitLayer)));
        return;
    }
    const QString attacker = printableName(duel.attacker.name);
    const QString opponent = printableName(duel.opponent.name);
    output.line(Cli::tr("“%1” against “%2”. Times are ms (ticks). Distances are px, from pivot to pivot.")
                    .arg(attacker, opponent));
    output.line();
    constexpr auto right = Table::Align::Right;
    Table summary(output, {{Cli::tr("Move", "an attack")},
                           {Cli::tr("Startup"), right},
                           {Cli::tr("Active"), right},
                           {Cli::tr("Recovery"), right},
                           {Cli::tr("Reach")}});
    for (const Move& move : moves) {
        summary.add({printable(move.clip.name), phaseText(move.startup).toStdString(),
                     phaseText(move.active).toStdString(), phaseText(move.recovery).toStdString(),
                     reachText(move).toStdString()});
    }
    summary.finish();
    output.line();
    Table frames(output, {{Cli::tr("Move", "an attack")},
                          {Cli::tr("Frame"), right},
                          {Cli::tr("Start", "a time"), right},
                          {Cli::tr("Duration"), right},
                          {Cli::tr("Hits at")}});
    for (const Move& move : moves) {
        for (const ActiveFrame& frame : move.frames) {
            frames.add({printable(move.clip.name), std::to_string(frame.frame), shortNumber(frame.start).toStdString(),
                        shortNumber(frame.duration).toStdString(), rangesText(frame.ranges).toStdString()});
        }
    }
    frames.finish();
    if (opponentCanBeHit(duel) &&
        std::ranges::none_of(moves, [](const Move& move) { return move.reach.has_value(); })) {
        output.line();
        output.line(
            Cli::tr("Nothing lands while the y of “%1” differs from that of “%2” by %3 px, from pivot to pivot.")
                .arg(opponent, attacker, shortNumber(duel.place().y)));
    }
}

ExitStatus measureReach(const Arguments& arguments, Output& output)
{
    const QString table = arguments.text("output");
    if (arguments.has("output")) {
        requireExtension(table, {".csv"});
    }
    const LoadedScene loaded = openInput(arguments);
    const Saver saver = saverFor(arguments, loaded, table);
    const auto operand = [&](int index) {
        const Sprite& sprite = loaded.scene.sprites[spriteNamed(loaded.scene, arguments.operands().at(index))];
        orFail(requireImage(*sprite.asset, ImageNeed::Size));
        return sprite;
    };
    Duel duel{operand(1), operand(2)};
    duel.hitLayer = arguments.has("hit") ? arguments.text("hit").toStdString() : duel.hitLayer;
    duel.hurtLayer = arguments.has("hurt") ? arguments.text("hurt").toStdString() : duel.hurtLayer;

    const std::vector<Move> moves = orFail(movesOf(duel, clipsAskedFor(arguments, duel.attacker)));
    warnOfMissingBoxes(duel);
    if (!table.isEmpty()) {
        orFail(saver.bytes(table, movesCsv(moves)));
    }
    if (arguments.has("json")) {
        writeMovesJson(output, moves);
    } else {
        printMoveTables(output, duel, moves);
        printWritten(arguments, output, table.isEmpty() ? QStringList() : QStringList{table});
    }
    return ExitStatus::Done;
}

} // namespace

Command reachCommand()
{
    return {.operands = "FILE A B",
            .minOperands = 3,
            .maxOperands = 3,
            .summary = Cli::tr("Time the moves of sprite A, and measure where they hit B."),
            .options = {{"animation", Cli::tr("Only this animation."), "NAME"},
                        {"hit", Cli::tr("The layer of A's hitboxes. By default hit."), "LAYER"},
                        {"hurt", Cli::tr("The layer of B's hurtboxes. By default hurt."), "LAYER"},
                        {QStringList{"o", "output"}, Cli::tr("Also save the moves for a spreadsheet."), "FILE.csv"}},
            .example = "hit-and-hurt.graze attacker defender -o moves.csv",
            .run = measureReach};
}

} // namespace graze::app
