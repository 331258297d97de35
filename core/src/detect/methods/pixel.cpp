#include "detect/methods/common.h"
#include "detect/world_impl.h"
#include "pixels/bands.h"
#include "pixels/scan.h"

#include <graze/limits.h>

namespace graze {
namespace {

/// Two rectangles or discs that overlap this deep share a disc wide enough to hold a pixel center.
constexpr double depthWithPixel = 2;

Coverage coverageOf(const Sprite& sprite, const Question& question)
{
    return Coverage(sprite, question.bodies.find(*sprite.asset), &question.masks);
}

std::vector<Band> scannedBands(PixelScan scan, int grain)
{
    return bandsOf([&](int y, Run /*columns*/, std::vector<Run>& runs) { scan.runsOf(y, runs); }, scan.window(), grain);
}

/// What both sprites of a question cover.
struct BothCoverages {
    explicit BothCoverages(const Question& question)
        : a(coverageOf(question.a, question)), b(coverageOf(question.b, question)),
          window(common(a.bounds(), b.bounds())),
          refused(window.area() > limits::sharedPixels || missingPixels(question.a) || missingPixels(question.b))
    {
    }

    [[nodiscard]] std::vector<Band> sharedBands(const PixelBox& area, int grain = 1) const
    {
        return scannedBands({common(window, area), a, &b}, grain);
    }

    Coverage a;
    Coverage b;
    PixelBox window;
    bool refused;
};

std::vector<Band> coveredBands(const Coverage& coverage, const PixelBox& window, int grain = 1)
{
    return scannedBands({common(coverage.bounds(), window), coverage}, grain);
}

/// A sprite too large to look at on every move of the mouse counts as filling its bounds.
std::vector<Band> roughBands(const Coverage& coverage)
{
    const PixelBox box = coverage.bounds();
    if (box.width() <= 512 && box.height() <= 512) {
        return coveredBands(coverage, box);
    }
    return {{box.top, box.bottom, {{box.left, box.right}}}};
}

Vec2 landedCenter(const Sprite& sprite)
{
    return sprite.placement().toWorld(sprite.asset->frameSize() / 2);
}

class PixelRules final : public MethodRules {
public:
    PixelRules() : MethodRules(Method::Pixel, depthWithPixel) {}

    Footprint footprint(const Sprite& sprite, const BodyStore& bodies) const override
    {
        const Asset& asset = *sprite.asset;
        Footprint print = asset.hasImage() || asset.art->image
                              ? Footprint{boundsAround(frameBounds(asset.frameSize(), sprite.placement()))}
                              : rulesOf(Method::Shape).footprint(sprite, bodies);
        // A smaller shape may hold no pixel center, and a larger one may be past the limit.
        const Box box = toBox(print.bounds);
        if (std::min(box.width(), box.height()) < 8 || std::max(box.width(), box.height()) > 60'000) {
            print.form = Footprint::Form::Other;
        }
        return print;
    }

    std::vector<TestedShape> shapes(const Sprite& /*sprite*/, const BodyStore& /*bodies*/) const override { return {}; }

    Answer test(const Question& question) const override
    {
        const BothCoverages both(question);
        return both.refused ? Answer::Refused : answerOf(anyShared(both.a, both.b));
    }

    std::optional<Problem> problem(const Question& question) const override
    {
        return pixelProblem(question.a, question.b, BothCoverages(question).window);
    }

    std::optional<SpriteContact> measure(const Question& question) const override
    {
        const BothCoverages both(question);
        if (both.refused) {
            return std::nullopt;
        }
        const Vec2 a = landedCenter(question.a);
        const Vec2 b = landedCenter(question.b);
        SpriteContact contact = spriteContact({0, unitOr(b - a, {1, 0})}, anyShared(both.a, both.b), a, b);
        if (contact.hit) {
            contact.relation = Relation::Overlapping;
        } else if (!anyAdjacent(both.a, both.b)) {
            contact.relation = Relation::Apart;
        }
        return contact;
    }

    std::optional<double> area(const Question& question, const SpriteContact& contact) const override
    {
        if (!contact.hit) {
            return 0;
        }
        const BothCoverages both(question);
        return double(countShared(both.a, both.b));
    }

    Region region(const Question& question, const SpriteContact& contact) const override
    {
        const BothCoverages both(question);
        if (both.refused) {
            return {};
        }
        Region region = regionOf(both.sharedBands(both.window));
        region.area = contact.area.value_or(region.area);
        return region;
    }

    std::optional<double> separation(const Question& question) const override
    {
        const BothCoverages both(question);
        if (both.refused) {
            return std::nullopt;
        }
        if (const std::uint64_t shared = countShared(both.a, both.b); shared > 0) {
            return -double(shared);
        }
        const double gap = gapBetween(roughBands(both.a), roughBands(both.b));
        return std::isfinite(gap) ? std::optional(gap) : std::nullopt;
    }

    void explain(const Question& /*question*/, Explanation& explanation) const override
    {
        explanation.steps = {lessThan(Step::Kind::SharedPixels, {0}, {explanation.contact->area.value_or(0)})};
    }

    Verdict::Reason blame(const Question& /*question*/, Verdict::Judgment /*judgment*/) const override
    {
        return Verdict::Reason::None;
    }

    std::optional<std::string> snippet(const Question& /*question*/, const Explanation& /*explanation*/) const override
    {
        return std::nullopt;
    }
};

} // namespace

const MethodRules& pixelRules()
{
    static const PixelRules rules;
    return rules;
}

std::vector<Edge> pixelOutline(const World& world, SpriteId sprite, const Box& area, int grain)
{
    const Question question = world.impl().question({sprite, sprite});
    return outlineOf(coveredBands(coverageOf(question.a, question), pixelsIn(grown(area, 2)), grain), area);
}

std::vector<Box> sharedPixels(const World& world, Pair pair, const Box& area, int grain)
{
    std::vector<Box> boxes;
    const BothCoverages both(world.impl().question(pair));
    const PixelBox window = common(both.window, pixelsIn(grown(area, 0.5 - touchDepth)));
    const int rows = rowsPerRead(window, grain);
    for (const Band& band : both.sharedBands(window, grain)) {
        for (int y = band.top; y < band.bottom; y += rows) {
            for (const Run& run : band.runs) {
                boxes.push_back(toBox(PixelBox{run.left, y, run.right, std::min(y + rows, band.bottom)}));
            }
        }
    }
    // A small overlap can lie between the rows that were read, and must show all the same.
    return boxes.empty() && grain > 1 ? sharedPixels(world, pair, area) : boxes;
}

} // namespace graze
