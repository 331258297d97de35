#include "dialogs/help_dialogs.h"

#include "io/locations.h"
#include "widgets/prompts.h"
#include "widgets/sizing.h"
#include "words/language.h"

#include <QDesktopServices>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>
#include <QTreeWidget>
#include <QUrl>

namespace graze::app {
namespace {

void listShortcuts(QTreeWidgetItem* group, const QMenu& menu)
{
    for (const QAction* action : menu.actions()) {
        if (const QMenu* inner = action->menu()) {
            listShortcuts(group, *inner);
        } else if (!action->shortcut().isEmpty()) {
            group->addChild(new QTreeWidgetItem(
                {withoutMenuMarks(action->text()), action->shortcut().toString(QKeySequence::NativeText)}));
        }
    }
}

} // namespace

QString withoutMenuMarks(QString text)
{
    static const QRegularExpression marks(QStringLiteral(R"(\(&.\)|&(?!&)|…)"));
    return text.remove(marks);
}

void showShortcuts(QMainWindow& window)
{
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(Text::tr("Shortcuts"));
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setAlternatingRowColors(true);
    tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    const auto addGroup = [&](const QString& title) {
        auto* group = new QTreeWidgetItem(tree, {title});
        QFont bold;
        bold.setBold(true);
        group->setFont(0, bold);
        return group;
    };
    QTreeWidgetItem* canvas = addGroup(Text::tr("On the canvas"));
    for (const auto& [what, how] : {std::pair{Text::tr("Zoom at the cursor"), Text::tr("Wheel, pinch")},
                                    {Text::tr("Pan"), Text::tr("Middle drag, Space+drag, Ctrl+arrows")},
                                    {Text::tr("Add to the selection"), Text::tr("Shift+click, Ctrl+click")},
                                    {Text::tr("Select what lies underneath"), Text::tr("Alt+click")},
                                    {Text::tr("Move on one axis"), Text::tr("Shift+drag")},
                                    {Text::tr("Invert snapping"), Text::tr("Ctrl+drag")},
                                    {Text::tr("Nudge by a pixel, or a grid step"), Text::tr("Arrows, Shift+arrows")},
                                    {Text::tr("Place the tool's shape"), Text::tr("Enter")},
                                    {Text::tr("Cancel the gesture"), Text::tr("Esc")},
                                    {Text::tr("Steer while playing"), Text::tr("W, A, S, D")}}) {
        canvas->addChild(new QTreeWidgetItem({what, how}));
    }
    for (const QAction* title : window.menuBar()->actions()) {
        QTreeWidgetItem* group = addGroup(withoutMenuMarks(title->text()));
        listShortcuts(group, *title->menu());
        group->setHidden(group->childCount() == 0);
    }
    tree->expandAll();
    QDialog dialog(&window);
    resizeDialog(dialog, {620, 600});
    frameDialog(dialog, Text::tr("Shortcuts"), tree)->setStandardButtons(QDialogButtonBox::Close);
    dialog.exec();
}

void showManual(QMainWindow& window)
{
    const QString page = manualPage(currentLanguage() != "en");
    if (page.isEmpty()) {
        tell(&window, Text::tr("The manual was not found."),
             Text::tr("It is the folder “docs” that comes with Graze."));
    } else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(page))) {
        tell(&window, Text::tr("No program opened the manual. This is its first page:"),
             Text::literal(QDir::toNativeSeparators(page)));
    }
}

void showAbout(QMainWindow& window)
{
    QMessageBox::about(
        &window, Text::tr("About Graze"),
        QStringLiteral("<h3>Graze " GRAZE_VERSION "</h3><p>%1</p><p>%2</p>")
            .arg(
                Text::tr(
                    "Shows whether two sprites hit, why, how wrong each cheap test is, and which collider would be better.")
                    .now(),
                Text::tr("Free software under the MIT license, built with Qt.").now()));
}

} // namespace graze::app
