#include "analysis/art.h"
#include "harness.h"

#include <graze/analysis.h>
#include <graze/threads.h>

#include <filesystem>
#include <fstream>

namespace graze::bench {
namespace {

using test::Texture;

struct ArtCase {
    const char* name;
    Texture texture;
};

constexpr std::array artCases{
    ArtCase{"solid", Texture::Solid}, ArtCase{"ragged", Texture::Ragged}, ArtCase{"dithered at random", Texture::Noise},
    ArtCase{"dithered in checkers", Texture::Checkers}, ArtCase{"dithered gradient", Texture::Gradient}};

std::string artName(const ArtCase& art, int side)
{
    return std::string(art.name) + ", " + std::to_string(side) + " px";
}

/// Of the square from `first` to `end` on both axes.
void writePgm(const std::filesystem::path& path, int first, int end, const std::function<bool(int, int)>& isSet)
{
    std::ofstream file(path, std::ios::binary);
    file << "P5 " << end - first << ' ' << end - first << " 1\n";
    for (int y = first; y < end; ++y) {
        for (int x = first; x < end; ++x) {
            file.put(isSet(x, y) ? 1 : 0);
        }
    }
}

/// Ours is a whole audit from the images, of which the peers do one part: the positions at which two masks overlap.
/// All use one thread. The script compares the answers.
void raceMaskOverlaps(const ArtCase& art, int side, const std::filesystem::path& folder)
{
    test::RandomShapes random(side);
    const Asset a = test::texturedAsset(art.texture, side, side, random);
    const Asset b = test::texturedAsset(art.texture, side, side, random);
    const Scene scene = test::sceneOf(a, b);
    Audit found;
    setThreadCount(1);
    const double ours = bestOf([&] { found = audit(scene, {0, 1}, Method::Box).value(); });
    setThreadCount(0);

    const auto pixelsOf = [side](const Asset& asset) {
        return [side, &asset](int x, int y) {
            return asset.art->image->pixels[static_cast<std::size_t>(y) * side + x] >> 24 >= 128;
        };
    };
    writePgm(folder / "a.pgm", 0, side, pixelsOf(a));
    writePgm(folder / "b.pgm", 0, side, pixelsOf(b));
    writePgm(folder / "sum.pgm", 1 - side, side, [&](int x, int y) {
        const int column = x - found.left;
        const int row = y - found.top;
        const bool isListed = column >= 0 && column < found.width && row >= 0 && row < found.height;
        const Audit::Cell cell = isListed ? found.cells[row * found.width + column] : Audit::Cell::Apart;
        return cell == Audit::Cell::TrueHit || cell == Audit::Cell::Miss;
    });
    const char* python = std::getenv("GRAZE_PYTHON");
    const std::string command = std::string(python != nullptr ? python : "/usr/bin/python3") +
                                " \"" GRAZE_SOURCE_DIR "/core/bench/audit_peers.py\" \"" + folder.string() + '"';
    require(std::system(command.c_str()) == 0, "the peers failed or disagree on " + artName(art, side));

    std::ifstream times(folder / "times.txt");
    std::pair<double, std::string> fastest{std::numeric_limits<double>::infinity(), ""};
    for (std::pair<double, std::string> peer; times >> peer.second >> peer.first;) {
        fastest = std::min(fastest, peer);
    }
    reportRatio({"audit, against the positions where masks overlap", artName(art, side), fastest.second},
                {ours, fastest.first}, noTarget);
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
