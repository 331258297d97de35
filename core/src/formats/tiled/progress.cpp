#include "formats/tiled/progress.h"

#include "scene/checks.h"

#include <graze/experimental/guarded.h>

#include <algorithm>

namespace graze::tiled {
namespace {

constexpr Cause tooManyCells{"tiled-too-many-cells",
                             GRAZE_TEXT("Problem", "The tile layers of a map can have at most %1 cells in all.")};
constexpr Cause expandsTooFar{
    "tiled-too-large",
    GRAZE_TEXT("Problem", "With its tiles, templates and properties filled in, the map passes the limit of %1 MiB.")};

constexpr int maxCells = 1 << 26;
constexpr std::size_t maxExpandedBytes = limits::fileBytes / 2;

} // namespace

void Progress::note(Cause cause, const std::string& example)
{
    const auto sameCause = [&](const Tally& tally) { return std::string_view(tally.cause.code) == cause.code; };
    const auto found = std::ranges::find_if(m_tallies, sameCause);
    if (found == m_tallies.end()) {
        m_tallies.push_back({cause, 1, example});
    } else {
        ++found->count;
    }
}

std::vector<Problem> Progress::summary(const std::string& file) const
{
    std::vector<Problem> warnings;
    for (const Tally& tally : m_tallies) {
        warnings.push_back({tally.cause, {std::to_string(tally.count)}, {.file = file}});
        if (std::string_view(tally.cause.text).find("%2") != std::string_view::npos) {
            warnings.back().arguments.push_back(tally.example);
        }
    }
    return warnings;
}

void Progress::addSprites(double count)
{
    stopIfCancelled(m_job);
    m_sprites += count;
    if (m_sprites > limits::sprites) {
        throw Refused({tooManySprites, {std::to_string(limits::sprites)}, {}});
    }
}

void Progress::addCells(double count)
{
    stopIfCancelled(m_job);
    m_cells += count;
    if (m_cells > maxCells) {
        throw Refused({tooManyCells, {std::to_string(maxCells)}, {}});
    }
}

void Progress::addBytes(std::size_t count)
{
    expectBytes(count);
    m_bytes += count;
}

void Progress::expectBytes(std::size_t count) const
{
    stopIfCancelled(m_job);
    if (m_bytes + count > maxExpandedBytes) {
        throw Refused({expandsTooFar, {std::to_string(maxExpandedBytes >> 20)}, {}});
    }
}

} // namespace graze::tiled
