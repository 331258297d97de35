#pragma once

#include "drawing/render.h"
#include "io/saving.h"

#include <graze/experimental/timeline.h>

#include <QStringList>

#include <cstdint>
#include <functional>

/// A run, or an algorithm's steps, as a looping GIF or as numbered frames. It is called a film here, because an
/// animation is an asset's.
namespace graze::app {

/// What the player holds and has chosen in a tick.
struct Steer {
    Keys keys;
    Method method = Method::Shape;
};
using Steering = std::function<Steer(std::int64_t tick)>;

/// Plays on to that tick, or to the end of the run.
[[nodiscard]] Result<void> playTo(Timeline& run, std::int64_t tick, const Steering& steering, const Job& job = {});
/// For a run that is never wound back.
inline constexpr TimelineLimits forwardOnly{.checkpoints = 4, .checkpointBytes = 0};

struct Film {
    enum class Subject { Run, Steps };
    enum class Format { Gif, Png, Svg };

    static constexpr std::int64_t mostFrames = 3600;
    static constexpr int largestGifSide = 4096;
    static constexpr std::int64_t usualTicks = 300;
    static constexpr double leastSpeed = 0.05;
    static constexpr double mostSpeed = 50;

    Subject subject = Subject::Run;
    Format format = Format::Gif;
    std::int64_t first = 0; ///< A tick, or a step counted from 0.
    std::int64_t last = 0;
    double speed = 1; ///< At 1 a run takes as long as it does in play, and a step takes a second.

    /// The ticks or steps from one frame to the next. The last one is always shown.
    [[nodiscard]] std::int64_t stride() const;
    [[nodiscard]] std::int64_t frames() const;
    [[nodiscard]] double secondsPerFrame() const;
    /// With a GIF's rest on the last step. Whether a run ends, and so rests too, is known only once it is played.
    [[nodiscard]] double seconds() const;
    /// Refuses too many frames, and a GIF of too many pixels.
    [[nodiscard]] Result<void> allow(QSize pixels) const;
};

struct WrittenFilm {
    QStringList files;
    std::int64_t last = 0; ///< Less than the film's where the run ends early.
};

/// Every frame shows the area of the first. `scene` is the start of the run, or what the algorithm runs on.
[[nodiscard]] Result<WrittenFilm> writeFilm(const Saver& saver, const QString& path, const Film& film, Scene scene,
                                            const Steering& steering, RenderOptions options);

} // namespace graze::app
