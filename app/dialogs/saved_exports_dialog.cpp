#include "dialogs/saved_exports_dialog.h"

#include "dialogs/export_form.h"
#include "document/sprite_edits.h"
#include "exports/saved_exports.h"
#include "widgets/localize.h"
#include "widgets/long_job.h"
#include "widgets/prompts.h"
#include "widgets/sizing.h"
#include "words/wording.h"

#include <QCryptographicHash>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace graze::app {
namespace {

constexpr const char* trustedKey = "trustedExports";
constexpr const char* seenWarningsKey = "seenExportWarnings";

void addToRecentList(const char* key, const QString& entry)
{
    constexpr int mostKept = 500;
    QStringList list = QSettings().value(key).toStringList();
    list.removeAll(entry);
    QSettings().setValue(key, QStringList{entry} + list.mid(0, mostKept));
}

QString warningKeyOf(const Problem& warning)
{
    std::string text = warning.cause.code + ('\n' + warning.place.file + '\n' + warning.place.asset);
    for (const std::string& argument : warning.arguments) {
        text += '\n' + argument;
    }
    return QString::fromLatin1(
        QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha1).toHex());
}

bool isAboutLayerNumbers(const Problem& warning)
{
    const std::string_view code = warning.cause.code;
    return code == "loose-layers" || code == "godot-loose-layers";
}

QString trustKeyOf(const SavedExport& saved)
{
    return QString::fromStdString(saved.format + '\n' + disk::realPath(saved.path) + '\n' + saved.options.templateFile);
}

/// Rows that end in a path.
QTreeWidget* makeFileList(const Text& name, const QStringList& headings)
{
    auto* list = new QTreeWidget;
    nameWidget(list, name);
    list->setHeaderLabels(headings);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return list;
}

QWidget* underParagraph(const Text& words, QWidget* list)
{
    QLabel* paragraph = makeParagraph();
    paragraph->setText(words);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(paragraph);
    column->addWidget(list, 1);
    return content;
}

Text stateName(PlannedFile::State state)
{
    switch (state) {
    case PlannedFile::State::Same: return Text::tr("Up to date");
    case PlannedFile::State::New: return Text::tr("New file");
    case PlannedFile::State::Changed: return Text::tr("Replaces an earlier export");
    case PlannedFile::State::Foreign: break;
    }
    return Text::tr("Replaces a file that no export made");
}

bool mayWrite(QWidget* parent, const ExportPlan& plan, bool areTrusted)
{
    const bool replacesForeign = !plan.paths({PlannedFile::State::Foreign}).isEmpty();
    if (areTrusted && !replacesForeign) {
        return true;
    }
    QTreeWidget* list =
        makeFileList(Text::tr("Files to write"), {Text::tr("What happens"), Text::tr("File", "of an export")});
    using enum PlannedFile::State;
    for (const PlannedFile::State state : {Foreign, Changed, New, Same}) {
        const QStringList paths = plan.paths({state});
        for (const QString& path : paths) {
            const QString real = QDir::toNativeSeparators(QString::fromStdString(disk::realPath(path.toStdString())));
            auto* row = new QTreeWidgetItem(list, {stateName(state), real});
            QFont font;
            font.setBold(state == Foreign);
            row->setFont(0, font);
        }
    }
    const Text words =
        areTrusted
            ? Text::tr("A file here was made or edited by something other than an export. Exporting replaces it.")
            : Text::tr("These exports came with the scene. Check where they write: Graze asks only once.");
    QDialog dialog(parent);
    resizeDialog(dialog, {720, 340});
    QDialogButtonBox* buttons = frameDialog(dialog, Text::tr("Export Again"), underParagraph(words, list));
    buttons->button(QDialogButtonBox::Ok)
        ->setText(replacesForeign ? Text::tr("Replace and Export") : Text::tr("Export"));
    buttons->button(replacesForeign ? QDialogButtonBox::Cancel : QDialogButtonBox::Ok)->setDefault(true);
    return dialog.exec() == QDialog::Accepted;
}

QString contentOf(const ExportOptions& options)
{
    switch (options.outlines) {
    case ExportOptions::Outlines::Loops: return Text::tr("The merged solid, as loops");
    case ExportOptions::Outlines::Rectangles: return Text::tr("The merged solid, as rectangles");
    case ExportOptions::Outlines::None: break;
    }
    return options.asset.empty() ? Text::tr("The whole scene").now() : QString::fromStdString(options.asset);
}

void listExports(QTreeWidget& list, const std::vector<SavedExport>& exports, int current)
{
    list.clear();
    for (const SavedExport& saved : exports) {
        const Format* format = formatWithId(saved.format);
        list.addTopLevelItem(new QTreeWidgetItem(
            {format != nullptr ? formatName(*format) : QString::fromStdString(saved.format), contentOf(saved.options),
             QDir::toNativeSeparators(QString::fromStdString(saved.path))}));
    }
    list.setCurrentItem(list.topLevelItem(std::min(current, list.topLevelItemCount() - 1)));
}

} // namespace

