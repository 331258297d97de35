#include "dialogs/note_dialog.h"

#include "document/sprite_edits.h"
#include "widgets/prompts.h"
#include "words/language.h"

#include "widgets/sizing.h"
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QVBoxLayout>

namespace graze::app {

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
    resizeDialog(dialog, {520, 400});
    frameDialog(dialog, Text::tr("Scene Note"), tabs);
    if (dialog.exec() == QDialog::Accepted) {
        editSettings(document, Text::tr("Change %1").arg(Text::tr("Note")), [&](SceneSettings& edited) {
            edited.title = settings.title;
            edited.note = settings.note;
        });
    }
}

} // namespace graze::app
