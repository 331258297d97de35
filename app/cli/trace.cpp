#include "cli/output.h"
#include "cli/scene_input.h"
#include "cli/table.h"
#include "words/program_text.h"
#include "words/trace_text.h"

#include <graze/experimental/match.h>
#include <graze/limits.h>

namespace graze::app {
namespace {

using TraceSubject = AlgorithmInfo::Subject;

QString idsFor(std::initializer_list<TraceSubject> subjects)
{
    std::vector<AlgorithmInfo> infos;
    std::ranges::copy_if(algorithms(), std::back_inserter(infos),
                         [&](const AlgorithmInfo& info) { return std::ranges::count(subjects, info.subject) > 0; });
    return idsOf(infos).join(", ");
}

/// Throws unless the command line gives all that the algorithm runs on, and nothing that it would pass over.
void checkTraceUsage(const Arguments& arguments, const AlgorithmInfo& info)
{
    const QString name = "--algorithm " + QString::fromUtf8(info.id.data(), std::ssize(info.id));
    const bool isRay = info.subject == TraceSubject::Ray;
    const QStringList operands = arguments.operands();
    const qsizetype wanted = info.subject == TraceSubject::Crowd ? 1 : (isRay ? 2 : 3);
    if (operands.size() != wanted) {
        throw UsageError(Cli::tr("%1 needs %2.").arg(name, QStringList{"FILE", "A", "B"}.first(wanted).join(' ')));
    }
    if (wanted == 3 && operands[1] == operands[2]) {
        throw UsageError(Cli::tr("A and B must be two different sprites."));
    }
    const std::initializer_list<std::pair<QString, bool>> needs{
        {"from", isRay}, {"to", isRay}, {"by", info.subject == TraceSubject::Move}};
    for (const auto& [option, needed] : needs) {
        if (arguments.has(option) != needed) {
            throw UsageError(
                (needed ? Cli::tr("%1 needs %2.") : Cli::tr("%1 has no use for %2.")).arg(name, "--" + option));
        }
    }
    if (arguments.has("cell-size") && info.algorithm != Algorithm::Grid) {
        throw UsageError(Cli::tr("%1 has no use for %2.").arg(name, "--cell-size"));
    }
    if (arguments.has("code") && (!hasProgram(info.algorithm) || arguments.has("json"))) {
        throw UsageError(Cli::tr("%1 has no use for %2.").arg(arguments.has("json") ? "--json" : name, "--code"));
    }
}

void writeTraceValue(JsonWriter& json, const TraceValue& value)
{
    match(
        value, [&](double number) { json.value(number); }, [&](std::int64_t count) { json.value(count); },
        [&](bool truth) { json.value(truth); }, [&](Vec2 point) { json.value(point); },
        [&](Interval range) {
            json.value(Vec2{range.start, range.end});
        },
        [&](const Box& box) {
            json.value(std::vector{box.left, box.top, box.right, box.bottom});
        },
        [&](const std::string& text) { json.value(std::string_view(text)); },
        [&](const std::vector<Vec2>& points) { json.value(points); });
}

std::string_view codeOfStep(const Trace& trace, const TraceStep& step)
{
    const std::string_view line = trace.code[step.line];
    return line.substr(line.find_first_not_of(' '));
}

void writeTraceJson(Output& output, const Trace& trace, const std::vector<TraceStep>& steps)
{
    JsonWriter json = jsonAnswer(output);
    json.field("algorithm", infoOf(trace.algorithm).id);
    const auto ifFound = [&](std::string_view key, const auto& value) {
        if (value) {
            json.field(key, *value);
        }
    };
    const TraceAnswer& answer = trace.answer;
    ifFound("hit", answer.hit);
    ifFound("gap", answer.gap);
    ifFound("depth", answer.depth);
    ifFound("fraction", answer.fraction);
    ifFound("normal", answer.normal);
    ifFound("pairs", answer.pairs);
    ifFound("tests", answer.tests);
    if (answer.moves && answer.velocities) {
        json.field("moves", std::vector(answer.moves->begin(), answer.moves->end()));
        json.field("velocities", std::vector(answer.velocities->begin(), answer.velocities->end()));
    }
    json.field("step_count", trace.stepCount).list("steps", JsonWriter::Layout::Lines);
    for (const TraceStep& step : steps) {
        json.object().field("line", step.line + 1).field("code", codeOfStep(trace, step)).object("values");
        for (const TraceVariable& variable : step.variables) {
            if (variable.value) {
                writeTraceValue(json.key(variable.name), *variable.value);
            }
        }
        json.end().end();
    }
    json.end().end();
}

void printTrace(Output& output, const SceneSettings& settings, const Trace& trace, const std::vector<TraceStep>& steps)
{
    constexpr auto right = Table::Align::Right;
    Table code(output, {{{}, right}, {}});
    for (std::size_t line = 0; line < trace.code.size(); ++line) {
        code.add({std::to_string(line + 1), std::string(trace.code[line])});
    }
    code.finish();
    output.line();
    Table table(output, {{Cli::tr("Step"), right}, {Cli::tr("Line", "of code"), right}, {Cli::tr("What happens")}});
    const auto add = [&](const TraceStep& step) {
        table.add({std::to_string(step.index + 1), std::to_string(step.line + 1),
                   printable(sentenceText(step.sentence, settings).toStdString())});
    };
    std::ranges::for_each(steps, add);
    if (steps.size() + 1 < trace.stepCount) {
        table.add({"…", "", ""});
    }
    if (steps.size() < trace.stepCount) {
        add(trace.step);
    }
    table.finish();
}

ExitStatus traceAlgorithm(const Arguments& arguments, Output& output)
{
    const std::optional<int> chosen = arguments.choice("algorithm", idsOf(algorithms()));
    if (!chosen) {
        throw UsageError(Cli::tr("%1 needs %2.").arg("graze trace", "--algorithm"));
    }
    const AlgorithmInfo& info = algorithms()[*chosen];
    checkTraceUsage(arguments, info);
    const std::optional<int> language = arguments.choice("code", idsOf(codeLanguages()));
    const std::int64_t mostSteps = arguments.integer("steps", 0, 100'000).value_or(5000);
    TraceInput input{.algorithm = info.algorithm,
                     .from = arguments.point("from").value_or(Vec2()),
                     .cellSize = arguments.number("cell-size", 0.001, limits::coordinate).value_or(0)};
    input.move = arguments.point("by").value_or(arguments.point("to").value_or(Vec2()) - input.from);

    const Scene scene = openInput(arguments).scene;
    orFail(requireImages(scene, ImageNeed::Size));
    if (const QStringList operands = arguments.operands(); operands.size() > 1) {
        input.pair = {spriteNamed(scene, operands[1]), spriteNamed(scene, operands.back())};
    }
    const World world(scene);
    if (language) {
        output.write(orFail(programText(world, input, codeLanguages()[*language].language)).toStdString());
        return ExitStatus::Done;
    }
    std::vector<TraceStep> steps;
    const Trace whole = orFail(traceEach(world, input, mostSteps, [&](const TraceStep& step) {
        steps.push_back({step.index, step.line, step.sentence, step.variables});
    }));
    for (const Sentence& note : whole.notes) {
        printWarning(printableName(sentenceText(note, scene.settings).toStdString()));
    }
    arguments.has("json") ? writeTraceJson(output, whole, steps) : printTrace(output, scene.settings, whole, steps);
    return ExitStatus::Done;
}

} // namespace

Command traceCommand()
{
    return {
        .operands = "FILE [A B]",
        .minOperands = 1,
        .maxOperands = 3,
        .summary = Cli::tr("Run a textbook algorithm, and list its steps."),
        .options = {{"algorithm",
                     Cli::tr("On the sprites A and B: %1. On A and a ray: %2. On all sprites: %3.")
                         .arg(idsFor({TraceSubject::Pair, TraceSubject::Move}), idsFor({TraceSubject::Ray}),
                              idsFor({TraceSubject::Crowd})),
                     "NAME"},
                    {"from", Cli::tr("Where the ray starts."), "X,Y"},
                    {"to", Cli::tr("Where the ray ends."), "X,Y"},
                    {"by", Cli::tr("How far B moves, for shape-cast."), "DX,DY"},
                    {"cell-size", Cli::tr("The side of the grid's cells. By default it suits the sprites."), "PX"},
                    {"steps", Cli::tr("List at most so many steps. By default 5000."), "N"},
                    {"code",
                     Cli::tr("Print the test as a whole program, in one of %1.").arg(idsOf(codeLanguages()).join(", ")),
                     "LANGUAGE"}},
        .example = "separating-axes.graze crate gem --algorithm gjk",
        .run = traceAlgorithm};
}

} // namespace graze::app
