#pragma once

#include "lab/subjects.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/cause.h>

#include <concepts>
#include <deque>
#include <initializer_list>

namespace graze {

template <class T>
TraceValue traceValue(const T& value)
{
    if constexpr (std::integral<T> && !std::same_as<T, bool>) {
        return static_cast<std::int64_t>(value);
    } else {
        return TraceValue(value);
    }
}

/// Adds to the marks of one variable. The first in each view carries its name.
class Pen {
public:
    Pen(std::vector<TraceMark>& marks, Ink ink, std::string_view label)
        : m_marks(marks), m_ink(ink), m_name(label), m_label(label)
    {
    }

    Pen& add(TraceMark::Kind kind, std::vector<Vec2> points, double radius = 0);
    Pen& dot(Vec2 at) { return add(TraceMark::Kind::Dots, {at}); }
    Pen& line(Vec2 from, Vec2 to) { return add(TraceMark::Kind::Lines, {from, to}); }
    Pen& dashes(Vec2 from, Vec2 to) { return add(TraceMark::Kind::Dashes, {from, to}); }
    Pen& bar(Vec2 from, Vec2 to) { return add(TraceMark::Kind::Bars, {from, to}); }
    Pen& arrow(Vec2 from, Vec2 to) { return add(TraceMark::Kind::Arrows, {from, to}); }
    Pen& outline(const ConvexPiece& piece) { return add(TraceMark::Kind::Outline, piece.core, piece.radius); }
    Pen& area(const ConvexPiece& piece) { return add(TraceMark::Kind::Area, piece.core, piece.radius); }
    Pen& frames(std::span<const Box> boxes);
    Pen& cells(std::span<const Box> boxes);
    Pen& frame(const Box& box) { return frames({&box, 1}); }
    Pen& cell(const Box& box) { return cells({&box, 1}); }

    /// What follows is drawn in the second view.
    Pen& second();
    /// The next mark goes without the name.
    Pen& unnamed();

private:
    std::vector<TraceMark>& m_marks;
    Ink m_ink;
    std::string_view m_name;
    std::string_view m_label;
    bool m_second = false;
};

/// Stands beside a running algorithm, which tells it of its variables and of each line that it has run.
/// It counts all steps and keeps only those that are wanted, so a run of millions takes no memory.
class Recorder {
public:
    struct Declared {
        std::string_view name;
        Ink ink = Ink::Plain;
    };

    /// Keeps that step, or the last.
    Recorder(Algorithm algorithm, std::uint64_t wanted);
    /// Also passes on the steps before `end`.
    void visitUpTo(std::uint64_t end, std::function<void(const TraceStep&)> visit);

    /// `code` must be a literal.
    void begin(std::string_view code, std::initializer_list<Declared> variables);

    /// Whether anyone will see how things stand at the next step. A long run need not set anything otherwise.
    [[nodiscard]] bool isWatched() const { return m_count < m_visitEnd || m_wanted - m_count <= 1; }
    [[nodiscard]] std::uint64_t nextStep() const { return m_count; }

    /// These drop the marks that the name had.
    template <class T>
    Pen set(std::string_view name, const T& value)
    {
        return setValue(name, traceValue(value));
    }
    /// For marks that belong to no variable.
    Pen draw(std::string_view key, Ink ink);
    void drop(std::initializer_list<std::string_view> names);

    /// `line` is a piece of the line that has run, which no earlier line holds.
    template <class... Arguments>
    void step(std::string_view line, const char* sentence, const Arguments&... arguments)
    {
        if (isWatched()) {
            keep(line, {sentence, {traceValue(arguments)...}}, false);
        }
        ++m_count;
    }

    /// The last step.
    template <class... Arguments>
    void finish(std::string_view line, const char* sentence, const Arguments&... arguments)
    {
        keep(line, {sentence, {traceValue(arguments)...}}, true);
        m_trace.stepCount = ++m_count;
    }

    [[nodiscard]] Trace& trace() { return m_trace; }
    [[nodiscard]] TraceAnswer& answer() { return m_trace.answer; }
    [[nodiscard]] Notes& notes() { return m_trace.notes; }

private:
    struct Slot {
        TraceVariable variable;
        bool isVariable = false;
        std::optional<TraceValue> before; ///< At the last step that was watched.
        std::vector<TraceMark> marks;
    };

    Slot& slot(std::string_view name);
    Pen setValue(std::string_view name, TraceValue value);
    void keep(std::string_view line, Sentence sentence, bool isLast);

    Trace m_trace;
    std::uint64_t m_wanted;
    std::uint64_t m_count = 0;
    std::uint64_t m_visitEnd = 0;
    std::function<void(const TraceStep&)> m_visit;
    std::deque<Slot> m_slots;
};

} // namespace graze
