#include "lesson/lesson_dialog.h"

#include "lesson/goal_fields.h"
#include "lesson/lesson_draft.h"
#include "widgets/localize.h"
#include "widgets/long_job.h"
#include "widgets/prompts.h"
#include "widgets/sizing.h"
#include "words/goal_text.h"
#include "words/language.h"
#include "words/wording.h"

#include <QApplication>
#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QTreeWidget>

#include <algorithm>

namespace graze::app {
namespace {

class LessonDialog final : public QDialog {
public:
    LessonDialog(QWidget* parent, const Scene& scene, int step)
        : QDialog(parent), m_draft(scene), m_original(m_draft.result())
    {
        m_tree->setAccessibleName(Text::tr("Steps"));
        m_tree->setHeaderHidden(true);
        m_tree->setRootIsDecorated(false);
        m_tree->setItemsExpandable(false);
        m_tabs->setAccessibleName(Text::tr("Language"));
        m_tabs->setExpanding(false);
        for (const Language& language : languages) {
            const int tab = m_tabs->addTab(QString::fromUtf8(language.name));
            if (currentLanguage() == QLatin1String(language.code)) {
                m_tabs->setCurrentIndex(tab);
            }
        }
        m_page->setFrameShape(QFrame::NoFrame);
        m_page->setWidgetResizable(true);
        m_page->setFocusPolicy(Qt::NoFocus);

        auto* body = new QWidget;
        auto* grid = new QGridLayout(body);
        grid->setContentsMargins({});
        grid->addWidget(m_tree, 0, 0, 2, 1);
        grid->addLayout(makeButtons(), 2, 0);
        grid->addWidget(m_tabs, 0, 1);
        grid->addWidget(m_page, 1, 1, 2, 1);
        grid->setRowStretch(1, 1);
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(1, 2);
        frameDialog(*this, Text::tr("Edit Lesson"), body);
        resizeDialog(*this, {900, 560});

        connect(m_tabs, &QTabBar::currentChanged, this, [this] { makePage(); });
        connect(m_tree, &QTreeWidget::currentItemChanged, this, [this] { makePage(); });
        listParts(m_draft.steps().empty() ? LessonPart() : LessonPart{step});
    }

    [[nodiscard]] SceneSettings settings() const { return m_draft.result(); }

    void accept() override
    {
        using Found = Result<std::optional<LessonDraft::Fault>>;
        const Found found = runWithProgress(this, Text::tr("Checking the goals…"), [this](const Job& job) {
            const std::optional<LessonDraft::Fault> fault = m_draft.fault(job);
            stopIfCancelled(job);
            return fault ? Found(fault) : validate(m_draft.result()).map([&] { return Found::value_type(); });
        });
        if (!found) {
            showProblem(this, Text::tr("The lesson cannot be kept like this."), found.error());
        } else if (*found) {
            listParts((*found)->part);
            tell(this, Text::tr("This goal cannot be checked yet."), Text::literal((*found)->words));
        } else {
            QDialog::accept();
        }
    }

    void reject() override
    {
        const std::size_t answer = settings() == m_original
                                       ? 1
                                       : ask(this, Text::tr("Keep the changes to the lesson?"), {},
                                             {Text::tr("&Keep"), Text::tr("&Discard"), Text::tr("Cancel")});
        if (answer == 0) {
            accept();
        } else if (answer == 1) {
            QDialog::reject();
        }
    }

private:
    QLayout* makeButtons()
    {
        const auto button = [this](const Text& name, const std::function<LessonPart(LessonPart)>& change) {
            return makeButton(name, [this, change] {
                const LessonPart part = current();
                dropPage();
                listParts(change(part));
            });
        };
        m_partButtons = {button(Text::tr("Up"), [this](LessonPart part) { return m_draft.move(part, -1); }),
                         button(Text::tr("Down"), [this](LessonPart part) { return m_draft.move(part, 1); }),
                         button(Text::tr("Remove"), [this](LessonPart part) { return m_draft.remove(part); })};
        auto* grid = new QGridLayout;
        grid->addWidget(button(Text::tr("Add Step"), [this](LessonPart part) { return m_draft.addStep(part); }), 0, 0,
                        1, 3);
        grid->addWidget(button(Text::tr("Add Goal"), [this](LessonPart part) { return m_draft.addGoal(part); }), 0, 3,
                        1, 3);
        for (int i = 0; i < m_partButtons.size(); ++i) {
            grid->addWidget(m_partButtons[i], 1, 2 * i, 1, 2);
        }
        return grid;
    }

    [[nodiscard]] LessonPart current() const
    {
        const auto item = std::ranges::find(m_items, m_tree->currentItem(), &Item::first);
        return item == m_items.end() ? LessonPart() : item->second;
    }

    void listParts(LessonPart chosen)
    {
        {
            const QSignalBlocker quiet(m_tree);
            m_items.clear();
            m_tree->clear();
            m_items.emplace_back(new QTreeWidgetItem(m_tree), LessonPart());
            for (int step = 0; step < std::ssize(m_draft.steps()); ++step) {
                QTreeWidgetItem* parent = m_items.emplace_back(new QTreeWidgetItem(m_tree), LessonPart{step}).first;
                for (int goal = 0; goal < std::ssize(m_draft.steps()[step].goals); ++goal) {
                    m_items.emplace_back(new QTreeWidgetItem(parent), LessonPart{step, goal});
                }
            }
            m_tree->expandAll();
            m_tree->setCurrentItem(std::ranges::find(m_items, chosen, &Item::second)->first);
        }
        makePage();
    }

