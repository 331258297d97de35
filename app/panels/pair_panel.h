#pragma once

#include "document/latest_task.h"
#include "panels/panel.h"

class QPushButton;

namespace graze::app {

/// The one that "Why?" explains. While a sprite's colliders are edited in the scene, that sprite and its neighbor.
[[nodiscard]] std::optional<Pair> studiedPair(const Workspace& workspace);

/// A panel that works something out about the selected pair in the background, and again whenever their art,
/// colliders or pose change. Where they stand does not matter.
class PairPanel : public Panel {
protected:
    explicit PairPanel(Workspace& workspace);

    /// `scene` holds just the two sprites, as `{0, 1}`.
    virtual void study(const Scene& scene, LatestTask& task) = 0;
    /// The pair is gone, or is another one.
    virtual void clear() = 0;

    void refresh() override;
    /// For a change of the panel's own settings.
    void studyAgain();
    [[nodiscard]] std::optional<Pair> pair() const { return studiedPair(workspace()); }
    /// For the panel to place. It shows once the work has taken a while, and after a click offers to start again.
    [[nodiscard]] QPushButton* cancelButton() const { return m_cancel; }

private:
    void showCancel();

    std::optional<Scene> m_studied;
    LatestTask m_task;
    QPushButton* m_cancel;
    QTimer m_watch; ///< Runs while the work does.
    bool m_stopped = false;
};

} // namespace graze::app
