#include "panels/note_panel.h"

#include "document/sprite_edits.h"
#include "widgets/localize.h"
#include "widgets/prompts.h"
#include "words/language.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QVBoxLayout>

namespace graze::app {

NotePanel::NotePanel(Workspace& workspace) : Panel(workspace), m_title(makeParagraph()), m_text(makeParagraph())
{
    QFont heading;
    heading.setBold(true);
    heading.setPixelSize(16);
    m_title->setFont(heading);
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(12, 8, 10, 8);
    column->addWidget(m_title);
    column->addWidget(m_text, 1);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setWidget(body);
    nameWidget(scroller, Text::tr("Note"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);
}

void NotePanel::refresh()
{
    const SceneSettings& settings = document().scene().settings;
    m_title->setText(inCurrentLanguage(settings.title));
    m_title->setVisible(!settings.title.empty());
    m_text->setText(settings.note.empty() ? Text::tr("This scene has no note. Write one with Edit > Scene Note.").now()
                                          : inCurrentLanguage(settings.note));
}

void editSceneNote(QWidget* parent, Document& document)
{
    QDialog dialog(parent);
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(Text::tr("Language"));
    SceneSettings settings = document.scene().settings;
    const auto textOf = [](const Translations& texts, const std::string& code) {
        return texts.contains(code) ? QString::fromStdString(texts.at(code)) : QString();
    };
    const auto store = [](Translations& texts, const std::string& code, const QString& text) {
        texts[code] = text.toStdString();
        if (text.trimmed().isEmpty()) {
            texts.erase(code);
        }
    };
    for (const Language& language : languages) {
        const std::string code = language.code;
        auto* title = new QLineEdit(textOf(settings.title, code));
        auto* note = new QPlainTextEdit(textOf(settings.note, code));
        title->setPlaceholderText(Text::tr("Title"));
        title->setAccessibleName(Text::tr("Title"));
        note->setPlaceholderText(Text::tr("What to try, and what to notice"));
        note->setAccessibleName(Text::tr("Note"));
        note->setTabChangesFocus(true);
        QObject::connect(title, &QLineEdit::textChanged, title,
                         [&, code](const QString& text) { store(settings.title, code, text); });
        QObject::connect(note, &QPlainTextEdit::textChanged, note,
                         [&, code, note] { store(settings.note, code, note->toPlainText()); });
        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        column->addWidget(title);
        column->addWidget(note);
        const int tab = tabs->addTab(page, QString::fromUtf8(language.name));
        if (currentLanguage() == QLatin1String(language.code)) {
            tabs->setCurrentIndex(tab);
        }
    }
    dialog.resize(520, 400);
    frameDialog(dialog, Text::tr("Scene Note"), tabs);
    if (dialog.exec() == QDialog::Accepted) {
        editSettings(document, Text::tr("Change %1").arg(Text::tr("Note")), [&](SceneSettings& edited) {
            edited.title = settings.title;
            edited.note = settings.note;
        });
    }
}

} // namespace graze::app
