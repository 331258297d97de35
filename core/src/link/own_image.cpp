#include "link/own_image.h"

#include "link/frame_match.h"
#include "records/recording.h"

#include <graze/limits.h>

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace graze {
namespace {

/// How many cells fit along a side.
double cellsAlong(double side, double frame, const Art& art)
{
    return std::clamp(std::floor((side - art.margin + art.spacing) / (frame + art.spacing)), 1.0,
                      1.0 * limits::imageSide);
}

/// A frame's likely lengths along a side that was `oldSide` long: the old one, and then those that fill it with about
/// as many cells as before.
std::vector<double> likelyLengths(double oldSide, double newSide, double oldLength, const Art& art)
{
    std::vector<double> lengths{oldLength};
    const double cells = cellsAlong(oldSide, oldLength, art);
    const double unused = oldSide - cells * (oldLength + art.spacing);
    for (const int more : {0, 1, -1, 2, -2, 3, 4}) {
        const double length = (newSide - unused) / std::max(cells + more, 1.0) - art.spacing;
        if (oldSide != newSide && length >= 1 && length == std::floor(length) &&
            std::ranges::count(lengths, length) == 0) {
            lengths.push_back(length);
        }
    }
    return lengths;
}

class Grid {
public:
    Grid(const Asset& old, Asset fresh, const Job& job)
        : m_old(old), m_before(*old.link), m_asset(std::move(fresh)),
          m_job(job), m_imageSize{1.0 * m_asset.art->image->width, 1.0 * m_asset.art->image->height}
    {
    }

    Asset cut()
    {
        if (m_imageSize == m_before.imageSize) {
            Asset asset = withFrameSize(m_before.size);
            return withFrames(asset, frameCount(asset));
        }
        const Art& art = *m_asset.art;
        const std::vector<double> widths = likelyLengths(m_before.imageSize.x, m_imageSize.x, m_before.size.x, art);
        const std::vector<double> heights = likelyLengths(m_before.imageSize.y, m_imageSize.y, m_before.size.y, art);
        Asset best = withFrameSize(m_before.size);
        const std::size_t pictures = picturesIn(m_before).size();
        std::pair<std::size_t, bool> bestScore{picturesFound(best), fills(m_before.size)};
        for (const double height : heights) {
            for (const double width : widths) {
                if (bestScore.first == pictures && bestScore.second) {
                    break;
                }
                Asset other = withFrameSize({width, height});
                if (const std::pair score(picturesFound(other), fills({width, height})); score > bestScore) {
                    best = std::move(other);
                    bestScore = score;
                }
            }
        }
        return withFrames(best, frameCount(best));
    }

private:
    static std::unordered_set<std::uint64_t> picturesIn(const Source& source)
    {
        std::unordered_set<std::uint64_t> pictures;
        for (const FrameRecord& record : source.frames) {
            if (!isBlank(record)) {
                pictures.insert(record.pixels);
            }
        }
        return pictures;
    }

    /// Whether frames of this size leave as much of the image over as the old ones did.
    [[nodiscard]] bool fills(Vec2 size) const
    {
        const Art& art = *m_asset.art;
        const auto over = [&art](double side, double frame) {
            return side - cellsAlong(side, frame, art) * (frame + art.spacing);
        };
        return over(m_imageSize.x, size.x) == over(m_before.imageSize.x, m_before.size.x) &&
               over(m_imageSize.y, size.y) == over(m_before.imageSize.y, m_before.size.y);
    }

    /// Columns that took up the image's whole width go on doing so. A side that was left out stays so if it can.
    [[nodiscard]] Asset withFrameSize(Vec2 size) const
    {
        Asset asset = m_asset;
        Art art = *asset.art;
        asset.width = asset.width || size.x != m_imageSize.x ? std::optional(size.x) : std::nullopt;
        asset.height = asset.height || size.y != m_imageSize.y ? std::optional(size.y) : std::nullopt;
        if (art.columns && *art.columns == cellsAlong(m_before.imageSize.x, m_before.size.x, art)) {
            art.columns = static_cast<int>(cellsAlong(m_imageSize.x, size.x, art));
        }
        asset.art = std::move(art);
        return asset;
    }

    [[nodiscard]] Asset withFrames(Asset asset, int frames) const
    {
        asset.frames = std::max(frames, 1);
        Source source{.colorKey = m_before.colorKey};
        recordFrames(source, asset, m_job);
        asset.link = std::move(source);
        return asset;
    }

    [[nodiscard]] std::size_t picturesFound(const Asset& asset) const
    {
        const auto now = picturesIn(*withFrames(asset, cellsOf(asset, m_before.colorKey).used).link);
        return std::ranges::count_if(picturesIn(m_before), [&now](std::uint64_t old) { return now.contains(old); });
    }

    [[nodiscard]] int frameCount(const Asset& asset) const
    {
        const GridCells cells = cellsOf(asset, m_before.colorKey);
        if (m_before.partial) {
            // The other cells are not the asset's, so it ends with the last of its own pictures.
            const Asset all = withFrames(asset, cells.used);
            const std::vector<int> newOf = matchFrames({m_before, {}}, {*all.link, {}}, true, m_job).newOf;
            const auto last = std::ranges::max_element(newOf);
            const auto after = std::count(last, newOf.end(), unmatched);
            return *last == unmatched ? m_old.frames : *last + 1 + static_cast<int>(blanksAtEnd(after));
        }
        if (!isBlank(m_before.frames.back())) {
            return cells.used;
        }
        return m_imageSize == m_before.imageSize ? std::max(cells.used, m_old.frames) : cells.all;
    }

    /// How many of the last `count` old frames are blank.
    [[nodiscard]] std::ptrdiff_t blanksAtEnd(std::ptrdiff_t count) const
    {
        return std::count_if(m_before.frames.end() - count, m_before.frames.end(), isBlank);
    }

    const Asset& m_old;
    const Source& m_before;
    Asset m_asset;
    const Job& m_job;
    Vec2 m_imageSize;
};

} // namespace

Asset cutAgain(const Asset& asset, const Art& art, const Job& job)
{
    const Source& before = *asset.link;
    Art fresh = *asset.art;
    fresh.image = art.image;
    fresh.fault = {};
    fresh.durations.clear();
    fresh.animations.clear();
    Asset result{.width = asset.width, .height = asset.height, .frames = asset.frames, .art = std::move(fresh)};

    const bool isWhole = asset.frames == 1 && before.size == before.imageSize && !asset.art->columns;
    const bool isGrid = hasPrints(before) && !isWhole && asset.art->atlas.empty();
    if (isGrid) {
        result = Grid(asset, std::move(result), job).cut();
    } else if (hasPrints(before) && asset.art->atlas.empty()) {
        result.width = asset.width ? std::optional<double>(art.image->width) : std::nullopt;
        result.height = asset.height ? std::optional<double>(art.image->height) : std::nullopt;
    }
    Source source = isGrid ? *result.link : Source{.colorKey = before.colorKey};
    if (!isGrid) {
        recordFrames(source, result, job);
    }
    source.part = before.part;
    recordGrid(source, result);
    result.link = std::move(source);
    return result;
}

} // namespace graze
