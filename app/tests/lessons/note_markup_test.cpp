#include "words/note_markup.h"

#include <QTextDocument>
#include <QTextFormat>

#include <gmock/gmock.h>

namespace graze::app {
namespace {

TEST(NoteMarkup, PlainNotesStayAsTheyAre)
{
    for (const char* note : {"Drag the <box>.\n\n  Then 2 * 3 * 4.", "dx*dx + dy*dy < r*r, or x**2 + y**2",
                             "(a)*(b)*(c)", "my_own_name, #1, -5 and [a](https://example.org)", "C:\\art\\*.png"}) {
        EXPECT_FALSE(noteHtml(note)) << note;
    }
}

TEST(NoteMarkup, FormatsAndShowsAllElseAsText)
{
    const QString html =
        noteHtml(
            "# Title\n滚动**球**，*轻轻地* `a*b*<c>`\n\n- <img src='x.png'> ![a](x.png)\n```\n  if (a < b) **x**\n```")
            .value();
    EXPECT_THAT(html.toStdString(),
                testing::AllOf(testing::HasSubstr("<b>球</b>"), testing::HasSubstr("<i>轻轻地</i>")));
    QTextDocument document;
    document.setHtml(html);
    for (const char* text : {"Title", "a*b*<c>", "<img src='x.png'> ![a](x.png)", "  if (a < b) **x**"}) {
        EXPECT_THAT(document.toPlainText().toStdString(), testing::HasSubstr(text));
    }
    for (const QTextFormat& format : document.allFormats()) {
        EXPECT_FALSE(format.isImageFormat() || format.hasProperty(QTextFormat::AnchorHref));
    }
}

} // namespace
} // namespace graze::app
