#include "cli/progress.h"
#include "cli/scene_input.h"
#include "cli/scene_output.h"
#include "cli/table.h"
#include "io/course.h"
#include "io/csv.h"
#include "words/goal_text.h"

#include <QFileInfo>

#include <array>
#include <limits>

namespace graze::app {
namespace {

void writeMarksJson(Output& output, const std::vector<MarkedAnswer>& answers)
{
    constexpr auto bases = std::to_array<std::string_view>({"none", "proof", "scene"});
    JsonWriter json = jsonAnswer(output);
    json.list("answers", JsonWriter::Layout::Lines);
    for (const MarkedAnswer& answer : answers) {
        json.object().field("file", answer.file.toStdString()).field("student", answer.student);
        json.field("met", answer.metCount());
        if (!answer.marks) {
            json.field("error", problemText(answer.marks.error()).toStdString());
        }
        json.list("goals", JsonWriter::Layout::Lines);
        for (const GoalMark& mark : answer.marks.value_or(std::vector<GoalMark>())) {
            json.object().field("id", mark.id).field("met", mark.check.met);
            json.field("basis", bases.at(static_cast<std::size_t>(mark.basis))).field("value", mark.check.value).end();
        }
        json.end().end();
    }
    json.end().end();
}

void printMarks(Output& output, const Scene& task, const std::vector<MarkedAnswer>& answers)
{
    const QStringList titles = goalTitles(task);
    std::vector<Table::Column> columns{{Cli::tr("File")}, {Cli::tr("Student")}, {Cli::tr("Met"), Table::Align::Right}};
    for (const QString& title : titles) {
        output.line(printableName(title.toStdString()));
        columns.push_back({title.section(u' ', 0, 0), Table::Align::Right});
    }
    output.line();
    Table table(output, columns);
    for (const MarkedAnswer& answer : answers) {
        std::vector<std::string> cells{printable(answer.name.toStdString()), printable(answer.student), "?"};
        if (answer.marks) {
            cells.back() = std::to_string(answer.metCount()) + '/' + std::to_string(titles.size());
            for (const GoalMark& mark : *answer.marks) {
                cells.emplace_back(mark.check.met ? "1" : "0");
            }
        }
        cells.resize(columns.size());
        table.add(std::move(cells));
    }
    table.finish();
}

ExitStatus markFiles(const Arguments& arguments, Output& output)
{
    const QString table = arguments.text("output");
    if (arguments.has("output")) {
        requireExtension(table, {".csv"});
    }
    const QString taskPath = arguments.operands().constFirst();
    if (QFileInfo(taskPath).isDir()) {
        throw CommandError(Cli::tr("“%1” is a folder. Name one lesson's file, and then its answers.").arg(taskPath));
    }
    const LoadedScene task = openInput(arguments);
    const Saver saver = saverFor(arguments, task, table);
    std::vector<MarkedAnswer> answers = listAnswers(arguments.operands().mid(1), taskPath);
    if (answers.empty()) {
        throw CommandError(
            Cli::tr("There are no answers, which are .graze files, in “%1”.").arg(arguments.operands().at(1)));
    }
    {
        Progress progress(Cli::tr("Marking"));
        const auto advance = [&](std::size_t, std::size_t total) {
            progress.advance(1.0 / static_cast<double>(total));
        };
        answers = orFail(markAnswers(task.scene, taskPath, std::move(answers), {.progress = advance}));
    }
    for (const MarkedAnswer& answer : answers) {
        if (!answer.marks) {
            Problem problem = answer.marks.error();
            problem.place.file = answer.file.toStdString();
            printWarnings({problem});
        }
    }
    if (!table.isEmpty()) {
        orFail(saver.bytes(table, marksCsv(task.scene, answers)));
    }
    if (arguments.has("json")) {
        writeMarksJson(output, answers);
    } else {
        printMarks(output, task.scene, answers);
        printWritten(arguments, output, table.isEmpty() ? QStringList() : QStringList{table});
    }
    return ExitStatus::Done;
}

ExitStatus packFolder(const Arguments& arguments, Output& output)
{
    const Course course = orFail(readCourse(arguments.operands().at(0)));
    printWritten(arguments, output, fromHere(orFail(packCourse(course, arguments.operands().at(1)))));
    return ExitStatus::Done;
}

} // namespace

Command markCommand()
{
    return {.operands = "TASK ANSWER…",
            .minOperands = 2,
            .maxOperands = std::numeric_limits<int>::max(),
            .summary = Cli::tr("Check students' scenes, or folders of them, against the goals of a lesson."),
            .options = {{QStringList{"o", "output"}, Cli::tr("Also save the marks for a spreadsheet."), "FILE.csv"}},
            .example = "first-steps.graze answers -o marks.csv",
            .run = markFiles};
}

Command packCommand()
{
    return {.operands = "COURSE OUT",
            .minOperands = 2,
            .maxOperands = 2,
            .summary = Cli::tr("Copy a folder of lessons, with their art, into a new folder to hand out."),
            .example = "my-course handout",
            .run = packFolder};
}

} // namespace graze::app
