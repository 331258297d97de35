#pragma once

#include "document/workbench.h"

#include <QString>

#include <vector>

namespace graze::app {

/// Who the dummy stands in for.
struct DummyChoice {
    enum class Kind { Itself, Sprite, Asset };
    Kind kind = Kind::Itself;
    std::string name;
    std::size_t index = 0; ///< Among the scene's sprites or assets, when it was listed.

    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isSame(const DummyChoice& other) const { return kind == other.kind && name == other.name; }
    /// False once it was renamed, moved or deleted.
    [[nodiscard]] bool isCurrent(const Scene& scene) const;
};

/// The best comes first: another sprite or asset with hurtboxes, or else the character itself. Of a large scene, only
/// the first few hundred are listed.
[[nodiscard]] std::vector<DummyChoice> dummyChoices(const Workbench& bench);

/// The dummy on the bench, where the character is upright at scale 1, with the two pivots in one column. A sprite keeps
/// its height if that is beside the character's. Everything else stands on the same ground, and faces the other way.
[[nodiscard]] Sprite dummySprite(const Workbench& bench, const DummyChoice& choice);

} // namespace graze::app
