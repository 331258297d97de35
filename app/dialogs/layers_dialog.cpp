#include "dialogs/layers_dialog.h"

#include "dialogs/engine_layers_table.h"
#include "document/collider_edits.h"
#include "document/sprite_edits.h"
#include "drawing/theme.h"
#include "widgets/icons.h"
#include "widgets/localize.h"
#include "widgets/prompts.h"

#include <graze/experimental/physics.h>

#include <QColorDialog>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>
#include <QVBoxLayout>

#include "widgets/sizing.h"
#include <set>

namespace graze::app {
namespace {

void setLayerColor(SceneSettings& settings, const std::string& layer, std::optional<Color> color)
{
    editLayer(settings, layer, [&](LayerSettings& entry) { entry.color = color; });
}

std::vector<EngineLayer> numberedLayers(const Scene& scene, const GodotProject& project)
{
    return engineLayers(scene, project.layers).value_or(std::vector<EngineLayer>());
}

/// The project's are among them, since a mask covers those too.
std::vector<std::string> knownLayers(const Scene& scene, const GodotProject& project)
{
    const std::vector<std::string> used = layersOf(scene);
    std::set<std::string> layers(used.begin(), used.end());
    for (const LayerSettings& layer : scene.settings.layers) {
        layers.insert(layer.name);
    }
    for (const EngineLayer& layer : numberedLayers(scene, project)) {
        layers.insert(layer.name);
    }
    return {layers.begin(), layers.end()};
}

/// A layer that no collider is on gets a number, or the scene would have nothing to remember it by.
void addLayer(Scene& scene, const GodotProject& project, const std::string& name)
{
    scene.settings.layers.push_back({.name = name});
    const std::vector<EngineLayer> numbered = numberedLayers(scene, project);
    const auto added = std::ranges::find(numbered, name, &EngineLayer::name);
    scene.settings.layers.back().number = added == numbered.end() ? engineLayerCount : added->number;
}

/// Adds a column of buttons that choose the colors, and gives the button that takes all choices back.
QWidget* addColorColumn(QTableWidget* matrix, const std::vector<std::string>& layers, SceneSettings& settings)
{
    const int column = matrix->columnCount();
    matrix->insertColumn(column);
    matrix->setHorizontalHeaderItem(column, new QTableWidgetItem(Text::tr("Color").now()));
    matrix->horizontalHeader()->moveSection(column, 0);
    matrix->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    const auto showColors = [=, &layers, &settings] {
        for (int row = 0; row < std::ssize(layers); ++row) {
            const QIcon swatch = swatchIcon(layerColor(settings, layers[row]));
            static_cast<QPushButton*>(matrix->cellWidget(row, column))->setIcon(swatch);
            matrix->horizontalHeaderItem(row)->setIcon(swatch);
        }
    };
    for (int row = 0; row < std::ssize(layers); ++row) {
        const Text name = Text::tr("Color of “%1”").arg(layers[row]);
        QPushButton* button = makeButton({}, [=, &layers, &settings] {
            const QColor chosen = QColorDialog::getColor(layerColor(settings, layers[row]), matrix, name);
            if (chosen.isValid()) {
                setLayerColor(settings, layers[row], toColor(chosen));
                showColors();
            }
        });
        nameWidget(button, name);
        setTip(button, Text::tr("Choose the layer's color"));
        matrix->setCellWidget(row, column, button);
    }
    showColors();
    return makeButton(Text::tr("Default Colors"), [=, &layers, &settings] {
        for (const std::string& layer : layers) {
            setLayerColor(settings, layer, {});
        }
        showColors();
    });
}

QWidget* makeHitMatrix(const std::vector<std::string>& layers, SceneSettings& settings)
{
    const int count = static_cast<int>(layers.size());
    const auto wordOf = [](const QTableWidgetItem& cell) {
        return cell.checkState() == Qt::Checked ? Text::tr("Can hit") : Text::tr("Ignored");
    };
    auto* matrix = new QTableWidget(count, count);
    matrix->setAccessibleName(Text::tr("Which can hit"));
    matrix->setSelectionMode(QAbstractItemView::NoSelection);
    matrix->setTabKeyNavigation(false);
    matrix->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    matrix->horizontalHeader()->setSectionResizeMode(count <= 5 ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
    for (int row = 0; row < count; ++row) {
        const QTableWidgetItem heading(QString::fromStdString(layers[row]));
        matrix->setHorizontalHeaderItem(row, heading.clone());
        matrix->setVerticalHeaderItem(row, heading.clone());
        for (int column = 0; column < count; ++column) {
            auto* cell = new QTableWidgetItem;
            cell->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable);
            cell->setCheckState(settings.ignores(layers[row], layers[column]) ? Qt::Unchecked : Qt::Checked);
            cell->setText(wordOf(*cell));
            matrix->setItem(row, column, cell);
        }
    }
    QWidget* defaultColors = addColorColumn(matrix, layers, settings);
    QObject::connect(matrix, &QTableWidget::itemChanged, matrix, [=, &layers, &settings](QTableWidgetItem* cell) {
        cell->setText(wordOf(*cell));
        const std::pair pair{layers[cell->row()], layers[cell->column()]};
        std::erase_if(settings.ignore, [&](const auto& other) {
            return other == pair || std::pair{other.second, other.first} == pair;
        });
        if (cell->checkState() == Qt::Unchecked) {
            settings.ignore.push_back(pair);
        }
        matrix->item(cell->column(), cell->row())->setCheckState(cell->checkState());
    });

    QLabel* help = makeParagraph();
    help->setText(Text::tr(
        "A check means that colliders of the two layers can hit. Only exact shapes look at layers. To make a layer, give its name to a collider."));
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->addWidget(help);
    column->addWidget(matrix, 1);
    column->addWidget(defaultColors, 0, Qt::AlignLeft);
    return content;
}

} // namespace

void editCollisionLayers(QWidget* parent, Document& document)
{
    Scene scene = document.scene();
    SceneSettings& settings = scene.settings;
    const GodotProject project = projectOfExports(settings);
    std::vector<std::string> layers;

    QDialog dialog(parent);
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(Text::tr("Collision Layers"));
    const auto showLayers = [&] {
        const int current = tabs->currentIndex();
        while (tabs->count() > 0) {
            delete tabs->widget(0);
        }
        layers = knownLayers(scene, project);
        tabs->addTab(makeHitMatrix(layers, settings), Text::tr("Which can hit"));
        tabs->addTab(makeEngineLayersTable(scene, layers, project, settings), Text::tr("In a game engine"));
        tabs->setCurrentIndex(current);
    };
    QPushButton* add = makeButton(Text::tr("Add Layer…"), [&] {
        const std::string name =
            QInputDialog::getText(&dialog, Text::tr("Add Layer"), Text::tr("Name")).trimmed().toStdString();
        if (!name.empty() && std::ranges::find(layers, name) == layers.end()) {
            addLayer(scene, project, name);
            showLayers();
        }
    });
    setTip(add,
           Text::tr("Name a layer of another scene of the game, so that the masks exported from this one cover it"));
    showLayers();
    const int count = static_cast<int>(layers.size());
    resizeDialog(dialog, {std::clamp(140 + 96 * count, 560, 720), std::min(280 + 32 * count, 580)});
    frameDialog(dialog, Text::tr("Collision Layers"), tabs)->addButton(add, QDialogButtonBox::ResetRole);
    if (dialog.exec() == QDialog::Accepted) {
        editSettings(document, Text::tr("Change %1").arg(Text::tr("Collision Layers")), [&](SceneSettings& edited) {
            edited.ignore = settings.ignore;
            edited.layers = settings.layers;
        });
    }
}

} // namespace graze::app
