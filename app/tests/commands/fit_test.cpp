#include "tests/commands/sample_files.h"
#include "tests/support/layered_art.h"

namespace graze::app {
namespace {

class FitCommand : public SampleFiles {
protected:
    /// The first collider of each fit, which must be a rectangle.
    [[nodiscard]] QList<QRectF> rectsOf(const QString& line) const
    {
        QList<QRectF> rects;
        for (const auto& fit : succeeds(line + " --json").json("fits").toArray()) {
            const QJsonValue rect = fit.toObject().value("colliders")[0];
            rects << QRectF(rect["x"].toDouble(), rect["y"].toDouble(), rect["width"].toDouble(),
                            rect["height"].toDouble());
        }
        return rects;
    }

    static std::vector<std::string> imagesIn(const Outcome& outcome)
    {
        std::vector<std::string> images;
        for (const auto& fit : outcome.json("fits").toArray()) {
            images.push_back(fit.toObject()["image"].toString().section("art/", -1).toStdString());
        }
        return images;
    }

    /// Three frames of 10 × 10, in two animations.
    void writeFighter(const QString& stem) const
    {
        writeBlocks(stem + ".png", {30, 10},
                    {{1, 2, 4, 8}, {11, 2, 4, 8}, {15, 4, 5, 1}, {21, 2, 4, 8}, {25, 5, 3, 1}});
        const QString frame = R"({"filename": "f %1", "frame": {"x": %10, "y": 0, "w": 10, "h": 10}, "duration": 50})";
        QStringList frames;
        for (const char* x : {"", "1", "2"}) {
            frames << QString(frame).replace("%1", x);
        }
        write(stem + ".json",
              QString(R"({"frames": [%1], "meta": {"app": "https://www.aseprite.org/", "image": "%2.png",
            "frameTags": [{"name": "idle", "from": 0, "to": 0}, {"name": "stab", "from": 1, "to": 2}]}})")
                  .arg(frames.join(u','), stem.section(u'/', -1))
                  .toUtf8());
    }
};

TEST_F(FitCommand, TakesAllTheArtInAFolderOnce)
{
    write("art/notes.txt", "no art");
    write("art/package.json", "{}");
    write("art/.cache/keep", "");
    write("art/props/sword.aseprite", layeredArt({{"blade", {2, 2, 8, 2}}}));
    writeScene("art/level.graze", R"("sprites": [{"name": "a", "asset": {"image": "rock.png"}}])");
    writeFighter("art/hero");
    for (const char* name : {"rock", "run_1", "run_2", ".cache/old", "props/crate", "props/tree1"}) {
        writeBlocks(QString("art/%1.png").arg(name), {8, 8}, {{1, 1, 5, 5}});
    }
    const Outcome outcome = succeeds("fit art/ --json -o all.graze");
    EXPECT_THAT(imagesIn(outcome),
                testing::ElementsAre("hero.png", "hero.png", "hero.png", "rock.png", "run_1.png", "run_2.png",
                                     "props/crate.png", "props/sword.aseprite", "props/tree1.png"));
    EXPECT_EQ(outcome.json("fits")[0]["file"].toString(), "art/hero.json");
    EXPECT_EQ(outcome.json("fits")[5]["asset"].toString(), "run");
    EXPECT_EQ(outcome.json("fits")[5]["frame"].toInt(), 1);
    EXPECT_THAT(succeeds("fit all.graze").out, testing::HasSubstr("Fitted 6 assets."));
    expectRefusal("fit art -o art/hero.json", {"hero.json"});
}

TEST_F(FitCommand, NamesABadFileInAFolderAndGoesOn)
{
    write("art/walk_2.png", "not a picture");
    writeBlocks("art/walk_1.png", {8, 8}, {{1, 1, 5, 5}});
    const Outcome outcome = graze("fit art --json");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, testing::HasSubstr("walk_2.png"));
    EXPECT_THAT(imagesIn(outcome), testing::ElementsAre("walk_1.png"));
    EXPECT_EQ(outcome.json("failed")[0]["file"].toString(), "art/walk_2.png");
    write("bare/notes.txt", "no art");
    expectRefusal("fit bare", {"bare", "no images"});
    expectRefusal("fit art --write-back", {"art", "no tile"});
}

TEST_F(FitCommand, FitsOneAnimationsWeaponIntoANamedBox)
{
    writeFighter("hero");
    EXPECT_EQ(rectsOf("fit hero.json --exclude 5,0,5,10 --name body --layer hurt -o hero.graze"),
              QList<QRectF>(3, QRectF(1, 2, 4, 8)));
    EXPECT_EQ(rectsOf("fit hero.graze --animation stab --only 5,0,5,10 --name sword --layer hit -o hero.graze"),
              (QList{QRectF(5, 4, 5, 1), QRectF(5, 5, 3, 1)}));
    const QJsonValue assets = QJsonDocument::fromJson(QByteArray::fromStdString(read("hero.graze")))["assets"];
    const QJsonValue colliders = assets["hero"]["colliders"];
    ASSERT_EQ(colliders.toArray().size(), 3);
    EXPECT_EQ(colliders[0]["name"].toString(), "body");
    EXPECT_TRUE(colliders[0]["frames"].isUndefined());
    EXPECT_EQ(colliders[2]["name"].toString() + ' ' + colliders[2]["layer"].toString(), "sword hit");
    expectRefusal("fit hero.json --animation stap", {"“stap”", "stab"});
    expectRefusal("fit hero.json --exclude 5,0,0,10", {"--exclude", "X,Y,W,H"});
    expectRefusal("fit hero.json --only 5,0,x,10", {"--only", "X,Y,W,H"});
    expectRefusal("fit hero.json --together --separately", {"not both"});
}

TEST_F(FitCommand, LeavesAnAsepriteLayerOutOfTheFitButNotOutOfTheArt)
{
    write("knight.aseprite", layeredArt({{"body", {2, 2, 6, 14}}, {"lance", {8, 6, 16, 2}}}));
    EXPECT_EQ(rectsOf("fit knight.aseprite --exclude-layer lance -o knight.graze"), QList{QRectF(2, 2, 6, 14)});
    EXPECT_EQ(rectsOf("fit knight.graze --exclude-layer body"), QList{QRectF(8, 6, 16, 2)});
    expectRefusal("fit knight.aseprite --exclude-layer lanse", {"“lanse”", "lance"});
    expectRefusal("fit block.png --exclude-layer lance", {"“lance”"});
}

TEST_F(FitCommand, ShapesWrittenBackMeetTheTilesBorder)
{
    write("maps/t.tsx", R"(<tileset name="t" tilewidth="12" tileheight="12" tilecount="1" columns="1">
 <image source="t.png" width="12" height="12"/>
</tileset>
)");
    writeBlocks("maps/t.png", {12, 12}, {{1, 0, 11, 1}, {0, 1, 12, 11}});
    succeeds("fit maps --write-back");
    EXPECT_THAT(read("maps/t.tsx"), testing::HasSubstr("<polygon"));
    const QJsonValue points = succeeds("fit maps/t.png --tile --json").json("fits")[0]["colliders"][0]["points"];
    EXPECT_EQ(QJsonDocument(points.toArray()).toJson(QJsonDocument::Compact), "[[1,0],[12,0],[12,12],[0,12],[0,1]]");
    EXPECT_EQ(rectsOf("fit maps/t.png --pixel-art"), QList{QRectF(0, 0, 12, 12)});
}

} // namespace
} // namespace graze::app
