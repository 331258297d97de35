#include "editor_test.h"

#include "window/open_requests.h"

#include <QApplication>
#include <QDialog>
#include <QFileOpenEvent>

namespace graze::app {
namespace {

class OpeningFromTheSystem : public EditorTest {
protected:
    static void askFor(const QString& path)
    {
        QFileOpenEvent event(path);
        QApplication::sendEvent(qApp, &event);
    }

    [[nodiscard]] QString otherScene() const { return write("关卡 #1.graze", read(pathOf("scene.graze"))); }
};

TEST_F(OpeningFromTheSystem, TheFileThatStartsTheEditorIsItsFirst)
{
    OpenRequests requests(window());
    int opened = 0;
    QObject::connect(&window().files(), &SceneFiles::opened, &requests, [&opened] { ++opened; });
    requests.begin({});
    askFor(otherScene());
    settle();
    EXPECT_EQ(window().files().origin().path, pathOf("关卡 #1.graze"));
    EXPECT_EQ(opened, 1);
}

TEST_F(OpeningFromTheSystem, ASceneWaitsForADialogAndAsksAboutUnsavedWork)
{
    OpenRequests requests(window());
    drag({120, 120}, {160, 120});
    expectDialog([this](QDialog& dialog) {
        askFor(otherScene());
        settle();
        EXPECT_EQ(QApplication::activeModalWidget(), &dialog);
    });
    expectQuestion("Save the changes", "Don't Save");
    QDialog(&window()).exec();
    EXPECT_TRUE(QTest::qWaitFor([this] { return window().files().origin().path == pathOf("关卡 #1.graze"); }));
}

} // namespace
} // namespace graze::app
