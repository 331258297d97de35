#pragma once

#include "canvas/tools/gesture.h"
#include "canvas/tools/select_gestures.h"

namespace graze::app {

/// A press on the edited asset's colliders or points: picks one, and a drag then moves all that are picked.
class MovePartsGesture final : public Gesture {
public:
    /// `under` is what `partsAt` gives, and not empty.
    MovePartsGesture(Workbench& bench, const Pointer& pointer, const std::vector<Part>& under);

    void move(const Pointer& pointer) override;
    bool release(const Pointer& pointer) override;
    [[nodiscard]] Text hint() const override;

private:
    Workbench& m_bench;
    Placement m_space;
    Vec2 m_start;
    Picks m_afterClick; ///< What a release without a drag leaves picked.
    Draft m_before;
    Draft m_keyed;
    std::optional<Transaction> m_edit;
};

/// Picks the vertices of the picked polygon that lie in the band, or else the parts that it reaches.
class PartBandGesture final : public BandGesture {
public:
    using BandGesture::BandGesture;
    bool release(const Pointer& pointer) override;
};

} // namespace graze::app