    void nameParts()
    {
        for (const auto& [item, part] : m_items) {
            item->setSizeHint(0, {0, fontMetrics().height() * 3 / 2});
            if (part.step < 0) {
                item->setText(0, Text::tr("Title, note and names"));
                continue;
            }
            const LessonStep& step = m_draft.steps()[part.step];
            const QString words = part.goal < 0 ? Text::tr("Step %1", "of a lesson").arg(part.step + 1).now() + "  " +
                                                      inCurrentLanguage(step.text)
                                                : "○ " + goalText(step.goals[part.goal], m_draft.startAt(part.step));
            item->setText(0, words.section(u'\n', 0, 0).remove(QStringLiteral("**")));
        }
    }

    /// Its fields must not write again, since what they point to is about to move.
    void dropPage()
    {
        if (QWidget* old = m_page->takeWidget()) {
            for (QObject* field : old->findChildren<QObject*>()) {
                field->disconnect(old);
            }
            old->setParent(this);
            old->deleteLater();
        }
    }

    void makePage()
    {
        const QWidget* focus = QApplication::focusWidget();
        const QString focused = focus != nullptr && m_page->isAncestorOf(focus) ? focus->accessibleName() : QString();
        dropPage();
        const LessonPart part = current();
        auto* form = new LessonForm(m_draft.scene(), languages.at(m_tabs->currentIndex()).code);
        if (part.step < 0) {
            addLessonFields(*form);
        } else if (part.goal < 0) {
            addStepFields(*form, part.step);
        } else {
            addGoalFields(*form, m_draft.steps()[part.step].goals[part.goal], m_draft.startAt(part.step));
        }
        connect(form, &LessonForm::edited, this, [this] { nameParts(); });
        connect(
            form, &LessonForm::outdated, this, [this] { makePage(); }, Qt::QueuedConnection);
        m_page->setWidget(form);
        for (QWidget* field : form->findChildren<QWidget*>()) {
            if (!focused.isEmpty() && field->accessibleName() == focused) {
                field->setFocus();
            }
        }
        for (QPushButton* button : m_partButtons) {
            button->setEnabled(part.step >= 0);
        }
        nameParts();
    }

    static void addLabFields(LessonForm& form, LabSettings& lab)
    {
        form.sprites(Text::tr("Pinned pair"), lab.pair, Text::tr("None"), Text::tr("Not chosen"));
        form.algorithm(Text::tr("In the Lab"), lab.algorithm, Text::tr("None"));
    }

    void addLessonFields(LessonForm& form)
    {
        constexpr std::size_t mostNamed = 100;
        Scene& scene = m_draft.scene();
        form.text(Text::tr("Title"), scene.settings.title);
        form.text(Text::tr("Note"), scene.settings.note, LessonForm::Lines::Many, Text::tr("Shown above every step"));
        form.remark(Text::tr("Texts take **bold**, *italic*, `code`, and lines that start with # or -."));
        addLabFields(form, scene.settings.lab);
        form.remark(Text::tr("What the sprites are called in this language:"));
        for (std::size_t id = 0; id < std::min(scene.sprites.size(), mostNamed); ++id) {
            const QString name = QString::fromStdString(scene.sprites[id].name);
            form.text(Text::literal(name), scene.settings.spriteNames[scene.sprites[id].name], LessonForm::Lines::One,
                      name);
        }
    }

    void addStepFields(LessonForm& form, int index)
    {
        LessonStep& step = m_draft.steps()[index];
        SceneSetup& start = step.start;
        form.text(Text::tr("Text"), step.text, LessonForm::Lines::Many, Text::tr("What to try, and what to notice"));
        form.text(Text::tr("Hint"), step.hint, LessonForm::Lines::Few);
        form.method(Text::tr("Method"), start.method, Text::tr("As it was"));
        form.choice(Text::tr("Pair and Lab"), {Text::tr("As it was"), Text::tr("The step's own")}, start.lab ? 1 : 0,
                    [this, &start, index](int own) {
                        start.lab = own == 1 ? std::optional(m_draft.startAt(index).lab) : std::nullopt;
                    });
        if (start.lab) {
            addLabFields(form, *start.lab);
        }
        QStringList arrangements{Text::tr("As the student left them")};
        if (!start.sprites.empty()) {
            arrangements << Text::tr("%n sprite(s) arranged anew", nullptr, std::ssize(start.sprites));
        }
        form.choice(Text::tr("Sprites"), arrangements, arrangements.size() - 1,
                    [&start](int) { start.sprites.clear(); });
        form.remark(Text::tr("To arrange them for this step, try the lesson, move them, and choose Tools > Teach > "
                             "Start This Step Like This."));
    }

    using Item = std::pair<QTreeWidgetItem*, LessonPart>;

    LessonDraft m_draft;
    SceneSettings m_original;
    QTreeWidget* m_tree = new QTreeWidget;
    QTabBar* m_tabs = new QTabBar;
    QScrollArea* m_page = new QScrollArea;
    QList<QPushButton*> m_partButtons; ///< Those that need a step or a goal.
    std::vector<Item> m_items;
};

} // namespace

std::optional<SceneSettings> askForLesson(QWidget* parent, const Scene& scene, int step)
{
    LessonDialog dialog(parent, scene, step);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.settings()) : std::nullopt;
}

} // namespace graze::app
