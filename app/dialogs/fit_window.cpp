#include "dialogs/fit_window.h"

#include "dialogs/fit_preview.h"
#include "document/collider_edits.h"
#include "io/image_files.h"
#include "widgets/form.h"
#include "widgets/localize.h"
#include "widgets/prompts.h"
#include "words/wording.h"

#include <graze/experimental/fitting.h>
#include <graze/experimental/hitboxes.h>
#include <graze/experimental/write_back.h>

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollBar>
#include <QSlider>
#include <QVBoxLayout>

#include "widgets/sizing.h"
#include <QScrollArea>
#include <set>

namespace graze::app {

FitDialog::FitDialog(QWidget* parent, std::vector<FitTarget> targets, std::string layer, std::string name)
    : QDialog(parent), m_targets(std::move(targets)), m_layer(std::move(layer)), m_name(std::move(name)),
      m_preview(new FitPreview(m_targets, m_plan.options, [this] { restart(); })),
      m_frameBar(new QScrollBar(Qt::Horizontal)),
      m_worst(makeButton(Text::tr("Worst Frame"), [this] { showWorstFrame(); })), m_form(new Form),
      m_regionForm(new Form), m_slider(new QSlider(Qt::Horizontal)), m_summary(makeParagraph()),
      m_progress(new QProgressBar)
{
    addShapeFields();
    addFrameFields();
    addBoxFields();
    addPrecisionFields();
    addRegionFields();
    m_frameBar->setAccessibleName(Text::tr("Frame"));
    m_frameBar->setFocusPolicy(Qt::StrongFocus);
    m_frameBar->setPageStep(1);
    m_frameBar->setRange(0, m_targets.front().asset->frames - 1);
    m_frameBar->setValue(m_targets.front().frame);
    connect(m_frameBar, &QScrollBar::valueChanged, this, [this](int frame) { m_preview->showFrame(frame); });
    m_progress->setAccessibleName(Text::tr("Working…"));
    m_progress->setRange(0, 100);
    QSizePolicy keepsPlace = m_progress->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(keepsPlace);
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setMinimumHeight(4 * fontMetrics().lineSpacing());

    auto* side = new QWidget;
    side->setFixedWidth(scaled(310));
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(m_form);
    auto* lower = new QVBoxLayout;
    lower->setContentsMargins(10, 0, 10, 0);
    lower->addWidget(m_slider);
    lower->addSpacing(8);
    if (QWidget* layers = makeLayerList()) {
        lower->addWidget(makeLabel(Text::tr("Aseprite layers to fit")));
        lower->addWidget(layers, 3);
    }
    lower->addWidget(m_summary, 1);
    lower->addWidget(m_progress);
    column->addLayout(lower, 1);
    auto* pictures = new QVBoxLayout;
    pictures->addWidget(m_preview, 1);
    auto* leafing = new QHBoxLayout;
    leafing->addWidget(m_frameBar, 1);
    leafing->addWidget(m_worst);
    pictures->addLayout(leafing);
    pictures->addWidget(m_regionForm);
    auto* content = new QWidget;
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins({});
    row->addLayout(pictures, 1);
    row->addWidget(makeScroller(side));
    m_ok = frameDialog(*this, Text::tr("Fit Colliders"), content)->button(QDialogButtonBox::Ok);
    m_ok->setDefault(true);
    restart();
    resizeDialog(*this, (sizeHint() / textScale()).expandedTo({880, 540}));
    (m_slider->isHidden() ? static_cast<QWidget*>(m_preview) : m_slider)->setFocus();
}

Shared<Asset> FitDialog::fitted(std::size_t target) const
{
    const FitTarget& each = m_targets[target];
    return each.fits ? withFits(*each.asset, *each.fits, m_layer, m_name) : each.asset;
}

void FitDialog::addChoice(const Text& name, const QStringList& options, const std::function<int()>& get,
                          const std::function<void(int)>& set, std::function<bool()> shown)
{
    m_form->row(name, std::move(shown));
    m_form->choice(
        name, [options] { return options; }, get,
        [this, set](int index) {
            set(index);
            restart();
        });
}

void FitDialog::addShapeFields()
{
    // The boxes of a character with several moves are rectangles, as a rule.
    const auto isCharacter = [](const FitTarget& target) {
        return target.style == FitStyle::PixelArt && target.asset->art->animations.size() > 1;
    };
    m_plan.options.shape = std::ranges::all_of(m_targets, isCharacter) ? FitShape::Rect : FitShape::Auto;
    addChoice(
        Text::tr("Shape", "the kind of collider to fit"),
        {Text::tr("Cheapest that fits"), Text::tr("Circle"), Text::tr("Rectangle"), Text::tr("Capsule"),
         Text::tr("Polygon")},
        [this] { return static_cast<int>(m_plan.options.shape); },
        [this](int index) { m_plan.options.shape = static_cast<FitShape>(index); });

    QStringList styles{Text::tr("Anywhere"), Text::tr("On whole pixels"), Text::tr("On whole pixels, as a tile")};
    const auto ownStyles = static_cast<int>(styles.size());
    if (std::ranges::count(m_targets, m_targets.front().style, &FitTarget::style) == std::ssize(m_targets)) {
        m_plan.style = m_targets.front().style;
    } else {
        styles << Text::tr("As suits each picture");
    }
    addChoice(
        Text::tr("Corners"), styles, [=, this] { return m_plan.style ? static_cast<int>(*m_plan.style) : ownStyles; },
        [=, this](int index) {
            m_plan.style = index == ownStyles ? std::nullopt : std::optional(static_cast<FitStyle>(index));
        });
}

void FitDialog::addFrameFields()
{
    // A map shows one shape for all frames of an animated tile.
    m_plan.options.together =
        std::ranges::all_of(m_targets, [](const FitTarget& target) { return isLinkedTile(*target.asset); });
    if (std::ranges::all_of(m_targets, [](const FitTarget& target) { return target.asset->frames == 1; })) {
        return;
    }
    std::vector scopes{FitScope::Frame, FitScope::All};
    QStringList names{Text::tr("This frame only"), Text::tr("All frames")};
    if (std::ranges::any_of(m_targets, [](const FitTarget& target) { return target.clip.has_value(); })) {
        scopes.insert(scopes.begin() + 1, FitScope::Animation);
        names.insert(1, m_targets.size() == 1
                            ? Text::tr("Animation “%1”").arg(m_targets.front().clip.value_or(Clip()).name)
                            : Text::tr("Each one's animation"));
    }
    if (m_targets.front().selected) {
        scopes.insert(scopes.begin() + 1, FitScope::Selected);
        names.insert(1, Text::tr("Selected frames"));
        m_plan.scope = FitScope::Selected;
    } else if (isHitboxLayer(m_layer)) {
        // A blow belongs to a few frames, and to a part of each.
        m_plan.scope = FitScope::Frame;
    }
    addChoice(
        Text::tr("Frames"), names,
        [=, this] { return static_cast<int>(std::ranges::find(scopes, m_plan.scope) - scopes.begin()); },
        [=, this](int index) { m_plan.scope = scopes[index]; });
    addChoice(
        Text::tr("Across frames"),
        {Text::tr("Follow the art steadily"), Text::tr("Fit each on its own"), Text::tr("One fit for all")},
        [this] { return m_plan.options.together ? 2 : static_cast<int>(m_plan.options.separately); },
        [this](int index) {
            m_plan.options.separately = index == 1;
            m_plan.options.together = index == 2;
        },
        [this] { return m_plan.scope != FitScope::Frame; });
}

void FitDialog::addBoxFields()
{
    const Asset& asset = *m_targets.front().asset;
    QStringList names;
    for (const Collider& collider : *asset.colliders) {
        names << QString::fromStdString(collider.name);
    }
    names.removeDuplicates();
    names.removeAll(QString());
    m_form->row(Text::tr("Name"));
    m_form->suggest(
        Text::tr("Box to fit"), [names] { return names; }, [this] { return QString::fromStdString(m_name); },
        [this, &asset](const QString& name) {
            m_name = name.trimmed().toStdString();
            const auto same = std::ranges::find(*asset.colliders, m_name, &Collider::name);
            m_layer = m_name.empty() || same == asset.colliders->end() ? m_layer : same->layer;
        });
    m_form->row(Text::tr("Layer"));
    m_form->suggest(
        Text::tr("Collision layer"), [layers = layerSuggestions(asset)] { return layers; },
        [this] { return QString::fromStdString(m_layer); },
        [this](const QString& layer) {
            m_layer = layer.trimmed().isEmpty() ? m_layer : layer.trimmed().toStdString();
        });
}

bool FitDialog::usesTolerance() const
{
    const FitShape shape = m_plan.options.shape;
    const bool mayBeTile = m_plan.style.value_or(FitStyle::Tile) == FitStyle::Tile;
    return shape == FitShape::Auto || shape == FitShape::Polygon || (mayBeTile && shape != FitShape::Rect);
}

void FitDialog::addPrecisionFields()
{
    FitOptions& options = m_plan.options;
    const auto setCap = [this](int vertices) {
        m_plan.options.convexVertices = vertices;
        restart();
    };
    m_form->section({}, [this] { return usesTolerance(); });
    m_form->row();
    m_form->check(
        Text::tr("Cut into convex pieces"), [&options] { return options.convexVertices > 0; },
        [=](bool on) { setCap(on ? 8 : 0); });
    m_form->row(Text::tr("Most vertices"), [&options] { return options.convexVertices > 0; });
    m_form->integer(
        Text::tr("Most vertices in a piece. Box2D takes 8."), [&options] { return options.convexVertices; },
        [=](int vertices) { setCap(std::max(vertices, 3)); });
    const auto setTolerance = [this](double tolerance) {
        m_plan.options.tolerance = std::clamp(tolerance, 0.25, 1000.0);
        restart();
    };
    m_form->row(Text::tr("Tolerance (px)"));
    m_form->number(
        Text::tr("Tolerance (px)"), [&options] { return options.tolerance; }, setTolerance, 0.25);
    m_slider->setRange(1, 32);
    m_slider->setAccessibleName(Text::tr("Tolerance (px)"));
    connect(m_slider, &QSlider::valueChanged, this, [=](int quarters) { setTolerance(quarters / 4.0); });
}

void FitDialog::addRegionFields()
{
    m_preview->setKeepsDragged(isHitboxLayer(m_layer));
    m_regionForm->row(Text::tr("Drag on the picture to"));
    m_regionForm->choice(
        Text::tr("Drag on the picture to"),
        [] {
            return QStringList{Text::tr("Leave a part out"), Text::tr("Fit only a part")};
        },
        [this] { return static_cast<int>(m_preview->keepsDragged()); },
        [this](int index) { m_preview->setKeepsDragged(index == 1); });
    m_regionForm->row();
    m_regionForm->note([this]() -> QString {
        return m_plan.options.excluded.empty() && !m_plan.options.only
                   ? Text::tr("Mark a weapon or an effect this way. It holds for every frame.")
                   : Text::tr("Click a hatched part to fit it again.");
    });
}

QWidget* FitDialog::makeLayerList()
{
    QListWidget* list = nullptr;
    std::set<std::string> files;
    std::set<std::string> names;
    for (const FitTarget& target : m_targets) {
        if (!files.insert(target.asset->art->file).second) {
            continue;
        }
        const std::vector<ArtLayer> layers =
            layersOfArt(*target.asset->art, programFiles()).value_or(std::vector<ArtLayer>());
        for (const ArtLayer& layer : layers) {
            if (layers.size() > 1 && names.insert(layer.name).second) {
                list = list != nullptr ? list : new QListWidget;
                const QString name = QString::fromStdString(layer.name);
                auto* item = new QListWidgetItem(QString(3 * std::min(layer.depth, 8), u' ') + name, list);
                item->setData(Qt::UserRole, name);
                item->setCheckState(Qt::Checked);
            }
        }
    }
    if (list == nullptr) {
        return nullptr;
    }
    list->setAccessibleName(Text::tr("Aseprite layers to fit"));
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    list->setMinimumHeight(4 * fontMetrics().lineSpacing());
    connect(list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const std::string name = item->data(Qt::UserRole).toString().toStdString();
        std::erase(m_plan.excludedLayers, name);
        if (item->checkState() != Qt::Checked) {
            m_plan.excludedLayers.push_back(name);
        }
        restart();
    });
    return list;
}

