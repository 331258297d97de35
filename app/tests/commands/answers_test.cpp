#include "tests/commands/sample_files.h"

#include <QXmlStreamReader>

namespace graze::app {
namespace {

using testing::HasSubstr;
using Check = SampleFiles;
using RunTicks = SampleFiles;
using AuditPair = SampleFiles;
using FitArt = SampleFiles;
using Convert = SampleFiles;
using Render = SampleFiles;

TEST_F(Check, WritesTheContactsAsJson)
{
    EXPECT_EQ(succeeds("check row.graze --json").out, R"({"method": "shape", "contacts": [
  {"a": "飞船", "b": "=1+1", "hit": true, "center_distance": 7.5, "area": 25, "a_collider": 0, "b_collider": 0, )"
                                                      R"("depth": 2.5, "gap": 0, "normal": [1, 0]}
]}
)");
    EXPECT_TRUE(succeeds("check row.graze --json --method span").json("contacts")[0]["area"].isNull());
    EXPECT_EQ(succeeds("check row.graze --json --method BOX").json("contacts")[0]["area"].toInt(), 30);
    const QJsonValue near = succeeds("check row.graze --json --margin 3").json("contacts")[1];
    EXPECT_EQ(near["hit"], QJsonValue(false));
    EXPECT_EQ(near["gap"].toDouble(), 3);
}

TEST_F(Check, LinesUpChineseNames)
{
    EXPECT_EQ(succeeds("check row.graze --margin 3").out,
              "Sprite A  Sprite B  Center distance   Area  Depth  Colliders   Gap  State\n"
              "飞船      =1+1                 7.50  25.00   2.50       0, 0  0.00  Overlapping\n"
              "=1+1      far                 13.00   0.00   0.00       0, 0  3.00  Apart\n"
              "Exact shapes: 1 hit.\n"
              "1 more pair within the margin.\n");
}

TEST_F(Check, NamesStayText)
{
    writeScene("odd.graze", R"("assets": {"t": {"width": 1, "height": 1}},
        "sprites": [{"name": "a\n\u001b[2J", "asset": "t"}, {"name": "\"%1\\", "asset": "t"}])");
    EXPECT_THAT(succeeds("check odd.graze --explain").out, HasSubstr(R"(“a\x0a\x1b[2J” and “"%1\”)"));
    EXPECT_EQ(succeeds("check odd.graze --json").json("contacts")[0]["b"].toString(), "\"%1\\");
}

TEST_F(Check, FailsOnlyOnAHit)
{
    EXPECT_EQ(graze("check row.graze --fail-on-hit").status, 1);
    EXPECT_EQ(graze("check drive.graze --fail-on-hit --margin 50").status, 0);
    EXPECT_EQ(graze("check row.graze far 飞船 --fail-on-hit").status, 0);
}

TEST_F(Check, ExplainsHitsAndNamedPairs)
{
    const std::string hit = succeeds("check art.graze --method distance --explain").out;
    EXPECT_THAT(hit, HasSubstr("center distance 15.0 < radius 10.0 + radius 10.0  <- decides"));
    EXPECT_THAT(hit, HasSubstr("False hit"));
    EXPECT_THAT(succeeds("check row.graze far 飞船 --method distance --explain").out,
                HasSubstr("20.5 ≥ radius 5.0 + radius 5.0"));
    const QJsonValue explanation = succeeds("check art.graze --explain --json").json("explanations")[0];
    EXPECT_EQ(explanation["verdicts"][1]["judgment"].toString(), "false_hit");
}

TEST_F(Check, RefusesAMissingImageOnlyWhereItIsNeeded)
{
    writeScene("lost.graze", R"("sprites": [{"name": "a", "asset": {"image": "gone.png", "width": 4, "height": 4}}])");
    EXPECT_THAT(succeeds("check lost.graze").err, HasSubstr("warning"));
    expectRefusal("check lost.graze --method pixel --json", {"gone.png"});
    QFile::remove(path("block.png"));
    expectRefusal("check art.graze", {"block.png"});
    succeeds("convert art.graze copy.graze");
    succeeds("render art.graze placeholder.png");
}

TEST_F(Check, StreamsALongAnswerWhole)
{
    QByteArrayList sprites;
    for (int i = 0; i < 200; ++i) {
        sprites << R"({"asset": "t", "name": "s)" + QByteArray::number(i) + "\"}";
    }
    writeScene("pile.graze", R"("assets": {"t": {"width": 1, "height": 1}}, "sprites": [)" + sprites.join(',') + "]");
    constexpr int pairs = 200 * 199 / 2;
    EXPECT_EQ(succeeds("check pile.graze --json").json("contacts").toArray().size(), pairs);
    EXPECT_EQ(std::ranges::count(succeeds("check pile.graze").out, '\n'), pairs + 2);
}

