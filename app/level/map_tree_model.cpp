#include "level/map_tree_model.h"

#include "document/map_edits.h"
#include "widgets/icons.h"

#include <algorithm>
#include <utility>

namespace graze::app {
namespace {

using TreeRow = MapTreeModel::Row;

int appendRow(std::vector<TreeRow>& rows, int parent, TreeRow row)
{
    const auto added = static_cast<int>(rows.size());
    row.parent = parent;
    row.place = static_cast<int>(rows[parent].children.size());
    rows[parent].children.push_back(added);
    rows.push_back(std::move(row));
    return added;
}

void appendLayerRows(std::vector<TreeRow>& rows, const Scene& scene)
{
    const std::vector<MapLayer>& layers = scene.settings.map->layers;
    std::vector<int> rowOfLayer;
    rowOfLayer.reserve(layers.size());
    for (const MapLayer& layer : layers) {
        rowOfLayer.push_back(appendRow(rows, layer.parent >= 0 ? rowOfLayer[layer.parent] : 0,
                                       {.name = layer.name,
                                        .index = static_cast<int>(rowOfLayer.size()),
                                        .holdsTiles = layer.kind == MapLayer::Kind::Tiles}));
    }
    for (int id = 0; id < std::ssize(scene.sprites); ++id) {
        const Sprite& sprite = scene.sprites[id];
        if (isOnMap(sprite, *scene.settings.map)) {
            ++rows[rowOfLayer[sprite.mapLayer]].uses;
            if (layers[sprite.mapLayer].kind == MapLayer::Kind::Objects) {
                appendRow(rows, rowOfLayer[sprite.mapLayer],
                          {.kind = TreeRow::Kind::Object, .name = sprite.name, .index = id});
            }
        }
    }
    for (auto row = rowOfLayer.rbegin(); row != rowOfLayer.rend(); ++row) {
        TreeRow& group = rows[rows[*row].parent];
        group.uses += rows[*row].uses;
        group.holdsTiles = group.holdsTiles || rows[*row].holdsTiles;
    }
    for (TreeRow& row : rows) {
        std::ranges::reverse(row.children);
    }
}

void appendPropertyRows(std::vector<TreeRow>& rows, const Scene& scene)
{
    std::vector<TileProperty> properties = tileProperties(scene);
    // One that the map no longer has must still be there to switch off.
    for (const std::string& name : scene.settings.map->solidProperties) {
        if (std::ranges::count(properties, name, &TileProperty::name) == 0) {
            properties.push_back({name});
        }
    }
    const int heading = properties.empty() ? 0 : appendRow(rows, 0, {.kind = TreeRow::Kind::Properties});
    int whole = 0;
    for (const TileProperty& property : properties) {
        const bool isText = whole > 0 && property.name.starts_with(rows[whole].name + '=');
        const int added = appendRow(rows, isText ? whole : heading,
                                    {.kind = TreeRow::Kind::Property, .name = property.name, .uses = property.uses});
        whole = isText ? whole : added;
    }
}

/// Copies the rows that match, that lie in one that does, or that lead to one.
void copyMatchingRows(const std::vector<TreeRow>& all, const MapTreeModel::Filter& filter, std::vector<TreeRow>& rows)
{
    std::vector<bool> matches(all.size());
    std::vector<bool> leads(all.size());
    for (std::size_t row = 1; row < all.size(); ++row) {
        const bool own = filter(all[row].name);
        matches[row] = own || matches[all[row].parent];
        for (int above = all[row].parent; own && above > 0 && !leads[above]; above = all[above].parent) {
            leads[above] = true;
        }
    }
    std::vector<std::pair<int, int>> waiting{{0, 0}};
    while (!waiting.empty()) {
        const auto [from, to] = waiting.back();
        waiting.pop_back();
        for (const int child : all[from].children) {
            if (matches[child] || leads[child]) {
                TreeRow row = all[child];
                row.children.clear();
                row.hasMatchBelow = leads[child];
                waiting.emplace_back(child, appendRow(rows, to, std::move(row)));
            }
        }
    }
}

bool MapLayer::*layerSwitchOf(int column)
{
    return column == MapTreeModel::Visible ? &MapLayer::visible : &MapLayer::locked;
}

bool Sprite::*objectSwitchOf(int column)
{
    return column == MapTreeModel::Visible ? &Sprite::visible : &Sprite::locked;
}

/// Whether `solid` is set for a group around the layer that has a say on it.
bool isSolidByGroup(const TileMap& map, int layer)
{
    const MapLayer& own = map.layers[layer];
    for (int group = own.parent; group >= 0 && own.kind != MapLayer::Kind::Objects; group = map.layers[group].parent) {
        if (map.layers[group].solid) {
            return true;
        }
    }
    return false;
}

/// What is solid in fact, by whatever cause.
Qt::CheckState solidStateOf(const TileMap& map, int layer, const MapLayerContent& content)
{
    const MapLayer& own = map.layers[layer];
    if (own.passable) {
        return Qt::Unchecked;
    }
    if (own.solid) {
        return Qt::Checked;
    }
    if (content.hasSolidShapes || content.hasFilledTiles) {
        return content.hasBareTiles || content.hasOtherShapes ? Qt::PartiallyChecked : Qt::Checked;
    }
    return isSolidByGroup(map, layer) ? Qt::PartiallyChecked : Qt::Unchecked;
}

/// Clicks go from solid to passable to what the shapes say, and skip a step that would look the same.
LayerSolidity nextSolidityOf(const TileMap& map, int layer, const MapLayerContent& content)
{
    const MapLayer& own = map.layers[layer];
    const bool isSolidAnyway =
        content.hasSolidShapes || (own.kind == MapLayer::Kind::Tiles && isSolidByGroup(map, layer));
    if (own.solid) {
        return isSolidAnyway ? LayerSolidity::Passable : LayerSolidity::ByShapes;
    }
    if (own.passable) {
        return LayerSolidity::ByShapes;
    }
    const bool canGain = content.hasBareTiles || (own.kind == MapLayer::Kind::Objects && content.hasOtherShapes);
    return canGain || !(isSolidAnyway || content.hasFilledTiles) ? LayerSolidity::Solid : LayerSolidity::Passable;
}

Text mapColumnName(int column)
{
    const std::array names{Text::tr("Name"), Text::tr("Solid", "of a map's layer"), Text::tr("Visible"),
                           Text::tr("Locked")};
    return names.at(column);
}

} // namespace

MapTreeModel::MapTreeModel(Workspace& workspace, Filter filter, QObject* parent)
    : QAbstractItemModel(parent), m_workspace(workspace),
      m_filter(std::move(filter)), m_icons{themedIcon("open"), themedIcon("sheet"), themedIcon("polygon"),
                                           themedIcon("image")}
{
    for (const auto signal : {&Document::historyChanged, &Document::renumbered}) {
        connect(&workspace.document(), signal, this, [this] { m_contents.reset(); });
    }
}

const std::vector<MapLayerContent>& MapTreeModel::contents() const
{
    if (!m_contents) {
        m_contents = mapLayerContents(scene());
    }
    return *m_contents;
}

bool MapTreeModel::reload()
{
    std::vector<Row> all(1);
    appendLayerRows(all, scene());
    appendPropertyRows(all, scene());
    std::vector<Row> rows(1);
    copyMatchingRows(all, m_filter, rows);
    if (rows == m_rows) {
        return false;
    }
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
    return true;
}

Selection MapTreeModel::spritesOf(const QModelIndex& index) const
{
    const Row& row = rowOf(index);
    const std::vector<MapLayer>& layers = scene().settings.map->layers;
    if (row.kind == Row::Kind::Object && row.index < std::ssize(scene().sprites)) {
        return {static_cast<SpriteId>(row.index)};
    }
    std::vector<bool> isWithin(layers.size());
    for (int layer = 0; row.kind == Row::Kind::Layer && layer < std::ssize(layers); ++layer) {
        isWithin[layer] = layer == row.index || (layers[layer].parent >= 0 && isWithin[layers[layer].parent]);
    }
    Selection ids;
    for (SpriteId id = 0; id < scene().sprites.size(); ++id) {
        if (const int layer = scene().sprites[id].mapLayer;
            layer >= 0 && layer < std::ssize(layers) && isWithin[layer]) {
            ids.push_back(id);
        }
    }
    return ids;
}

QModelIndex MapTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, rowOf(parent).children[row]) : QModelIndex();
}

