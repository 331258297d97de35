#include "base/per_thread.h"
#include "pixels/scan.h"

#include <graze/experimental/cause.h>
#include <graze/limits.h>
#include <graze/scene.h>

namespace graze {
namespace {

constexpr Cause tooManyPixels{
    "too-many-pixels",
    GRAZE_TEXT("Problem", "The bounds of %1 and %2 share %3 pixels. The limit for the pixel method is %4.")};

} // namespace

void sharedRuns(const Coverage& a, const Coverage& b, int y, Run columns, std::vector<Run>& runs)
{
    struct Scratch {
        std::vector<Run> ofA;
        std::vector<Run> ofB;
    };
    auto& [ofA, ofB] = perThread<Scratch>();
    runs.clear();
    a.runsOf(y, columns, ofA);
    if (!ofA.empty()) {
        b.runsOf(y, {ofA.front().left, ofA.back().right}, ofB);
        forEachCommonRun(ofA, ofB, 0, [&](Run run, Run) { runs.push_back(run); });
    }
}

bool anyShared(const Coverage& a, const Coverage& b)
{
    if (a.m_mask && b.m_mask) {
        return anyShared(*a.m_mask, *b.m_mask, b.m_x - a.m_x, b.m_y - a.m_y);
    }
    const PixelBox window = common(a.bounds(), b.bounds());
    if (PixelScan scan(window, a, &b); scan.skipsBlocks()) {
        return scan.any();
    }
    struct Scratch {
        std::vector<Run> runs;
    };
    std::vector<Run>& runs = perThread<Scratch>().runs;
    // Art is thickest in the middle, so the rows go outward from there.
    for (int turn = 0; !window.empty() && turn < window.height(); ++turn) {
        const int y = window.top + window.height() / 2 + (turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2);
        sharedRuns(a, b, y, {window.left, window.right}, runs);
        if (!runs.empty()) {
            return true;
        }
    }
    return false;
}

std::uint64_t countShared(const Coverage& a, const Coverage& b)
{
    if (a.m_mask && b.m_mask) {
        return countShared(*a.m_mask, *b.m_mask, b.m_x - a.m_x, b.m_y - a.m_y);
    }
    return PixelScan(common(a.bounds(), b.bounds()), a, &b).count();
}

bool anyAdjacent(const Coverage& a, const Coverage& b)
{
    const PixelBox window = common(grown(a.bounds(), 1), grown(b.bounds(), 1));
    if (PixelScan scan(window, a, &b, PixelScan::Fringe::Added); scan.skipsBlocks()) {
        return scan.any();
    }
    bool found = false;
    const auto note = [&](Run, Run) { found = true; };
    std::array<std::vector<Run>, 2> above;
    std::array<std::vector<Run>, 2> row;
    for (int y = window.top; !window.empty() && !found && y < window.bottom; ++y) {
        a.runsOf(y, {window.left, window.right}, row[0]);
        b.runsOf(y, {window.left, window.right}, row[1]);
        forEachCommonRun(row[0], row[1], 1, note);
        forEachCommonRun(row[0], above[1], 1, note);
        forEachCommonRun(above[0], row[1], 1, note);
        std::swap(above, row);
    }
    return found;
}

std::optional<Problem> missingPixels(const Sprite& sprite)
{
    const Result<void> image = requireImage(*sprite.asset, ImageNeed::Pixels);
    return image ? std::nullopt : std::optional(image.error());
}

std::optional<Problem> pixelProblem(const Sprite& a, const Sprite& b, const PixelBox& sharedBounds)
{
    for (const Sprite* sprite : {&a, &b}) {
        if (std::optional<Problem> missing = missingPixels(*sprite)) {
            return missing;
        }
    }
    if (sharedBounds.area() > limits::sharedPixels) {
        return Problem{tooManyPixels,
                       {a.name, b.name, std::to_string(sharedBounds.area()), std::to_string(limits::sharedPixels)}};
    }
    return std::nullopt;
}

Result<bool> pixelsHit(const Sprite& a, const Sprite& b, const MaskCache& cache)
{
    const Coverage first(a, {}, &cache);
    const Coverage second(b, {}, &cache);
    if (std::optional<Problem> problem = pixelProblem(a, b, common(first.bounds(), second.bounds()))) {
        return tl::unexpected(std::move(*problem));
    }
    return anyShared(first, second);
}

} // namespace graze
