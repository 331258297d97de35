#include "words/review_text.h"

#include <QStringList>

#include <algorithm>
#include <set>

namespace graze::app {

Text reviewReasonText(const Asset& asset, const ReviewMark& mark)
{
    using enum ReviewMark::Reason;
    const auto isOnFrame = [&mark](const Collider& collider) { return collider.existsOn(mark.frame); };
    switch (mark.reason) {
    case New:
        return std::ranges::any_of(asset.collidersOrDefault(), isOnFrame)
                   ? Text::tr("It is new, and took the colliders that its neighbors share.")
                   : Text::tr("It is new, and has no colliders, because its neighbors share none.");
    case Copy: return Text::tr("It is new, and took the colliders of a frame with the same picture.");
    case Repainted: return Text::tr("It was repainted, and kept its colliders.");
    case Moved: return Text::tr("Its picture moved, and so did its colliders, except those that are on all frames.");
    case Unsure: return Text::tr("It may have another frame's colliders.");
    case Conflict:
        return Text::tr(
            "A collider or the timing was changed both here and in the source. Yours is kept, and on a tile so is Tiled's.");
    case Gone: break;
    }
    return Text::tr("The source no longer holds this asset. Accepting that unlinks it.");
}

QString drawnOnText(const RemovedFrame& removed)
{
    QStringList names;
    for (const Collider& collider : removed.colliders) {
        names << QString::fromStdString(collider.name.empty() ? collider.layer : collider.name);
    }
    for (const NamedPoint& point : removed.points) {
        names << QString::fromStdString(point.name);
    }
    names.removeDuplicates();
    return names.join(", ");
}

std::vector<Problem> warningsThatLast(std::vector<Problem> warnings, const SyncedScene& synced)
{
    std::set<std::string> settled;
    for (const Problem& problem : synced.problems) {
        settled.insert(problem.arguments.begin(), problem.arguments.end());
    }
    for (const AssetChange& change : synced.changes) {
        const Art& art = *change.before->art;
        settled.insert(art.file);
        for (const std::string& frame : art.frameFiles) {
            settled.insert(art.file + '/' + frame);
        }
    }
    std::erase_if(warnings, [&settled](const Problem& warning) {
        return !warning.arguments.empty() && settled.contains(warning.arguments.front());
    });
    return warnings;
}

} // namespace graze::app