QModelIndex MapTreeModel::parent(const QModelIndex& child) const
{
    const int above = rowOf(child).parent;
    return above > 0 ? createIndex(m_rows[above].place, Name, above) : QModelIndex();
}

int MapTreeModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > Name ? 0 : static_cast<int>(rowOf(parent).children.size());
}

/// The rows catch up shortly after the scene changes, so their indices may be past its end.
std::optional<Qt::CheckState> MapTreeModel::stateOf(const Row& row, int column) const
{
    const auto checked = [](bool on) { return on ? Qt::Checked : Qt::Unchecked; };
    const TileMap& map = *scene().settings.map;
    if (row.kind == Row::Kind::Property && column == Solid) {
        return checked(std::ranges::count(map.solidProperties, row.name) > 0);
    }
    if (row.kind == Row::Kind::Object && column > Solid && row.index < std::ssize(scene().sprites)) {
        return checked(scene().sprites[row.index].*objectSwitchOf(column));
    }
    if (row.kind != Row::Kind::Layer || column == Name || row.index >= std::ssize(map.layers)) {
        return std::nullopt;
    }
    if (column == Solid) {
        const bool canBeSolid = row.holdsTiles || map.layers[row.index].kind == MapLayer::Kind::Objects;
        return canBeSolid && row.index < std::ssize(contents())
                   ? std::optional(solidStateOf(map, row.index, contents()[row.index]))
                   : std::nullopt;
    }
    bool MapLayer::*which = layerSwitchOf(column);
    const bool usual = MapLayer().*which;
    for (int layer = row.index; layer >= 0; layer = map.layers[layer].parent) {
        if (map.layers[layer].*which != usual) {
            return layer == row.index ? checked(!usual) : Qt::PartiallyChecked;
        }
    }
    return checked(usual);
}

