#pragma once

#include "panels/panel.h"

class QListView;

namespace graze::app {

class AssetsModel;
class FilterField;

/// The drag data of an asset: its name in UTF-8.
inline constexpr const char* assetMimeType = "application/x-graze-asset";

/// The scene's named assets. Dragging one onto the canvas makes a sprite of it.
class AssetsPanel final : public Panel {
    Q_OBJECT

public:
    explicit AssetsPanel(Workspace& workspace);

signals:
    /// By a double click or Enter.
    void chosen(const QString& name);

private:
    void refresh() override;
    /// Empty if there is none.
    [[nodiscard]] Shared<Asset> current();
    void editCurrent();
    void renameCurrent();
    void removeCurrent();

    FilterField* m_filter;
    AssetsModel* m_model;
    QListView* m_list;
    QWidget* m_edit;
};

} // namespace graze::app
