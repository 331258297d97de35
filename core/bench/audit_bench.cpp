#include "analysis/art.h"
#include "analysis/mask_sum.h"
#include "harness.h"

#include <graze/analysis.h>

#include <filesystem>
#include <fstream>

namespace graze::bench {
namespace {

using test::Texture;

struct ArtCase {
    const char* name;
    Texture texture;
    double target;
};

constexpr std::array artCases{ArtCase{"solid", Texture::Solid, 15}, ArtCase{"ragged", Texture::Ragged, 3},
                              ArtCase{"dithered at random", Texture::Noise, 0.5},
                              ArtCase{"dithered in checkers", Texture::Checkers, 0.5},
                              ArtCase{"dithered gradient", Texture::Gradient, 0.5}};

std::string artName(const ArtCase& art, int side)
{
    return std::string(art.name) + ", " + std::to_string(side) + " px";
}

void writePgm(const std::filesystem::path& path, const Mask& mask, const PixelBox& box)
{
    std::ofstream file(path, std::ios::binary);
    file << "P5 " << box.width() << ' ' << box.height() << " 1\n";
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) {
            file.put(mask.at(x, y) ? 1 : 0);
        }
    }
}

/// Both sides start from masks in their own form, and use one thread. The script compares the answers.
void raceMaskOverlaps(const ArtCase& art, int side, const std::filesystem::path& folder)
{
    test::RandomShapes random(side);
    const Mask a = opaqueMask(test::texturedAsset(art.texture, side, side, random), 0);
    const Mask b = opaqueMask(test::texturedAsset(art.texture, side, side, random), 0);
    const double ours = bestOf([&] { keep(overlappingMoves(a, b)); }, 15);

    writePgm(folder / "a.pgm", a, a.bounds());
    writePgm(folder / "b.pgm", b, b.bounds());
    writePgm(folder / "sum.pgm", overlappingMoves(a, b), {1 - side, 1 - side, side, side});
    const char* python = std::getenv("GRAZE_PYTHON");
    const std::string command = std::string(python != nullptr ? python : "/usr/bin/python3") +
                                " \"" GRAZE_SOURCE_DIR "/core/bench/audit_peers.py\" \"" + folder.string() + '"';
    require(std::system(command.c_str()) == 0, "the peers failed or disagree on " + artName(art, side));

    std::ifstream times(folder / "times.txt");
    std::pair<double, std::string> fastest{std::numeric_limits<double>::infinity(), ""};
    for (std::pair<double, std::string> peer; times >> peer.second >> peer.first;) {
        fastest = std::min(fastest, peer);
    }
    reportRatio({"positions where masks overlap", artName(art, side), fastest.second}, {ours, fastest.first},
                art.target);
}

Asset fittedArt(const ArtCase& art, test::RandomShapes& random)
{
    const Asset asset = test::texturedAsset(art.texture, 128, 128, random);
    return withFits(asset, fit(asset, {0}, {.shape = FitShape::Polygon}).value());
}

void timeAudits(const ArtCase& art)
{
    test::RandomShapes random(1);
    const Scene scene = test::sceneOf(fittedArt(art, random), fittedArt(art, random));
    for (const Method method : {Method::Box, Method::Distance, Method::Shape}) {
        reportTime({"audit under " + std::string(methodId(method)), artName(art, 128)}, bestOf([&] {
                       keep(audit(scene, {0, 1}, method).value());
                   }));
    }
    reportTime({"recommend", artName(art, 128)},
               bestOf(
                   [&] {
                       keep(recommend(scene, {0, 1}, 3).value());
                   },
                   2),
               noTarget);
}

void timeFits(const ArtCase& art, int side)
{
    test::RandomShapes random(1);
    const Asset asset = test::texturedAsset(art.texture, side, side, random);
    const std::array names{"auto", "circle", "rect", "capsule", "polygon"};
    for (std::size_t shape = 0; shape < names.size(); ++shape) {
        const auto work = [&] { keep(fit(asset, {0}, {.shape = FitShape(shape)}).value()); };
        reportTime({std::string("fit ") + names[shape], artName(art, side)}, bestOf(work, side > 128 ? 1 : 3),
                   noTarget);
    }
}

void runAuditBenchmarks()
{
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("graze-audit-" + std::to_string(std::random_device()()));
    std::filesystem::create_directory(folder);
    for (const int side : {128, 512}) {
        for (const ArtCase& art : artCases) {
            raceMaskOverlaps(art, side, folder);
        }
    }
    std::filesystem::remove_all(folder);
    for (const ArtCase& art : std::span(artCases).first(3)) {
        timeAudits(art);
        timeFits(art, 128);
        timeFits(art, 2048);
    }
}

} // namespace
} // namespace graze::bench

int main() // NOLINT(bugprone-exception-escape)
{
    graze::bench::runAuditBenchmarks();
}
