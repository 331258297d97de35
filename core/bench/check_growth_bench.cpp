#include "harness.h"

#include <graze/experimental/crowd.h>
#include <graze/files.h>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

/// How the time and memory of the whole command `graze check --json` grow with the number of sprites.
namespace graze::bench {
namespace {

struct ProcessCost {
    double ms = std::numeric_limits<double>::infinity();
    double peakBytes = 0;
};

/// A new process starts with its parent's peak memory, so this one never does anything large itself.
ProcessCost inChildProcess(const std::function<bool()>& work)
{
    rusage usage{};
    int status = -1;
    const double ms = timeMs([&] {
        const pid_t child = fork();
        if (child == 0) {
            _exit(work() ? EXIT_SUCCESS : EXIT_FAILURE);
        }
        wait4(child, &status, 0, &usage);
    });
    require(status == 0, "writing or checking a crowd failed");
    return {ms, 1024.0 * static_cast<double>(usage.ru_maxrss)};
}

ProcessCost costOfCheck(const std::string& program, CrowdLayout layout, std::size_t sprites, int rounds)
{
    const std::string scene = program + "-growth.graze";
    inChildProcess([&] { return (std::ofstream(scene) << sceneText(makeCrowd(layout, sprites), "")).flush().good(); });
    ProcessCost best;
    for (int round = 0; round < rounds; ++round) {
        const ProcessCost cost = inChildProcess([&] {
            return std::freopen("/dev/null", "w", stdout) != nullptr &&
                   execl(program.c_str(), program.c_str(), "check", scene.c_str(), "--json", nullptr) == 0;
        });
        best = {std::min(best.ms, cost.ms), std::max(best.peakBytes, cost.peakBytes)};
    }
    std::filesystem::remove(scene);
    return best;
}

void reportGrowth(const std::string& program, CrowdLayout layout, const std::string& name)
{
    constexpr std::size_t many = 1'000'000;
    const ProcessCost small = costOfCheck(program, layout, many / 10, 3);
    const ProcessCost large = costOfCheck(program, layout, many, 2);
    const std::string scene = name + ", 1,000,000";
    const std::string peer = "ours at 100,000";
    const auto mebibytes = [](double bytes) { return figure(bytes / (1 << 20)) + " MiB"; };

    const double time = large.ms / small.ms;
    printRow({"graze check: growth in time", scene, peer}, figure(large.ms), figure(small.ms), figure(time) + " times",
             "<= 13 times", time <= 13);
    const double memory = large.peakBytes / small.peakBytes;
    printRow({"graze check: growth in memory", scene, peer}, mebibytes(large.peakBytes), mebibytes(small.peakBytes),
             figure(memory) + " times", "<= 11 times", memory <= 11);
    const double each = large.peakBytes / many;
    printRow({"graze check: memory a sprite", scene}, figure(each) + " bytes", "-", "-", "< 600 bytes", each < 600);
}

} // namespace
} // namespace graze::bench

int main(int /*argc*/, char** argv)
{
    using graze::CrowdLayout;
    const std::string program = std::filesystem::absolute(argv[0]).parent_path() / "../bin/graze";
    graze::bench::reportGrowth(program, CrowdLayout::Uniform, "uniform");
    graze::bench::reportGrowth(program, CrowdLayout::Clustered, "clustered");
    graze::bench::reportGrowth(program, CrowdLayout::Column, "column");
    graze::bench::reportGrowth(program, CrowdLayout::MixedSizes, "mixed sizes");
}
