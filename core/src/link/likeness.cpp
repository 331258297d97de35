#include "link/likeness.h"

#include "records/frame_pixels.h"
#include "records/recording.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <unordered_map>

namespace graze {
namespace {

/// Colors that differ by this much in one channel have nothing in common.
constexpr int farColors = 64;
/// Nor do pictures whose bounds together are so many times those of the old one.
constexpr double farBounds = 64;

int colorLikeness(std::uint32_t a, std::uint32_t b)
{
    int distance = 0;
    for (int shift = 0; shift < 32 && a != b; shift += 8) {
        distance =
            std::max(distance, std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255)));
    }
    return std::max(farColors - distance, 0);
}

using Move = std::pair<int, int>;

Vec2 asVector(Move move)
{
    return {1.0 * move.first, 1.0 * move.second};
}

/// The moves of art whose canvas was resized about a corner, the middle of a side or its center.
std::set<Move> anchoredMoves(const Source& before, const Source& after)
{
    const auto along = [](double growth) {
        return std::array{0.0, std::floor(growth / 2), std::ceil(growth / 2), std::round(growth)};
    };
    std::set<Move> moves;
    for (const double x : along(after.size.x - before.size.x)) {
        for (const double y : along(after.size.y - before.size.y)) {
            moves.emplace(static_cast<int>(x), static_cast<int>(y));
        }
    }
    return moves;
}

/// The move under which most pictures are found again, by one of their hashes, if enough of them are.
std::optional<Move> votedMove(const Source& before, const Source& after, std::uint64_t FrameRecord::*print)
{
    // One picture can stand in many places, as a ball does that bounces.
    constexpr std::size_t mostPlaces = 32;
    std::unordered_map<std::uint64_t, std::array<std::vector<Move>, 2>> places;
    std::array<std::size_t, 2> pictures{};
    for (const int side : {0, 1}) {
        for (const FrameRecord& record : (side == 0 ? before : after).frames) {
            std::vector<Move>& known = places[record.*print][side];
            const Move corner{record.x, record.y};
            if (!isBlank(record) && known.size() < mostPlaces && std::ranges::find(known, corner) == known.end()) {
                known.push_back(corner);
                ++pictures[side];
            }
        }
    }
    std::map<Move, std::size_t> votes;
    for (const auto& entry : places) {
        for (const Move& from : entry.second[0]) {
            for (const Move& to : entry.second[1]) {
                ++votes[{to.first - from.first, to.second - from.second}];
            }
        }
    }
    // On the same canvas, art that stays is far likelier than art that moves.
    const std::set<Move> anchored = anchoredMoves(before, after);
    const auto rank = [&](const std::pair<const Move, std::size_t>& vote) {
        const bool stays = vote.first == Move() && before.size == after.size;
        return std::tuple(vote.second * (stays ? 2 : 1), anchored.contains(vote.first), -length(asVector(vote.first)));
    };
    const auto best = std::ranges::max_element(votes, {}, rank);
    const bool isEnough = best != votes.end() && 4 * best->second >= std::min(pictures[0], pictures[1]);
    return isEnough ? std::optional(best->first) : std::nullopt;
}

std::vector<int> shownFrames(const Source& source)
{
    std::vector<int> frames;
    for (int frame = 0; frame < std::ssize(source.frames); ++frame) {
        if (!isBlank(source.frames[frame])) {
            frames.push_back(frame);
        }
    }
    return frames;
}

/// For art that was repainted throughout: the move under which a few frames look most like their counterparts.
Move likeliestMove(const Source& before, const Source& after)
{
    constexpr std::size_t mostSamples = 6;
    const std::vector<int> olds = shownFrames(before);
    const std::vector<int> news = shownFrames(after);
    const std::size_t count = std::min({olds.size(), news.size(), mostSamples});
    std::set<Move> moves = anchoredMoves(before, after);
    std::vector<std::pair<OldPicture, int>> samples;
    for (std::size_t i = 0; i < count; ++i) {
        const int old = olds[i * olds.size() / count];
        samples.emplace_back(OldPicture(before, old), news[i * news.size() / count]);
        const FrameRecord& from = before.frames[old];
        const FrameRecord& to = after.frames[samples.back().second];
        for (const int across : {0, 1, 2}) {
            for (const int down : {0, 1, 2}) {
                moves.emplace(to.x - from.x + across * (to.width - from.width) / 2,
                              to.y - from.y + down * (to.height - from.height) / 2);
            }
        }
    }
    const auto meanLikeness = [&](Move move) {
        double sum = 0;
        for (const auto& [picture, frame] : samples) {
            sum += picture.likeness(after, frame, asVector(move));
        }
        return sum / std::max<double>(count, 1);
    };
    Move best;
    // Other art altogether has not moved, and art on the same canvas seldom has.
    const double unmoved = meanLikeness(best);
    double toBeat = before.size == after.size ? std::max(unmoved + 0.2, 0.8) : std::max(unmoved, 0.35);
    for (const Move& move : moves) {
        if (const double likeness = meanLikeness(move); likeness > toBeat) {
            best = move;
            toBeat = likeness;
        }
    }
    return best;
}

} // namespace

OldPicture::OldPicture(const Source& source, int frame)
    : m_record(detachedRecord(source, frame)), m_thumbnail(thumbnailOf(m_record))
{
}

double OldPicture::likeness(const Source& fresh, int frame, Vec2 shift) const
{
    const FrameRecord& other = fresh.frames[frame];
    const Image& old = m_thumbnail.image;
    if (old.pixels.empty() || isBlank(other) || !fresh.seen) {
        return 0;
    }
    // The samples lie where the thumbnail's do, and go on over the bounds of the other picture.
    const int step = m_thumbnail.step;
    const int originX = m_record.x + static_cast<int>(shift.x);
    const int originY = m_record.y + static_cast<int>(shift.y);
    const int left = std::min((other.x - originX) / step, 0);
    const int top = std::min((other.y - originY) / step, 0);
    const int right = std::max((other.x + other.width - originX + step - 1) / step, old.width);
    const int bottom = std::max((other.y + other.height - originY + step - 1) / step, old.height);
    if (1.0 * (right - left) * (bottom - top) > farBounds * static_cast<double>(old.pixels.size())) {
        return 0;
    }
    const FramePixels pixels(*fresh.seen, frame, fresh.colorKey);
    std::int64_t either = 0;
    std::int64_t points = 0;
    for (int y = top; y < bottom; ++y) {
        const bool isOldRow = y >= 0 && y < old.height;
        const std::uint32_t* const oldRow =
            old.pixels.data() + (isOldRow ? static_cast<std::size_t>(y) * old.width : 0);
        const int oldWidth = isOldRow ? old.width : 0;
        for (int x = left; x < right; ++x) {
            const std::uint32_t was = x >= 0 && x < oldWidth ? oldRow[x] : 0;
            const std::uint32_t now = pixels.at(originX + x * step, originY + y * step);
            either += (was | now) != 0 ? 1 : 0;
            points += was != 0 && now != 0 ? farColors + colorLikeness(was, now) : 0;
        }
    }
    return static_cast<double>(points) / std::max(2.0 * farColors * static_cast<double>(either), 1.0);
}

Vec2 shiftBetween(const Source& before, const Source& after)
{
    for (const auto print : {&FrameRecord::pixels, &FrameRecord::silhouette}) {
        if (const std::optional<Move> move = votedMove(before, after, print)) {
            return asVector(*move);
        }
    }
    return asVector(likeliestMove(before, after));
}

} // namespace graze
