#include "lesson/lesson_form.h"

#include "drawing/score_colors.h"
#include "widgets/localize.h"
#include "widgets/number_field.h"
#include "words/language.h"
#include "words/sprite_names.h"
#include "words/trace_text.h"
#include "words/wording.h"

#include <graze/experimental/cause.h>

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

#include <algorithm>

namespace graze::app {
namespace {

QString textIn(const Translations& texts, const std::string& language)
{
    return texts.contains(language) ? QString::fromStdString(texts.at(language)) : QString();
}

void storeText(Translations& texts, const std::string& language, const QString& text)
{
    texts[language] = text.toStdString();
    if (text.trimmed().isEmpty()) {
        texts.erase(language);
    }
}

QPlainTextEdit* makeTextBox(const QString& text, int lines)
{
    auto* box = new QPlainTextEdit(text);
    box->setTabChangesFocus(true);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    box->setFixedHeight(lines * box->fontMetrics().lineSpacing() + 12);
    return box;
}

} // namespace

LessonForm::LessonForm(const Scene& scene, std::string language)
    : m_scene(scene), m_language(std::move(language)), m_rows(new QFormLayout)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 0, 4, 0);
    column->addLayout(m_rows);
    column->addStretch(1);
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void LessonForm::row(const Text& label, QWidget* field)
{
    field->setAccessibleName(label);
    m_rows->addRow(makeLabel(label), field);
}

QLabel* LessonForm::remark(const QString& words)
{
    QLabel* label = makeParagraph();
    label->setText(words);
    label->setForegroundRole(QPalette::PlaceholderText);
    m_rows->addRow(label);
    return label;
}

QWidget* LessonForm::text(const Text& label, Translations& texts, Lines lines, const QString& placeholder)
{
    const QString own = textIn(texts, m_language);
    const QString standIn = own.isEmpty() && !texts.empty() ? inCurrentLanguage(texts) : placeholder;
    const auto store = [this, &texts](const QString& text) {
        storeText(texts, m_language, text);
        emit edited();
    };
    if (lines == Lines::One) {
        auto* line = new QLineEdit(own);
        line->setPlaceholderText(standIn);
        line->setCursorPosition(0);
        connect(line, &QLineEdit::textChanged, this, store);
        row(label, line);
        return line;
    }
    QPlainTextEdit* box = makeTextBox(own, lines == Lines::Few ? 2 : 7);
    box->setPlaceholderText(standIn);
    connect(box, &QPlainTextEdit::textChanged, this, [box, store] { store(box->toPlainText()); });
    row(label, box);
    return box;
}

void LessonForm::textList(const Text& label, std::vector<Translations>& list)
{
    QStringList own;
    QStringList standIns;
    for (const Translations& texts : list) {
        own << textIn(texts, m_language).simplified();
        standIns << inCurrentLanguage(texts).simplified();
    }
    QPlainTextEdit* box = makeTextBox(own.join(QString()).isEmpty() ? QString() : own.join(u'\n'), 4);
    box->setPlaceholderText(list.empty() ? Text::tr("One on each line").now() : standIns.join(u'\n'));
    connect(box, &QPlainTextEdit::textChanged, this, [this, box, &list] {
        const QStringList lines = box->toPlainText().split(u'\n');
        list.resize(std::max<std::size_t>(list.size(), lines.size()));
        for (qsizetype i = 0; i < std::ssize(list); ++i) {
            storeText(list[i], m_language, lines.value(i));
        }
        while (!list.empty() && list.back().empty()) {
            list.pop_back();
        }
        emit edited();
    });
    row(label, box);
}

void LessonForm::number(const Text& label, std::optional<double> value,
                        const std::function<void(std::optional<double>)>& set, const QString& placeholder)
{
    auto* line = new QLineEdit(value ? QString::fromStdString(numberText(*value)) : QString());
    line->setPlaceholderText(placeholder);
    connect(line, &QLineEdit::textChanged, this, [this, line, set](const QString& text) {
        const std::optional<double> typed = parseNumber(text);
        QPalette colors = palette();
        if (!typed && !text.isEmpty()) {
            colors.setColor(QPalette::Text, wrongColor);
        }
        line->setPalette(colors);
        set(typed);
        emit edited();
    });
    row(label, line);
}

void LessonForm::number(const Text& label, std::optional<double>& value, const QString& placeholder)
{
    number(
        label, value, [&value](std::optional<double> typed) { value = typed; }, placeholder);
}

void LessonForm::choice(const Text& label, const QStringList& names, qsizetype current,
                        const std::function<void(int)>& set)
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(24);
    box->addItems(names);
    box->setCurrentIndex(static_cast<int>(current));
    connect(box, &QComboBox::currentIndexChanged, this, [this, set](int index) {
        set(index);
        emit outdated();
    });
    row(label, box);
}

void LessonForm::method(const Text& label, std::optional<Method>& value, const Text& none)
{
    QStringList names{none};
    for (const MethodInfo& info : methods()) {
        names << methodName(info.method);
    }
    choice(label, names, value ? static_cast<int>(*value) + 1 : 0,
           [&value](int index) { value = index > 0 ? std::optional(static_cast<Method>(index - 1)) : std::nullopt; });
}

void LessonForm::algorithm(const Text& label, std::string& id, const Text& none)
{
    QStringList names{none};
    for (const AlgorithmInfo& info : algorithms()) {
        names << algorithmName(info.algorithm);
    }
    const std::optional<Algorithm> known = algorithmFromId(id);
    choice(label, names, known ? static_cast<int>(*known) + 1 : 0,
           [&id](int index) { id = index > 0 ? algorithms()[index - 1].id : ""; });
}

void LessonForm::sprites(const Text& label, std::vector<std::string>& names, const Text& none, const Text& noSecond)
{
    constexpr std::size_t mostListed = 500;
    std::vector<std::string> known;
    for (std::size_t id = 0; id < std::min(m_scene.sprites.size(), mostListed); ++id) {
        known.push_back(m_scene.sprites[id].name);
    }
    for (const std::string& name : names) {
        if (std::ranges::find(known, name) == known.end()) {
            known.push_back(name);
        }
    }
    for (std::size_t place = 0; place < 2 && place <= names.size(); ++place) {
        QStringList shown{place == 0 ? none : noSecond};
        for (const std::string& name : known) {
            shown << shownName(m_scene.settings, name);
        }
        const auto current = place < names.size() ? std::ranges::find(known, names[place]) - known.begin() + 1 : 0;
        choice(place == 0 ? label : Text::tr("With", "another sprite"), shown, current,
               [&names, known, place](int index) {
                   names.resize(index == 0 ? place : std::max(names.size(), place + 1));
                   if (index > 0) {
                       names[place] = known[index - 1];
                   }
               });
    }
}

void LessonForm::flags(const Text& label, const QStringList& names, const std::vector<bool>& values,
                       const std::function<void(std::size_t, bool)>& set)
{
    auto* all = new QWidget;
    auto* grid = new QGridLayout(all);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    for (int i = 0; i < names.size(); ++i) {
        auto* box = new QCheckBox(names[i]);
        box->setChecked(values.at(i));
        connect(box, &QCheckBox::toggled, this, [this, set, i](bool on) {
            set(i, on);
            emit edited();
        });
        grid->addWidget(box, i / 3, i % 3);
    }
    row(label, all);
}

} // namespace graze::app
