#include "character/timeline_grid.h"

#include <graze/experimental/timing.h>

#include <algorithm>
#include <numeric>

namespace graze::app {
namespace {

constexpr double narrowestColumn = 46;
constexpr double widestColumn = 480;
constexpr double widestUsualColumn = 96;

} // namespace

TimelineGrid::TimelineGrid(const Workbench& bench, double room, std::optional<double> pixelsPerMillisecond,
                           const TimelineGrid* earlier)
    : m_asset(bench.asset()), m_order(bench.frames()), m_tracks(bench.tracks()), m_edges{0},
      m_hasBand(bench.clipIndex() < 0 && !m_asset->art->animations.empty())
{
    if (earlier != nullptr && earlier->m_asset.get() == m_asset.get()) {
        m_poses = earlier->m_poses;
    } else {
        std::vector<std::vector<Pose>> poses(m_tracks.size());
        std::ranges::transform(m_tracks, poses.begin(), [&](const Track& each) { return posesOf(*m_asset, each); });
        m_poses = std::move(poses);
    }
    std::vector<double> durations(m_order.size());
    std::ranges::transform(m_order, durations.begin(), [&](int frame) { return durationOf(*m_asset->art, frame); });
    std::vector<double> sorted = durations;
    std::ranges::sort(sorted);
    const double usual = std::max(sorted[sorted.size() / 2], 1.0);
    const auto widthOf = [](double duration, double scale) {
        return std::floor(std::clamp(duration * scale, narrowestColumn * textScale(), widestColumn * textScale()));
    };
    const auto fits = [&](double scale) {
        return std::accumulate(durations.begin(), durations.end(), 0.0,
                               [&](double sum, double duration) { return sum + widthOf(duration, scale); }) <= room;
    };
    m_scale = pixelsPerMillisecond.value_or(widestUsualColumn * textScale() / usual);
    while (!pixelsPerMillisecond && m_scale * usual > narrowestColumn * textScale() && !fits(m_scale)) {
        m_scale -= 2 / usual;
    }
    for (const double duration : durations) {
        m_edges.push_back(m_edges.back() + widthOf(duration, m_scale));
    }
}

int TimelineGrid::placeAt(double x) const
{
    return static_cast<int>(std::upper_bound(m_edges.begin() + 1, m_edges.end() - 1, x) - m_edges.begin()) - 1;
}

bool TimelineGrid::isOn(int row, int place) const
{
    return place >= 0 && place < columns() && !pose(row, place).empty();
}

bool TimelineGrid::isTween(int row, int place) const
{
    return isOn(row, place) && isTweened(*m_asset, track(row).part(pose(row, place).front()));
}

bool TimelineGrid::isKey(int row, int place) const
{
    return isOn(row, place) && !isTween(row, place) && (place == 0 || pose(row, place) != pose(row, place - 1));
}

bool TimelineGrid::isEverOn(int row) const
{
    return std::ranges::any_of(m_order, [&](int frame) { return !(*m_poses)[row][frame].empty(); });
}

} // namespace graze::app
