#include "dialogs/export_form.h"

#include "dialogs/pieces_preview.h"
#include "io/locations.h"
#include "widgets/form.h"
#include "widgets/prompts.h"

#include <graze/experimental/export_parts.h>
#include <graze/experimental/paths.h>
#include <graze/experimental/physics.h>

#include <QDialog>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QPushButton>

#include "widgets/sizing.h"
#include <algorithm>

namespace graze::app {
namespace {

using Outlines = ExportOptions::Outlines;

class ExportWindow final : public QDialog {
public:
    ExportWindow(QWidget* parent, const Scene& scene, ExportChoice choice)
        : QDialog(parent), m_scene(scene), m_choice(std::move(choice)), m_assets(exportableAssets(scene)),
          m_preview(new PiecesPreview)
    {
        if (std::ranges::find(m_targets, m_choice.format, &Target::id) == m_targets.end()) {
            m_choice.format = m_targets.front().id;
        }
        if (std::ranges::find(m_assets, m_options.asset) == m_assets.end()) {
            m_options.asset.clear();
        }
        addFormatRows();
        addPartRows();
        addPictureRows();
        addTemplateRows();
        addPieceRows();
        m_form->section({}, [this] { return target().format != nullptr && !m_choice.isSaved; });
        m_form->row();
        m_form->check(
            Text::tr("Remember in the scene, to export again"), [this] { return m_choice.remember; },
            [this](bool on) { m_choice.remember = on; });

        auto* content = new QWidget;
        auto* columns = new QHBoxLayout(content);
        columns->setContentsMargins({});
        m_form->setFixedWidth(scaled(formWidth));
        columns->addWidget(m_form);
        columns->addWidget(m_preview, 1);
        m_accept = frameDialog(*this, Text::tr("Export"), content)->button(QDialogButtonBox::Ok);
        showChoice();
    }

    [[nodiscard]] const Target& target() const { return *std::ranges::find(m_targets, m_choice.format, &Target::id); }

    [[nodiscard]] ExportChoice heeded() const
    {
        ExportChoice choice{.format = m_choice.format,
                            .remember = m_choice.remember,
                            .wholeScene = m_choice.wholeScene,
                            .scale = m_choice.scale};
        ExportOptions& options = choice.options;
        if (target().format != nullptr) {
            options.asset = m_options.asset;
            options.outlines = m_options.outlines;
        }
        if (options.outlines != Outlines::None) {
            options.solidLayer = m_scene.settings.level.layer;
            options.body = m_scene.find(m_scene.settings.level.body) ? m_scene.settings.level.body : "";
        }
        if (cuts()) {
            options.convexVertices = m_options.convexVertices;
            options.pixelsPerMeter = m_options.pixelsPerMeter;
        }
        if (target().heeds(ExportOption::Template)) {
            options.templateFile = m_options.templateFile;
            options.yUp = m_options.yUp;
            options.pixelsPerUnit = m_options.pixelsPerUnit;
        }
        return choice;
    }

private:
    static constexpr int formWidth = 440;
    /// In the order of the list.
    enum class Part { Scene, Asset, Loops, Rectangles };

    [[nodiscard]] bool cuts() const
    {
        return target().heeds(ExportOption::ConvexVertices) &&
               (m_options.convexVertices > 0 || m_options.pixelsPerMeter > 0);
    }

    [[nodiscard]] Part part() const
    {
        if (m_options.outlines == Outlines::None) {
            return m_options.asset.empty() ? Part::Scene : Part::Asset;
        }
        return m_options.outlines == Outlines::Loops ? Part::Loops : Part::Rectangles;
    }

    void setPart(Part wanted)
    {
        m_options.asset = wanted == Part::Asset && !m_assets.empty() ? m_assets.front() : "";
        m_options.outlines = wanted == Part::Loops ? Outlines::Loops : Outlines::None;
        m_options.outlines = wanted == Part::Rectangles ? Outlines::Rectangles : m_options.outlines;
    }

    /// A field's setter, after which the dialog follows.
    template <class Set>
    auto showing(Set set)
    {
        return [this, set](auto value) {
            set(value);
            showChoice();
        };
    }

    void showChoice()
    {
        m_form->refresh();
        m_accept->setEnabled(!target().heeds(ExportOption::Template) || !m_options.templateFile.empty());
        if (cuts()) {
            m_preview->cut(m_scene, heeded().options);
        }
        if (m_preview->isHidden() == cuts() || !isVisible()) {
            m_preview->setVisible(cuts());
            const int before = width();
            layout()->activate();
            resizeDialog(*this, cuts() ? QSize(formWidth + 440, 440) : QSize(formWidth, 280));
            if (isVisible()) {
                setGeometry(geometry().translated((before - width()) / 2, 0));
                keepOnScreen(*this);
            }
        }
    }

    void addFormatRows()
    {
        QStringList names;
        for (const Target& each : m_targets) {
            names << (each.heeds(ExportOption::Template)
                          ? each.name
                          : QStringLiteral("%1 (%2)").arg(each.name, each.extensions.front()));
        }
        m_form->row(Text::tr("Format"), [this] { return !m_choice.isSaved; });
        m_form->choice(
            Text::tr("Format"), [names] { return names; },
            [this] { return static_cast<int>(&target() - m_targets.data()); },
            showing([this](int index) { m_choice.format = m_targets[index].id; }));
        m_form->row();
        m_form->note([this] { return target().note; });
    }

