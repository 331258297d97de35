#include "analysis/hold_still.h"

#include <array>

namespace graze {
namespace {

constexpr std::array heldSides{&Box::left, &Box::top, &Box::right, &Box::bottom};

/// So many frames ahead offer their shapes to a run.
constexpr std::size_t framesOffered = 8;

double largestShift(const Box& a, const Box& b)
{
    double shift = 0;
    for (const auto side : heldSides) {
        shift = std::max(shift, std::abs(a.*side - b.*side));
    }
    return shift;
}

double pixelSizeOf(const FitSubject& subject)
{
    const Vec2 pixel = subject.art().corner(1, 1);
    return std::max(pixel.x, pixel.y);
}

/// The most error that a frame takes on for the sake of holding still.
double errorLimit(const FitSubject& subject, double own, double tolerance)
{
    return std::min(tolerance, own + std::min(own, std::max(1.5 * pixelSizeOf(subject), own / 4)) + 1e-6);
}

class PrimitiveHolder {
public:
    PrimitiveHolder(std::span<FitSubject* const> subjects, FitShape kind, double tolerance)
        : m_kind(kind), m_tolerance(tolerance)
    {
        for (FitSubject* subject : subjects) {
            const Shape& own = subject->shapes().front();
            const double error = subject->gauge().error(asRounded(own), ErrorGauge::Precision::Fine);
            const double jitter = std::max(pixelSizeOf(*subject), subject->gauge().size() / 10) + 1e-6;
            m_frames.push_back({subject, own, bounds(own), errorLimit(*subject, error, tolerance), jitter});
        }
    }

    void hold(const Job& job)
    {
        std::vector<HeldRun> runs;
        for (std::size_t first = 0; first < m_frames.size() && !job.stopped(); first = runs.back().end) {
            runs.push_back(longestRunFrom(first));
        }
        for (std::size_t index = 0; index < runs.size() && !job.stopped(); ++index) {
            if (index > 0) {
                holdSides(runs[index], runs[index - 1]);
            }
            reuseEarlier(runs[index], std::span(runs).first(index));
            apply(runs[index]);
        }
    }

private:
    struct Frame {
        FitSubject* subject = nullptr;
        Shape own;
        Box box;
        double limit = 0;
        double jitter = 0; ///< A side that would move farther than this follows the art.
    };
    struct HeldRun {
        std::size_t first = 0;
        std::size_t end = 0;
        Shape shape;
    };

    /// The error of the shape on that frame, if it may stand there.
    [[nodiscard]] static std::optional<double> errorOn(const Frame& frame, const Shape& shape, bool mayBeFar = false)
    {
        FitSubject& subject = *frame.subject;
        if (shape != frame.own && ((!mayBeFar && largestShift(bounds(shape), frame.box) > frame.jitter) ||
                                   !subject.rules().admit({shape}, subject.art()))) {
            return std::nullopt;
        }
        const double error = subject.gauge().error(asRounded(shape), ErrorGauge::Precision::Fine, frame.limit);
        return error <= frame.limit || shape == frame.own ? std::optional(error) : std::nullopt;
    }

    [[nodiscard]] bool suits(const HeldRun& run, const Shape& shape, bool mayBeFar = false) const
    {
        return std::all_of(m_frames.begin() + run.first, m_frames.begin() + run.end,
                           [&](const Frame& frame) { return errorOn(frame, shape, mayBeFar).has_value(); });
    }

    /// The frames' own shapes, and for each number of frames the shape whose every side is the median of theirs.
    [[nodiscard]] std::vector<Shape> offersFrom(std::size_t first) const
    {
        std::vector<Shape> offers;
        const auto offer = [&](const Shape& shape) {
            if (std::ranges::find(offers, shape) == offers.end()) {
                offers.push_back(shape);
            }
        };
        std::array<std::vector<double>, 4> lines;
        for (std::size_t index = first; index < std::min(first + framesOffered, m_frames.size()); ++index) {
            offer(m_frames[index].own);
            if (m_kind == FitShape::Circle || isTurned(m_frames[index].own)) {
                continue;
            }
            Box median;
            for (std::size_t side = 0; side < lines.size(); ++side) {
                lines[side].push_back(m_frames[index].box.*heldSides[side]);
                std::ranges::sort(lines[side]);
                median.*heldSides[side] = lines[side][(lines[side].size() - (side < 2 ? 1 : 0)) / 2];
            }
            offer(inscribed(m_kind, median));
        }
        return offers;
    }

    [[nodiscard]] HeldRun longestRunFrom(std::size_t first) const
    {
        HeldRun best{first, first, {}};
        double least = 0;
        for (const Shape& shape : offersFrom(first)) {
            double sum = 0;
            std::size_t end = first;
            for (std::optional<double> error; end < m_frames.size() && (error = errorOn(m_frames[end], shape)); ++end) {
                sum += *error;
            }
            if (end > best.end || (end == best.end && sum < least)) {
                best = {first, end, shape};
                least = sum;
            }
        }
        return best;
    }

    void holdSides(HeldRun& run, const HeldRun& before) const
    {
        if (m_kind == FitShape::Circle || isTurned(run.shape) || isTurned(before.shape)) {
            return;
        }
        const Box artBefore = m_frames[run.first - 1].subject->art().bounds();
        const Box art = m_frames[run.first].subject->art().bounds();
        for (const auto side : heldSides) {
            Box box = bounds(run.shape);
            const double line = bounds(before.shape).*side;
            const bool isJitter = std::abs(line - box.*side) <= m_frames[run.first].jitter;
            if (line == box.*side || (!isJitter && art.*side != artBefore.*side)) {
                continue;
            }
            box.*side = line;
            if (box.width() > 0 && box.height() > 0 && suits(run, inscribed(m_kind, box), true)) {
                run.shape = inscribed(m_kind, box);
            }
        }
    }

    /// An animation loops, and often comes back to a pose.
    void reuseEarlier(HeldRun& run, std::span<const HeldRun> earlier) const
    {
        for (const HeldRun& other : earlier.first(std::min(earlier.size(), framesOffered))) {
            if (suits(run, other.shape)) {
                run.shape = other.shape;
                return;
            }
        }
    }

    void apply(const HeldRun& run) const
    {
        for (std::size_t index = run.first; index < run.end; ++index) {
            if (run.shape != m_frames[index].own) {
                m_frames[index].subject->tryShapes({run.shape}, m_tolerance);
            }
        }
    }

    FitShape m_kind;
    double m_tolerance;
    std::vector<Frame> m_frames;
};

} // namespace

void holdPrimitivesStill(std::span<FitSubject* const> subjects, FitShape kind, double tolerance, const Job& job)
{
    if (subjects.size() > 1 && !job.stopped()) {
        PrimitiveHolder(subjects, kind, tolerance).hold(job);
    }
}

void holdPolygonsStill(FitSubject& subject, const std::vector<Shape>& before, double tolerance)
{
    if (before.size() == subject.shapes().size() && before != subject.shapes() &&
        largestShift(boundsOfShapes(before), subject.art().bounds()) <= tolerance &&
        subject.rules().admit(before, subject.art())) {
        subject.tryShapes(before, errorLimit(subject, subject.error(tolerance), tolerance));
    }
}

} // namespace graze
