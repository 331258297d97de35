#include "words/note_markup.h"

#include <QRegularExpression>
#include <QStringList>

namespace graze::app {
namespace {

constexpr const char* noteCodeStyle = "font-family: monospace; background-color: rgba(128, 128, 128, 40)";

/// A star counts only at the outside of words, so that `x*y*z` and `2 * 3 * 4` stay arithmetic.
QString inlineHtml(const QString& line)
{
    static const QRegularExpression marked(
        QStringLiteral(R"(`([^`]+)`|(?<![A-Za-z0-9_*)\]])(\*\*?)(?=[^\s*])(.*?[^\s*])\2(?![A-Za-z0-9_*(]))"));
    QString html;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& mark : marked.globalMatch(line)) {
        html += line.mid(done, mark.capturedStart() - done).toHtmlEscaped();
        done = mark.capturedEnd();
        if (mark.hasCaptured(1)) {
            html += QStringLiteral("<span style='%1'>%2</span>").arg(noteCodeStyle, mark.captured(1).toHtmlEscaped());
        } else {
            html += QStringLiteral("<%1>%2</%1>")
                        .arg(mark.capturedLength(2) == 2 ? "b" : "i", inlineHtml(mark.captured(3)));
        }
    }
    return html + line.mid(done).toHtmlEscaped();
}

QString noteBlock(const QString& html, int above, const QString& style = {})
{
    return QStringLiteral("<p style='white-space: pre-wrap; margin: %1px 0 0 0; %2'>%3</p>")
        .arg(QString::number(above), style, html);
}

} // namespace

std::optional<QString> noteHtml(const QString& note)
{
    static const QRegularExpression heading(QStringLiteral(R"(^#{1,6} +(\S.*)$)"));
    static const QRegularExpression item(QStringLiteral(R"(^(?:[-*]|([0-9]{1,3}\.)) +(\S.*)$)"));
    constexpr int paragraphGap = 10;
    QString html;
    bool isFormatted = false;
    bool inCode = false;
    int above = 0;
    for (const QString& line : QString(note).remove(u'\r').split(u'\n')) {
        if (line.startsWith(QStringLiteral("```"))) {
            inCode = !inCode;
            isFormatted = true;
            continue;
        }
        if (!inCode && line.trimmed().isEmpty()) {
            above = html.isEmpty() ? 0 : paragraphGap;
            continue;
        }
        if (inCode) {
            html += noteBlock(line.isEmpty() ? QStringLiteral("&nbsp;") : line.toHtmlEscaped(), above, noteCodeStyle);
        } else if (const QRegularExpressionMatch title = heading.match(line); title.hasMatch()) {
            html +=
                noteBlock(inlineHtml(title.captured(1)), above, QStringLiteral("font-size: large; font-weight: bold"));
            isFormatted = true;
        } else if (const QRegularExpressionMatch entry = item.match(line); entry.hasMatch()) {
            html += QStringLiteral("<table cellspacing='0' style='margin-top: %1px'><tr><td>%2&nbsp;&nbsp;</td>"
                                   "<td>%3</td></tr></table>")
                        .arg(QString::number(above), entry.hasCaptured(1) ? entry.captured(1) : QStringLiteral("•"),
                             inlineHtml(entry.captured(2)));
            isFormatted = true;
        } else {
            const QString text = inlineHtml(line);
            html += noteBlock(text, above);
            isFormatted = isFormatted || text != line.toHtmlEscaped();
        }
        above = 0;
    }
    return isFormatted ? std::optional(html) : std::nullopt;
}

} // namespace graze::app
