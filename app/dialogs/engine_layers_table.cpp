#include "dialogs/engine_layers_table.h"

#include "widgets/localize.h"
#include "words/wording.h"

#include <graze/experimental/paths.h>
#include <graze/experimental/physics.h>

#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>
#include <QTextDocument>
#include <QVBoxLayout>

#include <algorithm>

namespace graze::app {
namespace {

class EngineLayersTable final : public QWidget {
public:
    EngineLayersTable(const Scene& scene, const std::vector<std::string>& layers, const GodotProject& project,
                      SceneSettings& settings)
        : m_scene(scene), m_layers(layers), m_project(project.layers), m_settings(settings)
    {
        auto* table = new QTableWidget(static_cast<int>(layers.size()), 2);
        table->setHorizontalHeaderLabels({Text::tr("Number", "of a layer"), Text::tr("Becomes")});
        table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        table->setSelectionMode(QAbstractItemView::NoSelection);
        table->setTabKeyNavigation(false);
        nameWidget(table, Text::tr("In a game engine"));
        for (int row = 0; row < std::ssize(layers); ++row) {
            table->setVerticalHeaderItem(row, new QTableWidgetItem(QString::fromStdString(layers[row])));
            table->setCellWidget(row, 0, m_numbers.emplace_back(makeNumberField(layers[row])));
            table->setCellWidget(row, 1, makeBodyField(layers[row]));
        }
        QLabel* help = makeParagraph();
        help->setText(Text::tr(
            "Scenes that are exported apart must give a layer the same number. Set it here, or name the layer in the Godot project."));
        auto* column = new QVBoxLayout(this);
        column->addWidget(help);
        column->addWidget(table, 1);
        if (!project.folder.empty()) {
            QLabel* source = makeParagraph();
            const QDir folder(QString::fromStdString(project.folder));
            source->setText(Text::tr("The exports land in the Godot project “%1”.").arg(folder.dirName()));
            source->setToolTip(Qt::convertFromPlainText(QDir::toNativeSeparators(folder.filePath("project.godot"))));
            column->addWidget(source);
        }
        column->addWidget(m_remark);
        column->addWidget(makeButton(Text::tr("Keep These Numbers"), [this] { keepNumbers(); }), 0, Qt::AlignLeft);
        showNumbers();
    }

private:
    [[nodiscard]] LayerSettings entryOf(const std::string& layer) const
    {
        const auto entry = std::ranges::find(m_settings.layers, layer, &LayerSettings::name);
        return entry == m_settings.layers.end() ? LayerSettings() : *entry;
    }

    QSpinBox* makeNumberField(const std::string& layer)
    {
        auto* field = new QSpinBox;
        nameWidget(field, Text::tr("Number of “%1”").arg(layer));
        field->setRange(0, engineLayerCount);
        field->setSpecialValueText(Text::tr("Automatic"));
        field->setKeyboardTracking(false);
        field->setValue(entryOf(layer).number.value_or(0));
        connect(field, &QSpinBox::valueChanged, this, [this, layer](int number) {
            editLayer(m_settings, layer,
                      [&](LayerSettings& entry) { entry.number = number > 0 ? std::optional(number) : std::nullopt; });
            showNumbers();
        });
        return field;
    }

    QComboBox* makeBodyField(const std::string& layer)
    {
        auto* field = new QComboBox;
        nameWidget(field, Text::tr("Body of “%1”").arg(layer));
        field->addItems({Text::tr("Automatic"), Text::tr("Area (sensor)"), Text::tr("Static body"),
                         Text::tr("Character body"), Text::tr("Rigid body")});
        const std::optional<LayerSettings::Body> body = entryOf(layer).body;
        field->setCurrentIndex(body ? static_cast<int>(*body) + 1 : 0);
        connect(field, &QComboBox::currentIndexChanged, this, [this, layer](int index) {
            editLayer(m_settings, layer, [&](LayerSettings& entry) {
                entry.body = index > 0 ? std::optional(static_cast<LayerSettings::Body>(index - 1)) : std::nullopt;
            });
        });
        return field;
    }

    [[nodiscard]] int rowOf(const EngineLayer& layer) const
    {
        const auto found = std::ranges::find(m_layers, layer.name);
        return found == m_layers.end() ? -1 : static_cast<int>(found - m_layers.begin());
    }

    void showNumbers()
    {
        m_scene.settings = m_settings;
        const Result<std::vector<EngineLayer>> numbered = engineLayers(m_scene, m_project);
        m_numbered = numbered.value_or(std::vector<EngineLayer>());
        for (const EngineLayer& layer : m_numbered) {
            if (const int row = rowOf(layer); row >= 0 && layer.origin != EngineLayer::Origin::Scene) {
                const Text text = layer.origin == EngineLayer::Origin::Project ? Text::tr("%1, from project.godot")
                                                                               : Text::tr("%1, the lowest free");
                m_numbers[row]->setSpecialValueText(text.arg(layer.number));
            }
        }
        m_remark->setText(numbered ? remarks().join('\n') : problemText(numbered.error()));
        m_remark->setVisible(!m_remark->text().isEmpty());
    }

    [[nodiscard]] QStringList remarks() const
    {
        QStringList lines;
        if (const auto twin = std::ranges::adjacent_find(m_numbered, {}, &EngineLayer::number);
            twin != m_numbered.end()) {
            lines << Text::tr("“%1” and “%2” share a number, so an engine cannot tell them apart.")
                         .arg(twin->name)
                         .arg(std::next(twin)->name);
        }
        for (const EngineLayer& layer : m_numbered) {
            const std::optional<int> theirs = numberInProject(m_project, layer.name);
            if (layer.origin == EngineLayer::Origin::Scene && theirs && *theirs != layer.number) {
                lines << Text::tr("project.godot gives “%1” the number %2.").arg(layer.name).arg(*theirs);
            }
        }
        return lines;
    }

    void keepNumbers()
    {
        const std::vector<EngineLayer> numbered = m_numbered;
        for (const EngineLayer& layer : numbered) {
            if (const int row = rowOf(layer); row >= 0) {
                m_numbers[row]->setValue(layer.number);
            }
        }
    }

    Scene m_scene; ///< With the settings as they are being edited.
    const std::vector<std::string>& m_layers;
    const ProjectLayers& m_project;
    SceneSettings& m_settings;
    std::vector<EngineLayer> m_numbered;
    std::vector<QSpinBox*> m_numbers;
    QLabel* m_remark = makeParagraph();
};

} // namespace

void editLayer(SceneSettings& settings, const std::string& layer, const std::function<void(LayerSettings&)>& edit)
{
    auto entry = std::ranges::find(settings.layers, layer, &LayerSettings::name);
    if (entry == settings.layers.end()) {
        entry = settings.layers.insert(entry, {.name = layer});
    }
    edit(*entry);
    if (*entry == LayerSettings{.name = layer}) {
        settings.layers.erase(entry);
    }
}

GodotProject projectOfExports(const SceneSettings& settings)
{
    for (const SavedExport& saved : settings.exports) {
        if (auto project =
                saved.format.starts_with("godot") ? godotProjectAround(folderOf(saved.path)) : std::nullopt) {
            return std::move(*project);
        }
    }
    return {};
}

QWidget* makeEngineLayersTable(const Scene& scene, const std::vector<std::string>& layers, const GodotProject& project,
                               SceneSettings& settings)
{
    return new EngineLayersTable(scene, layers, project, settings);
}

} // namespace graze::app
