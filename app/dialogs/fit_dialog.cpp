#include "dialogs/fit_dialog.h"

#include "document/collider_edits.h"
#include "document/latest_task.h"
#include "document/transaction.h"
#include "drawing/paths.h"
#include "drawing/sprite_painter.h"
#include "widgets/form.h"
#include "widgets/localize.h"
#include "widgets/prompts.h"
#include "words/wording.h"

#include <graze/analysis.h>

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QSlider>
#include <QVBoxLayout>

#include <numeric>
#include <unordered_set>

namespace graze::app {
namespace {

struct FitTarget {
    Shared<Asset> asset;
    int frame = 0;
    Result<std::vector<Fit>> fits;
};

/// The first target's frame with its fit.
class FitPreview final : public QWidget {
public:
    explicit FitPreview(const FitTarget& target) : m_target(target) { setMinimumSize(400, 400); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme theme = Theme::of(palette());
        QPainter painter(this);
        painter.fillRect(rect(), theme.backdrop);
        const Camera camera =
            paintFrameIn(painter, rect().adjusted(28, 28, -28, -28), m_target.asset, m_target.frame, m_cache);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Fit& fitted : m_target.fits.value_or(std::vector<Fit>())) {
            if (std::ranges::find(fitted.frames, m_target.frame) == fitted.frames.end()) {
                continue;
            }
            for (const Shape& shape : fitted.shapes) {
                painter.fillPath(pathOf(shape, camera), withAlpha(theme.selection, 45));
                strokeWithHalo(painter, pathOf(shape, camera), QPen(theme.selection, 2), theme.paper);
                if (const auto* polygon = std::get_if<Polygon>(&shape)) {
                    for (const Vec2 point : polygon->points) {
                        drawDot(painter, camera.toView(point), theme.selection, theme.paper);
                    }
                }
            }
        }
    }

private:
    const FitTarget& m_target;
    ArtCache m_cache;
};

class FitDialog final : public QDialog {
public:
    enum Frames { Each, Together, Current };

    FitDialog(QWidget* parent, const Workspace& workspace, std::vector<FitTarget> targets)
        : QDialog(parent), m_targets(std::move(targets)),
          m_layer(workspace.editsColliders() ? workspace.bench().layer() : "default"),
          m_preview(new FitPreview(m_targets.front())), m_form(new Form), m_slider(new QSlider(Qt::Horizontal)),
          m_summary(makeParagraph()), m_progress(new QProgressBar)
    {
        // Fitting again should replace what is there, whatever its layer is called.
        if (const auto& colliders = m_targets.front().asset->collidersOrDefault();
            !workspace.editsColliders() && !colliders.empty()) {
            m_layer = colliders.front().layer;
        }
        addFields(workspace);
        m_slider->setRange(1, 32);
        m_slider->setAccessibleName(Text::tr("Tolerance (px)"));
        connect(m_slider, &QSlider::valueChanged, this, [this](int quarters) {
            m_options.tolerance = quarters / 4.0;
            restart();
        });
        m_progress->setAccessibleName(Text::tr("Working…"));
        m_progress->setRange(0, 100);

        auto* side = new QWidget;
        side->setFixedWidth(290);
        auto* column = new QVBoxLayout(side);
        column->setContentsMargins({});
        column->addWidget(m_form);
        auto* lower = new QVBoxLayout;
        lower->setContentsMargins(10, 0, 10, 0);
        lower->addWidget(m_slider);
        lower->addSpacing(8);
        lower->addWidget(m_summary, 1);
        lower->addWidget(m_progress);
        column->addLayout(lower, 1);
        auto* content = new QWidget;
        auto* row = new QHBoxLayout(content);
        row->setContentsMargins({});
        row->addWidget(m_preview, 1);
        row->addWidget(side);
        m_ok = frameDialog(*this, Text::tr("Fit Colliders"), content)->button(QDialogButtonBox::Ok);
        restart();
        m_slider->setFocus();
    }

    [[nodiscard]] Shared<Asset> fitted(const Shared<Asset>& asset) const
    {
        const auto target =
            std::ranges::find(m_targets, asset.get(), [](const FitTarget& each) { return each.asset.get(); });
        return target != m_targets.end() && target->fits ? withFits(*asset, *target->fits, m_layer) : asset;
    }

private:
    void addChoice(const Text& name, const QStringList& options, const Form::Get<int>& get, const Form::Set<int>& set,
                   Form::Condition shown = {})
    {
        m_form->row(name, std::move(shown));
        m_form->choice(
            name, [options] { return options; }, get,
            [this, set](int index) {
                set(index);
                restart();
            });
    }

