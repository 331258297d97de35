#include "formats/frames/runs.h"

#include "base/text.h"

#include <graze/experimental/paths.h>
#include <graze/formats.h>

#include <algorithm>
#include <map>
#include <optional>

namespace graze {
namespace {

constexpr std::string_view decimalDigits = "0123456789";

/// Text that sorts as people would sort the name: each number is given with the count of its digits first.
std::string naturalKey(const std::string& name)
{
    std::string key;
    for (std::size_t at = 0; at < name.size();) {
        if (!isDigit(name[at])) {
            key += lowerAscii(name[at++]);
            continue;
        }
        const std::size_t end = std::min(name.find_first_not_of(decimalDigits, at), name.size());
        const std::size_t first = std::min(name.find_first_not_of('0', at), end);
        key.append({'0', static_cast<char>(std::min<std::size_t>(end - first, 255))}).append(name, first, end - first);
        at = end;
    }
    return key;
}

/// A run without files, for the number that has `skipped` others after it.
std::optional<NumberedRun> runOf(const std::string& name, int skipped)
{
    const std::string stem = stemOf(name);
    std::size_t first = stem.size();
    std::size_t end = 0;
    for (; skipped >= 0; --skipped) {
        end = first == 0 ? 0 : stem.find_last_of(decimalDigits, first - 1) + 1;
        if (end == 0) {
            return std::nullopt;
        }
        first = stem.find_last_not_of(decimalDigits, end - 1) + 1;
    }
    const std::string before = withoutNumberSigns(stem.substr(0, first));
    return NumberedRun{.pattern = lowerAscii(stem.substr(0, first) + '#' + stem.substr(end) + extensionOf(name)),
                       .name = before.empty() ? withoutNumberSigns(stem.substr(end)) : before};
}

/// Moves the names that make a run of at least `fewest` from the others to the runs.
void takeRuns(SortedNames& sorted, int skipped, std::size_t fewest)
{
    std::map<std::string, NumberedRun> runs;
    std::vector<std::string> rest;
    for (const std::string& name : sorted.others) {
        const std::optional<NumberedRun> run = runOf(name, skipped);
        const bool counts = run && (fewest > 1 || stemOf(run->pattern).ends_with('#'));
        (counts ? runs.try_emplace(run->pattern, *run).first->second.files : rest).push_back(name);
    }
    for (auto& [pattern, run] : runs) {
        if (run.files.size() >= fewest) {
            sorted.runs.push_back(std::move(run));
        } else {
            rest.push_back(run.files.front());
        }
    }
    sorted.others = std::move(rest);
    std::ranges::sort(sorted.others, isNaturallyBefore);
}

} // namespace

SortedNames findRuns(std::vector<std::string> names)
{
    // As in `run_01@2x_v3.png`.
    constexpr int mostNumbersAfter = 3;
    std::ranges::sort(names, isNaturallyBefore);
    SortedNames sorted{.others = std::move(names)};
    for (int skipped = 0; skipped <= mostNumbersAfter; ++skipped) {
        takeRuns(sorted, skipped, 2);
    }
    takeRuns(sorted, 0, 1);
    std::ranges::sort(sorted.runs, isNaturallyBefore, [](const NumberedRun& run) { return run.files.front(); });
    return sorted;
}

bool isNaturallyBefore(const std::string& a, const std::string& b)
{
    const int order = naturalKey(a).compare(naturalKey(b));
    return order != 0 ? order < 0 : a < b;
}

bool isPictureName(const std::string& name)
{
    return !name.starts_with('.') && std::ranges::count(formatWithId("image")->extensions, extensionOf(name)) > 0;
}

std::string withoutNumberSigns(const std::string& name)
{
    constexpr std::string_view signs = " _-.#()[]";
    const std::size_t first = std::min(name.find_first_not_of(signs), name.size());
    return name.substr(first, name.find_last_not_of(signs) + 1 - first);
}

} // namespace graze
