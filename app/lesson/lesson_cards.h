#pragma once

#include "document/latest_task.h"

#include <graze/scene.h>

#include <QListWidget>

#include <map>
#include <vector>

namespace graze::app {

/// What the gallery says of a lesson.
struct LessonCard {
    QString path;
    int number = 0;
    Translations title;
    int goals = 0;
    int met = 0;
    bool isBroken = false;

    /// The title in the current language, or else the file's name.
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool isDone() const { return goals > 0 && met >= goals; }
};

/// It reads no images. Safe on any thread.
[[nodiscard]] LessonCard readCard(const QString& path, int number);

/// Lessons as thumbnails, which are drawn one by one on another thread.
class LessonCards final : public QListWidget {
public:
    LessonCards();

    /// `current` is chosen if it is among them, and otherwise the first that is not done.
    void showCards(std::vector<LessonCard> cards, const QString& current);
    [[nodiscard]] QString currentPath() const;

private:
    void drawNext();
    void setPicture(int row);

    std::vector<LessonCard> m_cards;
    std::map<QString, QImage> m_pictures;
    LatestTask m_drawing;
};

} // namespace graze::app
