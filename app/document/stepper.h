#pragma once

#include "document/trace_study.h"

#include <QObject>
#include <QTimer>

namespace graze::app {

class Workspace;

/// Where the user is in the Lab: the algorithm, what it runs on, and the step. None of that is in the scene, so looking
/// changes no file.
class Stepper final : public QObject {
    Q_OBJECT

public:
    /// More could not be told apart on the canvas.
    static constexpr std::size_t mostSprites = 2000;

    explicit Stepper(Workspace& workspace);

    /// Takes over what a scene asks for.
    void load(const LabSettings& lab);
    /// The reverse, but for the pair.
    void store(LabSettings& lab) const;
    /// Call it after every change of the workspace, before anyone asks.
    void catchUp();

    [[nodiscard]] Algorithm algorithm() const { return m_algorithm; }
    /// Starts at its first step.
    void setAlgorithm(Algorithm algorithm);

    /// It stays the same for as long as the selection holds no other sprite.
    [[nodiscard]] std::optional<Pair> pair() const { return m_pair; }
    /// None while the algorithm lacks its sprites.
    [[nodiscard]] std::optional<TraceInput> input() const { return m_input; }
    /// At the present step. Null without an input, after a refusal, and while the verdict is hidden. A dear one comes
    /// from another thread: until `answered` says so, this is the last one, or null.
    [[nodiscard]] const Trace* trace() const;
    [[nodiscard]] std::optional<Problem> problem() const;
    /// Of the ray or the cast sprite. They come with the trace.
    [[nodiscard]] std::span<const CastHit> hits() const;
    /// Another thread is at work on the present step.
    [[nodiscard]] bool isWorking() const;
    [[nodiscard]] bool isLate() const { return isWorking() && m_study.isLate(); }
    /// Waits for it.
    void finish() const;

    /// Past the end means the last step, however many there come to be.
    void goTo(std::uint64_t step);
    void stepBy(std::int64_t steps);
    [[nodiscard]] bool isAtEnd() const;
    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }
    void setPlaying(bool on);

    /// A ray or a cast sprite, as the user drew it.
    struct Shot {
        std::optional<SpriteId> sprite;
        Vec2 from; ///< Of a ray.
        Vec2 move;
    };
    [[nodiscard]] std::optional<Shot> shot() const;
    /// Changes to an algorithm for it if need be, and to the first sprite that it hits. With `isNew`, a ray takes
    /// the algorithm that suits that sprite. While a pair is pinned, only a new one changes the sprite.
    void shoot(const Shot& shot, bool isNew);

    /// Chooses the sprite that the ray or the cast is tested against.
    void aimAt(SpriteId sprite);

    /// 0 suits the sprites.
    [[nodiscard]] double cellSize() const { return m_cellSize; }
    void setCellSize(double size);

signals:
    void changed();
    /// A trace has come from another thread, or is late.
    void answered();

private:
    [[nodiscard]] const TraceStudy::Outcome* outcome() const;
    void takeAnswer();
    void seekTarget();
    void followSelection();
    void forgetSprites();
    [[nodiscard]] std::optional<TraceInput> makeInput();
    void playOn();

    Workspace& m_workspace;
    Algorithm m_algorithm = Algorithm::Sat;
    std::uint64_t m_step = 0;
    std::optional<Pair> m_pair;
    std::optional<SpriteId> m_target; ///< Of the ray or the cast sprite.
    std::optional<Shot> m_ray;
    std::optional<Shot> m_cast;
    std::vector<SpriteId> m_selection; ///< As it was last seen.
    double m_cellSize = 0;
    QTimer m_timer;
    std::optional<TraceInput> m_input;
    bool m_seeksTarget = false; ///< It becomes the first sprite hit, once that is known.
    mutable TraceStudy m_study{[this] { takeAnswer(); }};
};

} // namespace graze::app
