#include "window/list_menus.h"

#include "panels/contact_sheet.h"
#include "widgets/filter_field.h"

#include <QDockWidget>

namespace graze::app {

void addFilterAction(QMenu* menu, MainWindow& window)
{
    const auto start = [&window] {
        FilterField* filter = nearestFilter(window);
        if (filter == nullptr) {
            const Dock list = window.workspace().editsColliders() ? Dock::Sheet : Dock::Sprites;
            window.docks().open(list);
            filter = window.docks()[list]->findChild<FilterField*>();
        }
        filter->start();
    };
    window.commands().add(menu, "filter", Text::tr("Filter the List"), start).keys({Qt::CTRL | Qt::Key_F});
}

void addContactSheetAction(QMenu* menu, MainWindow& window)
{
    const auto open = [&window] {
        window.canvas().keepWorldInView();
        window.docks().open(Dock::Sheet);
    };
    window.commands().add(menu, "contactSheet", Text::tr("Contact Sheet"), open).keys({Qt::Key_F9});
    QObject::connect(window.docks()[Dock::Sheet]->findChild<ContactSheet*>(), &ContactSheet::worthALook, &window, open,
                     Qt::QueuedConnection);
}

} // namespace graze::app
