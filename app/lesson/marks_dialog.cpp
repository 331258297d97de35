#include "lesson/marks_dialog.h"

#include "drawing/score_colors.h"
#include "drawing/theme.h"
#include "io/course.h"
#include "io/csv.h"
#include "widgets/localize.h"
#include "widgets/long_job.h"
#include "widgets/prompts.h"
#include "widgets/sizing.h"
#include "words/goal_text.h"
#include "words/wording.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace graze::app {
namespace {

constexpr int firstGoalColumn = 3;

QString plainTip(const QString& text)
{
    return "<p>" + text.toHtmlEscaped() + "</p>";
}

void fillMarksRow(QTableWidget& table, int row, const MarkedAnswer& answer, const QStringList& goals)
{
    const auto put = [&](int column, const QString& text) {
        auto* item = new QTableWidgetItem(text);
        table.setItem(row, column, item);
        return item;
    };
    put(0, answer.name);
    put(1, QString::fromStdString(answer.student));
    if (!answer.marks) {
        const QString problem = problemText(answer.marks.error());
        table.setSpan(row, 2, 1, table.columnCount() - 2);
        put(2, problem)->setToolTip(plainTip(problem));
        return;
    }
    put(2, QStringLiteral("%1/%2").arg(answer.metCount()).arg(goals.size()))->setTextAlignment(Qt::AlignCenter);
    for (int i = 0; i < goals.size(); ++i) {
        const GoalMark& mark = answer.marks->at(i);
        const bool wasTried = mark.basis != GoalMark::Basis::None;
        QTableWidgetItem* item = put(firstGoalColumn + i, mark.check.met ? "✓" : (wasTried ? "✗" : "–"));
        item->setTextAlignment(Qt::AlignCenter);
        item->setToolTip(plainTip(goals[i]));
        if (wasTried) {
            item->setBackground(withAlpha(mark.check.met ? rightColor : wrongColor, 70));
        }
    }
}

QTableWidget* makeMarksTable(const Scene& task, const std::vector<MarkedAnswer>& answers)
{
    const QStringList goals = goalTitles(task);
    auto* table = new QTableWidget(static_cast<int>(answers.size()), firstGoalColumn + static_cast<int>(goals.size()));
    table->setAccessibleName(Text::tr("Marks"));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->setHorizontalHeaderLabels({Text::tr("File"), Text::tr("Student"), Text::tr("Met")});
    for (int i = 0; i < goals.size(); ++i) {
        auto* title = new QTableWidgetItem(goals[i].section(u' ', 0, 0));
        title->setToolTip(plainTip(goals[i]));
        table->setHorizontalHeaderItem(firstGoalColumn + i, title);
    }
    for (int row = 0; row < table->rowCount(); ++row) {
        fillMarksRow(*table, row, answers[row], goals);
    }
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setMinimumSectionSize(scaled(36));
    for (const int column : {0, 1}) {
        table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    }
    return table;
}

QString showMarks(QWidget* parent, const Scene& task, const std::vector<MarkedAnswer>& answers,
                  const QString& suggestion, const WriteGuard& guard)
{
    QDialog dialog(parent);
    QTableWidget* table = makeMarksTable(task, answers);
    QLabel* legend = makeParagraph();
    legend->setText(Text::tr("✓ met   ✗ wrong   – not done. Double-click an answer to open it."));
    const auto saveCsv = [&] {
        const QString path =
            askSavePath(&dialog, Text::tr("Save Marks"), suggestion, {Text::literal("CSV"), "csv"}, guard);
        if (path.isEmpty()) {
            return;
        }
        if (const Result<void> saved = Saver(guard).bytes(path, marksCsv(task, answers))) {
            legend->setText(Text::tr("Saved “%1”.").arg(QFileInfo(path).fileName()));
        } else {
            showProblem(&dialog, Text::tr("The marks were not saved."), saved.error());
        }
    };
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(makeButton(Text::tr("Save CSV…"), saveCsv), QDialogButtonBox::ActionRole);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(table, &QTableWidget::doubleClicked, &dialog, &QDialog::accept);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(table, 1);
    column->addWidget(legend);
    column->addWidget(buttons);
    dialog.setWindowTitle(Text::tr("Marks"));
    resizeDialog(dialog, {820, 480});
    return dialog.exec() == QDialog::Accepted && table->currentRow() >= 0 ? answers[table->currentRow()].file
                                                                          : QString();
}

} // namespace

QString markFolder(QWidget* parent, const Scene& task, const QString& taskPath, const QString& folder,
                   const WriteGuard& guard)
{
    const auto answers = runWithProgress(parent, Text::tr("Marking…"), [&](const Job& job) {
        return markAnswers(task, taskPath, listAnswers({folder}, taskPath), job);
    });
    if (!answers) {
        showProblem(parent, Text::tr("The answers could not be marked."), answers.error());
        return {};
    }
    if (answers->empty()) {
        tell(parent, Text::tr("That folder holds no answers."), Text::tr("Answers are .graze files."));
        return {};
    }
    const QString name = Text::tr("%1-marks", "a file").arg(QFileInfo(taskPath).completeBaseName());
    return showMarks(parent, task, *answers, QDir(folder).filePath(name), guard);
}

void askAndPack(QWidget* parent)
{
    const QString folder = askFolder(parent, Text::tr("Course to Pack"));
    if (folder.isEmpty()) {
        return;
    }
    const Result<Course> course = readCourse(folder);
    const QString place = course ? askFolder(parent, Text::tr("Where to Put the Packed Course")) : folder;
    if (place.isEmpty()) {
        return;
    }
    // A folder that holds something gets the course as a new folder of its own.
    QString target = place;
    for (int number = 1; QFileInfo(target).isFile() || !QDir(target).isEmpty(); ++number) {
        target = QDir(place).filePath(QFileInfo(folder).fileName() +
                                      (number > 1 ? '-' + QString::number(number) : QString()));
    }
    const Result<QStringList> packed = runWithProgress(parent, Text::tr("Packing…"), [&](const Job& job) {
        return course.and_then([&](const Course& found) { return packCourse(found, target, job); });
    });
    if (packed) {
        tell(parent, Text::tr("%n lesson(s) packed.", nullptr, course->files().size()),
             Text::tr("Hand out the whole folder “%1”.").arg(QDir::toNativeSeparators(target)));
    } else {
        showProblem(parent, Text::tr("The course was not packed."), packed.error());
    }
}

} // namespace graze::app
