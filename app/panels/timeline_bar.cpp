#include "panels/timeline_bar.h"

#include "drawing/theme.h"
#include "widgets/localize.h"

#include "widgets/sizing.h"
#include <QAbstractSlider>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>

namespace graze::app {

/// Begins are marked above the track and ends below it.
class TimelineSlider final : public QAbstractSlider {
public:
    explicit TimelineSlider(const Player& player) : m_player(player)
    {
        setOrientation(Qt::Horizontal);
        setFocusPolicy(Qt::TabFocus);
        setPageStep(ticksPerSecond);
        setMinimumSize(120, 26);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        // A click near a mark means that mark.
        const double x = event->position().x();
        const Event* mark = firstFrom(tickAt(x - 3));
        setValue(static_cast<int>(mark != nullptr && xOf(mark->tick) <= x + 3 ? mark->tick : tickAt(x)));
    }

    void mouseMoveEvent(QMouseEvent* event) override { setValue(static_cast<int>(tickAt(event->position().x()))); }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme theme = Theme::of(palette());
        const double middle = height() / 2.0;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.worldEdge, 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(inset, middle), QPointF(width() - inset, middle));
        painter.setPen(QPen(withAlpha(theme.selection, 170), 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(inset, middle), QPointF(xOf(maximum()), middle));
        if (const Timeline* timeline = m_player.timeline()) {
            const std::deque<Event>& events = timeline->events();
            for (auto mark = events.begin(); mark != events.end();) {
                const double x = xOf(mark->tick);
                const auto next = std::ranges::upper_bound(mark, events.end(), std::max(mark->tick, tickAt(x + 1) - 1),
                                                           {}, &Event::tick);
                for (const Event::Kind kind : {Event::Kind::Begin, Event::Kind::End}) {
                    if (std::ranges::find(mark, next, kind, &Event::kind) != next) {
                        const bool begins = kind == Event::Kind::Begin;
                        painter.fillRect(QRectF(x - 1, begins ? middle - 11 : middle + 2, 2, 9),
                                         begins ? theme.overlap : theme.apart);
                    }
                }
                mark = next;
            }
        }
        painter.setPen(QPen(theme.selection, hasFocus() ? 3 : 1.5));
        painter.setBrush(theme.paper);
        painter.drawEllipse(QPointF(xOf(value()), middle), 5, 5);
    }

private:
    static constexpr double inset = 8;

    /// The track grows in jumps, so that marks stand still between them.
    [[nodiscard]] double span() const
    {
        return 600 * std::exp2(std::ceil(std::log2(std::max(maximum() / 600.0, 1.0))));
    }
    [[nodiscard]] double xOf(std::int64_t tick) const
    {
        return inset + static_cast<double>(tick) / span() * (width() - 2 * inset);
    }
    [[nodiscard]] std::int64_t tickAt(double x) const
    {
        return std::llround((x - inset) / (width() - 2 * inset) * span());
    }

    [[nodiscard]] const Event* firstFrom(std::int64_t tick) const
    {
        if (!m_player.isActive()) {
            return nullptr;
        }
        const std::deque<Event>& events = m_player.timeline()->events();
        const auto found = std::ranges::lower_bound(events, tick, {}, &Event::tick);
        return found == events.end() ? nullptr : &*found;
    }

    const Player& m_player;
};

TimelineBar::TimelineBar(Workspace& workspace)
    : Panel(workspace), m_slider(new TimelineSlider(workspace.player())), m_tick(makeLabel())
{
    Player& player = workspace.player();
    auto* speed = new QComboBox;
    for (const double factor : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0}) {
        speed->addItem(QStringLiteral("%1×").arg(factor), factor);
    }
    speed->setCurrentIndex(speed->findData(1.0));
    speed->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    speed->setFocusPolicy(Qt::TabFocus);
    nameWidget(speed, Text::tr("Speed"));
    nameWidget(m_slider, Text::tr("Timeline"));
    keepScaled(m_tick, &QWidget::setMinimumWidth, 140);
    connect(speed, &QComboBox::currentIndexChanged, this,
            [&player, speed] { player.setSpeed(speed->currentData().toDouble()); });
    connect(m_slider, &QAbstractSlider::valueChanged, &player, &Player::seek);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 3, 10, 3);
    layout->addWidget(m_tick);
    layout->addWidget(m_slider, 1);
    layout->addWidget(makeLabel(Text::tr("Speed")));
    layout->addWidget(speed);
}

void TimelineBar::refresh()
{
    const Timeline* timeline = workspace().player().timeline();
    if (timeline == nullptr) {
        return;
    }
    const Simulation& run = timeline->simulation();
    const QSignalBlocker quiet(m_slider);
    m_slider->setMaximum(static_cast<int>(timeline->length()));
    m_slider->setValue(static_cast<int>(run.tick()));
    m_slider->update();
    const Text text = run.ended() ? Text::tr("Tick %1 · the end")
                                  : (run.pauseLeft() > 0 ? Text::tr("Tick %1 · frozen by a hit") : Text::tr("Tick %1"));
    m_tick->setText(text.arg(run.tick()));
}

} // namespace graze::app