QString MapTreeModel::nameOf(const Row& row) const
{
    if (row.kind == Row::Kind::Properties) {
        return Text::tr("Tile properties");
    }
    return row.name.empty() ? Text::tr("Unnamed").now() : QString::fromStdString(row.name);
}

std::vector<int> MapTreeModel::namesakesOf(const Row& row) const
{
    const std::vector<MapLayer>& layers = scene().settings.map->layers;
    std::vector<int> found;
    for (int layer = 0; row.kind == Row::Kind::Layer && layer < std::ssize(layers); ++layer) {
        if (layers[layer].name == row.name && layers[layer].kind == layers[row.index].kind) {
            found.push_back(layer);
        }
    }
    return found;
}

QString MapTreeModel::switchTipOf(const Row& row, int column) const
{
    QString tip = mapColumnName(column);
    if (column == Solid) {
        tip = row.kind == Row::Kind::Property
                  ? Text::tr("Tiles that have this property and no shapes fill their cell.")
                  : Text::tr("Checked: the layer is solid, and tiles without shapes fill their cell.\n"
                             "Partly checked: only some of it is. Unchecked: none of it is.");
    }
    return namesakesOf(row).size() > 1 ? tip + u'\n' + Text::tr("Shift: every layer of this name.").now() : tip;
}

