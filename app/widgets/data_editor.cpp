#include "widgets/data_editor.h"

#include "widgets/localize.h"

#include <graze/experimental/user_data.h>

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QTimer>
#include <QVBoxLayout>

#include "widgets/sizing.h"
#include <limits>
#include <utility>

namespace graze::app {

class DataField final : public QLineEdit {
public:
    explicit DataField(const Text& name)
    {
        setMaxLength(std::numeric_limits<int>::max());
        setMinimumWidth(40);
        nameWidget(this, name);
    }

    void showUnlessTyping(const std::string& value)
    {
        if (const QString shown = QString::fromStdString(value); !isModified() && shown != text()) {
            setText(shown);
            setCursorPosition(0);
        }
    }

    void onTyped(const std::function<void(const QString&)>& take)
    {
        connect(this, &QLineEdit::editingFinished, this, [this, take] {
            if (isModified()) {
                setModified(false);
                take(text());
            }
        });
    }

    [[nodiscard]] QSize sizeHint() const override { return {scaled(64), QLineEdit::sizeHint().height()}; }

    std::function<void()> escaped;

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Escape && escaped) {
            escaped();
        } else {
            QLineEdit::keyPressEvent(event);
        }
    }
};

namespace {

constexpr std::size_t mostDataLines = 200;

bool isNested(const std::string& json)
{
    return json.starts_with('[') || json.starts_with('{');
}

/// An input method may give full-width digits. Text keeps its letters as they are.
std::string jsonOfField(const QString& text)
{
    const std::string plain =
        jsonOfTyped(text.normalized(QString::NormalizationForm_KC).replace(u'。', u'.').toStdString());
    return plain.starts_with('"') || isNested(plain) ? jsonOfTyped(text.toStdString()) : plain;
}

/// Once the layouts around it have made room for it.
void scrollToSoon(QWidget* widget)
{
    QTimer::singleShot(30, widget, [widget] {
        for (QWidget* around = widget; around != nullptr; around = around->parentWidget()) {
            if (auto* scroller = qobject_cast<QScrollArea*>(around)) {
                scroller->ensureWidgetVisible(widget, 0, 12);
            }
        }
    });
}

QAbstractButton* makeSmallButton(const char* icon, const Text& name, const std::function<void()>& clicked)
{
    QAbstractButton* button = makeIconButton(icon, name, clicked);
    onTextSize(button, [button] { button->setFixedSize(scaled(QSize(20, 20))); });
    return button;
}

} // namespace

DataEditor::DataEditor(const Text& label, std::function<void(Kept)> edited)
    : m_edited(std::move(edited)), m_column(new QVBoxLayout(this)), m_unshown(makeLabel())
{
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(label), 1);
    heading->addWidget(makeSmallButton("add", Text::tr("Add to %1").arg(label), [this] {
        m_drafting = true;
        m_draft.widget->show();
        m_draft.name->setFocus();
        scrollToSoon(m_draft.widget);
    }));
    m_draft = makeLine([this] { finishDraft(false); });
    m_unshown->setForegroundRole(QPalette::PlaceholderText);
    m_column->setContentsMargins({});
    m_column->setSpacing(3);
    m_column->addLayout(heading);
    m_column->addWidget(m_unshown);
    m_column->addWidget(m_draft.widget);
    m_unshown->hide();
    m_draft.widget->hide();

    onLanguage(this, [this] {
        m_draft.name->setPlaceholderText(Text::tr("Name"));
        m_draft.value->setPlaceholderText(Text::tr("Value"));
    });
    m_draft.name->escaped = m_draft.value->escaped = [this] { finishDraft(false); };
    connect(m_draft.name, &QLineEdit::returnPressed, this, [this] {
        if (!m_draft.name->text().trimmed().isEmpty()) {
            m_draft.value->setFocus();
        }
    });
    connect(m_draft.value, &QLineEdit::returnPressed, this, [this] { finishDraft(true); });
    connect(qApp, &QApplication::focusChanged, m_draft.widget, [this](QWidget* /*old*/, QWidget* now) {
        if (isVisible() && now != m_draft.name && now != m_draft.value) {
            finishDraft(true);
        }
    });
}

