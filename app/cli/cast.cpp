#include "cli/output.h"
#include "cli/scene_input.h"
#include "cli/solid_options.h"
#include "cli/table.h"

#include <graze/cast.h>

#include <algorithm>

namespace graze::app {
namespace {

/// What `--layer` and `--skip` leave to be hit.
CastFilter castFilterOf(const Arguments& arguments, const Scene& scene)
{
    std::vector<SpriteId> skipped;
    for (const QString& name : arguments.texts("skip")) {
        skipped.push_back(spriteNamed(scene, name));
    }
    const std::vector<std::string> layers = namesGiven(arguments, "layer");
    for (const std::string& layer : layers) {
        const auto usesIt = [&](const Sprite& sprite) {
            return std::ranges::count(sprite.asset->collidersOrDefault(), layer, &Collider::layer) > 0;
        };
        if (std::ranges::none_of(scene.sprites, usesIt)) {
            printWarning(Cli::tr("No sprite has a collider on the layer “%1”.").arg(printableName(layer)));
        }
    }
    return [skipped, layers](SpriteId sprite, const Collider& collider) {
        return std::ranges::count(skipped, sprite) == 0 &&
               (layers.empty() || std::ranges::count(layers, collider.layer) > 0);
    };
}

void writeCastJson(Output& output, const Scene& scene, const std::vector<CastHit>& hits)
{
    JsonWriter json = jsonAnswer(output);
    json.list("hits", JsonWriter::Layout::Lines);
    for (const CastHit& hit : hits) {
        json.object().field("sprite", scene.sprites[hit.sprite].name).field("collider", hit.collider);
        json.field("fraction", hit.fraction).field("normal", hit.normal).field("point", hit.point);
        if (hit.casterCollider >= 0) {
            json.field("caster_collider", hit.casterCollider);
        }
        json.end();
    }
    json.end().end();
}

void printCastTable(Output& output, const Scene& scene, const std::vector<CastHit>& hits, double wholeWay)
{
    if (hits.empty()) {
        output.line(Cli::tr("Nothing is in the way."));
        return;
    }
    constexpr auto right = Table::Align::Right;
    Table table(output, {{Cli::tr("Sprite")},
                         {Cli::tr("Collider"), right},
                         {Cli::tr("Fraction", "of a cast's way"), right},
                         {Cli::tr("Distance", "along a cast's way"), right},
                         {Cli::tr("Point", "where a cast hits"), right},
                         {Cli::tr("Normal"), right}});
    const auto both = [](Vec2 v) { return numberCell(v.x) + ", " + numberCell(v.y); };
    // Rounding noise would otherwise be spelled out.
    const auto rounded = [](Vec2 v) { return Vec2{std::round(v.x * 100), std::round(v.y * 100)} / 100 + Vec2{}; };
    for (const CastHit& hit : hits) {
        table.add({printable(scene.sprites[hit.sprite].name), std::to_string(hit.collider),
                   QString::number(hit.fraction, 'f', 4).toStdString(), numberCell(hit.fraction * wholeWay),
                   both(rounded(hit.point)), both(rounded(hit.normal))});
    }
    table.finish();
}

ExitStatus castThroughScene(const Arguments& arguments, Output& output)
{
    const bool isRay = arguments.has("from");
    if (arguments.has("to") != isRay || arguments.has("sprite") == isRay || arguments.has("by") == isRay) {
        throw UsageError(Cli::tr("Give --from and --to for a ray, or else --sprite and --by."));
    }
    const Vec2 from = isRay ? *arguments.point("from") : Vec2{};
    const Vec2 to = *arguments.point(isRay ? "to" : "by");

    Scene scene = openInput(arguments).scene;
    scene.settings.method = Method::Shape;
    requireImagesForMethod(scene);
    const CastFilter filter = castFilterOf(arguments, scene);
    const World world(scene);
    const std::vector<CastHit> hits = isRay
                                          ? castRay(world, from, to, filter)
                                          : castSprite(world, spriteNamed(scene, arguments.text("sprite")), to, filter);
    if (arguments.has("json")) {
        writeCastJson(output, scene, hits);
    } else {
        printCastTable(output, scene, hits, length(to - from));
    }
    return arguments.has("fail-on-hit") && !hits.empty() ? ExitStatus::ConditionHolds : ExitStatus::Done;
}

} // namespace

Command castCommand()
{
    return {
        .operands = "FILE",
        .summary = Cli::tr("Send a ray or a sprite along a straight line, and list what it hits."),
        .options =
            QList<QCommandLineOption>{{"from", Cli::tr("Where the ray starts."), "X,Y"},
                                      {"to", Cli::tr("Where the ray ends."), "X,Y"},
                                      {"sprite", Cli::tr("Send this sprite in place of a ray."), "NAME"},
                                      {"by", Cli::tr("How far the sprite moves."), "DX,DY"},
                                      {"layer", Cli::tr("Hit only colliders on this layer. May be repeated."), "LAYER"},
                                      {"skip", Cli::tr("Pass through this sprite. May be repeated."), "NAME"},
                                      {"fail-on-hit", Cli::tr("Exit with status 1 if anything hits.")}} +
            solidOptions(),
        .example = "first-steps.graze --from 0,300 --to 1024,300",
        .run = castThroughScene};
}

} // namespace graze::app
