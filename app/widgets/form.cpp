#include "widgets/form.h"

#include "widgets/data_editor.h"
#include "widgets/icons.h"
#include "widgets/localize.h"
#include "widgets/number_field.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStylePainter>

#include <cmath>

namespace graze::app {
namespace {

/// The wheel scrolls the form, and must not change a value on its way past.
class QuietComboBox final : public QComboBox {
public:
    QuietComboBox()
    {
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(5);
    }

    void setOptions(const QStringList& options)
    {
        if (options != m_options) {
            m_options = options;
            clear();
            addItems(options);
        }
    }

protected:
    void wheelEvent(QWheelEvent* event) override { QWidget::wheelEvent(event); } // NOLINT(bugprone-parent-virtual-call)

private:
    QStringList m_options;
};

/// Looks like a combo box, and opens its menu.
class ChecklistButton final : public QPushButton {
public:
    ChecklistButton()
    {
        setMenu(new QMenu(this));
        setAutoDefault(false);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStyleOptionComboBox look;
        look.initFrom(this);
        look.currentText = text();
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, look);
        painter.drawControl(QStyle::CE_ComboBoxLabel, look);
    }
};

void onTyped(QLineEdit* field, const Form::Set<QString>& set)
{
    QObject::connect(field, &QLineEdit::editingFinished, field, [=] {
        if (field->isModified()) {
            field->setModified(false);
            set(field->text());
        }
    });
}

void showUnlessTyping(QLineEdit* field, const QString& text)
{
    if (!field->isModified() && field->text() != text) {
        field->setText(text);
        field->setCursorPosition(0);
    }
}

} // namespace

Form::Form() : m_grid(new QGridLayout)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 0, 10, 8);
    column->addLayout(m_grid);
    column->addStretch();
    m_grid->setHorizontalSpacing(8);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnStretch(1, 1);
}

template <class T>
Form::Set<T> Form::guarded(const Set<T>& set)
{
    return [this, set, row = m_rows.size() - 1](T value) {
        if (m_rows[row].shown()) {
            set(std::move(value));
        }
        refresh();
    };
}

void Form::section(const Text& title, Condition shown)
{
    m_sectionShown = std::move(shown);
    if (title.now().isEmpty()) {
        return;
    }
    QLabel* heading = makeLabel(title);
    QFont bold;
    bold.setBold(true);
    heading->setFont(bold);
    heading->setContentsMargins(0, 8, 0, 0);
    m_grid->addWidget(heading, static_cast<int>(m_rows.size()), 0, 1, 2);
    m_rows.push_back({m_sectionShown, {heading}});
}

void Form::row(const Text& label, Condition shown)
{
    const int line = static_cast<int>(m_rows.size());
    Row& row = m_rows.emplace_back();
    row.shown = [section = m_sectionShown, shown = std::move(shown)] {
        return (!section || section()) && (!shown || shown());
    };
    auto* fields = new QWidget;
    auto* layout = new QHBoxLayout(fields);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    row.widgets.push_back(fields);
    if (label.now().isEmpty()) {
        m_grid->addWidget(fields, line, 0, 1, 2);
    } else {
        row.widgets.push_back(makeLabel(label));
        m_grid->addWidget(row.widgets.back(), line, 0);
        m_grid->addWidget(fields, line, 1);
    }
}

void Form::xyRow(const Text& label, Condition shown)
{
    row(label, std::move(shown));
    m_rows.back().letters = QStringLiteral("xy");
}

void Form::sizeRow(const Text& label, Condition shown)
{
    row(label, std::move(shown));
    m_rows.back().letters = QStringLiteral("wh");
}

void Form::dataRow(const Text& label, Get<Kept> get, const Set<Kept>& set, Condition shown)
{
    row({}, std::move(shown));
    auto* editor = new DataEditor(label, guarded(set));
    connect(editor, &DataEditor::message, this, &Form::message);
    add(editor, label, [editor, get = std::move(get)] { editor->setKept(get()); });
}

void Form::add(QWidget* field, const Text& name, std::function<void()> update)
{
    nameWidget(field, name);
    static_cast<QHBoxLayout*>(m_rows.back().widgets.front()->layout())->addWidget(field, 1);
    if (update) {
        m_rows.back().updates.push_back(std::move(update));
    }
}

