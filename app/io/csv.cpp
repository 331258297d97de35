#include "io/csv.h"

#include "words/event_text.h"
#include "words/goal_text.h"
#include "words/wording.h"

#include <graze/experimental/cause.h>
#include <graze/methods.h>

#include <initializer_list>

namespace graze::app {
namespace {

constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

/// Quoted, and behind an apostrophe where a spreadsheet would take it for a formula.
std::string csvText(std::string_view text)
{
    const std::size_t start = text.find_first_not_of(' ');
    const bool formula =
        start != std::string_view::npos && std::string_view("=+-@\t\r\n").find(text[start]) != std::string_view::npos;
    std::string cell = formula ? "\"'" : "\"";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

std::string csvNumber(double value, bool applies = true)
{
    return applies ? numberText(value + 0.0) : std::string(); // Adding 0 turns -0 into 0.
}

std::string csvRow(std::initializer_list<std::string> cells)
{
    std::string row;
    for (const std::string& cell : cells) {
        row += cell;
        row += ',';
    }
    row.back() = '\r';
    return row + '\n';
}

Result<void> writeContacts(const World& world, const ByteSink& sink)
{
    const std::vector<Sprite>& sprites = world.scene().sprites;
    sink(byteOrderMark);
    sink("a,b,method,center_distance,area,a_collider,b_collider,depth,normal_x,normal_y\r\n");
    return world.forEachContact({}, [&](const SpriteContact& contact) {
        const bool shape = infoOf(contact.method).usesColliders();
        sink(csvRow({csvText(sprites[contact.pair.a].name), csvText(sprites[contact.pair.b].name),
                     std::string(methodId(contact.method)), csvNumber(contact.centerDistance),
                     csvNumber(contact.area.value_or(0), contact.area.has_value()), csvNumber(contact.colliderA, shape),
                     csvNumber(contact.colliderB, shape), csvNumber(contact.depth, shape),
                     csvNumber(contact.normal.x, shape), csvNumber(contact.normal.y, shape)}));
    });
}

} // namespace

Result<QByteArray> contactsCsv(const World& world)
{
    QByteArray bytes;
    return writeContacts(world, [&bytes](std::string_view part) { bytes.append(QByteArrayView(part)); }).map([&bytes] {
        return bytes;
    });
}

Result<void> saveContactsCsv(const Saver& saver, const QString& path, const World& world)
{
    return saver.stream(path, [&world](const ByteSink& sink) { return writeContacts(world, sink); });
}

QByteArray eventsCsv(const Scene& scene, const std::deque<Event>& events)
{
    std::string text(byteOrderMark);
    text += "tick,event,a,b,center_distance,angle,pixels_hit,time,a_frame,b_frame,layers\r\n";
    for (const Event& event : events) {
        const bool begin = event.kind == Event::Kind::Begin;
        const char* pixels = event.pixelsHit.value_or(false) ? "true" : "false";
        text += csvRow({std::to_string(event.tick), begin ? "begin" : "end", csvText(scene.sprites[event.pair.a].name),
                        csvText(scene.sprites[event.pair.b].name), csvNumber(event.centerDistance, begin),
                        csvNumber(event.angle, begin), begin && event.pixelsHit ? pixels : "",
                        csvNumber(event.time.value_or(0), begin && event.time), csvNumber(event.frameA, begin),
                        csvNumber(event.frameB, begin), event.colliderA >= 0 ? csvText(layersText(scene, event)) : ""});
    }
    return QByteArray::fromStdString(text);
}

QByteArray movesCsv(const std::vector<Move>& moves)
{
    std::string text(byteOrderMark);
    text += "animation,startup_ms,active_ms,recovery_ms,startup_ticks,active_ticks,recovery_ticks,reach_from,reach_to,"
            "active_frames\r\n";
    // What lies beyond six decimals is rounding noise.
    const auto rounded = [](double value, bool applies = true) {
        return csvNumber(std::round(value * 1e6) / 1e6, applies);
    };
    for (const Move& move : moves) {
        std::string frames;
        for (const ActiveFrame& frame : move.frames) {
            frames += (frames.empty() ? "" : "; ") + std::to_string(frame.frame);
        }
        const Interval reach = move.reach.value_or(Interval{});
        text += csvRow({csvText(move.clip.name), rounded(move.startup.milliseconds), rounded(move.active.milliseconds),
                        rounded(move.recovery.milliseconds), std::to_string(move.startup.ticks),
                        std::to_string(move.active.ticks), std::to_string(move.recovery.ticks),
                        rounded(reach.start, move.reach.has_value()), rounded(reach.end, move.reach.has_value()),
                        csvText(frames)});
    }
    return QByteArray::fromStdString(text);
}

QByteArray marksCsv(const Scene& task, const std::vector<MarkedAnswer>& answers)
{
    const QStringList goals = goalTitles(task);
    std::string text = std::string(byteOrderMark) + "file,student,met,goals,";
    for (const QString& goal : goals) {
        text += csvText(goal.toStdString()) + ',';
    }
    text += "problem\r\n";
    for (const MarkedAnswer& answer : answers) {
        const bool isMarked = answer.marks.has_value();
        text += csvText(answer.name.toStdString()) + ',' + csvText(answer.student) + ',';
        text += csvNumber(answer.metCount(), isMarked) + ',' + std::to_string(goals.size()) + ',';
        for (qsizetype i = 0; i < goals.size(); ++i) {
            text += csvNumber(isMarked && answer.marks->at(i).check.met ? 1 : 0, isMarked) + ',';
        }
        text += csvRow({isMarked ? "" : csvText(problemText(answer.marks.error()).toStdString())});
    }
    return QByteArray::fromStdString(text);
}

} // namespace graze::app
