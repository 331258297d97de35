#pragma once

#include "document/latest_task.h"
#include "panels/panel.h"

namespace graze::app {

/// A panel that works something out about the selected pair in the background, and again whenever their art,
/// colliders or pose change. Where they stand does not matter.
class PairPanel : public Panel {
protected:
    using Panel::Panel;

    /// `scene` holds just the two sprites, as `{0, 1}`.
    virtual void study(const Scene& scene, LatestTask& task) = 0;
    /// There is no pair any more.
    virtual void clear() = 0;

    void refresh() override;
    /// For a change of the panel's own settings.
    void studyAgain();
    [[nodiscard]] std::optional<Pair> pair() const;

private:
    std::optional<Scene> m_studied;
    LatestTask m_task;
};

} // namespace graze::app