TEST_F(RunTicks, ListsEventsAndFinalPlaces)
{
    const Outcome outcome = succeeds("run drive.graze --ticks 20 --json -o events.csv");
    EXPECT_EQ(outcome.json("ticks").toInt(), 20);
    EXPECT_EQ(outcome.json("events")[0]["tick"].toInt(), 6);
    EXPECT_EQ(outcome.json("events")[1]["event"].toString(), "end");
    EXPECT_EQ(outcome.json("sprites")[0]["x"].toInt(), 40);
    EXPECT_EQ(read("events.csv"),
              "\xef\xbb\xbftick,event,a,b,center_distance,angle,pixels_hit,time,a_frame,b_frame,layers\r\n"
              "6,begin,\"car\",\"wall\",8,0,true,,0,0,\"default × default\"\r\n"
              "15,end,\"car\",\"wall\",,,,,,,\r\n");
    EXPECT_EQ(outcome.json("sprites")[0]["vx"].toInt(), 2);
    EXPECT_THAT(succeeds("run drive.graze --ticks 1 -o events.csv").out, HasSubstr("Wrote events.csv\n"));
    EXPECT_EQ(graze("run drive.graze --ticks 6 --fail-on-hit").status, 1);
    EXPECT_EQ(graze("run drive.graze --ticks 5 --fail-on-hit").status, 0);
}

TEST_F(RunTicks, HoldsKeysOverWholeRanges)
{
    const Outcome outcome = succeeds("run drive.graze --ticks 20 --json --hold S:1-4 --hold w:7");
    EXPECT_EQ(outcome.json("events"), QJsonValue(QJsonArray()));
    EXPECT_EQ(outcome.json("sprites")[0]["y"].toInt(), 15);
}

TEST_F(AuditPair, CountsEveryPosition)
{
    // The frames hit within 19 px on each axis, and the art within 9.
    const Outcome outcome = succeeds("audit art.graze a b --method box --json -o map.png");
    EXPECT_EQ(outcome.json("true_hits").toInt(), 19 * 19);
    EXPECT_EQ(outcome.json("false_hits").toInt(), 39 * 39 - 19 * 19);
    EXPECT_DOUBLE_EQ(outcome.json("early").toDouble(), std::hypot(10, 10));
    const QImage map(path("map.png"));
    const QPoint origin(outcome.json("map_origin")[0].toInt(), outcome.json("map_origin")[1].toInt());
    EXPECT_EQ(map.pixel(QPoint(9, 9) - origin), map.pixel(-origin));
    EXPECT_NE(map.pixel(QPoint(10, 9) - origin), map.pixel(-origin));
    EXPECT_THAT(succeeds("audit art.graze a a").out, HasSubstr("Hits up to 14.1 px too early."));
}

