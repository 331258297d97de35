#pragma once

#include "harness.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/// The time and the memory of a whole process, and how they grow at ten times the size.
namespace graze::bench {

struct ProcessCost {
    double ms = std::numeric_limits<double>::infinity();
    double peakBytes = 0;
};

/// A new process starts with its parent's peak memory, so this one never does anything large itself.
inline ProcessCost inChildProcess(const std::function<bool()>& work)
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
    require(status == 0, "a child process failed");
    return {ms, 1024.0 * static_cast<double>(usage.ru_maxrss)};
}

/// The best time and the most memory. `words` begin with the program, whose standard output goes to `output`.
inline ProcessCost costOfCommand(std::vector<std::string> words, const std::string& output, int rounds)
{
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    ProcessCost best;
    for (int round = 0; round < rounds; ++round) {
        const ProcessCost cost = inChildProcess([&] {
            return std::freopen(output.c_str(), "w", stdout) != nullptr &&
                   std::freopen("/dev/null", "w", stderr) != nullptr && execv(arguments[0], arguments.data()) == 0;
        });
        best = {std::min(best.ms, cost.ms), std::max(best.peakBytes, cost.peakBytes)};
    }
    return best;
}

inline void reportGrowth(const Label& label, const ProcessCost& small, const ProcessCost& large)
{
    const auto mebibytes = [](double bytes) { return figure(bytes / (1 << 20)) + " MiB"; };
    const double time = large.ms / small.ms;
    printRow({label.work + ": growth in time", label.scene, label.peer}, figure(large.ms), figure(small.ms),
             figure(time) + " times", "<= 13 times", time <= 13);
    const double memory = large.peakBytes / small.peakBytes;
    printRow({label.work + ": growth in memory", label.scene, label.peer}, mebibytes(large.peakBytes),
             mebibytes(small.peakBytes), figure(memory) + " times", "<= 11 times", memory <= 11);
}

} // namespace graze::bench
