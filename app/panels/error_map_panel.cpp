#include "panels/error_map_panel.h"

#include "document/sprite_edits.h"
#include "document/tidy.h"
#include "drawing/theme.h"
#include "widgets/icons.h"
#include "widgets/localize.h"
#include "words/audit_report.h"
#include "words/wording.h"

#include "widgets/sizing.h"
#include "words/sprite_names.h"
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace graze::app {
namespace {

constexpr std::array legendCells{Audit::Cell::TrueHit, Audit::Cell::FalseHit, Audit::Cell::Miss};

} // namespace

/// The picture of an audit, with a marker where the pair stands. Dragging moves the second sprite there.
class ErrorMapView final : public QWidget {
public:
    explicit ErrorMapView(Workspace& workspace) : m_workspace(workspace)
    {
        setMinimumSize(120, 80);
        setCursor(Qt::CrossCursor);
        connect(&workspace.document(), &Document::interrupted, this, [this] { m_drag.reset(); });
    }

    void setPicture(QImage picture, const QRect& positions)
    {
        m_picture = std::move(picture);
        m_positions = positions;
        update();
    }

    /// Gives false if there is no pair to move. The box of a walk is not the document's, and cannot be.
    bool beginMove()
    {
        const std::optional<Pair> pair = studiedPair(m_workspace);
        if (!pair || m_picture.isNull() || pair->b >= m_workspace.document().scene().sprites.size()) {
            return false;
        }
        m_pair = *pair;
        // With both selected, the pair stays the same wherever the move leads.
        m_workspace.document().select({m_pair.a, m_pair.b});
        m_drag.emplace(m_workspace.document());
        return true;
    }

    void moveTo(Vec2 offset)
    {
        const Vec2 target = tidied(m_workspace.scene().sprites[m_pair.a].position + offset);
        m_drag->editSprite(m_pair.b, [&](Sprite& sprite) { sprite.position = target; });
    }

    void endMove()
    {
        m_drag->commit(Text::tr("Move %1").arg(shownName(m_workspace.scene(), m_pair.b)));
        m_drag.reset();
        m_workspace.showPair(m_pair);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        if (event->button() == Qt::LeftButton && beginMove()) {
            mouseMoveEvent(event);
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (m_drag) {
            const QPointF cell = toWidget().inverted().map(event->position());
            moveTo({std::floor(cell.x()), std::floor(cell.y())});
        }
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override
    {
        if (m_drag) {
            endMove();
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme theme = Theme::of(palette());
        QPainter painter(this);
        painter.fillRect(rect(), theme.world);
        const std::optional<Pair> pair = studiedPair(m_workspace);
        if (m_picture.isNull() || !pair) {
            return;
        }
        painter.drawImage(toWidget().mapRect(QRectF(m_positions)), m_picture);
        const std::vector<Sprite>& sprites = m_workspace.scene().sprites;
        const Vec2 offset = sprites[pair->b].position - sprites[pair->a].position;
        const QPointF exact = toWidget().map(QPointF(offset.x + 0.5, offset.y + 0.5));
        const QPointF marker(std::clamp(exact.x(), 0.0, 1.0 * width()), std::clamp(exact.y(), 0.0, 1.0 * height()));
        painter.setRenderHint(QPainter::Antialiasing);
        for (const QPen& pen : {QPen(Qt::white, 4), QPen(Qt::black, 1.5)}) {
            painter.setPen(pen);
            painter.drawEllipse(marker, 6, 6);
            painter.drawPoint(marker);
        }
    }

private:
    /// From positions of the second sprite.
    [[nodiscard]] QTransform toWidget() const
    {
        const double zoom = std::min((width() - 16.0) / m_positions.width(), (height() - 16.0) / m_positions.height());
        const QPointF middle = QRectF(m_positions).center();
        return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
            .scale(zoom, zoom)
            .translate(-middle.x(), -middle.y());
    }

    Workspace& m_workspace;
    QImage m_picture;
    QRect m_positions;
    Pair m_pair;
    std::optional<Transaction> m_drag;
};

ErrorMapPanel::ErrorMapPanel(Workspace& workspace)
    : PairPanel(workspace), m_map(new ErrorMapView(workspace)), m_title(makeParagraph()), m_sentence(makeParagraph()),
      m_worstFalseHit(makeButton(Text::tr("Go to Worst False Hit"), [this] { jumpTo(&Audit::worstFalseHit); })),
      m_worstMiss(makeButton(Text::tr("Go to Worst Miss"), [this] { jumpTo(&Audit::worstMiss); }))
{
    nameWidget(m_map, Text::tr("Error Map"));

    QFont bold;
    bold.setBold(true);
    m_sentence->setFont(bold);

    auto* heading = new QHBoxLayout;
    for (const MethodInfo& info : methods()) {
        if (!info.isAuditable()) {
            continue;
        }
        QAbstractButton* button = m_methodButtons[info.method] = new QRadioButton;
        button->setFocusPolicy(Qt::TabFocus);
        onLanguage(button, [button, &info] { button->setText(shortMethodName(info.method)); });
        connect(button, &QAbstractButton::clicked, this, [this, &info] { this->workspace().setMethod(info.method); });
        heading->addWidget(button);
    }
    heading->addStretch();
    heading->addWidget(cancelButton());
    auto* side = new QWidget;
    auto* words = new QVBoxLayout(side);
    words->setContentsMargins({});
    words->setSpacing(4);
    words->addLayout(heading);
    words->addWidget(m_title);
    words->addWidget(m_sentence);
    for (std::size_t i = 0; i < legendCells.size(); ++i) {
        auto* swatch = new QLabel;
        onTextSize(swatch,
                   [swatch, i] { swatch->setPixmap(swatchIcon(cellColor(legendCells[i])).pixmap(scaled(14))); });
        auto* row = new QHBoxLayout;
        row->addWidget(swatch);
        row->addWidget(m_legend[i] = makeParagraph(), 1);
        words->addLayout(row);
    }
    auto* jumps = new QHBoxLayout;
    jumps->addWidget(m_worstFalseHit);
    jumps->addWidget(m_worstMiss);
    jumps->addStretch();
    words->addLayout(jumps);
    QLabel* help = makeLabel(Text::tr("Each point is one position of the second sprite. Drag to move it there."));
    help->setWordWrap(true);
    help->setForegroundRole(QPalette::PlaceholderText);
    words->addWidget(help);
    words->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->setSpacing(14);
    layout->addWidget(m_map, 1);
    layout->addWidget(makeScroller(side), 2);
}

void ErrorMapPanel::refresh()
{
    const Method method = workspace().scene().settings.method;
    if (std::exchange(m_sceneMethod, method) != method && infoOf(method).isAuditable()) {
        m_method = method;
        studyAgain();
        return;
    }
    PairPanel::refresh();
    showResult();
}

void ErrorMapPanel::study(const Scene& scene, LatestTask& task)
{
    using Map = std::pair<Audit, QImage>;
    const auto work = [scene, method = m_method](const Job& job) {
        return audit(scene, {0, 1}, method, job).map([](Audit result) {
            constexpr int largestSide = 2048;
            QImage picture = auditPicture(result);
            if (std::max(picture.width(), picture.height()) > largestSide) {
                picture = picture.scaled(largestSide, largestSide, Qt::KeepAspectRatio);
            }
            picture.convertTo(QImage::Format_ARGB32_Premultiplied);
            result.cells = std::vector<Audit::Cell>();
            return Map{std::move(result), picture};
        });
    };
    task.start(work, [this](const Result<Map>& map) {
        const Result<Audit>& result = m_result.emplace(map.map([](const Map& both) { return both.first; }));
        m_map->setPicture(map ? map->second : QImage(),
                          result ? QRect(result->left, result->top, result->width, result->height) : QRect());
        showResult();
    });
}

void ErrorMapPanel::clear()
{
    m_result.reset();
    m_map->setPicture({}, {});
}

void ErrorMapPanel::showResult()
{
    const std::optional<Pair> ids = pair();
    const Audit* shown = m_result && *m_result ? &**m_result : nullptr;
    m_title->setText(ids ? Text::tr("against the pixels of %1").arg(pairName(workspace().scene(), *ids)) : Text());
    if (m_result) {
        m_sentence->setText(shown == nullptr ? problemText(m_result->error())
                            : ids            ? auditSentence(*shown, workspace().scene(), *ids)
                                             : QString());
    } else {
        m_sentence->setText(ids ? Text::tr("Working…")
                                : Text::tr("Select a sprite, or two, to see how wrong their test is."));
    }
    m_methodButtons.at(m_method)->setChecked(true);
    for (std::size_t i = 0; i < legendCells.size(); ++i) {
        m_legend[i]->setText(
            cellName(legendCells[i]) +
            (shown != nullptr ? QStringLiteral("   ") + cellFigure(*shown, legendCells[i]) : QString()));
    }
    m_worstFalseHit->setEnabled(shown != nullptr && shown->worstFalseHit);
    m_worstMiss->setEnabled(shown != nullptr && shown->worstMiss);
    m_map->update();
}

void ErrorMapPanel::jumpTo(std::optional<Vec2> Audit::*place)
{
    if (const std::optional<Vec2> offset = m_result && *m_result ? (**m_result).*place : std::nullopt;
        offset && m_map->beginMove()) {
        m_map->moveTo(*offset);
        m_map->endMove();
    }
}

} // namespace graze::app
