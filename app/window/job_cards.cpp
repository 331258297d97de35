#include "window/job_cards.h"

#include "drawing/theme.h"
#include "widgets/icons.h"
#include "widgets/localize.h"
#include "widgets/sizing.h"
#include "window/jobs.h"
#include "window/main_window.h"

#include <graze/experimental/lesson.h>

#include <QAction>
#include <QCursor>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace graze::app {

class JobCard final : public QAbstractButton {
public:
    JobCard(const UserJob& job, MainWindow& window, QWidget* parent) : QAbstractButton(parent), m_job(job)
    {
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setIcon(themedIcon(job.id));
        onLanguage(this, [this] {
            setText(m_job.name);
            setAccessibleDescription(m_job.summary);
        });
        connect(this, &QAbstractButton::clicked, &window, [&] { window.commands()[job.id]->trigger(); });
        if (job.startExample != nullptr) {
            m_example = new QToolButton(this);
            m_example->setAutoRaise(true);
            m_example->setFocusPolicy(Qt::TabFocus);
            onLanguage(m_example, [this] { m_example->setText(Text::tr("Open an example")); });
            connect(m_example, &QAbstractButton::clicked, &window, [&] { job.startExample(window); });
        }
    }

    [[nodiscard]] static QSize sizeFor(bool brief) { return scaled(brief ? QSize(250, 34) : QSize(370, 108)); }

    void place(QPoint corner, bool brief)
    {
        m_isBrief = brief;
        setGeometry({corner, sizeFor(brief)});
        if (m_example != nullptr) {
            QFont underlined;
            underlined.setUnderline(true);
            m_example->setFont(underlined);
            m_example->setHidden(brief);
            m_example->adjustSize();
            m_example->move(width() - m_example->width() - scaled(6), height() - m_example->height() - scaled(4));
        }
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        // Qt does not tell a card that has moved from under a resting mouse.
        const bool lit = hasFocus() || (underMouse() && rect().contains(mapFromGlobal(QCursor::pos())));
        painter.setPen(lit ? QPen(palette().highlight(), 2) : QPen(withAlpha(palette().text().color(), 50), 1));
        painter.setBrush(isDown() ? palette().alternateBase() : palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);

        const int margin = scaled(m_isBrief ? 8 : 16);
        const int side = scaled(m_isBrief ? 24 : 64);
        icon().paint(&painter, {margin, (height() - side) / 2, side, side});
        QRect words = rect().adjusted(2 * margin + side, 0, -margin / 2, 0);
        painter.setPen(palette().text().color());
        painter.setFont(scaledFont(m_isBrief ? 13 : 15, true));
        if (m_isBrief) {
            painter.drawText(words, Qt::AlignVCenter, text());
            return;
        }
        const int titleHeight = painter.fontMetrics().height() + scaled(2);
        const QRect summary = QFontMetrics(scaledFont(13)).boundingRect(words, Qt::TextWordWrap, m_job.summary);
        words.setTop((height() - titleHeight - summary.height()) / 2 - scaled(4));
        painter.drawText(words, Qt::AlignTop, text());
        painter.setPen(palette().placeholderText().color());
        painter.setFont(scaledFont(13));
        painter.drawText(words.adjusted(0, titleHeight, 0, 0), Qt::TextWordWrap, m_job.summary);
    }

private:
    const UserJob& m_job;
    QToolButton* m_example = nullptr;
    bool m_isBrief = false;
};

JobCards::JobCards(MainWindow& window)
    : QObject(&window.canvas()), m_window(window), m_area(*window.canvas().viewport()),
      m_heading(makeLabel(Text::tr("What would you like to do?"))),
      m_advice(makeLabel(Text::tr(
          "Drop an image here, or press R or C and drag to draw a shape.\nThen drag one sprite across another.")))
{
    for (QLabel* label : {m_heading, m_advice}) {
        label->setParent(&m_area);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        label->setContentsMargins(30, 0, 30, 0);
    }
    m_heading->setForegroundRole(QPalette::Text);
    m_advice->setForegroundRole(QPalette::PlaceholderText);
    m_cards.reserve(userJobs().size());
    for (const UserJob& job : userJobs()) {
        m_cards.push_back(new JobCard(job, window, &m_area));
    }
    m_area.installEventFilter(this);
    onTextSize(this, [this] { arrange(); });
    connect(&window.workspace(), &Workspace::changed, this, &JobCards::followWorkspace);
    followWorkspace();
}

bool JobCards::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        arrange();
    }
    return false;
}

void JobCards::followWorkspace()
{
    const Workspace& workspace = m_window.workspace();
    const Scene& scene = workspace.scene();
    Offer offer = Offer::Nothing;
    if (scene.sprites.empty() && !workspace.bench().isAlone()) {
        const bool isUnderWay = workspace.tool() != Tool::Select || !scene.assets.empty() || scene.settings.map ||
                                scene.settings.lesson || !scene.settings.note.empty();
        offer = isUnderWay ? Offer::Advice : Offer::Jobs;
    }
    if (std::exchange(m_offer, offer) != offer) {
        arrange();
    }
}

QRect JobCards::placeCards()
{
    const int count = static_cast<int>(m_cards.size());
    for (const auto& [columns, brief] : {std::pair{2, false}, {2, true}, {1, true}}) {
        const int gap = scaled(brief ? 6 : 14);
        const QSize cell = JobCard::sizeFor(brief) + QSize(gap, gap);
        QRect grid(0, 0, columns * cell.width() - gap, (count + columns - 1) / columns * cell.height() - gap);
        grid.moveCenter(m_area.rect().center());
        if (m_area.rect().contains(grid)) {
            for (int i = 0; i < count; ++i) {
                m_cards[i]->place(grid.topLeft() + QPoint(i % columns * cell.width(), i / columns * cell.height()),
                                  brief);
            }
            return grid;
        }
    }
    return {};
}

void JobCards::arrange()
{
    const QRect grid = m_offer == Offer::Jobs ? placeCards() : QRect();
    for (JobCard* card : m_cards) {
        card->setHidden(grid.isEmpty());
    }
    const int band = scaled(64);
    const bool hasBands = grid.top() >= band;
    m_heading->setFont(scaledFont(22, true));
    m_heading->setGeometry(0, grid.top() - band, m_area.width(), band);
    m_heading->setVisible(hasBands);
    m_advice->setFont(scaledFont(hasBands ? 14 : 16));
    m_advice->setGeometry(hasBands ? QRect(0, grid.bottom(), m_area.width(), band) : m_area.rect());
    m_advice->setVisible(hasBands || (grid.isEmpty() && m_offer != Offer::Nothing));
}

} // namespace graze::app
