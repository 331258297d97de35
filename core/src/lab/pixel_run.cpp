#include "lab/runs.h"

namespace graze {
namespace {

constexpr const char* pixelListing = R"(
bool pixelsHit(Mask a, Mask b) {
  Rect box = intersect(a.bounds, b.bounds);
  for (int y = box.top; y < box.bottom; y++) {
    for (int x = box.left; x < box.right; x += 32) {
      uint32_t rowA = a.bits(x, y);
      uint32_t rowB = b.bits(x, y);
      uint32_t both = rowA & rowB;
      if (both != 0) return true;
    }
  }
  return false;
})";

constexpr int wordBits = 32;
/// The second view shows so many rows above and below the one that is tested, in three blocks.
constexpr int rowsAround = 2;
constexpr int blockPitch = 2 * rowsAround + 3;

std::uint32_t wordAt(const Mask& mask, int x, int y)
{
    return static_cast<std::uint32_t>(mask.bitsAt(x, y));
}

/// From left to right, as the pixels lie.
std::string digitsOf(std::uint32_t word)
{
    std::string digits;
    for (int bit = 0; bit < wordBits; ++bit) {
        digits += (word >> bit & 1) != 0 ? '1' : '0';
    }
    return digits;
}

/// The runs of the rows nearest to `middle`, as many as can be drawn at once.
std::vector<Box> cellsOf(const Mask& mask, int middle)
{
    constexpr std::size_t most = 6000;
    const PixelBox& bounds = mask.bounds();
    middle = std::max(std::min(middle, bounds.bottom - 1), bounds.top);
    std::vector<Box> cells;
    std::vector<Run> runs;
    for (int turn = 0; turn < 2 * bounds.height() && cells.size() < most; ++turn) {
        const int y = middle + (turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2);
        if (y >= bounds.top && y < bounds.bottom) {
            mask.runsOf(y, {bounds.left, bounds.right}, runs);
            for (const Run& each : runs) {
                cells.push_back(toBox(PixelBox{each.left, y, each.right, y + 1}));
            }
        }
    }
    return cells;
}

class MaskSteps {
public:
    MaskSteps(const Scene& scene, Pair pair, const std::array<Mask, 2>& masks, Recorder& run)
        : m_scene(scene), m_pair(pair), m_a(masks[0]), m_b(masks[1]), m_run(run)
    {
    }

    void showMasks(int y)
    {
        m_run.set("a", m_scene.sprites[m_pair.a].name).cells(cellsOf(m_a, y));
        m_run.set("b", m_scene.sprites[m_pair.b].name).cells(cellsOf(m_b, y));
    }

    void showWord(int x, int y)
    {
        showMasks(y);
        m_run.set("y", y)
            .dot({m_a.bounds().left * 1.0, y + 0.5})
            .dashes({m_a.bounds().left * 1.0, y + 0.5}, {1.0 * x, y + 0.5});
        m_run.set("x", x).bar({1.0 * x, y + 0.5}, {1.0 * x + wordBits, y + 0.5});
        showBlock("rowA", 0, [&](int row) { return wordAt(m_a, x, y + row); });
        showBlock("rowB", 1, [&](int row) { return wordAt(m_b, x, y + row); });
        showBlock("both", 2, [&](int row) { return wordAt(m_a, x, y + row) & wordAt(m_b, x, y + row); });
        std::vector<Box> blocks;
        for (const double middle : {0, blockPitch, 2 * blockPitch}) {
            blocks.push_back({0, middle - rowsAround, wordBits, middle + rowsAround + 1});
        }
        m_run.draw("blocks", Ink::Faint).second().frames(blocks);
    }

private:
    template <class WordOfRow>
    void showBlock(std::string_view name, int block, const WordOfRow& wordOfRow)
    {
        const double middle = block * blockPitch;
        std::vector<Box> ones;
        for (int row = -rowsAround; row <= rowsAround; ++row) {
            for (int bit = 0; bit < wordBits; ++bit) {
                if ((wordOfRow(row) >> bit & 1) != 0) {
                    ones.push_back(boxAround({bit + 0.5, middle + row + 0.5}, {0.42, 0.42}));
                }
            }
        }
        m_run.set(name, digitsOf(wordOfRow(0)))
            .second()
            .dot({-1, middle + 0.5})
            .frame({0, middle, wordBits, middle + 1})
            .cells(ones);
    }

    const Scene& m_scene;
    Pair m_pair;
    const Mask& m_a;
    const Mask& m_b;
    Recorder& m_run;
};

void andRows(const Scene& scene, Pair pair, const std::array<Mask, 2>& masks, Recorder& run)
{
    run.begin(pixelListing, {{"a", Ink::A},
                             {"b", Ink::B},
                             {"box", Ink::Extra},
                             {"y", Ink::Probe},
                             {"x", Ink::Probe},
                             {"rowA", Ink::A},
                             {"rowB", Ink::B},
                             {"both", Ink::Hit}});
    run.trace().secondView = Box{-5, -rowsAround, wordBits, 2 * blockPitch + rowsAround + 1};
    run.trace().secondTitle = GRAZE_TEXT("Trace", "The bits, enlarged");
    MaskSteps steps(scene, pair, masks, run);
    const PixelBox box = common(masks[0].bounds(), masks[1].bounds());
    steps.showMasks(box.top);
    run.step("bool pixelsHit",
             GRAZE_TEXT("Trace", "Each sprite has a mask: a bit for each pixel, which is 1 where the art is opaque."));
    run.answer().hit = false;
    if (box.empty()) {
        run.finish("return false",
                   GRAZE_TEXT("Trace", "No hit: the masks' bounds share no pixel, so no bit needs a look."));
        return;
    }
    run.set("box", toBox(box)).frame(toBox(box));
    run.step("Rect box", GRAZE_TEXT("Trace", "Only the %1 × %2 pixels in both masks' bounds can hit."), box.width(),
             box.height());

    std::uint64_t words = 0;
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; x += wordBits) {
            const bool hit = (wordAt(masks[0], x, y) & wordAt(masks[1], x, y)) != 0;
            ++words;
            if (hit || run.isWatched()) {
                steps.showWord(x, y);
            }
            if (hit) {
                run.answer().hit = true;
                run.finish("if (both",
                           GRAZE_TEXT("Trace", "Hit: in row %1 both have a 1 in the same place. ANDs needed: %2."), y,
                           words);
                return;
            }
            run.step("uint32_t both",
                     GRAZE_TEXT("Trace", "One AND tests 32 pixels of row %1. No place has a 1 in both, so go on."), y);
        }
    }
    steps.showWord(box.left + (box.width() - 1) / wordBits * wordBits, box.bottom - 1);
    run.finish("return false", GRAZE_TEXT("Trace", "No hit: every AND gave 0. ANDs needed: %1."), words);
}

} // namespace

Result<void> tracePixels(const World& world, const TraceInput& input, Recorder& run)
{
    return masksOf(world, input.pair).map([&](const auto& masks) { andRows(world.scene(), input.pair, masks, run); });
}

} // namespace graze
