#include "widgets/copy_code_button.h"

#include "document/workspace.h"
#include "widgets/localize.h"
#include "words/program_text.h"
#include "words/wording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace graze::app {
namespace {

/// Gives the line for the status bar.
Text copyProgram(const World& world, const std::optional<TraceInput>& input, const CodeLanguageInfo& info)
{
    if (!input) {
        return Text::tr("Select the sprites to test first.");
    }
    const Result<QString> program = programText(world, *input, info.language);
    if (!program) {
        return Text::literal(problemText(program.error()));
    }
    QGuiApplication::clipboard()->setText(*program);
    return Text::tr("The program is on the clipboard, in %1.").arg(QString::fromUtf8(info.name));
}

} // namespace

CopyCodeButton::CopyCodeButton(Workspace& workspace, std::function<std::optional<TraceInput>()> input)
    : m_input(std::move(input))
{
    // A click leaves the keys with the canvas.
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(false);
    onLanguage(this, [this] { setText(Text::tr("Copy as Code")); });
    setTip(this,
           Text::tr("This test as a whole program, with these sprites' numbers, to run or to paste into your game."));

    auto* languages = new QMenu(this);
    for (const CodeLanguageInfo& info : codeLanguages()) {
        languages->addAction(QString::fromUtf8(info.name), this, [this, &workspace, &info] {
            workspace.say(copyProgram(workspace.world(), m_input(), info));
        });
    }
    setMenu(languages);
}

QSize CopyCodeButton::sizeHint() const
{
    // The style leaves no space between the words and the menu's arrow.
    return QPushButton::sizeHint() + QSize(fontMetrics().height() / 2, 0);
}

} // namespace graze::app