    void addPartRows()
    {
        QStringList parts{Text::tr("The whole scene"), Text::tr("One asset, at the origin"),
                          Text::tr("The merged solid, as loops"), Text::tr("The merged solid, as rectangles")};
        m_form->section({}, [this] { return target().format != nullptr; });
        m_form->row(Text::tr("Content"));
        m_form->choice(
            Text::tr("Content"), [parts] { return parts; }, [this] { return static_cast<int>(part()); },
            showing([this](int index) { setPart(static_cast<Part>(index)); }));
        QStringList assets;
        for (const std::string& name : m_assets) {
            assets << QString::fromStdString(name);
        }
        m_form->row(Text::tr("Asset"), [this] { return part() == Part::Asset; });
        m_form->choice(
            Text::tr("Asset"), [assets] { return assets; },
            [this] { return static_cast<int>(std::ranges::find(m_assets, m_options.asset) - m_assets.begin()); },
            showing([this](int index) { m_options.asset = m_assets[index]; }));
        m_form->row({}, [this] { return m_options.outlines != Outlines::None; });
        m_form->note([this] {
            return Text::tr("The colliders on the layer “%1”, joined so that no seams are left.")
                .arg(m_scene.settings.level.layer);
        });
    }

    void addPictureRows()
    {
        m_form->section({}, [this] { return target().kind == Target::Kind::Picture; });
        m_form->row(Text::tr("Area", "of a picture"));
        m_form->choice(
            Text::tr("Area", "of a picture"),
            [] {
                return QStringList{Text::tr("What the canvas has in view"), Text::tr("The whole scene")};
            },
            [this] { return m_choice.wholeScene ? 1 : 0; }, [this](int index) { m_choice.wholeScene = index == 1; });
        m_form->row(Text::tr("Size"));
        m_form->choice(
            Text::tr("Size"),
            [] {
                return QStringList{"1×", "2×", "3×", "4×"};
            },
            [this] { return m_choice.scale - 1; }, [this](int index) { m_choice.scale = index + 1; });
    }

    /// That of the chosen template, or at first that of the example.
    [[nodiscard]] std::string folderOfTemplates() const
    {
        return m_options.templateFile.empty() ? examplesFolder().toStdString() + "/templates"
                                              : folderOf(m_options.templateFile);
    }

    void addTemplateRows()
    {
        m_form->section({}, [this] { return target().heeds(ExportOption::Template); });
        m_form->row(Text::tr("Template"));
        m_form->note([this] {
            return m_options.templateFile.empty()
                       ? Text::tr("None is chosen.")
                       : Text::literal(QString::fromStdString(fileNameOf(m_options.templateFile)));
        });
        m_form->button(Text::tr("Choose…"), [this] {
            const QStringList paths = askOpenPaths(
                this, Text::tr("Template"), {{Text::tr("Mustache templates"), "mustache"}}, false, folderOfTemplates());
            m_options.templateFile = paths.isEmpty() ? m_options.templateFile : paths.front().toStdString();
            showChoice();
        });
        m_form->row(Text::tr("Pixels per unit"));
        m_form->number(
            Text::tr("Pixels per unit"), [this] { return m_options.pixelsPerUnit; },
            [this](double pixels) { m_options.pixelsPerUnit = pixels > 0 ? pixels : m_options.pixelsPerUnit; });
        m_form->check(
            Text::tr("y grows upward"), [this] { return m_options.yUp; }, [this](bool on) { m_options.yUp = on; });
    }

    void addPieceRows()
    {
        constexpr double usualPixelsPerMeter = 32;
        m_form->section({}, [this] { return target().heeds(ExportOption::ConvexVertices); });
        m_form->row();
        m_form->check(
            Text::tr("Cut into convex pieces"), [this] { return cuts(); }, showing([this](bool on) {
                m_options.convexVertices = on ? box2dVertices : 0;
                m_options.pixelsPerMeter = 0;
            }));
        m_form->row(Text::tr("Most vertices"), [this] { return cuts() && m_options.pixelsPerMeter == 0; });
        m_form->integer(
            Text::tr("Most vertices in a piece. Box2D takes 8."), [this] { return m_options.convexVertices; },
            showing([this](int most) { m_options.convexVertices = std::max(most, 3); }));
        m_form->row({}, [this] { return cuts(); });
        m_form->check(
            Text::tr("Avoid slivers that Box2D 3 rejects"), [this] { return m_options.pixelsPerMeter > 0; },
            showing([this](bool on) {
                m_options.convexVertices = box2dVertices;
                m_options.pixelsPerMeter = on ? usualPixelsPerMeter : 0;
            }));
        m_form->row(Text::tr("Pixels per meter"), [this] { return m_options.pixelsPerMeter > 0; });
        m_form->number(
            Text::tr("Pixels per meter"), [this] { return m_options.pixelsPerMeter; }, showing([this](double pixels) {
                m_options.pixelsPerMeter = pixels > 0 ? pixels : m_options.pixelsPerMeter;
            }));
    }

    const Scene& m_scene;
    ExportChoice m_choice;
    ExportOptions& m_options = m_choice.options;
    std::vector<Target> m_targets = targets({Target::Kind::Export, Target::Kind::Table, Target::Kind::Picture});
    std::vector<std::string> m_assets;
    Form* m_form = new Form;
    PiecesPreview* m_preview;
    QPushButton* m_accept = nullptr;
};

} // namespace

std::optional<Target> askExportChoice(QWidget* parent, const Scene& scene, ExportChoice& choice)
{
    ExportWindow window(parent, scene, choice);
    if (window.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    choice = window.heeded();
    return window.target();
}

} // namespace graze::app
