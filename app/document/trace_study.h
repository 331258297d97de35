#pragma once

#include "document/excerpt.h"
#include "document/last_answer.h"

#include <graze/cast.h>
#include <graze/experimental/trace.h>

#include <optional>

namespace graze::app {

/// Runs the Lab's algorithm: at once where that is quick, and otherwise on another thread.
class TraceStudy {
public:
    struct Outcome {
        Result<Trace> trace;
        std::vector<CastHit> hits; ///< Of the input's ray or swept sprite, against the whole scene.
    };

    /// `answered` is called when an answer has come from the other thread, or is late.
    explicit TraceStudy(const std::function<void()>& answered);

    /// After any change.
    void outdate() { m_isAsked = false; }
    /// After a change of ids.
    void forget();

    /// The input and the step are the same since `outdate`. It may be the last outcome of this algorithm on these
    /// sprites, or null until the first.
    [[nodiscard]] const Outcome* outcome(const World& world, const TraceInput& input, std::uint64_t step);

    [[nodiscard]] bool isWorking() const { return !m_dear.isCurrent(); }
    [[nodiscard]] bool isLate() const { return m_dear.isLate(); }
    void finish() { m_dear.finish(); }

private:
    struct Question {
        Excerpt excerpt;
        TraceInput input; ///< In the whole scene's ids.
        std::uint64_t step = 0;
        bool operator==(const Question&) const = default;
    };

    [[nodiscard]] static Outcome answer(const Question& question, const World& world);

    bool m_isAsked = false;
    std::optional<Outcome> m_quick;
    LastAnswer<Question, Outcome> m_dear;
};

} // namespace graze::app
