#include "dialogs/layers_dialog.h"

#include "document/collider_edits.h"
#include "document/sprite_edits.h"
#include "drawing/theme.h"
#include "widgets/icons.h"
#include "widgets/localize.h"
#include "widgets/prompts.h"

#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <QVBoxLayout>

namespace graze::app {

void editIgnoredLayers(QWidget* parent, Document& document)
{
    const std::vector<std::string> layers = layersOf(document.scene());
    const int count = static_cast<int>(layers.size());
    SceneSettings settings = document.scene().settings;

    const auto wordOf = [](const QTableWidgetItem& cell) {
        return cell.checkState() == Qt::Checked ? Text::tr("Can hit") : Text::tr("Ignored");
    };
    auto* matrix = new QTableWidget(count, count);
    matrix->setAccessibleName(Text::tr("Collision Layers"));
    matrix->setSelectionMode(QAbstractItemView::NoSelection);
    matrix->setTabKeyNavigation(false);
    matrix->horizontalHeader()->setSectionResizeMode(count <= 5 ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
    for (int row = 0; row < count; ++row) {
        const QTableWidgetItem heading(swatchIcon(layerColor(layers[row])), QString::fromStdString(layers[row]));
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
    QObject::connect(matrix, &QTableWidget::itemChanged, matrix, [&](QTableWidgetItem* cell) {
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
    column->setContentsMargins({});
    column->addWidget(help);
    column->addWidget(matrix, 1);
    QDialog dialog(parent);
    dialog.resize(440, std::min(170 + 32 * count, 560));
    frameDialog(dialog, Text::tr("Collision Layers"), content);
    if (dialog.exec() == QDialog::Accepted) {
        editSettings(document, Text::tr("Change %1").arg(Text::tr("Collision Layers")),
                     [&](SceneSettings& edited) { edited.ignore = settings.ignore; });
    }
}

} // namespace graze::app
