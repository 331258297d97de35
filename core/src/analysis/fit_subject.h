#pragma once

#include "analysis/error_gauge.h"
#include "analysis/fit_rules.h"

#include <memory>

namespace graze {

/// A silhouette that is being fitted, which is that of a frame or one of its islands, with its rules and its shapes so
/// far. It must not be empty, and only one thread may use it at a time.
class FitSubject {
public:
    FitSubject(Silhouette art, const FitRules& outerRules, const Job& job);
    FitSubject(const FitSubject&) = delete;
    FitSubject& operator=(const FitSubject&) = delete;

    [[nodiscard]] const Silhouette& art() const { return m_art; }
    [[nodiscard]] const FitRules& rules() const { return m_rules; }
    [[nodiscard]] ErrorGauge& gauge();
    [[nodiscard]] const std::vector<Silhouette>& islands();
    /// A subject for each island.
    [[nodiscard]] const std::vector<std::unique_ptr<FitSubject>>& parts();

    /// One circle, rectangle or capsule, whatever its error, or none if that is above `useless`. On a tile whose art
    /// meets a wall, it takes as many rectangles as it must, and gives no round shape.
    [[nodiscard]] std::vector<Shape> primitives(FitShape kind,
                                                double useless = std::numeric_limits<double>::infinity());
    /// In thousandths of a pixel, rounded down like the measurement itself. See `hausdorffDistance` for `atMost`.
    [[nodiscard]] double errorOf(const std::vector<Shape>& shapes, double atMost);

    [[nodiscard]] const std::vector<Shape>& shapes() const { return m_shapes; }
    /// Of its shapes, which are known to be within `atMost`.
    [[nodiscard]] double error(double atMost = std::numeric_limits<double>::infinity());
    void setShapes(std::vector<Shape> shapes);
    /// Takes them only if their error is at most `limit`.
    bool tryShapes(const std::vector<Shape>& shapes, double limit);
    /// Takes a list for each island. On symmetric pixel art, islands that mirror each other get shapes that do.
    void setIslandShapes(std::vector<std::vector<Shape>> lists);

private:
    Silhouette m_art;
    FitRules m_rules;
    const Job& m_job;
    std::optional<ErrorGauge> m_gauge;
    std::vector<Silhouette> m_islands;
    std::vector<Shape> m_outlines;
    std::vector<std::unique_ptr<FitSubject>> m_parts;
    std::vector<Shape> m_shapes;
    std::optional<double> m_error;
};

} // namespace graze
