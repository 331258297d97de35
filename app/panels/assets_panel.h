#pragma once

#include "drawing/art_cache.h"
#include "panels/panel.h"

class QListWidget;

namespace graze::app {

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
    void renameCurrent();
    void removeCurrent();

    QListWidget* m_list;
    std::vector<Shared<Asset>> m_shown;
    ArtCache m_cache;
};

} // namespace graze::app
