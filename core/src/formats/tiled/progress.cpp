#include "formats/tiled/progress.h"

#include "scene/checks.h"

#include <graze/experimental/guarded.h>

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