void FitDialog::showWorstFrame()
{
    if (const auto& fits = m_targets.front().fits; fits && !fits->empty()) {
        m_frameBar->setValue(std::ranges::max_element(*fits, {}, &Fit::error)->frames.front());
    }
}

void FitDialog::restart()
{
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(qRound(m_plan.options.tolerance * 4));
    m_slider->setVisible(usesTolerance());
    const auto [first, last] = m_targets.front().framesIn(m_plan.scope);
    m_frameBar->setRange(first, last);
    m_frameBar->setVisible(m_targets.size() == 1 && m_targets.front().asset->frames > 1);
    m_worst->setVisible(m_targets.size() == 1 && first < last);
    m_form->refresh();
    m_regionForm->refresh();
    m_ok->setEnabled(false);
    m_progress->setValue(0);
    m_progress->show();
    using Outcome = std::pair<std::vector<FitTarget>, QString>;
    const auto work = [targets = m_targets, plan = m_plan](const Job& job) {
        std::vector<FitTarget> results = fitTargets(targets, plan, job);
        QString summary = job.stopped() ? QString() : fitSummary(results);
        return Result<Outcome>(Outcome(std::move(results), std::move(summary)));
    };
    const auto take = [this](const Result<Outcome>& outcome) {
        for (std::size_t i = 0; i < m_targets.size(); ++i) {
            m_targets[i].fits = outcome.and_then([i](const Outcome& all) { return all.first[i].fits; });
        }
        m_progress->hide();
        m_ok->setEnabled(true);
        m_summary->setText(outcome ? outcome->second : problemText(outcome.error()));
        m_preview->viewport()->update();
    };
    m_task.start(work, take,
                 [this](std::size_t percent, std::size_t) { m_progress->setValue(static_cast<int>(percent)); });
}

} // namespace graze::app
