#pragma once

#include <graze/scene.h>

#include <span>
#include <string_view>

namespace graze {

class MethodRules;

/// What play, audit, the commands and the menus need to know of a method.
struct MethodInfo {
    /// What it compares of two sprites.
    enum class Subject {
        OneShape,  ///< A shape that it makes of each frame.
        Colliders, ///< Then layers count, contacts have depth and a margin, and moves can be swept.
        Pixels,
    };

    Method method = Method::Shape;
    std::string_view id;   ///< As files and commands spell it.
    const char* name = ""; ///< English, and the key to its translations in the context "Method". So is `shortName`.
    const char* shortName = "";
    Subject subject = Subject::OneShape;
    bool ignoresHeight = false;              ///< Then its contacts have no area.
    const MethodRules& (*rules)() = nullptr; ///< For the library's own use.

    [[nodiscard]] constexpr bool usesColliders() const { return subject == Subject::Colliders; }
    [[nodiscard]] constexpr bool usesPixels() const { return subject == Subject::Pixels; }
    [[nodiscard]] constexpr ImageNeed need() const { return usesPixels() ? ImageNeed::Pixels : ImageNeed::Size; }
    /// An audit holds a method against the pixels, over all positions at which it hits.
    [[nodiscard]] constexpr bool isAuditable() const { return !usesPixels() && !ignoresHeight; }
};

/// In the order of `Method`.
[[nodiscard]] std::span<const MethodInfo> methods();
[[nodiscard]] const MethodInfo& infoOf(Method method);

} // namespace graze
