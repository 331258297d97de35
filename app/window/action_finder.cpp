#include "window/action_finder.h"

#include "widgets/localize.h"
#include "widgets/sizing.h"
#include "window/action_search.h"
#include "window/main_window.h"

#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace graze::app {
namespace {

class ActionFinder final : public QDialog {
public:
    ActionFinder(QWidget* parent, std::vector<FoundAction> all)
        : QDialog(parent), m_all(std::move(all)), m_query(new QLineEdit), m_list(new QTreeWidget), m_remark(makeLabel())
    {
        setWindowTitle(Text::tr("Find Action"));
        m_query->setAccessibleName(windowTitle());
        m_query->setPlaceholderText(Text::tr("Type the name of an action, a panel or a lesson"));
        m_query->setTextMargins(4, 4, 4, 4);
        m_list->setAccessibleName(Text::tr("Actions"));
        m_list->setColumnCount(3);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_remark->setForegroundRole(QPalette::PlaceholderText);
        m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_query);
        column->addWidget(m_list, 1);
        column->addWidget(m_remark);
        resizeDialog(*this, {660, 420});

        connect(m_query, &QLineEdit::textChanged, this, [this] { list(); });
        connect(m_query, &QLineEdit::returnPressed, this, [this] { choose(); });
        connect(m_list, &QTreeWidget::itemClicked, this, [this] { choose(); });
        connect(m_list, &QTreeWidget::currentItemChanged, this, [this] { remark(); });
        list();
        m_query->setFocus();
    }

    [[nodiscard]] const FoundAction* current() const
    {
        const int row = m_list->currentIndex().row();
        return row >= 0 && row < std::ssize(m_listed) ? m_listed[row] : nullptr;
    }

protected:
    /// Of the keys that the field has no use for.
    void keyPressEvent(QKeyEvent* event) override
    {
        const int key = event->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
            static_cast<QObject*>(m_list)->event(event);
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    void list()
    {
        m_list->clear();
        m_listed = matchingActions(m_all, m_query->text());
        const QBrush quiet = palette().placeholderText();
        const QBrush gray = palette().brush(QPalette::Disabled, QPalette::Text);
        for (const FoundAction* action : m_listed) {
            auto* item = new QTreeWidgetItem(
                m_list, {action->name + (action->isOn ? "  ✓" : ""), action->place + "    ", action->keys});
            const bool canRun = action->state != FoundAction::State::Unavailable;
            item->setForeground(0, canRun ? palette().text() : gray);
            item->setForeground(1, canRun ? quiet : gray);
            item->setForeground(2, canRun ? quiet : gray);
            item->setSizeHint(0, {0, fontMetrics().height() + scaled(8)});
            item->setData(0, Qt::AccessibleDescriptionRole, action->remark);
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
        remark();
    }

    [[nodiscard]] bool canRunCurrent() const
    {
        return current() != nullptr && current()->state != FoundAction::State::Unavailable;
    }

    void remark()
    {
        QPalette colors = palette();
        colors.setBrush(QPalette::Highlight,
                        canRunCurrent() ? colors.highlight() : colors.brush(QPalette::Disabled, QPalette::Text));
        m_list->setPalette(colors);
        if (const FoundAction* action = current()) {
            m_remark->setText(action->remark.isEmpty() ? Text::tr("Up, Down: choose. Enter: run. Esc: close.").now()
                                                       : action->remark);
        } else {
            m_remark->setText(Text::tr("Nothing has that name."));
        }
    }

    void choose()
    {
        if (canRunCurrent()) {
            accept();
        }
    }

    std::vector<FoundAction> m_all;
    std::vector<const FoundAction*> m_listed;
    QLineEdit* m_query;
    QTreeWidget* m_list;
    QLabel* m_remark;
};

} // namespace

void findAndRunAction(MainWindow& window)
{
    ActionFinder finder(&window, findableActions(window));
    if (finder.exec() == QDialog::Accepted) {
        finder.current()->run();
    }
}

} // namespace graze::app