TEST_F(AuditPair, FailsOverAToleranceAndRecommends)
{
    EXPECT_EQ(graze("audit art.graze a b --fail-over 14").status, 1);
    EXPECT_EQ(graze("audit art.graze a b --fail-over 15").status, 0);
    EXPECT_EQ(succeeds("audit art.graze a b --recommend 15 --json").json("recommended").toString(), "box");
    EXPECT_EQ(succeeds("audit art.graze a b --recommend 0.5 --json").json("recommended").toString(), "rect");
}

TEST_F(FitArt, WritesCollidersThatAScenePassesItsAuditWith)
{
    const QJsonValue fit = succeeds("fit block.png --shape rect --json").json("fits")[0];
    EXPECT_EQ(fit["image"].toString(), "block.png");
    EXPECT_NEAR(fit["colliders"][0]["x"].toDouble(), 5, 0.1);
    EXPECT_NEAR(fit["colliders"][0]["width"].toDouble(), 10, 0.1);
    EXPECT_LT(fit["error"].toDouble(1), 0.25);

    succeeds("fit block.png --shape rect -o new.graze");
    succeeds("audit new.graze block block --fail-over 1.5");
    succeeds("fit art.graze --shape rect -o art.graze");
    succeeds("audit art.graze a b --fail-over 1.5");
    succeeds("fit block.png block.png -o both.tsx");
    EXPECT_THAT(read("both.tsx"), HasSubstr(R"(tilecount="2")"));
}

TEST_F(FitArt, CutsSheetsAndNotesEmptyFrames)
{
    writeBlocks("sheet.png", {37, 13}, {{3, 3, 4, 4}, {27, 3, 8, 4}}, qRgb(255, 0, 255));
    const QString line = "fit sheet.png --frame 10x10 --margin 2 --spacing 2 --color-key #ff00ff --shape rect --json";
    const Outcome each = succeeds(line);
    ASSERT_EQ(each.json("fits").toArray().size(), 3);
    EXPECT_EQ(each.json("fits")[1]["colliders"], QJsonValue(QJsonArray()));
    EXPECT_NEAR(each.json("fits")[2]["colliders"][0]["x"].toDouble(), 1, 0.1);
    EXPECT_THAT(each.err, HasSubstr("1 empty frame: 1"));
    const QJsonArray together = succeeds(line + " --together").json("fits").toArray();
    ASSERT_EQ(together.size(), 1);
    EXPECT_NEAR(together[0]["colliders"][0]["width"].toDouble(), 8, 0.1);
    expectRefusal("fit sheet.png --frame 40x10", {"sheet.png", "40 × 10"});
}

TEST_F(FitArt, TakesAThresholdAndAVertexCap)
{
    writeBlocks("faint.png", {20, 20}, {{5, 5, 10, 10}}, qRgba(0, 0, 0, 100));
    const Outcome faint = succeeds("fit faint.png --shape rect --alpha-threshold 100 --json");
    EXPECT_NEAR(faint.json("fits")[0]["colliders"][0]["width"].toDouble(), 20, 0.1);
    const QJsonValue pieces =
        succeeds("fit block.png --shape polygon --tolerance 0.5 --convex 3 --json").json("fits")[0]["colliders"];
    EXPECT_EQ(pieces.toArray().size(), 2);
    EXPECT_EQ(pieces[0]["points"].toArray().size(), 3);
}

TEST_F(FitArt, GoesOnAfterABadFile)
{
    write("cut.png", QByteArray::fromStdString(read("block.png")).chopped(30));
    const Outcome outcome = graze("fit cut.png --json -o rest.graze" + QString(" block.png").repeated(40));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("“cut.png” is truncated"));
    EXPECT_EQ(outcome.json("fits").toArray().size(), 40);
    succeeds("check rest.graze --fail-on-hit");
    expectRefusal("fit cut.png row.graze --json", {"cut.png", "row.graze"});
}

