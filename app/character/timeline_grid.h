#pragma once

#include "document/workbench.h"
#include "drawing/text_size.h"

namespace graze::app {

/// Where the timeline's frames and rows lie, before scrolling, and what is in each cell. A `place` is a column.
class TimelineGrid {
public:
    [[nodiscard]] static int namesWidth() { return scaled(130); }
    [[nodiscard]] static int rowHeight() { return scaled(22); }

    /// Columns are as wide as their frames last, and fill `room` where they can.
    /// What an `earlier` grid knows of the same asset is not worked out again.
    TimelineGrid(const Workbench& bench, double room, std::optional<double> pixelsPerMillisecond = {},
                 const TimelineGrid* earlier = nullptr);

    [[nodiscard]] const std::vector<int>& order() const { return m_order; }
    [[nodiscard]] int columns() const { return static_cast<int>(m_order.size()); }
    [[nodiscard]] int rows() const { return static_cast<int>(m_tracks.size()); }
    [[nodiscard]] const Track& track(int row) const { return m_tracks[row]; }
    [[nodiscard]] double pixelsPerMillisecond() const { return m_scale; }
    /// With all frames on show, a band above them names the animations.
    [[nodiscard]] int bandHeight() const { return m_hasBand ? scaled(16) : 0; }
    [[nodiscard]] int headerHeight() const { return bandHeight() + scaled(60); }

    /// `place` may be one past the last.
    [[nodiscard]] double left(int place) const { return m_edges[place]; }
    [[nodiscard]] double width() const { return m_edges.back(); }
    /// The nearest one.
    [[nodiscard]] int placeAt(double x) const;

    [[nodiscard]] bool isOn(int row, int place) const;
    [[nodiscard]] bool isTween(int row, int place) const;
    [[nodiscard]] bool isKey(int row, int place) const;
    [[nodiscard]] bool isEverOn(int row) const;

private:
    [[nodiscard]] const Pose& pose(int row, int place) const { return (*m_poses)[row][m_order[place]]; }

    Shared<Asset> m_asset;
    std::vector<int> m_order;
    std::vector<Track> m_tracks;
    Shared<std::vector<std::vector<Pose>>> m_poses; ///< By row and frame.
    std::vector<double> m_edges;
    double m_scale = 1;
    bool m_hasBand;
};

} // namespace graze::app
