#pragma once

#include "window/main_window.h"

#include <QTemporaryDir>
#include <QTest>

#include <gtest/gtest.h>

#include <deque>
#include <ostream>

class QAbstractItemView;

namespace graze::app {

inline void PrintTo(Vec2 point, std::ostream* out)
{
    *out << '(' << point.x << ", " << point.y << ')';
}

/// A real main window, worked with the events that a window system sends. Points are in the world.
///
/// It starts with a 40 × 40 "box" at (100, 100), an 80 × 40 "wall" at (300, 100) and a "ball" of radius 20 at
/// (100, 300), at 100% zoom.
class EditorTest : public testing::Test {
protected:
    static constexpr SpriteId box = 0;
    static constexpr SpriteId wall = 1;
    static constexpr SpriteId ball = 2;

    void SetUp() override;
    void TearDown() override;

    /// Opens a scene with these further members of the top-level object.
    void load(const QString& members);
    /// Opens a scene whose one asset "hero" has four 32 × 32 frames, with two sprites of it at five times the size.
    void loadHeroes();
    [[nodiscard]] QString write(const QString& name, const QByteArray& bytes) const;
    [[nodiscard]] static QByteArray read(const QString& path);
    /// A row of black discs, one to each 32 × 32 cell.
    [[nodiscard]] QString writeDiscs(const QString& name, int count) const;

    void press(Vec2 point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void move(Vec2 point, Qt::KeyboardModifiers modifiers = {});
    void release(Vec2 point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(Vec2 point, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(Vec2 point);
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {});
    void key(Qt::Key code, Qt::KeyboardModifiers modifiers = {});
    void drop(const QMimeData& mime, Vec2 point);
    void trigger(const char* action);

    static void clickOn(QWidget* widget, std::optional<QPoint> point = {});
    static void clickCell(QAbstractItemView* view, int row, int column);
    /// Replaces the field's text without entering it.
    static void typeInto(QWidget* field, const QString& text);
    /// Lets the panels catch up.
    static void settle() { QTest::qWait(45); }
    /// The visible widget with this accessible name or button text, in the dialog if one is open.
    [[nodiscard]] QWidget* widget(const QString& name) const;
    template <class Widget>
    [[nodiscard]] Widget* widget(const QString& name) const
    {
        return static_cast<Widget*>(widget(name));
    }
    /// The words of all labels in view.
    [[nodiscard]] static QString wordsOf(const QWidget* area);

    /// Works the next dialog that opens. One that nobody expects fails the test.
    void expectDialog(std::function<void(QDialog&)> work) { m_dialogs.push_back(std::move(work)); }
    void expectQuestion(const QString& words, const QString& answer);
    void expectFileDialog(const QString& path);

    [[nodiscard]] Workspace& workspace() const { return *m_workspace; }
    [[nodiscard]] MainWindow& window() const { return *m_window; }
    [[nodiscard]] Document& document() const { return m_workspace->document(); }
    [[nodiscard]] const Sprite& sprite(SpriteId id) const { return document().sprite(id); }
    [[nodiscard]] Shape collider(SpriteId id, int index) const;
    [[nodiscard]] const Camera& camera() const { return m_window->canvas().camera(); }
    [[nodiscard]] int steps() const { return document().history().index(); }
    [[nodiscard]] std::string bytes() const;
    [[nodiscard]] QString pathOf(const QString& name) const { return m_folder.filePath(name); }

private:
    void send(QTest::MouseAction action, Qt::MouseButton button, Qt::KeyboardModifiers modifiers, Vec2 point);

    QTemporaryDir m_folder;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<MainWindow> m_window;
    std::deque<std::function<void(QDialog&)>> m_dialogs;
    QTimer m_dialogWatch;
};

} // namespace graze::app
