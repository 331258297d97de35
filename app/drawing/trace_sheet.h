#pragma once

#include "drawing/theme.h"

#include <graze/cast.h>
#include <graze/experimental/trace.h>

#include <QFont>
#include <QRectF>

class QPainter;

namespace graze::app {

/// Paints what stands beside the canvas for one step: the code, the values, a table and the second view.
/// Its parts are as wide as it is, and each is painted at the painter's origin. What it is given must outlive it.
class TraceSheet {
public:
    /// The type is as large as the setting asks for, or as lets the longest line of code fit.
    TraceSheet(const Trace& trace, const SceneSettings& settings, const Theme& theme, double width);

    [[nodiscard]] double rowHeight() const { return m_line + 2; }

    [[nodiscard]] double codeHeight() const;
    void paintCode(QPainter& painter) const;

    /// The same at every step.
    [[nodiscard]] double valuesHeight() const;
    void paintValues(QPainter& painter) const;

    [[nodiscard]] double tableHeight(const TraceTable& table) const;
    /// The rows that reach into `area`, under a header at its top.
    void paintTable(QPainter& painter, const TraceTable& table, const QRectF& area) const;
    [[nodiscard]] std::optional<std::size_t> rowAt(const TraceTable& table, double y) const;
    /// The row that this step works on.
    [[nodiscard]] std::optional<std::size_t> currentRow(const TraceTable& table) const;

    /// The trace must have a second view.
    void paintSecondView(QPainter& painter, double height) const;

private:
    /// Not of fixed width, for tables and long values.
    [[nodiscard]] QFont narrowFont() const;
    [[nodiscard]] int valueColumns() const;
    [[nodiscard]] QColor colorOfWord(const QString& word) const;

    const Trace& m_trace;
    const SceneSettings& m_settings;
    Theme m_theme;
    double m_width;
    QFont m_font;
    double m_line = 0;
};

/// The trace's own, or for a ray or a cast sprite its hits, nearest first.
[[nodiscard]] TraceTable tableToShow(const Scene& scene, const TraceInput& input, const Trace& trace,
                                     std::span<const CastHit> hits);

} // namespace graze::app