    void addFields(const Workspace& workspace)
    {
        addChoice(
            Text::tr("Shape", "the kind of collider to fit"),
            {Text::tr("Cheapest that fits"), Text::tr("Circle"), Text::tr("Rectangle"), Text::tr("Capsule"),
             Text::tr("Polygon")},
            [this] { return static_cast<int>(m_options.shape); },
            [this](int index) { m_options.shape = static_cast<FitShape>(index); });
        addChoice(
            Text::tr("Frames"), {Text::tr("Each frame"), Text::tr("All together"), Text::tr("This frame only")},
            [this] { return m_frames; }, [this](int index) { m_frames = static_cast<Frames>(index); },
            [this] {
                return std::ranges::any_of(m_targets, [](const FitTarget& target) { return target.asset->frames > 1; });
            });
        m_form->row(Text::tr("Layer"));
        m_form->suggest(
            Text::tr("Collision layer"),
            [layers = layerSuggestions(*workspace.document().sprite(workspace.selection().front()).asset)] {
                return layers;
            },
            [this] { return QString::fromStdString(m_layer); },
            [this](const QString& layer) {
                m_layer = layer.trimmed().isEmpty() ? m_layer : layer.trimmed().toStdString();
            });
        const auto setCap = [this](int vertices) {
            m_options.convexVertices = vertices;
            restart();
        };
        m_form->row();
        m_form->check(
            Text::tr("Cut into convex pieces"), [this] { return m_options.convexVertices > 0; },
            [=](bool on) { setCap(on ? 8 : 0); });
        m_form->row(Text::tr("Most vertices"), [this] { return m_options.convexVertices > 0; });
        m_form->integer(
            Text::tr("Most vertices in a piece. Box2D takes 8."), [this] { return m_options.convexVertices; },
            [=](int vertices) { setCap(std::max(vertices, 3)); });
        m_form->row(Text::tr("Tolerance (px)"));
        m_form->number(
            Text::tr("Tolerance (px)"), [this] { return m_options.tolerance; },
            [this](double tolerance) {
                m_options.tolerance = std::clamp(tolerance, 0.25, 1000.0);
                restart();
            },
            0.25);
    }

    void restart()
    {
        const QSignalBlocker quiet(m_slider);
        m_slider->setValue(qRound(m_options.tolerance * 4));
        m_form->refresh();
        m_ok->setEnabled(false);
        m_progress->setValue(0);
        m_progress->show();
        m_options.together = m_frames == Together;
        const auto work = [bar = m_progress, targets = m_targets, options = m_options,
                           all = m_frames != Current](Job job) {
            std::vector<FitTarget> results = targets;
            for (std::size_t i = 0; i < results.size() && !job.cancelled(); ++i) {
                job.progress = [&](std::size_t done, std::size_t total) {
                    const auto percent =
                        static_cast<int>((100 * i + 100 * done / std::max<std::size_t>(total, 1)) / results.size());
                    QMetaObject::invokeMethod(
                        bar, [bar, percent] { bar->setValue(percent); }, Qt::QueuedConnection);
                };
                std::vector<int> frames(all ? results[i].asset->frames : 1);
                std::iota(frames.begin(), frames.end(), all ? 0 : results[i].frame);
                results[i].fits = fit(*results[i].asset, frames, options, job);
            }
            return Result<std::vector<FitTarget>>(std::move(results));
        };
        m_task.start(work, [this](const Result<std::vector<FitTarget>>& results) {
            for (std::size_t i = 0; i < m_targets.size(); ++i) {
                m_targets[i].fits = results.and_then([i](const std::vector<FitTarget>& all) { return all[i].fits; });
            }
            m_progress->hide();
            m_ok->setEnabled(true);
            m_summary->setText(summary());
            m_preview->update();
        });
    }

    [[nodiscard]] QString summary() const
    {
        qsizetype colliders = 0;
        qsizetype vertices = 0;
        qsizetype emptyFrames = 0;
        double error = 0;
        QStringList notes;
        for (const FitTarget& target : m_targets) {
            if (!target.fits) {
                notes << problemText(target.fits.error());
                continue;
            }
            for (const Fit& each : *target.fits) {
                colliders += std::ssize(each.shapes);
                vertices += each.vertexCount();
                emptyFrames += each.shapes.empty() ? std::ssize(each.frames) : 0;
                error = std::max(error, each.error);
            }
        }
        if (emptyFrames > 0) {
            notes.prepend(Text::tr("No collider for %n empty frame(s).", nullptr, emptyFrames));
        }
        notes.prepend(Text::tr("Colliders: %1\nVertices: %2\nLargest error: %3 px")
                          .arg(colliders)
                          .arg(vertices)
                          .arg(fixed(error, 2)));
        return notes.mid(0, 6).join(u'\n');
    }

    std::vector<FitTarget> m_targets;
    FitOptions m_options;
    Frames m_frames = Each;
    std::string m_layer;
    FitPreview* m_preview;
    Form* m_form;
    QSlider* m_slider;
    QLabel* m_summary;
    QProgressBar* m_progress;
    QPushButton* m_ok = nullptr;
    LatestTask m_task;
};

} // namespace

void fitSelected(QWidget* parent, Workspace& workspace)
{
    Document& document = workspace.document();
    std::vector<FitTarget> targets;
    std::unordered_set<const Asset*> seen;
    Selection users = document.selection();
    std::erase_if(users, [&](SpriteId id) { return !document.sprite(id).asset->hasImage(); });
    for (const SpriteId id : users) {
        if (const Sprite& sprite = document.sprite(id); seen.insert(sprite.asset.get()).second) {
            targets.push_back({sprite.asset, sprite.frame});
        }
    }
    if (targets.empty()) {
        emit workspace.message(Text::tr("Select a sprite with an image: a plain shape is its own collider."));
        return;
    }
    FitDialog dialog(parent, workspace, std::move(targets));
    if (dialog.exec() == QDialog::Accepted) {
        Transaction edit(document);
        edit.editAssets(users, [&](const Shared<Asset>& asset) { return dialog.fitted(asset); });
        edit.commit(Text::tr("Fit Colliders"));
    }
}

} // namespace graze::app
