#pragma once

#include "document/excerpt.h"
#include "document/last_answer.h"

#include <graze/explain.h>

#include <optional>
#include <span>

namespace graze::app {

/// Finds the pair that a selection means, and explains it: at once where that is quick, and otherwise on another
/// thread. Each is worked out when it is first asked for.
class PairStudy {
public:
    /// `answered` is called when an answer has come from the other thread, or is late.
    explicit PairStudy(const std::function<void()>& answered);

    /// After any change.
    void outdate();
    /// After a change of ids.
    void forget();

    /// As `pairToExplain`. Where that is dear, it is the pair last explained, or the likeliest.
    [[nodiscard]] std::optional<Pair> pairOf(const World& world, std::span<const SpriteId> selection);
    /// Of the pair that `selection` means, the same since `outdate`. It may be the last answer, or null until the
    /// first.
    [[nodiscard]] const Explanation* explanation(const World& world, std::span<const SpriteId> selection);

    [[nodiscard]] bool isWorking() const { return !m_dear.isCurrent(); }
    [[nodiscard]] bool isLate() const { return m_dear.isLate(); }
    /// Waits for the explanation that was asked for.
    void finish() { m_dear.finish(); }

private:
    struct Question {
        Excerpt excerpt;
        std::vector<SpriteId> selection;
        bool operator==(const Question&) const = default;
    };

    /// The selection, and then the sprites of which one makes a pair of it.
    [[nodiscard]] const std::vector<SpriteId>& candidates(const World& world, std::span<const SpriteId> selection);
    void ask(const World& world, std::span<const SpriteId> selection);
    /// Null unless it is about two of `ids`, the first among them.
    [[nodiscard]] const Explanation* lastAbout(std::span<const SpriteId> ids) const;

    std::vector<SpriteId> m_selection; ///< The one that `m_candidates` are for.
    std::vector<SpriteId> m_candidates;
    std::optional<std::vector<SpriteId>> m_askedAbout;
    std::optional<Explanation> m_quick;
    LastAnswer<Question, std::optional<Explanation>> m_dear;
};

} // namespace graze::app
