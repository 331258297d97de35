#include "analysis/mask_sum.h"
#include "analysis/method_moves.h"
#include "analysis/worst_cell.h"
#include "pixels/coverage.h"

#include <graze/analysis.h>
#include <graze/experimental/cause.h>
#include <graze/experimental/guarded.h>
#include <graze/limits.h>
#include <graze/methods.h>

#include <array>

namespace graze {
namespace {

constexpr Cause tooManyPositions{
    "too-many-positions",
    GRAZE_TEXT("Problem",
               "An audit can try at most %1 (2^28) positions, but \"%2\" and \"%3\" need %4. Scale them down.")};
constexpr Cause notAuditable{
    "not-auditable", GRAZE_TEXT("Problem", "The method \"%1\" cannot be audited. Choose box, distance or shape.")};

Sprite atOrigin(Sprite sprite)
{
    sprite.position = {};
    return sprite;
}

PixelBox around(const PixelBox& a, const PixelBox& b)
{
    if (a.empty() || b.empty()) {
        return a.empty() ? b : a;
    }
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

/// Holds every move at which the pixels hit. It is found without drawing them.
PixelBox pixelReach(const Sprite& a, const Sprite& b)
{
    const PixelBox moved = coverageBounds(b);
    return sumBounds(coverageBounds(a), {1 - moved.right, 1 - moved.bottom, 1 - moved.left, 1 - moved.top});
}

Result<void> checkAuditable(const Sprite& a, const Sprite& b, Method method)
{
    if (!infoOf(method).isAuditable()) {
        return refusal(notAuditable, {std::string(methodId(method))});
    }
    for (const Sprite* sprite : {&a, &b}) {
        if (std::optional<Problem> problem = missingPixels(*sprite)) {
            return tl::unexpected(std::move(*problem));
        }
    }
    const PixelBox window = around(pixelReach(a, b), methodReach(a, b, method));
    const std::uint64_t positions = std::max({window.area(), coverageBounds(a).area(), coverageBounds(b).area()});
    if (positions > limits::auditPositions) {
        return refusal(tooManyPositions,
                       {std::to_string(limits::auditPositions), a.name, b.name, std::to_string(positions)});
    }
    return {};
}

/// The cells and their counts. The map is just large enough for all hits, and has a cell even without any.
Audit compare(const Mask& method, const Mask& pixels, const Job& job)
{
    PixelBox box = around(method.tightBounds(), pixels.tightBounds());
    box = box.empty() ? PixelBox{0, 0, 1, 1} : box;
    Audit result{.left = box.left, .top = box.top, .width = box.width(), .height = box.height()};
    result.trueHits = countShared(method, pixels);
    result.falseHits = method.count() - result.trueHits;
    result.misses = pixels.count() - result.trueHits;
    result.cells.resize(box.area());

    using enum Audit::Cell;
    constexpr std::array kinds{Apart, FalseHit, Miss, TrueHit};
    Audit::Cell* cell = result.cells.data();
    for (int y = box.top; y < box.bottom && !job.stopped(); ++y) {
        for (int x = box.left; x < box.right; x += 64) {
            const std::uint64_t byMethod = method.bitsAt(x, y);
            const std::uint64_t byPixels = pixels.bitsAt(x, y);
            for (int bit = 0; bit < std::min(64, box.right - x); ++bit) {
                *cell++ = kinds[(byMethod >> bit & 1) + (byPixels >> bit & 1) * 2];
            }
        }
    }
    return result;
}

void findWorst(Audit& result, const Job& job)
{
    const std::optional<WorstCell> falseHit = worstCell(result, Audit::Cell::FalseHit, job);
    const std::optional<WorstCell> miss = worstCell(result, Audit::Cell::Miss, job);
    if (falseHit) {
        result.worstFalseHit = falseHit->position;
    }
    if (miss) {
        result.worstMiss = miss->position;
    }
    if (result.trueHits + result.falseHits > 0 && result.trueHits + result.misses > 0) {
        result.early = falseHit ? falseHit->distance : 0.0;
        result.late = miss ? miss->distance : 0.0;
    }
}

Result<Audit> auditPair(const Scene& scene, Pair pair, Method method, const Job& job)
{
    const Sprite a = atOrigin(scene.sprites[pair.a]);
    const Sprite b = atOrigin(scene.sprites[pair.b]);
    if (const Result<void> allowed = checkAuditable(a, b, method); !allowed) {
        return tl::unexpected(allowed.error());
    }
    const std::size_t stages = 4;
    const Mask pixels = overlappingMoves(coveredPixels(a, coverageBounds(a)), coveredPixels(b, coverageBounds(b)), job);
    job.report(1, stages);
    const Mask hits = methodMoves(a, b, method, scene.settings, methodReach(a, b, method), job);
    job.report(2, stages);
    Audit result = compare(hits, pixels, job);
    job.report(3, stages);
    findWorst(result, job);
    if (job.stopped()) {
        return cancellation();
    }
    job.report(stages, stages);
    return result;
}

} // namespace

bool Audit::exceeds(double tolerance) const
{
    if (!early || !late) {
        return falseHits + misses > 0;
    }
    return *early > tolerance || *late > tolerance;
}

Result<Audit> audit(const Scene& scene, Pair pair, Method method, const Job& job)
{
    return guarded([&] { return auditPair(scene, pair, method, job); });
}

} // namespace graze
