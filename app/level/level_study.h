#pragma once

#include "document/latest_task.h"
#include "document/workspace.h"
#include "drawing/level_marks.h"

#include <QTimer>

#include <memory>

namespace graze::app {

/// What a level check said of one state of the scene.
struct LevelAnswer {
    std::shared_ptr<const Scene> scene; ///< The ids here are of this copy.
    LevelSettings asked;                ///< Without the body, if that could not be used.
    std::optional<LevelReach> reach;
    std::vector<LevelMark> marks;
    std::vector<LevelLayer> layers;
    std::vector<std::string> bodies; ///< Sprites to offer as the body, likeliest first.
};

/// Keeps the level check up to date while a level is shown, without ever making the editor wait. A snapshot of the
/// scene is checked on another thread, and the last answer stays until the next one comes.
class LevelStudy final : public QObject {
    Q_OBJECT

public:
    explicit LevelStudy(Workspace& workspace);

    /// Null before the first. It comes ahead of the rest of its answer.
    [[nodiscard]] const LevelSolid* solid() const { return m_solid.get(); }
    /// Null before the first.
    [[nodiscard]] const LevelAnswer* answer() const { return m_answer.get(); }
    [[nodiscard]] std::span<const LevelMark> marks() const;
    /// How many of the marks are cracks and ledges.
    [[nodiscard]] std::size_t faults() const;
    /// Why there is no answer.
    [[nodiscard]] const std::optional<Problem>& problem() const { return m_problem; }
    /// Nothing has been edited since.
    [[nodiscard]] bool isCurrent() const { return m_state == State::Current; }
    /// The answer has been out of date for long enough to say so.
    [[nodiscard]] bool isLate() const { return !isCurrent() && !m_grace.isActive(); }

    /// Among the marks. It stays chosen for as long as later answers have it.
    [[nodiscard]] std::optional<std::size_t> chosen() const { return m_chosen; }
    /// The mark after or before the chosen one, or around the place of one that was chosen and is gone. Needs marks.
    [[nodiscard]] std::size_t neighbor(bool after) const;
    /// Also selects the sprite that causes it.
    void choose(std::size_t mark);
    /// Null unless the chosen mark has one, for the scene as it is now.
    [[nodiscard]] const LevelMend* mend() const { return m_mend ? &*m_mend : nullptr; }
    [[nodiscard]] bool seeksMend() const { return m_mendTask.isRunning(); }

signals:
    void changed();

private:
    enum class State { Outdated, Working, Current };

    void outdate();
    void followWorkspace();
    void merge();
    void check(const std::shared_ptr<const Scene>& scene, const LevelSettings& asked);
    void take(Result<LevelAnswer> answer);
    void seekMend();

    Workspace& m_workspace;
    State m_state = State::Outdated;
    std::shared_ptr<const LevelSolid> m_solid;
    std::shared_ptr<const LevelAnswer> m_answer;
    std::optional<Problem> m_problem;
    std::optional<std::size_t> m_chosen;
    std::size_t m_lastChosen = 0;
    std::optional<LevelMend> m_mend;
    QTimer m_start; ///< One edit is several changes.
    QTimer m_grace;
    LatestTask m_task;
    LatestTask m_mendTask;
};

} // namespace graze::app
