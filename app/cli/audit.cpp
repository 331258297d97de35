#include "cli/output.h"
#include "cli/scene_input.h"
#include "cli/scene_output.h"
#include "cli/table.h"
#include "io/saving.h"
#include "words/audit_report.h"

namespace graze::app {
namespace {

std::string_view kindId(Candidate::Kind kind)
{
    switch (kind) {
    case Candidate::Kind::Box: return "box";
    case Candidate::Kind::Distance: return "distance";
    case Candidate::Kind::Circle: return "circle";
    case Candidate::Kind::Rect: return "rect";
    case Candidate::Kind::Capsule: return "capsule";
    case Candidate::Kind::Polygon: return "polygon";
    case Candidate::Kind::Polyline: return "polyline";
    case Candidate::Kind::Pixels: break;
    }
    return "pixel";
}

std::string_view candidateId(const Candidate& candidate)
{
    switch (candidate.origin) {
    case Candidate::Origin::Present: return "present";
    case Candidate::Origin::Mixed: return "mixed";
    case Candidate::Origin::Standard: break;
    }
    return kindId(candidate.kind);
}

void writeSide(JsonWriter& json, std::string_view key, const Candidate::Side& side)
{
    json.object(key).field("fitted", side.fitted.has_value()).list("shapes");
    for (const Candidate::Kind shape : side.shapes) {
        json.value(kindId(shape));
    }
    json.end().end();
}

void writeAuditJson(Output& output, Method method, const Audit& result, const Recommendation& advice)
{
    JsonWriter json = jsonAnswer(output);
    json.field("method", methodId(method)).field("true_hits", result.trueHits).field("false_hits", result.falseHits);
    json.field("misses", result.misses).field("early", result.early).field("late", result.late);
    json.field("worst_false_hit", result.worstFalseHit).field("worst_miss", result.worstMiss);
    json.field("map_origin", Vec2{static_cast<double>(result.left), static_cast<double>(result.top)});
    if (!advice.candidates.empty()) {
        json.field("recommended", candidateId(advice.candidates[advice.best]))
            .list("candidates", JsonWriter::Layout::Lines);
        for (const Candidate& candidate : advice.candidates) {
            json.object().field("candidate", candidateId(candidate)).field("false_hits", candidate.falseHits);
            json.field("misses", candidate.misses).field("worst", candidate.worst).field("cost", candidate.cost);
            json.field("within_tolerance", candidate.withinTolerance);
            if (candidate.method == Method::Shape) {
                writeSide(json, "a", candidate.sideA);
                writeSide(json, "b", candidate.sideB);
            }
            json.end();
        }
        json.end();
    }
    json.end();
}

void printAuditTable(Output& output, const Audit& result)
{
    Table table(output, std::vector<Table::Column>(2), "  ");
    for (const auto cell : {Audit::Cell::TrueHit, Audit::Cell::FalseHit, Audit::Cell::Miss}) {
        table.add({cellName(cell).toStdString(), cellFigure(result, cell).toStdString()});
    }
    const auto addWorst = [&table](const QString& title, std::optional<double> error, std::optional<Vec2> place) {
        if (error && place) {
            const QString text = Cli::tr("%1 px, with B at (%2, %3)");
            table.add({title.toStdString(),
                       text.arg(fixed(*error, 2), fixed(place->x, 0), fixed(place->y, 0)).toStdString()});
        }
    };
    addWorst(Cli::tr("Worst false hit"), result.early, result.worstFalseHit);
    addWorst(Cli::tr("Worst miss"), result.late, result.worstMiss);
    table.finish();
}

void printRecommendation(Output& output, const Recommendation& advice, double tolerance)
{
    constexpr auto right = Table::Align::Right;
    output.line();
    Table table(output, {{Cli::tr("Candidate")},
                         {cellName(Audit::Cell::FalseHit), right},
                         {cellName(Audit::Cell::Miss), right},
                         {Cli::tr("Worst error"), right},
                         {Cli::tr("Cost"), right},
                         {Cli::tr("Within tolerance")}});
    for (const Candidate* listed : listedCandidates(advice)) {
        const Candidate& candidate = *listed;
        table.add({candidateName(candidate).toStdString(), std::to_string(candidate.falseHits),
                   std::to_string(candidate.misses), candidate.worst ? numberCell(*candidate.worst) : "-",
                   fixed(candidate.cost).toStdString(),
                   (candidate.withinTolerance ? Cli::tr("yes") : Cli::tr("no")).toStdString()});
    }
    table.finish();
    output.line(Cli::tr("The cheapest within %1 px: %2.")
                    .arg(QString::number(tolerance), candidateName(advice.candidates[advice.best])));
    output.line(costExplanation());
}

/// A sprite that is named twice is held against a copy of itself.
Pair auditedPair(Scene& scene, const QStringList& operands)
{
    Pair pair{spriteNamed(scene, operands[1]), spriteNamed(scene, operands[2])};
    if (pair.a == pair.b) {
        pair.b = static_cast<SpriteId>(scene.sprites.size());
        scene.sprites.push_back(scene.sprites[pair.a]);
    }
    return pair;
}

ExitStatus auditFile(const Arguments& arguments, Output& output)
{
    const bool methodGiven = arguments.choice("method", methodIds(&MethodInfo::isAuditable)).has_value();
    const auto tolerance = arguments.number("recommend", 0, maxDistance);
    const auto failOver = arguments.number("fail-over", 0, maxDistance);
    const QString map = arguments.text("output");
    if (arguments.has("output")) {
        requireExtension(map, {".png"});
    }
    LoadedScene loaded = openInput(arguments);
    const Saver saver = saverFor(arguments, loaded, map);
    Scene& scene = loaded.scene;
    const Pair pair = auditedPair(scene, arguments.operands());
    Method method = scene.settings.method;
    if (!methodGiven && !infoOf(method).isAuditable()) {
        method = Method::Shape;
    }

    const Audit result = orFail(audit(scene, pair, method));
    const Recommendation advice = tolerance ? orFail(recommend(scene, pair, *tolerance)) : Recommendation();
    if (!map.isEmpty()) {
        orFail(saver.png(map, auditPicture(result)));
    }
    if (arguments.has("json")) {
        writeAuditJson(output, method, result, advice);
    } else {
        output.line(Cli::tr("“%1” and “%2”, by %3")
                        .arg(printableName(scene.sprites[pair.a].name), printableName(scene.sprites[pair.b].name),
                             methodName(method)));
        printAuditTable(output, result);
        output.line(auditSentence(result, scene, pair));
        if (tolerance) {
            printRecommendation(output, advice, *tolerance);
        }
        printWritten(arguments, output, map.isEmpty() ? QStringList() : QStringList{map});
    }
    return failOver && result.exceeds(*failOver) ? ExitStatus::ConditionHolds : ExitStatus::Done;
}

} // namespace

Command auditCommand()
{
    return {.operands = "FILE A B",
            .minOperands = 3,
            .maxOperands = 3,
            .summary = Cli::tr("Compare a method with the pixels, for sprite B at every position around A."),
            .options = {{"method",
                         Cli::tr("One of %1. By default the scene's, or else shape.")
                             .arg(methodIds(&MethodInfo::isAuditable).join(", ")),
                         "M"},
                        {QStringList{"o", "output"}, Cli::tr("Save the error map."), "MAP.png"},
                        {"recommend", Cli::tr("Find the cheapest test whose error is at most PX."), "PX"},
                        {"fail-over", Cli::tr("Exit with status 1 if hits come more than PX early or late."), "PX"}},
            .example = "first-steps.graze ship rock --method box --recommend 4",
            .run = auditFile};
}

} // namespace graze::app
