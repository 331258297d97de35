#include "analysis/fit_subject.h"

#include "analysis/fit_primitive.h"
#include "analysis/hausdorff.h"
#include "analysis/pixel_primitive.h"

#include <iterator>
#include <map>

namespace graze {

FitSubject::FitSubject(Silhouette art, const FitRules& outerRules, const Job& job)
    : m_art(std::move(art)), m_rules(outerRules.forArt(m_art)), m_job(job)
{
}

ErrorGauge& FitSubject::gauge()
{
    return m_gauge ? *m_gauge : m_gauge.emplace(m_art);
}

const std::vector<Silhouette>& FitSubject::islands()
{
    if (m_islands.empty()) {
        m_islands = m_art.islands();
    }
    return m_islands;
}

const std::vector<std::unique_ptr<FitSubject>>& FitSubject::parts()
{
    if (m_parts.empty()) {
        for (const Silhouette& island : islands()) {
            m_parts.push_back(std::make_unique<FitSubject>(island, m_rules, m_job));
        }
    }
    return m_parts;
}

std::vector<Shape> FitSubject::primitives(FitShape kind, double useless)
{
    if (m_rules.meetsWall(m_art)) {
        return kind == FitShape::Rect ? tileRects(gauge(), m_rules) : std::vector<Shape>();
    }
    // What is of no use anywhere is of no use on whole pixels. The margin is for the search's own misses.
    std::optional<Shape> shape = fitPrimitive(gauge(), kind, m_rules, m_job, useless + (m_rules.pixelArt ? 0.1 : 0));
    if (!shape) {
        return {};
    }
    return {m_rules.pixelArt && !m_job.stopped() ? pixelPrimitive(gauge(), kind, m_rules, *shape, useless)
                                                 : std::move(*shape)};
}

double FitSubject::errorOf(const std::vector<Shape>& shapes, double atMost)
{
    if (m_job.stopped()) {
        return 0;
    }
    if (m_outlines.empty()) {
        for (const Silhouette& island : islands()) {
            m_outlines.emplace_back(island.turns());
        }
    }
    return std::floor(hausdorffDistance(shapes, m_outlines, m_job, atMost) * 1000 + 1e-6) / 1000;
}

double FitSubject::error(double atMost)
{
    if (!m_error) {
        m_error = errorOf(m_shapes, atMost);
    }
    return *m_error;
}

void FitSubject::setShapes(std::vector<Shape> shapes)
{
    m_shapes = std::move(shapes);
    m_error.reset();
}

bool FitSubject::tryShapes(const std::vector<Shape>& shapes, double limit)
{
    const double error = errorOf(shapes, limit + 0.25);
    if (error <= limit) {
        m_shapes = shapes;
        m_error = error;
    }
    return error <= limit;
}

void FitSubject::setIslandShapes(std::vector<std::vector<Shape>> lists)
{
    if (lists.size() > 1 && (m_rules.mirrorX || m_rules.mirrorY)) {
        const auto keyOf = [](const RunRows& pixels) {
            const int top = pixels.bounds().top;
            return std::pair(top, pixels.row(top).front().left);
        };
        std::map<std::pair<int, int>, std::size_t> byFirstPixel;
        for (std::size_t index = 0; index < lists.size(); ++index) {
            byFirstPixel[keyOf(m_islands[index].pixels())] = index;
        }
        // The lower island leads, since it may stand on the ground.
        for (std::size_t index = lists.size(); index-- > 0;) {
            for (const auto& [inX, inY] : {std::pair(true, false), {false, true}, {true, true}}) {
                if ((inX && !m_rules.mirrorX) || (inY && !m_rules.mirrorY)) {
                    continue;
                }
                const RunRows image = m_islands[index].pixels().mirrored(m_art.pixels().bounds(), inX, inY);
                if (const std::size_t twin = byFirstPixel.at(keyOf(image)); twin < index) {
                    lists[twin].clear();
                    for (const Shape& shape : lists[index]) {
                        lists[twin].push_back(mirroredShape(shape, m_art.bounds(), inX, inY));
                    }
                }
            }
        }
    }
    std::vector<Shape> all;
    for (std::vector<Shape>& list : lists) {
        std::ranges::move(list, std::back_inserter(all));
    }
    setShapes(std::move(all));
}

} // namespace graze
