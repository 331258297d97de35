#include "lab/recorder.h"

#include <stdexcept>
#include <utility>

namespace graze {
namespace {

std::vector<Vec2> cornersOfBoxes(std::span<const Box> boxes)
{
    std::vector<Vec2> points;
    points.reserve(2 * boxes.size());
    for (const Box& box : boxes) {
        points.insert(points.end(), {{box.left, box.top}, {box.right, box.bottom}});
    }
    return points;
}

} // namespace

Pen& Pen::add(TraceMark::Kind kind, std::vector<Vec2> points, double radius)
{
    if (!points.empty()) {
        m_marks.push_back({kind, std::move(points), radius, m_second, m_ink, std::exchange(m_label, {})});
    }
    return *this;
}

Pen& Pen::frames(std::span<const Box> boxes)
{
    return add(TraceMark::Kind::Frames, cornersOfBoxes(boxes));
}

Pen& Pen::cells(std::span<const Box> boxes)
{
    return add(TraceMark::Kind::Cells, cornersOfBoxes(boxes));
}

Pen& Pen::second()
{
    m_second = true;
    m_label = m_name;
    return *this;
}

Pen& Pen::unnamed()
{
    m_label = {};
    return *this;
}

Recorder::Recorder(Algorithm algorithm, std::uint64_t wanted) : m_trace{.algorithm = algorithm}, m_wanted(wanted) {}

void Recorder::visitUpTo(std::uint64_t end, std::function<void(const TraceStep&)> visit)
{
    m_visitEnd = end;
    m_visit = std::move(visit);
}

void Recorder::begin(std::string_view code, std::initializer_list<Declared> variables)
{
    if (code.find("EPS") != std::string_view::npos) {
        m_trace.code.emplace_back("const double EPS = 1e-6;");
    }
    for (std::size_t start = code.find_first_not_of('\n'); start < code.size();) {
        const std::size_t end = std::min(code.find('\n', start), code.size());
        m_trace.code.push_back(code.substr(start, end - start));
        start = end + 1;
    }
    for (const Declared& declared : variables) {
        m_slots.push_back({.variable = {.name = declared.name, .ink = declared.ink}, .isVariable = true});
    }
}

Recorder::Slot& Recorder::slot(std::string_view name)
{
    const auto found = std::ranges::find(m_slots, name, [](const Slot& each) { return each.variable.name; });
    return found != m_slots.end() ? *found : m_slots.emplace_back(Slot{.variable = {.name = name}});
}

Pen Recorder::setValue(std::string_view name, TraceValue value)
{
    Slot& named = slot(name);
    if (!named.isVariable) {
        throw std::logic_error("No variable is declared as " + std::string(name));
    }
    named.variable.value = std::move(value);
    named.marks.clear();
    return {named.marks, named.variable.ink, name};
}

Pen Recorder::draw(std::string_view key, Ink ink)
{
    Slot& named = slot(key);
    named.marks.clear();
    return {named.marks, ink, {}};
}

void Recorder::drop(std::initializer_list<std::string_view> names)
{
    for (const std::string_view name : names) {
        Slot& named = slot(name);
        named.variable.value.reset();
        named.marks.clear();
    }
}

void Recorder::keep(std::string_view line, Sentence sentence, bool isLast)
{
    const auto holdsIt = [line](std::string_view text) { return text.find(line) != std::string_view::npos; };
    const auto found = std::ranges::find_if(m_trace.code, holdsIt);
    if (found == m_trace.code.end()) {
        throw std::logic_error("No line of the code holds " + std::string(line));
    }
    const bool knowsBefore = isWatched() && (m_count < m_visitEnd || m_count == m_wanted);
    TraceStep step{m_count, static_cast<int>(found - m_trace.code.begin()), std::move(sentence)};
    for (Slot& each : m_slots) {
        if (each.isVariable) {
            step.variables.push_back(each.variable);
            step.variables.back().changed = knowsBefore && each.variable.value && each.variable.value != each.before;
            each.before = each.variable.value;
        }
        step.marks.insert(step.marks.end(), each.marks.begin(), each.marks.end());
    }
    if (m_count < m_visitEnd) {
        m_visit(step);
    }
    if (m_count == m_wanted || (isLast && m_count < m_wanted)) {
        m_trace.step = std::move(step);
    }
}

} // namespace graze
