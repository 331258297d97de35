#pragma once

#include "document/review.h"
#include "panels/panel.h"
#include "widgets/rows_model.h"

class QLabel;
class QPushButton;
class QSpinBox;

namespace graze::app {

class CanvasView;
class ReviewPictures;

/// The frames that a sync was unsure of, and the colliders of frames that are gone.
class ReviewPanel final : public Panel {
public:
    ReviewPanel(Workspace& workspace, CanvasView& canvas);

private:
    void refresh() override;
    void showCurrent();
    /// Puts the frame on the canvas, with its colliders open for editing.
    void editCurrent();
    /// Acts on the current item as the scene has it now, since the list may be a moment behind.
    void withCurrent(const std::function<void(const ReviewItem&)>& act);
    /// As `withCurrent`, and then goes on to the next item. After the last, the dock gives its room back.
    void settleBy(const std::function<void(const ReviewItem&)>& act);
    /// Shows the current item's frame, if its asset is the one being edited.
    void followOnBench();
    [[nodiscard]] const ReviewItem* current() const;
    /// The marked one, or the one that a removed frame's colliders would go on.
    [[nodiscard]] int frameOf(const ReviewItem& item) const;
    [[nodiscard]] QStringList rowText(int row) const;

    CanvasView& m_canvas;
    std::vector<ReviewItem> m_items;
    RowsModel m_model;
    QTableView* m_table;
    ReviewPictures* m_pictures;
    QLabel* m_advice;
    QSpinBox* m_target;                       ///< The frame that a removed one's colliders would go on.
    std::optional<std::uint64_t> m_targetFor; ///< The hash of the picture that it was last preset for.
    QWidget* m_markButtons;
    QWidget* m_removedButtons;
};

} // namespace graze::app
