#include "widgets/prompts.h"

#include "io/locations.h"
#include "words/wording.h"

#include "widgets/sizing.h"
#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QVBoxLayout>

namespace graze::app {
namespace {

constexpr const char* lastFolderKey = "lastFolder";
constexpr const char* exportsKey = "exportedFiles";

QString lastFolder()
{
    return QSettings().value(lastFolderKey, QDir::currentPath()).toString();
}

QStringList nameFilters(const std::vector<FileKind>& kinds)
{
    QStringList filters;
    for (const FileKind& kind : kinds) {
        const QString patterns = kind.suffixes.isEmpty()
                                     ? QStringLiteral("*")
                                     : QStringLiteral("*.") + kind.suffixes.split(u' ').join(QStringLiteral(" *."));
        filters << QStringLiteral("%1 (%2)").arg(kind.name.now(), patterns);
    }
    return filters;
}

QStringList runFileDialog(QFileDialog& dialog)
{
    resizeDialog(dialog, {640, 420});
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) {
        return {};
    }
    if (const QString path = dialog.selectedFiles().front(); !isWithin(path, examplesFolder())) {
        rememberFolderOf(path);
    }
    return dialog.selectedFiles();
}

/// Turns a source down before Qt asks whether to replace it. A system's own dialog does not come by here, and the
/// guard then speaks when the file is written.
class GuardedSaveDialog final : public QFileDialog {
public:
    GuardedSaveDialog(QWidget* parent, const QString& title, std::function<Result<void>(const QString&)> allow)
        : QFileDialog(parent, title, lastFolder()), m_allow(std::move(allow))
    {
    }

