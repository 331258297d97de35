#pragma once

#include "document/workspace.h"

#include <graze/experimental/tile_map.h>

#include <QAbstractItemModel>
#include <QIcon>

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace graze::app {

/// A map's layers, topmost first, with the objects on them, and then the properties of its tiles.
class MapTreeModel final : public QAbstractItemModel {
public:
    enum Column { Name, Solid, Visible, Locked, ColumnCount };
    using Filter = std::function<bool(const std::string&)>;

    struct Row {
        enum class Kind { Layer, Object, Properties, Property };
        Kind kind = Kind::Layer;
        std::string name;
        int index = 0;        ///< Of the layer, or of the sprite.
        std::size_t uses = 0; ///< The sprites on a layer, or the tiles that have a property.
        bool holdsTiles = false;
        bool hasMatchBelow = false; ///< The filter lets a row within it through.
        int parent = -1;
        int place = 0; ///< Among its parent's children.
        std::vector<int> children;
        bool operator==(const Row&) const = default;
    };

    MapTreeModel(Workspace& workspace, Filter filter, QObject* parent);

    /// Lists what the scene has now and the filter lets through. False if the rows are the same as before.
    bool reload();
    [[nodiscard]] const Row& rowOf(const QModelIndex& index) const { return m_rows[index.internalId()]; }
    /// The object, or all that is on the layer and in the layers below.
    [[nodiscard]] Selection spritesOf(const QModelIndex& index) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    /// A switch that is as it is only because of a group is partly checked, and so is a layer that is partly solid.
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// Does nothing in a cell that has no switch. A layer's namesakes, as in the other levels of a world, may follow.
    void toggle(const QModelIndex& index, bool withNamesakes);

private:
    [[nodiscard]] const std::vector<MapLayerContent>& contents() const;
    [[nodiscard]] const Scene& scene() const { return m_workspace.document().scene(); }
    [[nodiscard]] std::optional<Qt::CheckState> stateOf(const Row& row, int column) const;
    void toggleSolid(const Row& row, bool withNamesakes);
    [[nodiscard]] QString nameOf(const Row& row) const;
    /// The layers of the row's name and kind, with its own.
    [[nodiscard]] std::vector<int> namesakesOf(const Row& row) const;
    [[nodiscard]] QString switchTipOf(const Row& row, int column) const;
    [[nodiscard]] QString tipOf(const Row& row, int column) const;

    Workspace& m_workspace;
    Filter m_filter;
    std::vector<Row> m_rows{Row()};                                 ///< The first is the root.
    mutable std::optional<std::vector<MapLayerContent>> m_contents; ///< By layer. Worked out once for each step.
    std::array<QIcon, 4> m_icons;                                   ///< By `MapLayer::Kind`.
};

} // namespace graze::app
