#include "exports/film.h"

#include "drawing/paths.h"
#include "io/gif_writer.h"
#include "io/numbered_files.h"

#include <graze/experimental/guarded.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace graze::app {
namespace {

constexpr Cause filmTooLong{
    "film-too-long", GRAZE_TEXT("Problem", "That would be %1 frames, and the limit is %2. Choose a shorter range.")};
constexpr Cause gifTooLarge{
    "gif-too-large",
    GRAZE_TEXT("Problem", "The GIF would be %1 × %2 pixels, and the limit is %3 a side. Choose a smaller size.")};

constexpr double extraSecondsAtEnd = 1.5;

using FrameSink = std::function<Result<void>(const Picture&, double seconds)>;

/// Makes the frames one at a time, and gives the last tick or step that it got to.
Result<std::int64_t> shootFilm(const Film& film, Scene scene, const Steering& steering, RenderOptions options,
                               const Job& job, const FrameSink& take)
{
    const bool ofRun = film.subject == Film::Subject::Run;
    Timeline run(std::move(scene), forwardOnly);
    options.run = ofRun ? &run : options.run;
    options.patience = 2; // About the canvas's detail, since a crowd in full takes seconds for each frame.
    for (std::int64_t frame = 0;; ++frame) {
        stopIfCancelled(job);
        job.report(frame, film.frames());
        const std::int64_t at = std::min(film.first + frame * film.stride(), film.last);
        if (!ofRun) {
            options.step = at;
        } else if (const Result<void> played = playTo(run, at, steering, job); !played) {
            return tl::unexpected(played.error());
        }
        const Simulation& now = run.simulation();
        if (!options.area) {
            options.area = sceneBounds(now.scene());
        }
        const Picture picture = pictureOf(now.world(), options);
        options.height = picture.size.height();
        const bool comesToAnEnd = ofRun ? now.ended() : at == film.last;
        const double seconds = film.secondsPerFrame() + (comesToAnEnd ? extraSecondsAtEnd : 0);
        if (const Result<void> taken = film.allow(picture.pixels()).and_then([&] { return take(picture, seconds); });
            !taken) {
            return tl::unexpected(taken.error());
        }
        if (comesToAnEnd || at == film.last) {
            return ofRun ? now.tick() : at;
        }
    }
}

Result<QStringList> writeGif(const Saver& saver, const QString& path,
                             const std::function<Result<void>(const FrameSink&)>& shoot)
{
    const auto produce = [&](const ByteSink& sink) {
        std::optional<GifWriter> gif;
        const auto add = [&](const Picture& picture, double seconds) {
            if (!gif) {
                gif.emplace(picture.pixels(), sink);
            }
            gif->add(imageOf(picture), seconds);
            return Result<void>();
        };
        return shoot(add).map([&] { gif->finish(); });
    };
    return saver.stream(path, produce).map([&] { return QStringList{path}; });
}

Result<QStringList> writeNumbered(const Saver& saver, const QString& path, Film::Format format,
                                  const std::function<Result<void>(const FrameSink&)>& shoot)
{
    return replaceFrames(saver, path, [&](const std::function<QString()>& nextPath) {
        return shoot([&](const Picture& picture, double /*seconds*/) {
            return format == Film::Format::Svg ? saver.bytes(nextPath(), svgOf(picture, frameMark))
                                               : saver.png(nextPath(), imageOf(picture, frameMark));
        });
    });
}

} // namespace

Result<void> playTo(Timeline& run, std::int64_t tick, const Steering& steering, const Job& job)
{
    while (run.simulation().tick() < tick && !run.simulation().ended()) {
        if (job.stopped()) {
            return cancellation();
        }
        const Steer input = steering(run.simulation().tick() + 1);
        run.setMethod(input.method);
        if (Result<void> played = run.advance(input.keys); !played) {
            return played;
        }
    }
    return {};
}

std::int64_t Film::stride() const
{
    // A GIF cannot show 60 frames in a second.
    const double ticks = speed * (format == Format::Gif ? 2 : 1);
    return subject == Subject::Run ? std::max<std::int64_t>(1, std::llround(ticks)) : 1;
}

std::int64_t Film::frames() const
{
    return (last - first + stride() - 1) / stride() + 1;
}

double Film::secondsPerFrame() const
{
    return (subject == Subject::Run ? static_cast<double>(stride()) / ticksPerSecond : 1) / speed;
}

double Film::seconds() const
{
    const bool rests = format == Format::Gif && subject != Subject::Run;
    return static_cast<double>(frames()) * secondsPerFrame() + (rests ? extraSecondsAtEnd : 0);
}

Result<void> Film::allow(QSize pixels) const
{
    if (frames() > mostFrames) {
        return refusal(filmTooLong, {std::to_string(frames()), std::to_string(mostFrames)});
    }
    if (format == Format::Gif && std::max(pixels.width(), pixels.height()) > largestGifSide) {
        return refusal(gifTooLarge, {std::to_string(pixels.width()), std::to_string(pixels.height()),
                                     std::to_string(largestGifSide)});
    }
    return {};
}

Result<WrittenFilm> writeFilm(const Saver& saver, const QString& path, const Film& film, Scene scene,
                              const Steering& steering, RenderOptions options)
{
    WrittenFilm written;
    const auto shoot = [&](const FrameSink& take) {
        return shootFilm(film, std::move(scene), steering, std::move(options), saver.job(), take)
            .map([&](std::int64_t last) { written.last = last; });
    };
    const auto write = [&] {
        return film.format == Film::Format::Gif ? writeGif(saver, path, shoot)
                                                : writeNumbered(saver, path, film.format, shoot);
    };
    return film.allow({}).and_then([&] { return guarded(write); }).map([&](const QStringList& files) {
        written.files = files;
        return written;
    });
}

} // namespace graze::app
