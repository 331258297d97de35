#include "cli/output.h"
#include "cli/scene_input.h"
#include "cli/scene_output.h"
#include "cli/solid_options.h"
#include "cli/table.h"
#include "io/csv.h"
#include "io/saving.h"
#include "words/event_text.h"

#include <graze/methods.h>

namespace graze::app {
namespace {

using EventVisitor = std::function<void(const Event&)>;
/// Plays the whole run, and shows each event to the visitor as it happens.
using Player = std::function<void(const EventVisitor&)>;

void writeRunJson(Output& output, const Simulation& simulation, const Player& play)
{
    JsonWriter json = jsonAnswer(output);
    json.list("events", JsonWriter::Layout::Lines);
    play([&](const Event& event) {
        const std::vector<Sprite>& sprites = simulation.scene().sprites;
        const bool begins = event.kind == Event::Kind::Begin;
        json.object().field("tick", event.tick).field("event", std::string_view(begins ? "begin" : "end"));
        json.field("a", sprites[event.pair.a].name).field("b", sprites[event.pair.b].name);
        if (begins) {
            json.field("center_distance", event.centerDistance).field("angle", event.angle);
            json.field("pixels_hit", event.pixelsHit);
        }
        if (begins && event.time) {
            json.field("time", event.time);
        }
        if (event.colliderA >= 0) {
            json.field("a_frame", event.frameA).field("b_frame", event.frameB);
            json.field("a_collider", event.colliderA).field("b_collider", event.colliderB).list("layers");
            for (const auto& [a, b] : layersThatMet(simulation.scene(), event)) {
                json.list().value(a).value(b).end();
            }
            json.end();
        }
        json.end();
    });
    json.end().field("ticks", simulation.tick()).list("sprites", JsonWriter::Layout::Lines);
    for (const Sprite& sprite : simulation.scene().sprites) {
        json.object().field("name", sprite.name).field("x", sprite.position.x).field("y", sprite.position.y);
        json.field("frame", sprite.frame);
        json.field("vx", sprite.motion->velocity.x + 0.0).field("vy", sprite.motion->velocity.y + 0.0).end();
    }
    json.end().end();
}

bool printEventTable(Output& output, const Simulation& simulation, const Player& play)
{
    constexpr auto right = Table::Align::Right;
    std::vector<Table::Column> columns{{Cli::tr("Tick"), right},
                                       {Cli::tr("Event")},
                                       {Cli::tr("Sprite A")},
                                       {Cli::tr("Sprite B")},
                                       {Cli::tr("Center distance"), right},
                                       {Cli::tr("Angle"), right},
                                       {Cli::tr("Pixels hit")}};
    const SceneSettings& settings = simulation.scene().settings;
    const bool usesColliders = infoOf(settings.method).usesColliders();
    if (settings.play.continuous && usesColliders) {
        columns.push_back({Cli::tr("Time"), right});
    }
    if (usesColliders && hasFramesOrLayers(simulation.scene())) {
        columns.insert(columns.end(), {{Cli::tr("Frames")}, {Cli::tr("Layers", "collision layers")}});
    }
    const std::string begin = Cli::tr("begin").toStdString();
    const std::string end = Cli::tr("end").toStdString();
    const std::string yes = Cli::tr("yes").toStdString();
    const std::string no = Cli::tr("no").toStdString();

    Table table(output, columns);
    bool any = false;
    play([&](const Event& event) {
        const std::vector<Sprite>& sprites = simulation.scene().sprites;
        const bool begins = event.kind == Event::Kind::Begin;
        std::vector row{std::to_string(event.tick), begins ? begin : end, printable(sprites[event.pair.a].name),
                        printable(sprites[event.pair.b].name)};
        if (begins) {
            const std::string& pixels = event.pixelsHit.value_or(false) ? yes : no;
            row.insert(row.end(),
                       {numberCell(event.centerDistance), numberCell(event.angle), event.pixelsHit ? pixels : "?"});
            if (event.time) {
                row.push_back(numberCell(*event.time));
            }
            row.insert(row.end(), {framesText(event), printable(layersText(simulation.scene(), event))});
        }
        table.add(std::move(row));
        any = true;
    });
    table.finish();
    return any;
}

void printRunTables(Output& output, const Simulation& simulation, const Player& play)
{
    if (!printEventTable(output, simulation, play)) {
        output.line(Cli::tr("No events."));
    }
    output.line();
    const QString heading = simulation.ended() ? Cli::tr("The run ended at tick %1:") : Cli::tr("After tick %1:");
    output.line(heading.arg(simulation.tick()));
    constexpr auto right = Table::Align::Right;
    Table table(output, {{Cli::tr("Sprite")},
                         {"x", right},
                         {"y", right},
                         {Cli::tr("Frame"), right},
                         {Cli::tr("Velocity %1").arg("x"), right},
                         {Cli::tr("Velocity %1").arg("y"), right}});
    for (const Sprite& sprite : simulation.scene().sprites) {
        table.add({printable(sprite.name), numberCell(sprite.position.x), numberCell(sprite.position.y),
                   std::to_string(sprite.frame), numberCell(sprite.motion->velocity.x),
                   numberCell(sprite.motion->velocity.y)});
    }
    table.finish();
}

ExitStatus runFile(const Arguments& arguments, Output& output)
{
    const std::int64_t ticks = arguments.integer("ticks", 0, maxTicks).value_or(-1);
    if (ticks < 0) {
        throw UsageError(Cli::tr("This command needs %1.").arg("--ticks N"));
    }
    const bool savesEvents = arguments.has("output");
    if (savesEvents) {
        requireExtension(arguments.text("output"), {".csv"});
    }
    const HeldKeys keys(arguments);
    LoadedScene loaded = openInput(arguments);
    const Saver saver = saverFor(arguments, loaded, arguments.text("output"));
    Scene& scene = loaded.scene;
    requireImagesForMethod(scene);

    Simulation simulation(std::move(scene));
    bool anyHit = false;
    const Player play = [&](const EventVisitor& visit) {
        std::deque<Event> kept;
        while (simulation.tick() < ticks && !simulation.ended()) {
            for (const Event& event : orFail(simulation.step(keys.at(simulation.tick() + 1)))) {
                anyHit = true;
                visit(event);
                if (savesEvents) {
                    kept.push_back(event);
                }
            }
        }
        if (savesEvents) {
            orFail(saver.bytes(arguments.text("output"), eventsCsv(simulation.scene(), kept)));
        }
    };
    if (arguments.has("json")) {
        writeRunJson(output, simulation, play);
    } else {
        printRunTables(output, simulation, play);
        printWritten(arguments, output, savesEvents ? QStringList{arguments.text("output")} : QStringList());
    }
    return arguments.has("fail-on-hit") && anyHit ? ExitStatus::ConditionHolds : ExitStatus::Done;
}

} // namespace

Command runTicksCommand()
{
    return {.operands = "FILE --ticks N",
            .summary = Cli::tr("Play a scene, and list where hits begin and end."),
            .options =
                QList<QCommandLineOption>{
                    {"ticks", Cli::tr("Play at most N ticks, of which a second has 60."), "N"},
                    methodOption(),
                    holdOption(),
                    {QStringList{"o", "output"}, Cli::tr("Also save the events for a spreadsheet."), "FILE.csv"},
                    {"fail-on-hit", Cli::tr("Exit with status 1 if anything hits.")}} +
                solidOptions(),
            .example = "asteroids.graze --ticks 600 --hold W:1-110",
            .run = runFile};
}

} // namespace graze::app
