#include "process_cost.h"

#include <graze/experimental/crowd.h>
#include <graze/files.h>

#include <filesystem>
#include <fstream>

/// How the time and memory of the whole command `graze check --json` grow with the number of sprites.
namespace graze::bench {
namespace {

ProcessCost costOfCheck(const std::string& program, CrowdLayout layout, std::size_t sprites, int rounds)
{
    const std::string scene = program + "-growth.graze";
    inChildProcess([&] { return (std::ofstream(scene) << sceneText(makeCrowd(layout, sprites), "")).flush().good(); });
    const ProcessCost best = costOfCommand({program, "check", scene, "--json"}, "/dev/null", rounds);
    std::filesystem::remove(scene);
    return best;
}

void reportCrowd(const std::string& program, CrowdLayout layout, const std::string& name)
{
    constexpr std::size_t many = 1'000'000;
    const ProcessCost small = costOfCheck(program, layout, many / 10, 3);
    const ProcessCost large = costOfCheck(program, layout, many, 2);
    const std::string scene = name + ", 1,000,000";
    reportGrowth({"graze check", scene, "ours at 100,000"}, small, large);
    const double each = large.peakBytes / many;
    printRow({"graze check: memory a sprite", scene}, figure(each) + " bytes", "-", "-", "< 600 bytes", each < 600);
}

} // namespace
} // namespace graze::bench

int main(int /*argc*/, char** argv)
{
    using graze::CrowdLayout;
    const std::string program = std::filesystem::absolute(argv[0]).parent_path() / "../bin/graze";
    graze::bench::reportCrowd(program, CrowdLayout::Uniform, "uniform");
    graze::bench::reportCrowd(program, CrowdLayout::Clustered, "clustered");
    graze::bench::reportCrowd(program, CrowdLayout::Column, "column");
    graze::bench::reportCrowd(program, CrowdLayout::MixedSizes, "mixed sizes");
}
