#include "window/present_menus.h"

#include "dialogs/film_dialog.h"
#include "drawing/text_size.h"
#include "window/appearance.h"

#include <QMenu>

namespace graze::app {

void addFilmAction(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    const auto exportFilm = [&] {
        askAndExportFilm(&window, workspace, window.canvas(), window.files().suggestedPath());
    };
    actions.add(menu, "exportAnimation", Text::tr("Export Ani&mation…"), exportFilm).in(sceneLayouts());
}

void addPresentAction(QMenu* menu, MainWindow& window)
{
    Actions& actions = window.commands();
    Presentation& presentation = window.presentation();
    actions.add(menu, "present", Text::tr("&Present"), [&] { presentation.setOn(!presentation.isOn()); })
        .keys({Qt::Key_F11})
        .checkedWhen([&] { return presentation.isOn(); });
}

void fillTextSizeMenu(QMenu* menu, MainWindow& window)
{
    for (const int percent : textSizes) {
        const auto choose = [&window, percent] {
            window.canvas().keepWorldInView();
            chooseTextSize(percent);
        };
        window.commands()
            .add(menu, ("textSize" + std::to_string(percent)).c_str(), Text::literal(QString::number(percent) + u'%'),
                 choose)
            .checkedWhen([percent] { return scaled(100) == percent; });
    }
}

} // namespace graze::app
