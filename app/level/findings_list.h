#pragma once

#include "level/level_overlay.h"

#include "drawing/text_size.h"
#include <QTableView>

namespace graze::app {

class MarksModel;

/// The marks of the level check. A click or an arrow key goes to one.
class FindingsList final : public QTableView {
public:
    explicit FindingsList(LevelOverlay& overlay);

    [[nodiscard]] QSize minimumSizeHint() const override { return {100, scaled(46)}; }
    [[nodiscard]] QSize sizeHint() const override { return {100, scaled(46)}; }

private:
    void followStudy();

    LevelOverlay& m_overlay;
    MarksModel* m_model;
    bool m_following = false;
};

} // namespace graze::app
