#include "link/following.h"

#include <graze/experimental/timing.h>

#include <algorithm>

namespace graze {
namespace {

/// The frame itself, or else the next that stays, or else the last before it.
int nearestFrame(const AssetChange& change, int frame)
{
    const auto stays = [](const std::optional<int>& now) { return now.has_value(); };
    const auto start = change.frames.begin() + frame;
    if (const auto next = std::find_if(start, change.frames.end(), stays); next != change.frames.end()) {
        return next->value_or(0);
    }
    const auto last = std::find_if(std::make_reverse_iterator(start), change.frames.rend(), stays);
    return last == change.frames.rend() ? 0 : last->value_or(0);
}

void followWithAnimation(Sprite& sprite, const AssetChange& change, std::span<const std::pair<Clip, Clip>> clips)
{
    const int oldFrames = change.before->frames;
    Animation animation = *sprite.animation;
    const int oldLast = animation.last.value_or(oldFrames - 1);
    const bool wasInside = sprite.frame >= animation.first && sprite.frame <= oldLast;
    const auto playsIt = [&](const std::pair<Clip, Clip>& clip) {
        return clip.first.first == animation.first && clip.first.last == oldLast &&
               (animation.last || animation.first > 0);
    };
    const int frame = nearestFrame(change, sprite.frame);
    std::pair range{0, change.after->frames - 1};
    if (const auto clip = std::ranges::find_if(clips, playsIt); clip != clips.end()) {
        range = {clip->second.first, clip->second.last};
        const Animation was = steadyAnimationOf(clip->first, *change.before->art);
        const Animation now = steadyAnimationOf(clip->second, *change.after->art);
        animation.step = animation.step == was.step ? now.step : animation.step;
        animation.ticks = animation.ticks == was.ticks ? now.ticks : animation.ticks;
    } else if (animation.first > 0 || oldLast < oldFrames - 1) {
        range = newRange(change, animation.first, oldLast).value_or(std::pair(frame, frame));
    } else if (animation.ticks == steadyAnimationOf({.last = oldLast}, *change.before->art).ticks) {
        animation.ticks = steadyAnimationOf({.last = range.second}, *change.after->art).ticks;
    }
    animation.first = range.first;
    if (animation.last || range.second != change.after->frames - 1) {
        animation.last = range.second;
    }
    sprite.frame = wasInside ? std::clamp(frame, range.first, range.second) : frame;
    if (animation != *sprite.animation) {
        sprite.animation = std::move(animation);
    }
}

/// The name follows its tag. If that is gone, the sprite plays what is left of its frames at a steady pace.
void followWithName(Sprite& sprite, const AssetChange& change, std::span<const std::pair<Clip, Clip>> clips)
{
    const Clip& old = *clipNamed(*change.before->art, sprite.animation->name);
    const auto paired = std::ranges::find(clips, old, &std::pair<Clip, Clip>::first);
    const Clip* now = paired != clips.end() ? &paired->second : clipNamed(*change.after->art, old.name);
    const int frame = nearestFrame(change, sprite.frame);
    Animation animation = steadyAnimationOf(old, *change.before->art);
    std::pair range = newRange(change, old.first, old.last).value_or(std::pair(frame, frame));
    if (now != nullptr) {
        range = {now->first, now->last};
        animation = animationOf(*now, *change.after->art);
    } else {
        animation.first = range.first;
        animation.last = range.second;
    }
    const bool wasInside = isInClip(old, sprite.frame);
    sprite.frame = wasInside ? std::clamp(frame, range.first, range.second) : frame;
    animation.kept.extras = sprite.animation->kept.extras;
    if (animation != *sprite.animation) {
        sprite.animation = std::move(animation);
    }
}

} // namespace

std::optional<std::pair<int, int>> newRange(const AssetChange& change, int first, int last)
{
    std::optional<std::pair<int, int>> range;
    for (int frame = first; frame <= last; ++frame) {
        if (const std::optional<int> now = change.frames[frame]) {
            range =
                range ? std::pair(std::min(range->first, *now), std::max(range->second, *now)) : std::pair(*now, *now);
        }
    }
    return range;
}

void followWithSprite(Sprite& sprite, const AssetChange& change, std::span<const std::pair<Clip, Clip>> clips)
{
    if (clipNamed(*change.before->art, sprite.animation->name) != nullptr) {
        followWithName(sprite, change, clips);
    } else if (sprite.animation) {
        followWithAnimation(sprite, change, clips);
    } else {
        sprite.frame = nearestFrame(change, sprite.frame);
    }
    const Vec2 oldSize = recordedFrameSize(*change.before);
    if (oldSize != change.after->frameSize()) {
        const Vec2 oldPivot = change.before->pivot.value_or(oldSize / 2);
        const Vec2 pivotMove = change.after->pivotOrCenter() - oldPivot;
        sprite.position =
            sprite.position + (sprite.placement().turn(pivotMove - change.shift) - pivotMove) * sprite.scale;
    }
}

} // namespace graze
