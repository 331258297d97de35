#include "window/judge_menu.h"

#include "judge/judge_panel.h"
#include "window/view_menu.h"
#include "words/judge_text.h"

#include <QAction>
#include <QApplication>
#include <QDockWidget>

namespace graze::app {
namespace {

/// Puts the counterexample in the place of the window's scene.
class CaseOpener final : public QObject {
public:
    CaseOpener(MainWindow& window, JudgePanel& panel) : QObject(&panel), m_window(window), m_study(panel.study())
    {
        connect(&m_study, &CodeStudy::failed, this, [this] {
            // The same case again stays where the user has dragged it.
            const bool isOpen = showsOnlyMovedCase() && m_opened == caseScene();
            const bool isBusy =
                m_window.workspace().document().isBusy() || QApplication::activeModalWidget() != nullptr;
            if (!isOpen && !isBusy && hasNothingToLose()) {
                open();
            }
        });
        connect(&panel, &JudgePanel::caseRequested, this, [this] {
            if (hasNothingToLose() || m_window.files().mayLeave()) {
                open();
            }
        });
    }

private:
    [[nodiscard]] std::optional<Scene> caseScene() const
    {
        const judge::Counterexample* found = m_study.counterexample();
        return found != nullptr ? std::optional(judge::sceneOf(found->subject, firstFigure, secondFigure))
                                : std::nullopt;
    }

    /// The scene is the last case, which has no file, and at most its sprites have been moved.
    [[nodiscard]] bool showsOnlyMovedCase() const
    {
        const Scene& now = m_window.workspace().document().scene();
        if (!m_opened || now.sprites.size() != m_opened->sprites.size() || !m_window.files().origin().path.isEmpty()) {
            return false;
        }
        Scene moved = *m_opened;
        moved.settings.method = now.settings.method;
        for (std::size_t i = 0; i < moved.sprites.size(); ++i) {
            moved.sprites[i].position = now.sprites[i].position;
        }
        return moved == now;
    }

    [[nodiscard]] bool hasNothingToLose() const
    {
        return !m_window.workspace().document().isModified() || showsOnlyMovedCase();
    }

    void open()
    {
        if (std::optional<Scene> scene = caseScene()) {
            m_opened = scene;
            m_window.files().start(std::move(*scene), {.name = Text::tr("Test case")});
            m_window.canvas().navigator().fit(m_opened->settings.world.box(), 32);
        }
    }

    MainWindow& m_window;
    const CodeStudy& m_study;
    std::optional<Scene> m_opened;
};

} // namespace

void addJudgeAction(QMenu* menu, MainWindow& window)
{
    QDockWidget* dock = window.docks()[Dock::Judge];
    JudgePanel& panel = *static_cast<JudgePanel*>(dock->widget());
    new CaseOpener(window, panel);
    // It goes on in a window that is minimized while the user writes code, and in one that presents the map.
    QObject::connect(dock, &QDockWidget::visibilityChanged, &window.commands(), [&window, &panel, dock] {
        if (!dock->isHidden() || !window.docks().isPresenting()) {
            panel.study().setActive(!dock->isHidden());
        }
    });
    QObject::connect(addPanelAction(menu, window, "testMyCode", Dock::Judge).action(), &QAction::triggered, dock,
                     [&window, dock] {
                         if (!dock->isHidden()) {
                             window.docks().close(Dock::Note); // It takes the whole column.
                         }
                     });
}

} // namespace graze::app
