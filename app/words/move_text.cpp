#include "words/move_text.h"

#include "words/text.h"

#include <QStringList>

#include <algorithm>
#include <unordered_set>

namespace graze::app {

QString moveTitle(const Clip& clip)
{
    return clip.name.empty() ? Text::tr("All frames").now() : QString::fromStdString(clip.name);
}

QString shortNumber(double value)
{
    return QString::number(std::round(value * 100) / 100 + 0.0, 'g', 15); // Adding 0 turns -0 into 0.
}

QString phaseText(MovePhase phase)
{
    return QStringLiteral("%1 (%2)").arg(shortNumber(phase.milliseconds)).arg(phase.ticks);
}

QString rangeText(Interval range)
{
    return Text::tr("%1 to %2", "a range of numbers").arg(shortNumber(range.start)).arg(shortNumber(range.end));
}

QString rangesText(std::span<const Interval> ranges)
{
    QStringList parts;
    for (const Interval range : ranges) {
        parts << rangeText(range);
    }
    return parts.isEmpty() ? Text::tr("misses", "a move never hits").now() : parts.join(", ");
}

QString reachText(const Move& move)
{
    return move.reach ? rangeText(*move.reach) : rangesText({});
}

bool isOneFrame(std::span<const ActiveFrame> frames)
{
    return !frames.empty() && std::ranges::count(frames, frames[0].frame, &ActiveFrame::frame) == std::ssize(frames);
}

QString frameListText(std::span<const ActiveFrame> frames)
{
    std::unordered_set<int> seen;
    std::vector<std::pair<int, int>> runs;
    for (const ActiveFrame& active : frames) {
        if (!seen.insert(active.frame).second) {
            continue;
        }
        if (!runs.empty() && std::abs(active.frame - runs.back().second) == 1) {
            runs.back().second = active.frame;
        } else {
            runs.emplace_back(active.frame, active.frame);
        }
    }
    QStringList parts;
    for (const auto& [first, last] : runs) {
        parts << (first == last ? QString::number(first) : QStringLiteral("%1–%2").arg(first).arg(last));
    }
    return parts.join(", ");
}

} // namespace graze::app
