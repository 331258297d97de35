#include "editor_test.h"

#include "widgets/localize.h"

#include <graze/files.h>

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QSettings>

namespace graze::app {

void EditorTest::SetUp()
{
    QSettings().clear();
    m_workspace = std::make_unique<Workspace>();
    m_window = std::make_unique<MainWindow>(*m_workspace);
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1366, 740);
    m_window->show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(m_window.get()));
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || dialog->objectName() == "progress") {
            return;
        }
        EXPECT_TRUE(QTest::qWaitForWindowActive(dialog));
        if (m_dialogs.empty()) {
            ADD_FAILURE() << "Unexpected dialog: " << wordsOf(dialog).toStdString();
        } else {
            const auto work = m_dialogs.front();
            m_dialogs.pop_front();
            work(*dialog);
        }
        if (dialog->isVisible()) {
            dialog->reject();
        }
        m_window->activateWindow();
    });
    m_dialogWatch.start(5);
    load(R"("sprites": [{"name": "box", "asset": {"width": 40, "height": 40}, "x": 100, "y": 100},
        {"name": "wall", "asset": {"width": 80, "height": 40}, "x": 300, "y": 100},
        {"name": "ball", "asset": {"width": 40, "height": 40, "colliders": [{"type": "circle"}]}, "x": 100, "y": 300}])");
}

void EditorTest::TearDown()
{
    EXPECT_TRUE(m_dialogs.empty()) << "A dialog that was expected never opened.";
    m_window.reset();
    m_workspace.reset();
    switchLanguage(QStringLiteral("en"));
}

void EditorTest::load(const QString& members)
{
    const QString text =
        R"({"format": "graze-scene", "version": 1, "world": {"width": 600, "height": 400}, )" + members + '}';
    ASSERT_TRUE(window().files().open(write("scene.graze", text.toUtf8())));
    window().canvas().navigator().zoomTo(1);
    document().select({});
}

void EditorTest::loadHeroes()
{
    load(QString(R"("assets": {"hero": {"image": "%1", "width": 32, "height": 32, "frames": 4}}, "sprites": [
        {"name": "left", "asset": "hero", "x": 100, "y": 100, "scale": 5},
        {"name": "right", "asset": "hero", "x": 400, "y": 100, "scale": 5, "flip_x": true}])")
             .arg(writeDiscs("hero.png", 4)));
}

QString EditorTest::write(const QString& name, const QByteArray& bytes) const
{
    QFile file(pathOf(name));
    EXPECT_TRUE(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    return file.fileName();
}

QByteArray EditorTest::read(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString EditorTest::writeDiscs(const QString& name, int count) const
{
    QImage image(32 * count, 32, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    for (int frame = 0; frame < count; ++frame) {
        painter.drawEllipse(QPointF(32 * frame + 16, 16), 12, 12);
    }
    painter.end();
    EXPECT_TRUE(image.save(pathOf(name)));
    return pathOf(name);
}

void EditorTest::send(QTest::MouseAction action, Qt::MouseButton button, Qt::KeyboardModifiers modifiers, Vec2 point)
{
    const QPoint at = window().canvas().viewport()->mapTo(&window(), camera().toView(point).toPoint());
    QTest::mouseEvent(action, window().windowHandle(), button, modifiers, at);
}

void EditorTest::press(Vec2 point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    send(QTest::MousePress, button, modifiers, point);
}

void EditorTest::move(Vec2 point, Qt::KeyboardModifiers modifiers)
{
    send(QTest::MouseMove, Qt::NoButton, modifiers, point);
}

void EditorTest::release(Vec2 point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    send(QTest::MouseRelease, button, modifiers, point);
}

void EditorTest::click(Vec2 point, Qt::KeyboardModifiers modifiers)
{
    send(QTest::MouseClick, Qt::LeftButton, modifiers, point);
}

void EditorTest::doubleClick(Vec2 point)
{
    send(QTest::MouseDClick, Qt::LeftButton, {}, point);
}

void EditorTest::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers)
{
    press(from, modifiers);
    move((from + to) / 2, modifiers);
    move(to, modifiers);
    release(to, modifiers);
}

void EditorTest::key(Qt::Key code, Qt::KeyboardModifiers modifiers)
{
    // With no window manager, nothing gives the focus back after a dialog or a tooltip.
    if (QGuiApplication::focusWindow() != window().windowHandle()) {
        window().activateWindow();
        if (!QTest::qWaitForWindowActive(&window())) {
            throw std::runtime_error("The window lost the focus.");
        }
    }
    QTest::keyClick(window().windowHandle(), code, modifiers);
}

void EditorTest::drop(const QMimeData& mime, Vec2 point)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    const QPointF entry = camera().toView(point);
#else
    const QPoint entry = camera().toView(point).toPoint();
#endif
    QDragEnterEvent enter(entry, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QDropEvent dropped(camera().toView(point), Qt::CopyAction, &mime, Qt::LeftButton, {});
    QApplication::sendEvent(window().canvas().viewport(), &enter);
    QApplication::sendEvent(window().canvas().viewport(), &dropped);
    settle();
}

void EditorTest::trigger(const char* action)
{
    window().commands()[action]->trigger();
}

void EditorTest::clickOn(QWidget* widget, std::optional<QPoint> point)
{
    QTest::mouseClick(widget, Qt::LeftButton, {},
                      point.value_or(QPoint(std::min(widget->width() / 2, 12), widget->height() / 2)));
}

void EditorTest::clickCell(QAbstractItemView* view, int row, int column)
{
    clickOn(view->viewport(), view->visualRect(view->model()->index(row, column)).center());
}

void EditorTest::typeInto(QWidget* field, const QString& text)
{
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    for (const QChar letter : text) {
        QTest::sendKeyEvent(QTest::Click, field, Qt::Key_unknown, letter, {});
    }
}

QWidget* EditorTest::widget(const QString& name) const
{
    settle();
    const QWidget* area = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &window();
    for (QWidget* child : area->findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(child);
        if (child->isVisible() &&
            (child->accessibleName() == name || (button != nullptr && button->text().remove('&') == name))) {
            return child;
        }
    }
    throw std::runtime_error("No widget is called " + name.toStdString());
}

QString EditorTest::wordsOf(const QWidget* area)
{
    settle();
    QString words;
    for (const QLabel* label : area->findChildren<QLabel*>()) {
        words += label->isVisible() ? label->text() + '\n' : QString();
    }
    return words;
}

void EditorTest::expectQuestion(const QString& words, const QString& answer)
{
    expectDialog([=, this](QDialog& dialog) {
        EXPECT_TRUE(wordsOf(&dialog).contains(words)) << wordsOf(&dialog).toStdString();
        clickOn(widget(answer));
    });
}

void EditorTest::expectFileDialog(const QString& path)
{
    expectDialog([=](QDialog& dialog) {
        ASSERT_NE(qobject_cast<QFileDialog*>(&dialog), nullptr);
        dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        // The watch cannot see a question that opens while it works a dialog.
        QTimer::singleShot(0, &dialog, [&dialog] {
            if (auto* question = dialog.findChild<QDialog*>()) {
                ADD_FAILURE() << "Unexpected dialog: " << wordsOf(question).toStdString();
                question->reject();
            }
        });
        dialog.accept();
    });
}

Shape EditorTest::collider(SpriteId id, int index) const
{
    return sprite(id).asset->collidersOrDefault().at(index).shape(sprite(id).asset->frameSize());
}

std::string EditorTest::bytes() const
{
    return sceneText(document().scene(), m_folder.path().toStdString());
}

} // namespace graze::app
