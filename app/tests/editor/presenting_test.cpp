#include "document/stepper.h"
#include "drawing/render.h"
#include "drawing/text_size.h"
#include "editor_test.h"
#include "exports/film.h"
#include "window/appearance.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QDockWidget>
#include <QImageReader>
#include <QScreen>
#include <QSettings>

#include <gmock/gmock.h>

namespace graze::app {
namespace {

class Presenting : public EditorTest {
protected:
    void TearDown() override
    {
        EditorTest::TearDown();
        QSettings().clear();
        useTextSizeFor(nullptr);
    }

    [[nodiscard]] static QStringList openDocksOf(MainWindow& shown)
    {
        QStringList names;
        for (const QDockWidget* dock : shown.docks().all()) {
            if (!dock->isHidden()) {
                names << dock->objectName();
            }
        }
        return names;
    }

    void pressF11()
    {
        key(Qt::Key_F11);
        settle();
    }

    void chooseIn(const QString& list, const QString& words) const
    {
        auto* choices = widget<QComboBox>(list);
        QTest::keyClick(choices, Qt::Key_Home);
        for (int row = choices->findText(words, Qt::MatchContains); row > 0; --row) {
            QTest::keyClick(choices, Qt::Key_Down);
        }
    }
};

TEST_F(Presenting, WhatWasMeasuredWithTheLargeTextShrinksAgain)
{
    QSettings().setValue("presentingTextSize", 200);
    workspace().setShowsLab(true);
    settle();
    const int height = widget<QComboBox>("Algorithm")->height();
    pressF11();
    EXPECT_GT(widget<QComboBox>("Algorithm")->height(), height);
    pressF11();
    EXPECT_EQ(widget<QComboBox>("Algorithm")->height(), height);
}

TEST_F(Presenting, ShowsTheCanvasAndTheExplanationAloneAndPutsAllBack)
{
    QSettings().setValue("presentingTextSize", 150);
    window().resize(780, 560);
    key(Qt::Key_2, Qt::AltModifier);
    document().select({box});
    settle();
    const QRect place = window().geometry();
    const Camera before = camera();

    pressF11();
    EXPECT_TRUE(window().isFullScreen());
    EXPECT_EQ(openDocksOf(window()), QStringList{"why"});
    EXPECT_EQ(window().canvas().mapTo(&window(), QPoint()), QPoint());
    EXPECT_EQ(window().canvas().height(), window().height());
    EXPECT_EQ(textScale(), 1.5);
    key(Qt::Key_3);
    EXPECT_EQ(workspace().scene().settings.method, Method::Distance);
    key(Qt::Key_F6);
    key(Qt::Key_F5, Qt::ShiftModifier);
    workspace().setShowsLab(true);
    EXPECT_EQ(openDocksOf(window()), QStringList{"lab"});
    workspace().setShowsLab(false);
    EXPECT_EQ(openDocksOf(window()), QStringList{"why"});

    key(Qt::Key_R);
    key(Qt::Key_Escape);
    EXPECT_TRUE(window().isFullScreen()) << "the first Esc puts the tool away";
    key(Qt::Key_Escape);
    settle();
    EXPECT_EQ(window().geometry(), place);
    EXPECT_EQ(openDocksOf(window()), (QStringList{"sprites", "why", "properties"}));
    EXPECT_EQ(camera().size, before.size);
    EXPECT_EQ(camera().zoom, before.zoom);
    EXPECT_EQ(textScale(), 1);
    EXPECT_EQ(workspace().selection(), Selection{box});
}

TEST_F(Presenting, NoBandCoversTheCanvasWhereThereIsNothingToSay)
{
    click({120, 120});
    pressF11();
    EXPECT_TRUE(wordsOf(&window().canvas()).startsWith("Press F11"));
    key(Qt::Key_E);
    EXPECT_TRUE(wordsOf(&window().canvas()).isEmpty());
}

TEST_F(Presenting, QuittingInTheMiddleSavesTheUsualLayout)
{
    window().resize(780, 560);
    key(Qt::Key_2, Qt::AltModifier);
    settle();
    const QRect why = window().docks()[Dock::Why]->geometry();
    pressF11();
    window().close();
    Workspace other;
    MainWindow next(other);
    next.show();
    settle();
    EXPECT_FALSE(next.isFullScreen());
    EXPECT_EQ(next.docks()[Dock::Why]->geometry(), why);
    EXPECT_EQ(next.size(), QSize(780, 560));
    EXPECT_EQ(openDocksOf(next), (QStringList{"sprites", "why", "properties"}));
    EXPECT_TRUE(next.findChild<QWidget*>("toolBar")->isVisible());
}

TEST_F(Presenting, AWindowSavedOnALargerScreenReopensWithinThisOne)
{
    const QRect room = window().screen()->availableGeometry();
    window().setGeometry(room.center().x(), room.center().y(), room.width() + 300, room.height() + 200);
    settle();
    window().close();
    Workspace other;
    MainWindow next(other);
    next.show();
    EXPECT_TRUE(room.contains(next.frameGeometry()));
}

TEST_F(Presenting, TextSizeReachesPanelsAndLabelsAtOnceAndEveryLayoutFitsAtTheLargest)
{
    click({120, 120});
    const auto paperOnCanvas = [this] {
        const QImage shown = window().canvas().grab().toImage();
        int count = 0;
        for (int i = 0; i < shown.width() * shown.height(); ++i) {
            count += qRed(shown.pixel(i % shown.width(), i / shown.width())) >= 254 ? 1 : 0;
        }
        return count;
    };
    const int paper = paperOnCanvas();
    const int line = window().docks()[Dock::Why]->widget()->fontMetrics().height();
    const int width = window().docks()[Dock::Why]->width();
    trigger("textSize200");
    settle();
    EXPECT_NEAR(window().docks()[Dock::Why]->widget()->fontMetrics().height(), 2 * line, 2);
    EXPECT_NEAR(window().docks()[Dock::Why]->width(), 2 * width, 2);
    EXPECT_GT(paperOnCanvas(), 2.5 * paper);
    EXPECT_EQ(QSettings().value("textSize"), 200);

    for (int index = 0; index < std::ssize(window().docks().all()); ++index) {
        const auto dock = static_cast<Dock>(index);
        if (dock != Dock::Animations && dock != Dock::Move) {
            window().docks().open(dock);
            QApplication::processEvents();
            const QSize least = window().minimumSizeHint();
            EXPECT_EQ(least.boundedTo({1920, 1040}), least) << window().docks()[dock]->objectName().toStdString();
            window().docks().resetLayout();
        }
    }
}

TEST_F(Presenting, TheCopiedPictureIsWhatRenderDrawsOfTheSameView)
{
    drag({120, 120}, {290, 130});
    const auto expectAlike = [this](RenderOptions options) {
        key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        options.area = camera().visible();
        options.zoom = camera().zoom;
        options.scale = 2;
        const QImage copied = QApplication::clipboard()->image();
        EXPECT_TRUE(copied == renderImage(document().world(), options));
        EXPECT_FALSE(copied ==
                     renderImage(document().world(), {.area = options.area, .zoom = options.zoom, .scale = 2}));
    };
    expectAlike({.explained = {box, wall}});
    workspace().stepThroughPair();
    workspace().stepper().goTo(2);
    settle();
    expectAlike({.lab = workspace().stepper().input(), .step = 2});
}

TEST_F(Presenting, ExportsTheRunAsItWasSteered)
{
    load(R"("sprites": [{"name": "car", "asset": {"width": 40, "height": 40}, "x": 100, "y": 100, "color": "#ff0000",
        "motion": {"steer": [50, 50]}}])");
    workspace().player().step();
    workspace().player().setKeys({.right = true});
    workspace().player().step();
    workspace().player().step();
    settle();
    const auto exportAs = [this](const QString& format, const QString& last, const QString& name) {
        expectDialog([=, this](QDialog& dialog) {
            chooseIn("Format", format);
            EXPECT_THAT(wordsOf(&dialog).toStdString(), testing::HasSubstr(format == "GIF" ? "3 frames" : "4 frames"));
            typeInto(widget("Last"), "99999");
            dialog.accept();
            EXPECT_THAT(wordsOf(&dialog).toStdString(), testing::HasSubstr("limit is 3600"));
            typeInto(widget("Last"), last);
            QTest::keyClick(widget("Last"), Qt::Key_Return);
        });
        expectFileDialog(pathOf(name));
    };
    exportAs("GIF", "4", "run.gif");
    trigger("exportAnimation");
    QImageReader gif(pathOf("run.gif"));
    ASSERT_EQ(gif.imageCount(), 3);
    for (const double x : {120, 170, 220}) {
        EXPECT_EQ(gif.read().pixel(camera().toView(Vec2{x, 120}).toPoint()), 0xffff0000) << x;
    }

    exportAs("PNG", "2", "run.png");
    trigger("exportAnimation");
    exportAs("PNG", "1", "run.png");
    expectQuestion("3 frames", "Replace");
    trigger("exportAnimation");
    EXPECT_EQ(QDir(pathOf(".")).entryList({"run-*"}), (QStringList{"run-0001.png", "run-0002.png"}));
}

TEST(FilmLength, CountsTheRestOfAGifOnItsLastStep)
{
    EXPECT_EQ((Film{.subject = Film::Subject::Steps, .last = 3}.seconds()), 5.5);
    EXPECT_EQ((Film{.subject = Film::Subject::Steps, .format = Film::Format::Png, .last = 3}.seconds()), 4);
}

} // namespace
} // namespace graze::app