void trustExport(const SavedExport& saved)
{
    addToRecentList(trustedKey, trustKeyOf(saved));
}

void distrustExports(const SceneSettings& settings)
{
    QStringList trusted = QSettings().value(trustedKey).toStringList();
    for (const SavedExport& saved : settings.exports) {
        trusted.removeAll(trustKeyOf(saved));
    }
    QSettings().setValue(trustedKey, trusted);
}

void showExportWarnings(QWidget* parent, const Text& headline, const std::vector<Problem>& warnings)
{
    for (const Problem& warning : warnings) {
        addToRecentList(seenWarningsKey, warningKeyOf(warning));
    }
    if (!std::ranges::all_of(warnings, isAboutLayerNumbers)) {
        showProblems(parent, headline, warnings);
        return;
    }
    QStringList lines;
    for (const Problem& warning : warnings) {
        lines << problemText({warning.cause, warning.arguments});
    }
    lines.removeDuplicates();
    tell(parent, Text::tr("Exported. Next, give the collision layers fixed numbers."),
         Text::literal(lines.join("\n\n")));
}

void exportAgain(QWidget* parent, Workspace& workspace)
{
    workspace.player().pause();
    const Scene scene = workspace.document().scene();
    const std::vector<SavedExport>& exports = scene.settings.exports;
    const WriteGuard guard = workspace.writeGuard();
    const Result<ExportPlan> plan = runWithProgress(
        parent, Text::tr("Exporting…"), [&](const Job& job) { return planExports(Saver(guard, job), scene, exports); });
    if (!plan) {
        showProblem(parent, Text::tr("The export failed."), plan.error());
        return;
    }
    const QStringList trusted = QSettings().value(trustedKey).toStringList();
    if (!mayWrite(parent, *plan, std::ranges::all_of(exports, [&](const SavedExport& saved) {
                      return trusted.contains(trustKeyOf(saved));
                  }))) {
        return;
    }
    std::ranges::for_each(exports, trustExport);
    const Result<void> done = runWithProgress(parent, Text::tr("Exporting…"),
                                              [&](const Job& job) { return writePlan(Saver(guard, job), *plan); });
    if (!done) {
        showProblem(parent, Text::tr("The export failed."), done.error());
        return;
    }
    const qsizetype written = plan->stalePaths().size();
    workspace.say(written == 0 ? Text::tr("The exports are up to date.")
                               : Text::tr("Exported again: %n files changed.", nullptr, written));
    const QStringList seen = QSettings().value(seenWarningsKey).toStringList();
    const auto isNew = [&](const Problem& warning) { return !seen.contains(warningKeyOf(warning)); };
    if (written > 0 && std::ranges::any_of(plan->warnings, isNew)) {
        showExportWarnings(parent, Text::tr("The scene was exported, but not all of it exactly."), plan->warnings);
    }
}

void editSavedExports(QWidget* parent, Workspace& workspace)
{
    Document& document = workspace.document();
    std::vector<SavedExport> exports = document.scene().settings.exports;
    QDialog dialog(parent);
    QTreeWidget* list = makeFileList(Text::tr("Saved Exports"),
                                     {Text::tr("Format"), Text::tr("Content"), Text::tr("File", "of an export")});
    listExports(*list, exports, 0);
    const auto onCurrent = [&](auto edit) {
        return [&, edit] {
            if (const int row = list->currentIndex().row(); row >= 0) {
                edit(exports.begin() + row);
                listExports(*list, exports, row);
            }
        };
    };
    const auto change = [&](auto saved) {
        ExportChoice choice{
            .format = QString::fromStdString(saved->format), .options = saved->options, .isSaved = true};
        if (askExportChoice(&dialog, document.scene(), choice)) {
            saved->options = choice.options;
        }
    };
    const Text words =
        Text::tr("File > Export Again, or “graze export”, makes all of these. Removing one leaves its files.");
    QDialogButtonBox* buttons = frameDialog(dialog, Text::tr("Saved Exports"), underParagraph(words, list));
    buttons->addButton(makeButton(Text::tr("Options…"), onCurrent(change)), QDialogButtonBox::ResetRole);
    buttons->addButton(makeButton(Text::tr("Remove"), onCurrent([&](auto saved) { exports.erase(saved); })),
                       QDialogButtonBox::ResetRole);
    resizeDialog(dialog, {720, 300});
    if (dialog.exec() == QDialog::Accepted) {
        editSettings(document, Text::tr("Change %1").arg(Text::tr("Saved Exports")),
                     [&](SceneSettings& settings) { settings.exports = exports; });
    }
}

} // namespace graze::app