DataEditor::Line DataEditor::makeLine(const std::function<void()>& remove)
{
    const Line line{new QWidget, new DataField(Text::tr("Name of the entry")),
                    new DataField(Text::tr("Value of the entry"))};
    setTip(line.value, Text::tr("A number, true, false, text, or a JSON list or object. Quotes make anything text."));
    auto* row = new QHBoxLayout(line.widget);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(line.name, 1);
    row->addWidget(line.value, 1);
    row->addWidget(makeSmallButton("close", Text::tr("Remove the entry"), remove));
    return line;
}

void DataEditor::addLine()
{
    const std::size_t index = m_lines.size();
    const Line line = makeLine([this, index] {
        if (index < m_entries.size()) {
            edit([&](std::vector<Extra>& entries) { entries.erase(entries.begin() + std::ptrdiff_t(index)); });
        }
    });
    line.name->onTyped([this, index](const QString& name) { rename(index, name); });
    line.value->onTyped([this, index](const QString& text) { setValue(index, text); });
    m_column->insertWidget(static_cast<int>(index) + 1, line.widget);
    // Tab would otherwise reach it after all that the window had before.
    QWidget* last = (m_lines.empty() ? this : m_lines.back().widget)->findChild<QAbstractButton*>();
    for (QWidget* part : line.widget->findChildren<QWidget*>()) {
        setTabOrder(last, part);
        last = part;
    }
    m_lines.push_back(line);
}

void DataEditor::setKept(const Kept& kept)
{
    if (kept.extras.get() != m_kept.extras.get()) {
        m_entries = userData(kept);
    }
    m_kept = kept;
    showEntries();
}

void DataEditor::showEntries()
{
    const std::size_t count = std::min(m_entries.size(), mostDataLines);
    while (m_lines.size() < count) {
        addLine();
    }
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        if (index < count) {
            m_lines[index].name->showUnlessTyping(m_entries[index].key);
            m_lines[index].value->showUnlessTyping(typedOfJson(m_entries[index].json));
        }
        m_lines[index].widget->setVisible(index < count);
    }
    const auto more = static_cast<qint64>(m_entries.size() - count);
    m_unshown->setText(more > 0 ? Text::tr("Kept, but not shown: %1 more").arg(more) : Text());
    m_unshown->setVisible(more > 0);
}

bool DataEditor::isFreeName(const std::string& name)
{
    const bool taken = std::ranges::find(m_entries, name, &Extra::key) != m_entries.end();
    if (taken || name.empty()) {
        emit message(name.empty() ? Text::tr("An entry needs a name.") : Text::tr("The name “%1” is taken.").arg(name));
    }
    return !taken && !name.empty();
}

void DataEditor::rename(std::size_t index, const QString& name)
{
    const std::string key = name.trimmed().toStdString();
    if (index < m_entries.size() && key != m_entries[index].key && isFreeName(key)) {
        edit([&](std::vector<Extra>& entries) { entries[index].key = key; });
    }
    showEntries();
}

void DataEditor::setValue(std::size_t index, const QString& text)
{
    if (index < m_entries.size() && text.toStdString() != typedOfJson(m_entries[index].json)) {
        const std::string json = jsonOfField(text);
        // A slip in a list must not turn it into text.
        if (isNested(m_entries[index].json) && isNested(text.trimmed().toStdString()) && !isNested(json)) {
            emit message(Text::tr("That is not valid JSON, so “%1” stays as it was.").arg(m_entries[index].key));
        } else {
            edit([&](std::vector<Extra>& entries) { entries[index].json = json; });
        }
    }
    showEntries();
}

void DataEditor::edit(const std::function<void(std::vector<Extra>&)>& change)
{
    std::vector<Extra> entries = m_entries;
    change(entries);
    m_edited(withUserData(m_kept, entries));
}

void DataEditor::finishDraft(bool keep)
{
    if (!std::exchange(m_drafting, false)) {
        return;
    }
    const Extra entry{m_draft.name->text().trimmed().toStdString(), jsonOfField(m_draft.value->text())};
    keep = keep && !(entry.key.empty() && m_draft.value->text().isEmpty());
    for (DataField* field : {m_draft.name, m_draft.value}) {
        field->clearFocus();
        field->setText({});
    }
    m_draft.widget->hide();
    if (keep && isFreeName(entry.key)) {
        edit([&](std::vector<Extra>& entries) { entries.push_back(entry); });
    }
}

} // namespace graze::app