TEST_F(Convert, RewritesStablyAndWarnsOfComments)
{
    writeScene("noted.graze", "/* why */ \"sprites\": []");
    EXPECT_THAT(succeeds("convert noted.graze noted.graze").err, HasSubstr("comments"));
    EXPECT_EQ(succeeds("convert row.graze once.graze --json").json("files")[0].toString(), "once.graze");
    succeeds("convert once.graze twice.GRAZE");
    EXPECT_EQ(read("twice.GRAZE"), read("once.graze"));
    EXPECT_EQ(succeeds("check once.graze").out, succeeds("check row.graze").out);
}

TEST_F(Convert, ExportsByExtension)
{
    for (const QString name : {"map.tmx", "map.tmj"}) {
        succeeds("convert row.graze " + name);
        EXPECT_EQ(succeeds("check --json " + name).json("contacts")[0]["depth"].toDouble(), 2.5);
    }
    succeeds("convert art.graze four.tscn");
    succeeds("convert art.graze three.tscn --godot 3");
    EXPECT_THAT(read("four.tscn"), HasSubstr("format=3"));
    EXPECT_THAT(read("three.tscn"), HasSubstr("format=2"));
    expectRefusal("convert map.tmx ./map.tmx", {"was read from “map.tmx”"});
}

TEST_F(Convert, CutsPolygonsIntoConvexPieces)
{
    writeScene("ell.graze", R"("sprites": [{"name": "a", "asset": {"width": 2, "height": 2, "colliders": [
        {"type": "polygon", "layer": "hurt", "points": [[0, 0], [1, 0], [1, 1], [2, 1], [2, 2], [0, 2]]}]}}])");
    succeeds("convert ell.graze cut.graze --convex 8");
    EXPECT_EQ(QString::fromStdString(read("cut.graze")).count("hurt"), 2);
}

TEST_F(Convert, WritesContactsThatASpreadsheetReadsAsText)
{
    succeeds("convert row.graze hits.csv");
    EXPECT_EQ(read("hits.csv"), "\xef\xbb\xbf"
                                "a,b,method,center_distance,area,a_collider,b_collider,depth,normal_x,normal_y\r\n"
                                "\"飞船\",\"'=1+1\",shape,7.5,25,0,0,2.5,1,0\r\n");
    writeScene("odd.graze", R"("assets": {"t": {"width": 1, "height": 1}},
        "sprites": [{"name": "a,\"b\"", "asset": "t"}, {"name": " @x", "asset": "t"}])");
    succeeds("convert odd.graze hits.csv --method span");
    EXPECT_THAT(read("hits.csv"), testing::EndsWith("\"a,\"\"b\"\"\",\"' @x\",span,0,,,,,,\r\n"));
}

TEST_F(Render, DrawsTheTickThatWasAskedFor)
{
    const auto carArea = [this](const QString& options) {
        succeeds("render drive.graze out.png --art-only " + options);
        const QImage picture(path("out.png"));
        QRect area;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const QRgb pixel = picture.pixel(x, y);
                area |= qRed(pixel) > qGreen(pixel) + 100 ? QRect(x, y, 1, 1) : QRect();
            }
        }
        return area;
    };
    const QRect start = carArea("");
    ASSERT_FALSE(start.isEmpty());
    const QPoint moved = carArea("--tick 30 --hold S:1-4").center() - start.center();
    EXPECT_LE((moved - QPoint(60, 20)).manhattanLength(), 2);
    EXPECT_NEAR(carArea("--zoom 3").width(), 30, 3);
}

TEST_F(Render, WritesWellFormedSvgByTheMethodAskedFor)
{
    succeeds("render art.graze box.svg --method box");
    succeeds("render art.graze distance.svg --method distance");
    EXPECT_NE(read("box.svg"), read("distance.svg"));
    QXmlStreamReader xml(QByteArray::fromStdString(read("box.svg")));
    ASSERT_TRUE(xml.readNextStartElement());
    EXPECT_EQ(xml.name().toString(), "svg");
    xml.skipCurrentElement();
    EXPECT_FALSE(xml.hasError());
}

} // namespace
} // namespace graze::app
