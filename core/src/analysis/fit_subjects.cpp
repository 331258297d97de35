#include "analysis/fit_subjects.h"

#include "analysis/fit_polygons.h"
#include "analysis/hold_still.h"

#include <graze/experimental/parallel.h>

#include <atomic>

namespace graze {
namespace {

/// With more islands than this, `auto` gives each a polygon without trying the other shapes on it.
constexpr std::size_t mostIslandsToTry = 32;

/// A rectangle with at most this share of a round shape's error fits far better.
constexpr double farBetterShare = 0.7;

class SubjectsFitter {
public:
    using Subjects = std::span<FitSubject* const>;

    SubjectsFitter(double tolerance, const Job& job) : m_tolerance(tolerance), m_job(job) {}

    void fitPrimitives(Subjects subjects, FitShape kind) const
    {
        parallelFor(subjects.size(), 1, [&](std::size_t index, std::size_t) {
            FitSubject& subject = *subjects[index];
            subject.setShapes(subject.primitives(kind));
            if (subject.shapes().empty()) {
                fitPolygons(subject, nullptr, m_tolerance, m_job);
            }
        });
        holdPrimitivesStill(subjects, kind, std::numeric_limits<double>::infinity(), m_job);
    }

    void fitAllPolygons(Subjects subjects) const
    {
        FitSubject* before = nullptr;
        for (FitSubject* subject : subjects) {
            fitPolygons(*subject, before, m_tolerance, m_job);
            if (m_job.stopped()) {
                return;
            }
            if (before != nullptr) {
                holdPolygonsStill(*subject, before->shapes(), m_tolerance);
            }
            before = subject;
        }
    }

    void fitCheapest(Subjects subjects) const
    {
        if (const std::optional<FitShape> kind = fitCheapestPrimitive(subjects)) {
            holdPrimitivesStill(subjects, *kind, m_tolerance, m_job);
        } else if (!fitIslands(subjects)) {
            fitAllPolygons(subjects);
        }
    }

private:
    /// A pixel artist takes a rectangle over a round shape that fits no better.
    [[nodiscard]] static bool rectIsFarBetter(FitSubject& subject)
    {
        const double limit = subject.error() * (subject.rules().pixelArt ? 1 : farBetterShare);
        const std::vector<Shape> rect =
            subject.gauge().lowerBound() <= limit ? subject.primitives(FitShape::Rect, limit) : std::vector<Shape>();
        return !rect.empty() && subject.errorOf(rect, limit + 0.25) <= limit;
    }

    [[nodiscard]] bool fitsAll(Subjects subjects, FitShape kind) const
    {
        std::atomic<bool> fits = true;
        parallelFor(subjects.size(), 1, [&](std::size_t index, std::size_t) {
            FitSubject& subject = *subjects[index];
            const std::vector<Shape> shapes = fits ? subject.primitives(kind, m_tolerance) : std::vector<Shape>();
            if (shapes.size() != 1 || !subject.tryShapes(shapes, m_tolerance) ||
                (kind != FitShape::Rect && rectIsFarBetter(subject))) {
                fits = false;
            }
        });
        return fits;
    }

    /// The shapes are tried in the order of what their tests cost.
    [[nodiscard]] std::optional<FitShape> fitCheapestPrimitive(Subjects subjects) const
    {
        const auto isHollow = [this](FitSubject* subject) { return subject->gauge().lowerBound() > m_tolerance; };
        if (std::ranges::any_of(subjects, isHollow)) {
            return std::nullopt;
        }
        for (const FitShape kind : {FitShape::Circle, FitShape::Rect, FitShape::Capsule}) {
            if (fitsAll(subjects, kind)) {
                return kind;
            }
        }
        return std::nullopt;
    }

    /// Where all frames have as many islands, each is followed through them. Otherwise one kind must suit them all.
    [[nodiscard]] bool fitIslands(Subjects subjects) const
    {
        const auto countOf = [](FitSubject* subject) { return subject->islands().size(); };
        const std::size_t most = countOf(std::ranges::max(subjects, {}, countOf));
        if (most == 1 || most > mostIslandsToTry) {
            return false;
        }
        const bool isEven = countOf(std::ranges::min(subjects, {}, countOf)) == most;
        std::vector<std::vector<FitSubject*>> tracks(isEven ? most : 1);
        for (FitSubject* subject : subjects) {
            for (std::size_t index = 0; index < subject->parts().size(); ++index) {
                tracks[isEven ? index : 0].push_back(subject->parts()[index].get());
            }
        }
        if (isEven) {
            parallelFor(tracks.size(), 1, [&](std::size_t index, std::size_t) { fitCheapest(tracks[index]); });
        } else if (!fitCheapestPrimitive(tracks.front())) {
            return false;
        }
        for (FitSubject* subject : subjects) {
            std::vector<std::vector<Shape>> lists;
            for (const std::unique_ptr<FitSubject>& part : subject->parts()) {
                lists.push_back(part->shapes());
            }
            subject->setIslandShapes(std::move(lists));
        }
        return true;
    }

    double m_tolerance;
    const Job& m_job;
};

} // namespace

void fitSubjects(std::span<FitSubject* const> subjects, FitShape shape, double tolerance, const Job& job)
{
    const SubjectsFitter fitter(tolerance, job);
    if (shape == FitShape::Auto) {
        fitter.fitCheapest(subjects);
    } else if (shape == FitShape::Polygon) {
        fitter.fitAllPolygons(subjects);
    } else {
        fitter.fitPrimitives(subjects, shape);
    }
}

} // namespace graze
