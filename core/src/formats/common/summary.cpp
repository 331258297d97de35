#include "formats/common/summary.h"

#include <algorithm>
#include <string_view>

namespace graze {

void Summary::count(Cause cause, std::size_t times, const std::string& example)
{
    const auto known =
        std::ranges::find(m_tallies, std::string_view(cause.code), [](const Tally& each) { return each.cause.code; });
    if (known != m_tallies.end()) {
        known->count += times;
    } else if (times > 0) {
        m_tallies.push_back({cause, times, example});
    }
}

std::vector<Problem> Summary::problems() const
{
    std::vector<Problem> all = m_problems;
    for (const Tally& tally : m_tallies) {
        all.push_back({tally.cause, {std::to_string(tally.count)}});
        if (std::string_view(tally.cause.text).find("%2") != std::string_view::npos) {
            all.back().arguments.push_back(tally.example);
        }
    }
    return all;
}

} // namespace graze
