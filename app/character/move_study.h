#pragma once

#include "character/dummy_choice.h"
#include "document/latest_task.h"
#include "document/workspace.h"

#include <graze/experimental/reach.h>

namespace graze::app {

/// How the user has set up the dummy. What is left out is chosen for them. None of it is part of the document.
struct DummySetup {
    std::optional<DummyChoice> choice;
    std::optional<int> frame;
    bool turned = false; ///< It faces the other way than `dummySprite` has it.
    std::optional<double> x;
    std::optional<double> y;
    std::optional<std::string> hitLayer;
    std::optional<std::string> hurtLayer;
};

/// Whether all frames of a character with named animations are on show. Together they are no move.
[[nodiscard]] bool showsManyMoves(const Workbench& bench);

/// The chosen animation's frame data against a dummy, kept current off the GUI thread.
class MoveStudy final : public QObject {
    Q_OBJECT

public:
    struct Findings {
        Duel duel;            ///< With the two pivots in one column.
        bool usesArt = false; ///< The dummy has no colliders to hit, and a box around its art stands in.
        std::optional<Move> move;
        std::shared_ptr<const Result<LandingRegion>> region; ///< Null without a move.
    };

    explicit MoveStudy(Workspace& workspace);

    /// While it is not wanted, it finds nothing.
    void setWanted(bool wanted);
    /// Null outside the Character layout. They may be a moment behind the document.
    [[nodiscard]] const Findings* findings() const { return m_findings ? &*m_findings : nullptr; }

    /// As it is now, wanted or not. It needs a character on the bench.
    [[nodiscard]] Duel duel();

    [[nodiscard]] const DummySetup& setup() const { return m_setup; }
    void setSetup(DummySetup setup);
    [[nodiscard]] const std::vector<DummyChoice>& choices() const { return m_choices; }
    [[nodiscard]] std::size_t choiceIndex() const;
    /// The height that the dummy has until it is dragged.
    [[nodiscard]] double usualHeight() const { return m_usualHeight; }

    // These need findings with a move.

    /// The end of the reach that is farther from the character's pivot.
    [[nodiscard]] std::optional<double> farEnd() const;
    /// The dummy's pivot less the character's. Until it is dragged, it stands on the last whole pixel that is hit.
    [[nodiscard]] Vec2 place() const;
    /// In the character's frame coordinates.
    [[nodiscard]] Sprite dummy() const;
    [[nodiscard]] std::vector<ActiveFrame> framesThatLand() const;

signals:
    void changed();

private:
    struct Question {
        Duel duel;
        Clip clip;
        bool keepsFrame = false; ///< The user chose it, so it stays even if nothing on it can be hit.

        [[nodiscard]] Duel aimed() const;
        bool operator==(const Question&) const = default;
    };

    void follow();
    void listChoices();
    [[nodiscard]] Question question();
    void ask(const Question& question);

    Workspace& m_workspace;
    bool m_wanted = false;
    int m_visit = -1;
    DummySetup m_setup;
    std::vector<DummyChoice> m_choices;
    std::pair<std::size_t, std::size_t> m_listedCounts; ///< Of the scene's sprites and assets.
    double m_usualHeight = 0;
    std::optional<Question> m_asked;
    std::optional<Findings> m_findings;
    LatestTask m_task;
};

} // namespace graze::app
