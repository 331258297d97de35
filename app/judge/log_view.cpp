#include "judge/log_view.h"

#include "widgets/localize.h"
#include "words/fonts.h"

#include <QDir>
#include <QRegularExpression>

namespace graze::app {
namespace {

QString shortenedLog(QString log, const QString& folder)
{
    // Where lines wrap, a row of carets points at nothing.
    static const QRegularExpression carets(QStringLiteral(R"(\n[ \t|]*[~^][ \t~^]*(?=\n|$))"));
    if (!folder.isEmpty() && !QDir(folder).isRoot()) {
        log.remove(QDir::toNativeSeparators(folder + u'/'));
    }
    return log.remove(u'\r').remove(carets);
}

} // namespace

LogView::LogView()
{
    setReadOnly(true);
    QFont fixedWidth;
    fixedWidth.setFamilies(codeFont().families());
    setFont(fixedWidth);
    nameWidget(this, Text::tr("Messages of the program or the compiler"));
}

void LogView::showLog(const QString& log, const QString& folder)
{
    // Quoted code and the frames of a stack are indented.
    static const QRegularExpression errorLine(QStringLiteral(R"(^(?=\S).*(error|exception)\b.*)"),
                                              QRegularExpression::CaseInsensitiveOption);
    setVisible(!log.isEmpty());
    const QString text = shortenedLog(log, folder);
    if (text == toPlainText()) {
        return;
    }
    document()->setPlainText(text);
    QTextCursor line = document()->find(errorLine);
    if (line.isNull()) {
        moveCursor(QTextCursor::Start);
        return;
    }
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    line.mergeCharFormat(bold);
    line.clearSelection();
    setTextCursor(line);
}

void LogView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    ensureCursorVisible();
}

} // namespace graze::app