void Form::number(const Text& name, Get<double> get, const Set<double>& set, double step)
{
    auto* field = new NumberField(step);
    if (QString& letters = m_rows.back().letters; !letters.isEmpty()) {
        field->setLetter(letters.front());
        letters.remove(0, 1);
    }
    setTip(field, name);
    connect(field, &NumberField::entered, this, guarded(set));
    connect(field, &NumberField::rejected, this,
            [this](const QString& text) { emit message(Text::tr("“%1” is not a number.").arg(text)); });
    add(field, name, [field, get = std::move(get)] { field->setValue(get()); });
}

void Form::integer(const Text& name, const Get<int>& get, const Set<int>& set)
{
    number(name, get, [set](double value) { set(static_cast<int>(std::lround(std::clamp(value, -2e9, 2e9)))); });
}

void Form::line(const Text& name, Get<QString> get, const Set<QString>& set)
{
    auto* field = new QLineEdit;
    setTip(field, name);
    onTyped(field, guarded(set));
    add(field, name, [field, get = std::move(get)] { showUnlessTyping(field, get()); });
}

void Form::check(const Text& name, Get<bool> get, const Set<bool>& set)
{
    auto* field = new QCheckBox;
    onLanguage(field, [=] { field->setText(name); });
    connect(field, &QCheckBox::clicked, this, guarded(set));
    add(field, name, [field, get = std::move(get)] { field->setChecked(get()); });
}

void Form::choice(const Text& name, Get<QStringList> options, Get<int> get, const Set<int>& set)
{
    auto* field = new QuietComboBox;
    connect(field, &QComboBox::activated, this, guarded(set));
    add(field, name, [field, options = std::move(options), get = std::move(get)] {
        field->setOptions(options());
        field->setCurrentIndex(get());
    });
}

void Form::checklist(const Text& name, Get<QStringList> options, Get<QStringList> get, const Set<QStringList>& set)
{
    auto* field = new ChecklistButton;
    setTip(field, name);
    QMenu* menu = field->menu();
    connect(menu, &QMenu::aboutToShow, this, [menu, options = std::move(options), get, apply = guarded(set)] {
        menu->clear();
        menu->setMinimumWidth(menu->parentWidget()->width());
        for (const QString& option : options()) {
            QAction* action = menu->addAction(QString(option).replace(u'&', QStringLiteral("&&")), menu, [=] {
                QStringList checked = get();
                apply(checked.removeAll(option) > 0 ? checked : checked << option);
            });
            action->setCheckable(true);
            action->setChecked(get().contains(option));
        }
    });
    add(field, name, [field, get = std::move(get)] {
        field->setText(get().join(QStringLiteral(" + ")));
        field->setShortcut({}); // An ampersand in the text makes one.
    });
}

void Form::suggest(const Text& name, Get<QStringList> options, Get<QString> get, const Set<QString>& set)
{
    auto* field = new QuietComboBox;
    field->setEditable(true);
    field->setCompleter(nullptr);
    field->setInsertPolicy(QComboBox::NoInsert);
    nameWidget(field->lineEdit(), name);
    onTyped(field->lineEdit(), guarded(set));
    connect(field, &QComboBox::textActivated, this, guarded(set));
    add(field, name, [field, options = std::move(options), get = std::move(get)] {
        if (!field->lineEdit()->isModified()) {
            field->setOptions(options());
            showUnlessTyping(field->lineEdit(), get());
        }
    });
}

void Form::color(const Text& name, const Get<QColor>& get, const Set<QColor>& set)
{
    auto* field = new QPushButton;
    setTip(field, name);
    const Set<QColor> apply = guarded(set);
    connect(field, &QPushButton::clicked, this, [this, field, name, apply] {
        if (const QColor chosen = QColorDialog::getColor(QColor(field->text()), this, name); chosen.isValid()) {
            apply(chosen);
        }
    });
    add(field, name, [field, get] {
        if (const QColor shown = get(); shown.name() != field->text()) {
            field->setText(shown.name());
            field->setIcon(swatchIcon(shown));
        }
    });
}

void Form::button(const Text& name, const std::function<void()>& clicked, const Text& tip)
{
    const Set<bool> click = guarded<bool>([clicked](bool) { clicked(); });
    QPushButton* field = makeButton(name, [click] { click(true); });
    field->setMinimumWidth(40);
    setTip(field, tip);
    add(field, name, {});
}

void Form::note(Get<QString> get)
{
    QLabel* label = makeParagraph();
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    add(label, {}, [label, get = std::move(get)] { label->setText(get()); });
}

void Form::refresh()
{
    for (const Row& row : m_rows) {
        const bool shown = row.shown();
        if (shown) {
            for (const auto& update : row.updates) {
                update();
            }
        }
        for (QWidget* widget : row.widgets) {
            widget->setVisible(shown);
        }
    }
}

} // namespace graze::app
