#include "lesson/lesson_cards.h"

#include "document/stepper.h"
#include "drawing/paths.h"
#include "drawing/render.h"
#include "drawing/score_colors.h"
#include "drawing/text_size.h"
#include "drawing/theme.h"
#include "io/image_files.h"
#include "lesson/goal_row.h"
#include "lesson/progress_store.h"
#include "words/language.h"
#include "words/text.h"

#include <graze/experimental/basics.h>
#include <graze/files.h>

#include <QFileInfo>
#include <QPainter>

#include <algorithm>
#include <numeric>

namespace graze::app {
namespace {

constexpr QSize thumbnailSize(200, 125);
/// Pictures are kept at twice their size, for dense screens.
constexpr QSize pictureSize = thumbnailSize * 2;

/// The world, unless the sprites would be specks in it.
Box areaToShow(const Scene& scene)
{
    const Box all = sceneBounds(scene);
    if (scene.sprites.empty()) {
        return all;
    }
    std::vector<SpriteId> ids(scene.sprites.size());
    std::iota(ids.begin(), ids.end(), 0);
    const Box used = frameBounds(scene, ids);
    const double share = 1.4 * std::max({used.width() / all.width(), used.height() / all.height(), 0.01});
    const Vec2 half = Vec2{all.width(), all.height()} * (share / 2);
    const Vec2 center = used.center();
    return share < 0.6 ? Box{center.x - half.x, center.y - half.y, center.x + half.x, center.y + half.y} : all;
}

QImage lessonPicture(const QString& path, const Job& job)
{
    const Result<LoadedScene> loaded = openScene(path.toStdString(), programFiles(), job);
    if (!loaded) {
        return {};
    }
    const Scene scene = startOf(loaded->scene, 0).value_or(loaded->scene);
    const std::vector<LessonStep>& steps = scene.settings.lesson->steps;
    const auto predicts = [](const Goal& goal) { return goal.kind == Goal::Kind::Predict; };
    const Camera camera{.size = pictureSize};
    const Box area = areaToShow(scene);
    RenderOptions options{.area = area, .zoom = camera.zoomToFit(area, 0)};
    options.artOnly = !steps.empty() && std::ranges::any_of(steps.front().goals, predicts);
    LevelCheck check;
    if (scene.settings.level != LevelSettings()) {
        check = checkLevel(scene, scene.settings.level, job).value_or(check);
        options.level = &check;
    }
    const World world(scene);
    // The lessons on a crowd share their scene, and differ only in what the algorithm builds on it.
    if (const auto input = traceInputOf(world, scene.settings.lab);
        input && infoOf(input->algorithm).subject != AlgorithmInfo::Subject::Pair &&
        scene.sprites.size() <= Stepper::mostSprites) {
        options.lab = input;
        options.withCode = false;
        options.step = trace(world, *input).map([](const Trace& whole) { return whole.stepCount * 2 / 3; }).value_or(0);
    }
    return renderImage(world, options).scaled(pictureSize, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

void paintProgress(QPainter& painter, const LessonCard& card, const QPalette& palette)
{
    if (card.met == 0 || card.goals == 0) {
        return;
    }
    const QRectF bar(0, pictureSize.height() - 12, pictureSize.width(), 12);
    const double share = std::min(1.0, static_cast<double>(card.met) / card.goals);
    painter.fillRect(bar, QColor(0, 0, 0, 40));
    painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * share, bar.height())), rightColor);
    if (card.isDone()) {
        paintGoalMark(painter, {pictureSize.width() - 60.0, 12, 48, 48}, GoalState::Result::Met, palette);
    }
}

QString cardText(const LessonCard& card)
{
    const QString title = QString::number(card.number) + ". " + card.name();
    if (card.isBroken) {
        return title + u'\n' + Text::tr("Cannot be opened").now();
    }
    return card.met == 0 || card.goals == 0
               ? title
               : title + u'\n' + Text::tr("%1 of %2 goals").arg(std::min(card.met, card.goals)).arg(card.goals).now();
}

} // namespace

QString LessonCard::name() const
{
    const QString own = inCurrentLanguage(title).simplified();
    return own.isEmpty() ? QFileInfo(path).completeBaseName() : own;
}

LessonCard readCard(const QString& path, int number)
{
    const Result<LoadedScene> loaded = loadScene(path.toStdString());
    if (!loaded) {
        return {.path = path, .number = number, .isBroken = true};
    }
    const SceneSettings& settings = loaded->scene.settings;
    return {path, number, settings.title, goalCount(*settings.lesson), goalsMetIn(path)};
}

LessonCards::LessonCards()
{
    const QSize size = thumbnailSize * lineScale();
    setAccessibleName(Text::tr("Lessons"));
    setViewMode(QListView::IconMode);
    setMovement(QListView::Static);
    setResizeMode(QListView::Adjust);
    setIconSize(size);
    setGridSize(size + QSize(18, 14 + 3 * fontMetrics().height()));
    setWordWrap(true);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
}

void LessonCards::showCards(std::vector<LessonCard> cards, const QString& current)
{
    clear();
    m_cards = std::move(cards);
    for (const LessonCard& card : m_cards) {
        (new QListWidgetItem(cardText(card), this))->setData(Qt::UserRole, card.path);
        setPicture(count() - 1);
    }
    auto chosen = std::ranges::find(m_cards, current, &LessonCard::path);
    chosen = chosen != m_cards.end() ? chosen : std::ranges::find(m_cards, false, &LessonCard::isDone);
    setCurrentRow(chosen != m_cards.end() ? static_cast<int>(chosen - m_cards.begin()) : 0);
    drawNext();
}

QString LessonCards::currentPath() const
{
    return currentItem() != nullptr ? currentItem()->data(Qt::UserRole).toString() : QString();
}

void LessonCards::drawNext()
{
    const auto next =
        std::ranges::find_if(m_cards, [this](const LessonCard& card) { return !m_pictures.contains(card.path); });
    if (next == m_cards.end()) {
        m_drawing.cancel();
        return;
    }
    m_drawing.start([path = next->path](const Job& job) -> Result<QImage> { return lessonPicture(path, job); },
                    [this, row = static_cast<int>(next - m_cards.begin())](const Result<QImage>& picture) {
                        m_pictures[m_cards[row].path] = picture.value_or(QImage());
                        setPicture(row);
                        drawNext();
                    });
}

void LessonCards::setPicture(int row)
{
    const LessonCard& card = m_cards[row];
    QPixmap picture(pictureSize);
    picture.fill(Theme::light().world);
    QPainter painter(&picture);
    if (const auto drawn = m_pictures.find(card.path); drawn != m_pictures.end()) {
        const QImage& image = drawn->second;
        painter.drawImage((picture.width() - image.width()) / 2, (picture.height() - image.height()) / 2, image);
    }
    paintProgress(painter, card, palette());
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    item(row)->setIcon(icon);
}

} // namespace graze::app
