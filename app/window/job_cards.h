#pragma once

#include <QObject>
#include <QRect>

#include <vector>

class QLabel;
class QWidget;

namespace graze::app {

class JobCard;
class MainWindow;

/// What the empty canvas shows: a card for each job, and how to begin without one. Between the cards, and wherever a
/// drawing tool is chosen, the mouse is the canvas's.
class JobCards final : public QObject {
public:
    /// The canvas owns it.
    explicit JobCards(MainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Offer { Nothing, Advice, Jobs };

    void followWorkspace();
    /// Gives the area that they take. With less room they lose their summaries, and with none it is empty.
    QRect placeCards();
    void arrange();

    MainWindow& m_window;
    QWidget& m_area;
    QLabel* m_heading;
    QLabel* m_advice;
    std::vector<JobCard*> m_cards;
    Offer m_offer = Offer::Nothing;
};

} // namespace graze::app
