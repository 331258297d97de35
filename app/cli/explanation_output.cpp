#include "cli/explanation_output.h"

#include "cli/command.h"
#include "cli/table.h"
#include "words/explanation_text.h"

namespace graze::app {
namespace {

std::string_view stepId(Step::Kind kind)
{
    switch (kind) {
    case Step::Kind::SpanReach: return "span_reach";
    case Step::Kind::SpanSameX: return "span_same_x";
    case Step::Kind::BoxEmpty: return "box_empty";
    case Step::Kind::BoxX: return "box_x";
    case Step::Kind::BoxY: return "box_y";
    case Step::Kind::Radii: return "radii";
    case Step::Kind::Reach: return "reach";
    case Step::Kind::Axis: return "axis";
    case Step::Kind::Depth: return "depth";
    case Step::Kind::Gap: return "gap";
    case Step::Kind::SharedPixels: break;
    }
    return "shared_pixels";
}

std::optional<std::string_view> judgmentId(Verdict::Judgment judgment)
{
    switch (judgment) {
    case Verdict::Judgment::Agrees: return "agrees";
    case Verdict::Judgment::FalseHit: return "false_hit";
    case Verdict::Judgment::Miss: return "miss";
    case Verdict::Judgment::Unknown: break;
    }
    return std::nullopt;
}

std::optional<std::string_view> reasonId(const Verdict& verdict)
{
    using Reason = Verdict::Reason;
    if (verdict.intended && verdict.hit && verdict.reason != Reason::PolylineCoversNothing) {
        return "hitbox";
    }
    switch (verdict.reason) {
    case Reason::HeightIgnored: return "height_ignored";
    case Reason::EmptyCorners: return "empty_corners";
    case Reason::RadiusTooLarge: return "radius_too_large";
    case Reason::CircleOffCenter: return "circle_off_center";
    case Reason::ArtOutsideCircle: return "art_outside_circle";
    case Reason::TurnIgnored: return "turn_ignored";
    case Reason::Truncated: return "truncated";
    case Reason::ColliderLargerThanArt: return "collider_larger_than_art";
    case Reason::ColliderSmallerThanArt: return "collider_smaller_than_art";
    case Reason::ColliderOutsideFrame: return "collider_outside_frame";
    case Reason::NoCollider: return "no_collider";
    case Reason::LayersIgnored: return "layers_ignored";
    case Reason::ThinnerThanPixel: return "thinner_than_pixel";
    case Reason::TouchOnPixelCenters: return "touch_on_pixel_centers";
    case Reason::PolylineCoversNothing: return "polyline_covers_nothing";
    case Reason::None: break;
    }
    return std::nullopt;
}

} // namespace

void printExplanation(Output& output, const Scene& scene, const Explanation& explanation)
{
    output.line();
    output.line(Cli::tr("“%1” and “%2”, by %3")
                    .arg(printableName(scene.sprites[explanation.pair.a].name),
                         printableName(scene.sprites[explanation.pair.b].name), methodName(explanation.method)));
    Table steps(output, std::vector<Table::Column>(3), "  ");
    for (const Step& step : explanation.steps) {
        steps.add({stepCaption(step).toStdString(), namedFormula(step).toStdString(),
                   step.decides ? Cli::tr("<- decides").toStdString() : ""});
    }
    steps.finish();
    output.line("  " + conclusionText(explanation));

    Table verdicts(output, std::vector<Table::Column>(3), "    ");
    for (const Verdict& verdict : explanation.verdicts) {
        verdicts.add({methodName(verdict.method).toStdString(), verdictName(verdict).toStdString(),
                      reasonText(verdict).toStdString()});
    }
    verdicts.finish();
}

void writeExplanation(JsonWriter& json, const Scene& scene, const Explanation& explanation)
{
    json.object().field("a", scene.sprites[explanation.pair.a].name).field("b", scene.sprites[explanation.pair.b].name);
    json.list("steps");
    for (const Step& step : explanation.steps) {
        json.object().field("kind", stepId(step.kind)).field("left", step.left).field("right", step.right);
        if (step.axis >= 0) {
            json.field("axis", explanation.axes[step.axis].direction);
        }
        json.field("holds", step.holds).field("decides", step.decides).end();
    }
    json.end().list("verdicts");
    for (const Verdict& verdict : explanation.verdicts) {
        json.object().field("method", methodId(verdict.method));
        json.field("hit", verdict.known ? std::optional(verdict.hit) : std::nullopt);
        json.field("judgment", judgmentId(verdict.judgment)).field("intended", verdict.intended);
        json.field("reason", reasonId(verdict)).field("in_hollow", verdict.inHollow).end();
    }
    json.end().end();
}

} // namespace graze::app
