#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <limits>
#include <string>
#include <vector>

/// Times our code against a peer's, and prints each result as one line of eight tab-separated fields:
///
///     work, case, peer, ours ms, peer ms, ratio, target, verdict
///
/// The ratio is the peer's figure over ours, so more is better. The verdict is `met` or `missed`. A field that does not
/// apply is `-`. A missed target does not fail the program, since times vary; a wrong answer does.
namespace graze::bench {

/// One frame at 60 Hz.
inline constexpr double frameMs = 1000.0 / 60;
/// For a row that is only there to inform.
inline constexpr double noTarget = 0;

struct Label {
    std::string work;
    std::string scene; ///< The case.
    std::string peer = "-";
};

struct Times {
    double ours = 0;
    double peer = 0;
};

/// Stops the compiler from dropping the work that made `value`.
template <class T>
void keep(const T& value)
{
#if defined(__GNUC__)
    asm volatile("" : : "g"(&value) : "memory");
#else
    static const void* volatile sink = nullptr;
    sink = &value;
#endif
}

inline double timeMs(const std::function<void()>& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// The best time of each contender in ms. They take turns, so that a busy spell of the machine hits them alike.
/// `prepare` runs before each round, and is not timed.
inline std::vector<double> bestOfEach(const std::vector<std::function<void()>>& contenders, int rounds = 7,
                                      const std::function<void()>& prepare = {})
{
    std::vector<double> best(contenders.size(), std::numeric_limits<double>::infinity());
    for (int round = 0; round < rounds; ++round) {
        if (prepare) {
            prepare();
        }
        for (std::size_t i = 0; i < contenders.size(); ++i) {
            best[i] = std::min(best[i], timeMs(contenders[i]));
        }
    }
    return best;
}

inline double bestOf(const std::function<void()>& work, int rounds = 7)
{
    return bestOfEach({work}, rounds).front();
}

inline Times race(const std::function<void()>& ours, const std::function<void()>& peer, int rounds = 7)
{
    const std::vector<double> best = bestOfEach({ours, peer}, rounds);
    return {best[0], best[1]};
}

/// Ends the program with a failure unless the answers agree.
inline void require(bool agrees, const std::string& what)
{
    if (!agrees) {
        std::fprintf(stderr, "Wrong answer: %s\n", what.c_str());
        std::exit(EXIT_FAILURE);
    }
}

/// Three or four significant digits, and no exponent.
inline std::string figure(double value)
{
    int decimals = 0;
    while (decimals < 6 && value < std::pow(10, 2 - decimals)) {
        ++decimals;
    }
    std::string text(32, '\0');
    text.resize(std::snprintf(text.data(), text.size(), "%.*f", decimals, value));
    return text;
}

/// Prints any row, such as one about memory. A figure that is not in ms names its unit.
inline void printRow(const Label& label, const std::string& ours, const std::string& peer, const std::string& ratio,
                     const std::string& target, bool met)
{
    const char* verdict = met ? "met" : "missed";
    std::printf("%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\n", label.work.c_str(), label.scene.c_str(), label.peer.c_str(),
                ours.c_str(), peer.c_str(), ratio.c_str(), target.c_str(), target == "-" ? "-" : verdict);
    std::fflush(stdout);
}

/// The target is to be `times` as fast as the peer: 1 for "no slower", 0.5 for "at most twice as long".
inline void reportRatio(const Label& label, Times measured, double times)
{
    const double ratio = measured.peer / measured.ours;
    printRow(label, figure(measured.ours), figure(measured.peer), figure(ratio),
             times == noTarget ? "-" : ">= " + figure(times), ratio >= times);
}

/// The target is a time, and there is no peer.
inline void reportTime(const Label& label, double ms, double budgetMs = frameMs)
{
    printRow(label, figure(ms), "-", "-", budgetMs == noTarget ? "-" : "<= " + figure(budgetMs) + " ms",
             ms <= budgetMs);
}

} // namespace graze::bench
