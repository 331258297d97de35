#pragma once

#include "panels/pair_panel.h"

#include <graze/analysis.h>

#include <array>
#include <map>

class QAbstractButton;
class QLabel;
class QPushButton;

namespace graze::app {

class ErrorMapView;

/// Where a method and the pixels disagree about the selected pair, over all positions.
class ErrorMapPanel final : public PairPanel {
public:
    explicit ErrorMapPanel(Workspace& workspace);

private:
    void refresh() override;
    void study(const Scene& scene, LatestTask& task) override;
    void clear() override;
    void showResult();
    void jumpTo(std::optional<Vec2> Audit::*place);

    ErrorMapView* m_map;
    QLabel* m_title;
    QLabel* m_sentence;
    std::map<Method, QAbstractButton*> m_methodButtons;
    std::array<QLabel*, 3> m_legend{};
    QPushButton* m_worstFalseHit;
    QPushButton* m_worstMiss;
    Method m_method = Method::Box;
    std::optional<Method> m_sceneMethod;
    std::optional<Result<Audit>> m_result; ///< Without its cells, which the map has as a picture.
};

} // namespace graze::app