QString MapTreeModel::tipOf(const Row& row, int column) const
{
    if (column != Name) {
        return stateOf(row, column) ? switchTipOf(row, column) : QString();
    }
    const auto uses = static_cast<qsizetype>(row.uses);
    QString tip = nameOf(row).toHtmlEscaped();
    if (row.kind == Row::Kind::Layer) {
        tip += QStringLiteral("<br>") + Text::tr("%n sprite(s). Double-click to select them.", nullptr, uses).now();
    } else if (row.kind == Row::Kind::Property) {
        tip += QStringLiteral("<br>") + Text::tr("Used %n time(s) on the map.", nullptr, uses).now();
    }
    return QStringLiteral("<p style='white-space:pre'>%1</p>").arg(tip);
}

QVariant MapTreeModel::data(const QModelIndex& index, int role) const
{
    const Row& row = rowOf(index);
    const bool isName = index.column() == Name;
    const std::optional<Qt::CheckState> state = stateOf(row, index.column());
    const std::vector<MapLayer>& layers = scene().settings.map->layers;
    switch (role) {
    case Qt::DisplayRole: return isName ? nameOf(row) : QVariant();
    case Qt::AccessibleTextRole: return isName ? nameOf(row) : mapColumnName(index.column()).now();
    case Qt::ToolTipRole: return tipOf(row, index.column());
    case Qt::CheckStateRole: return state ? *state : QVariant();
    case Qt::DecorationRole:
        return isName && row.kind == Row::Kind::Layer && row.index < std::ssize(layers)
                   ? m_icons.at(static_cast<std::size_t>(layers[row.index].kind))
                   : QVariant();
    default: return {};
    }
}

QVariant MapTreeModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    const bool isShown = role == Qt::DisplayRole && section <= Solid;
    return isShown || role == Qt::AccessibleTextRole ? mapColumnName(section).now() : QVariant();
}

void MapTreeModel::toggle(const QModelIndex& index, bool withNamesakes)
{
    const Row row = rowOf(index);
    const int column = index.column();
    const std::optional<Qt::CheckState> state = stateOf(row, column);
    Document& document = m_workspace.document();
    if (!state) {
        return;
    }
    if (column == Solid) {
        toggleSolid(row, withNamesakes);
    } else if (state == Qt::PartiallyChecked) {
        emit m_workspace.message(Text::tr("Its group decides that. Change it there."));
    } else if (const bool on = state == Qt::Unchecked; row.kind == Row::Kind::Object) {
        Transaction edit(document);
        edit.editSprite(row.index, [&](Sprite& sprite) { sprite.*objectSwitchOf(column) = on; });
        edit.commit(Text::tr("Change %1").arg(mapColumnName(column)));
    } else {
        switchMapLayers(document, withNamesakes ? namesakesOf(row) : std::vector{row.index}, layerSwitchOf(column), on);
    }
}

void MapTreeModel::toggleSolid(const Row& row, bool withNamesakes)
{
    Document& document = m_workspace.document();
    Text text;
    if (row.kind == Row::Kind::Property) {
        setSolidProperty(document, row.name, stateOf(row, Solid) == Qt::Unchecked);
        const qsizetype filled = std::ranges::count_if(
            scene().sprites, [](const Sprite& sprite) { return !sprite.asset->solidCopyOf.empty(); });
        text = filled == 0 ? Text::tr("Only tiles that have shapes are solid now.")
                           : Text::tr("%n tile(s) without shapes now fill their cell.", nullptr, filled);
    } else {
        const LayerSolidity next = nextSolidityOf(*scene().settings.map, row.index, contents()[row.index]);
        setLayerSolidity(document, withNamesakes ? namesakesOf(row) : std::vector{row.index}, next);
        const std::array texts{Text::tr("Nothing on “%1” is solid now. Its shapes count as pickups and triggers."),
                               Text::tr("On “%1”, only shapes on the solid collision layers are solid now."),
                               Text::tr("“%1” is solid now. Tiles without shapes fill their cell.")};
        text = texts.at(static_cast<std::size_t>(next)).arg(row.name);
    }
    if (!withNamesakes && namesakesOf(row).size() > 1) {
        text = Text::tr("%1 %2", "two sentences").arg(text).arg(Text::tr("Shift: every layer of this name."));
    }
    emit m_workspace.message(text);
}

} // namespace graze::app