    void accept() override
    {
        if (const Result<void> allowed = m_allow(selectedFiles().value(0));
            !allowed && !testAttribute(Qt::WA_DontShowOnScreen)) {
            showProblem(this, Text::tr("That file cannot be replaced."),
                        {allowed.error().cause, allowed.error().arguments});
        } else {
            QFileDialog::accept();
        }
    }

private:
    std::function<Result<void>(const QString&)> m_allow;
};

void setWords(QMessageBox& box, const QString& headline, const QString& detail)
{
    box.setWindowTitle(QStringLiteral("Graze"));
    box.setTextFormat(Qt::RichText);
    box.setText(QStringLiteral("<p><b>%1</b></p><p>%2</p>")
                    .arg(headline.toHtmlEscaped(), detail.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>"))));
    // Qt wraps at a fixed width, which would make a box in large type taller than the screen.
    if (auto* grid = qobject_cast<QGridLayout*>(box.layout());
        grid != nullptr && textScale() > 1 && detail.size() > 60) {
        grid->addItem(new QSpacerItem(scaled(440), 0, QSizePolicy::Minimum), grid->rowCount(), 0, 1,
                      grid->columnCount());
    }
}

} // namespace

void showProblem(QWidget* parent, const Text& headline, const Problem& problem)
{
    if (!isCancellation(problem)) {
        showProblems(parent, headline, {problem});
    }
}

void showProblems(QWidget* parent, const Text& headline, const std::vector<Problem>& problems)
{
    constexpr qsizetype mostShown = 6;
    QStringList lines;
    for (Problem problem : problems) {
        // The user has just chosen the folder, and a whole path would crowd out the cause.
        problem.place.file = QFileInfo(QString::fromStdString(problem.place.file)).fileName().toStdString();
        lines << problemText(problem);
    }
    QMessageBox box(parent);
    box.setIcon(QMessageBox::Warning);
    setWords(box, headline, lines.mid(0, mostShown).join(QStringLiteral("\n\n")));
    if (lines.size() > mostShown) {
        box.setDetailedText(lines.join(u'\n'));
    }
    box.exec();
}

void tell(QWidget* parent, const Text& headline, const Text& detail)
{
    QMessageBox box(parent);
    box.setIcon(QMessageBox::Information);
    setWords(box, headline, detail);
    box.exec();
}

std::size_t ask(QWidget* parent, const Text& question, const Text& detail, const std::vector<Text>& answers)
{
    QMessageBox box(parent);
    box.setIcon(QMessageBox::Question);
    setWords(box, question, detail);
    std::vector<QPushButton*> buttons;
    buttons.reserve(answers.size());
    for (const Text& answer : answers) {
        const bool last = buttons.size() + 1 == answers.size();
        buttons.push_back(box.addButton(answer, buttons.empty()
                                                    ? QMessageBox::AcceptRole
                                                    : (last ? QMessageBox::RejectRole : QMessageBox::DestructiveRole)));
    }
    box.setDefaultButton(buttons.front());
    box.setEscapeButton(buttons.back());
    box.exec();
    return std::min<std::size_t>(std::ranges::find(buttons, box.clickedButton()) - buttons.begin(), answers.size() - 1);
}

std::vector<FileKind> readableKinds()
{
    std::vector<FileKind> kinds{{Text::tr("All that Graze opens"), {}}};
    QStringList all;
    for (const Format& format : formats()) {
        if (const QStringList suffixes = extensionsOf(format).replaceInStrings(u".", u"");
            format.read != nullptr && !suffixes.isEmpty()) {
            kinds.push_back({Text::literal(formatName(format)), suffixes.join(u' ')});
            all += suffixes;
        }
    }
    all.removeDuplicates();
    kinds.front().suffixes = all.join(u' ');
    return kinds;
}

void rememberFolderOf(const QString& path)
{
    QSettings().setValue(lastFolderKey, QFileInfo(path).absolutePath());
}

FileKind imageKind()
{
    return {Text::tr("Images"), QStringLiteral("png jpg jpeg bmp gif tga webp")};
}

QStringList askOpenPaths(QWidget* parent, const Text& title, const std::vector<FileKind>& kinds, bool several,
                         const std::string& folder)
{
    QFileDialog dialog(parent, title, folder.empty() ? lastFolder() : QString::fromStdString(folder));
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    dialog.setNameFilters(nameFilters(kinds) << nameFilters({{Text::tr("All files"), {}}}));
    return runFileDialog(dialog);
}

QString askFolder(QWidget* parent, const Text& title)
{
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    return runFileDialog(dialog).value(0);
}

QString askSavePath(QWidget* parent, const Text& title, const QString& suggestion, const FileKind& kind,
                    const WriteGuard& guard, WriteGuard::Content content)
{
    const auto allow = [&](const QString& path) { return guard.allow(path, content); };
    // A scene has the name of the sheet or the map that it was once made of, and may no longer know of that file. So
    // of files that exist, only the scene's own and earlier exports are proposed.
    const bool isScene = content == WriteGuard::Content::Scene;
    QStringList exported = QSettings().value(exportsKey).toStringList();
    const auto isSafe = [&](const QString& path) {
        return allow(path) && (!QFileInfo::exists(path) || (isScene ? !guard.allow(path) : exported.contains(path)));
    };
    const QString stem = QDir(lastFolder()).filePath(suggestion);
    QString proposed = stem + u'.' + kind.suffixes;
    for (int number = isScene ? 2 : 1; !isSafe(proposed); ++number) {
        proposed = stem + (isScene ? "" : "-export") + (number > 1 ? QStringLiteral("-%1").arg(number) : QString()) +
                   u'.' + kind.suffixes;
    }
    GuardedSaveDialog dialog(parent, title, allow);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(nameFilters({kind}));
    dialog.setDefaultSuffix(kind.suffixes);
    dialog.selectFile(proposed);
    QString path = runFileDialog(dialog).value(0);
    if (!isScene && !path.isEmpty()) {
        exported.removeAll(path);
        QSettings().setValue(exportsKey, QStringList{path} + exported.mid(0, 200));
    }
    return path;
}

QDialogButtonBox* frameDialog(QDialog& dialog, const Text& title, QWidget* content)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(content, 1);
    layout->addWidget(buttons);
    dialog.setWindowTitle(title);
    return buttons;
}

} // namespace graze::app
