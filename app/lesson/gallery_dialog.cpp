#include "lesson/gallery_dialog.h"

#include "io/course.h"
#include "io/locations.h"
#include "lesson/lesson_cards.h"
#include "lesson/progress_store.h"
#include "widgets/localize.h"
#include "widgets/long_job.h"
#include "widgets/prompts.h"
#include "widgets/sizing.h"
#include "words/language.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>

namespace graze::app {
namespace {

/// Of those that the user knows.
std::optional<Course> courseWith(const QString& lesson)
{
    for (const QString& folder : QStringList{examplesFolder()} + knownCourses()) {
        if (Result<Course> course = readCourse(folder); course && course->files().contains(lesson)) {
            return std::move(*course);
        }
    }
    return std::nullopt;
}

struct GalleryChapter {
    Translations title;
    std::vector<LessonCard> cards;
};

Result<std::vector<GalleryChapter>> readGallery(const QString& folder, const Job& job)
{
    return readCourse(folder).map([&](const Course& course) {
        std::vector<GalleryChapter> chapters;
        int number = 0;
        for (const Chapter& chapter : course.chapters) {
            chapters.push_back({chapter.title});
            for (const QString& file : chapter.files) {
                stopIfCancelled(job);
                adoptMovedProgress(file);
                chapters.back().cards.push_back(readCard(file, ++number));
            }
        }
        return chapters;
    });
}

class Gallery final : public QDialog {
public:
    Gallery(QWidget* parent, const QString& course) : QDialog(parent)
    {
        m_courses->setAccessibleName(Text::tr("Course"));
        m_courses->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_courses->addItem(Text::tr("Graze's Lessons"), examplesFolder());
        for (const QString& folder : knownCourses()) {
            addCourse(folder);
        }
        m_chapterList->setAccessibleName(Text::tr("Chapters"));
        m_chapterList->setColumnCount(2);
        m_chapterList->setHeaderHidden(true);
        m_chapterList->setRootIsDecorated(false);
        m_chapterList->header()->setStretchLastSection(false);
        m_chapterList->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_chapterList->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        m_chapterList->setFixedWidth(fontMetrics().height() * 12);

        auto* body = new QWidget;
        auto* grid = new QGridLayout(body);
        grid->setContentsMargins({});
        grid->addWidget(m_courses, 0, 0);
        grid->addWidget(m_chapterList, 1, 0);
        grid->addWidget(m_cards, 0, 1, 2, 1);
        grid->setColumnStretch(1, 1);
        QDialogButtonBox* buttons = frameDialog(*this, Text::tr("Lessons"), body);
        buttons->button(QDialogButtonBox::Ok)->setText(Text::tr("Open"));
        buttons->addButton(makeButton(Text::tr("Open Course…"), [this] { askForCourse(); }),
                           QDialogButtonBox::ResetRole);
        resizeDialog(*this, {1140, 470});

        connect(m_courses, &QComboBox::activated, this, [this] { showCourse(m_courses->currentData().toString()); });
        connect(m_chapterList, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
            if (item != nullptr) {
                m_cards->showCards(m_chapters.at(m_chapterList->indexOfTopLevelItem(item)).cards, lastLesson());
            }
        });
        connect(m_cards, &QListWidget::activated, this, &QDialog::accept);
        m_isReady = showCourse(course);
        m_cards->setFocus();
    }

    [[nodiscard]] bool isReady() const { return m_isReady; }
    [[nodiscard]] QString chosen() const { return m_cards->currentPath(); }

private:
    void addCourse(const QString& folder)
    {
        if (m_courses->findData(folder) < 0) {
            m_courses->addItem(QFileInfo(folder).fileName(), folder);
            m_courses->setItemData(m_courses->count() - 1, QDir::toNativeSeparators(folder).toHtmlEscaped(),
                                   Qt::ToolTipRole);
        }
    }

    void askForCourse()
    {
        if (const QString folder = askFolder(this, Text::tr("Open Course")); !folder.isEmpty()) {
            showCourse(folder);
        }
    }

    bool showCourse(const QString& folder)
    {
        QWidget* owner = isVisible() ? this : parentWidget();
        auto chapters = runWithProgress(owner, Text::tr("Reading the lessons…"),
                                        [&](const Job& job) { return readGallery(folder, job); });
        if (chapters) {
            m_folder = folder;
            m_chapters = std::move(*chapters);
            if (folder != examplesFolder()) {
                noteCourse(folder);
                addCourse(folder);
            }
            listChapters();
        } else {
            showProblem(owner, Text::tr("The course could not be opened."), chapters.error());
        }
        m_courses->setCurrentIndex(m_courses->findData(m_folder));
        return chapters.has_value();
    }

    void listChapters()
    {
        m_chapterList->selectionModel()->clear();
        m_chapterList->clear();
        const QString last = lastLesson();
        QTreeWidgetItem* current = nullptr;
        for (const GalleryChapter& chapter : m_chapters) {
            const QString title = chapter.title.empty() ? m_courses->itemText(m_courses->findData(m_folder))
                                                        : inCurrentLanguage(chapter.title);
            const auto done = std::ranges::count_if(chapter.cards, &LessonCard::isDone);
            auto* item = new QTreeWidgetItem(m_chapterList,
                                             {title, QStringLiteral("%1/%2").arg(done).arg(chapter.cards.size())});
            item->setSizeHint(0, {0, fontMetrics().height() * 7 / 4});
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            const bool hasLast = std::ranges::find(chapter.cards, last, &LessonCard::path) != chapter.cards.end();
            current = current == nullptr || hasLast ? item : current;
        }
        m_chapterList->setCurrentItem(current);
    }

    QComboBox* m_courses = new QComboBox;
    QTreeWidget* m_chapterList = new QTreeWidget;
    LessonCards* m_cards = new LessonCards;
    QString m_folder;
    std::vector<GalleryChapter> m_chapters;
    bool m_isReady = false;
};

} // namespace

QString chooseLesson(QWidget* parent, const QString& course)
{
    Gallery gallery(parent,
                    course.isEmpty() ? courseWith(lastLesson()).value_or(Course{examplesFolder()}).folder : course);
    return gallery.isReady() && gallery.exec() == QDialog::Accepted ? gallery.chosen() : QString();
}

QString lessonAfter(const QString& lesson)
{
    const QStringList files = courseWith(lesson).value_or(Course()).files();
    return files.value(files.indexOf(lesson) + 1);
}

} // namespace graze::app
