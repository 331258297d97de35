#include "formats/common/asset_list.h"
#include "formats/common/json_tree.h"
#include "real_tiled.h"

#include <QFile>

namespace graze::app {
namespace {

constexpr const char* busyMap = R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="left-up" width="8" height="6" tilewidth="40" tileheight="40">
 <tileset firstgid="1" name="sheet" tilewidth="25" tileheight="15" margin="2" spacing="4">
  <tileoffset x="3" y="-5"/><image source="art/sheet.png" trans="ff00ff" width="60" height="40"/>
  <tile id="2"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="100"/></animation></tile>
 </tileset>
 <tileset firstgid="5" name="loose" tilewidth="60" tileheight="40" objectalignment="topright" columns="0">
  <tile id="0"><image source="art/whole.png"/></tile><tile id="4"><image source="art/sheet.png"/></tile>
 </tileset>
 <imagelayer name="back" repeatx="1" opacity="0.5"><image source="art/whole.png"/></imagelayer>
 <layer name="cells" width="8" height="6"><data encoding="csv">0,0,0,0,0,0,0,0,
  1,536870913,1073741825,1610612737,2147483649,2684354561,3221225473,3758096385,
  9,9,0,536870921,0,3,4,0, 0,9,0,0,0,0,0,0, 0,0,0,0,0,0,0,0, 0,0,0,0,0,0,0,0</data></layer>
 <group name="moved" opacity="0.8" tintcolor="#80ff80"><objectgroup name="things">
  <object id="1" gid="2147483650" x="20" y="230" width="75" height="30" rotation="-20"/>
  <object id="2" gid="1073741829" x="200" y="150" width="60" height="70" rotation="35"/>
  <object id="3" gid="9" x="210" y="140" width="30" height="20"/>
  <object id="4" gid="4" x="230" y="230" width="50" height="30"/>
  <object id="5" gid="4" x="100" y="100" visible="0"/>
 </objectgroup></group>
 <objectgroup name="hidden" visible="0"><object id="6" gid="5" x="200" y="50"/></objectgroup>
</map>)";

using RoundTrip = Workshop;

std::ptrdiff_t circlesOf(const Sprite& sprite)
{
    return std::ranges::count_if(sprite.asset->collidersOrDefault(), [&](const Collider& collider) {
        return collider.existsOn(sprite.frame) && std::holds_alternative<CircleCollider>(collider.geometry);
    });
}

void expectSameSprites(const Scene& scene, const Scene& back)
{
    ASSERT_EQ(back.sprites.size(), scene.sprites.size());
    for (std::size_t i = 0; i < scene.sprites.size(); ++i) {
        EXPECT_EQ(back.sprites[i].name, scene.sprites[i].name);
        EXPECT_EQ(circlesOf(back.sprites[i]), circlesOf(scene.sprites[i])) << scene.sprites[i].asset->name;
    }
    const JsonDocument properties = JsonDocument::parse(propertiesOf(back.sprites[0].kept)).value();
    EXPECT_EQ(properties.root()["say"].text(), "\"你\"\n");
    EXPECT_EQ(properties.root()["weight"].json(), "1.5");
    EXPECT_EQ(properties.root()["on"].json(), "true");
}

TEST_F(RoundTrip, KeepsDeepContactsAndCirclesAndAddsNoContact)
{
    for (unsigned seed = 1; seed <= 8; ++seed) {
        const Scene scene = makeScene(seed);
        const QString map = seed % 2 == 0 ? "out.tmx" : "out.tmj";
        convert({"scene.graze", map});
        const Scene back = open(map);
        expectSameSprites(scene, back);
        EXPECT_GT(hitsDeeperThan(scene, 0.5).size(), 10U);
        EXPECT_TRUE(std::ranges::includes(hitsDeeperThan(back, 0), hitsDeeperThan(scene, 0.5))) << seed;
        EXPECT_TRUE(std::ranges::includes(hitsDeeperThan(scene, 0), hitsDeeperThan(back, 0))) << seed;
    }
}

TEST_F(RealTiled, ReadsAllThatAnExportedMapHolds)
{
    const Scene scene = makeScene(20);
    for (const auto& [ours, theirs] : {std::pair("out.tmx", "again.tmj"), std::pair("out.tmj", "again.tmx")}) {
        convert({"scene.graze", ours});
        resave(ours, theirs);
        const Scene back = open(theirs);
        expectSameSprites(scene, back);
        EXPECT_TRUE(std::ranges::includes(hitsDeeperThan(back, 0), hitsDeeperThan(scene, 0.5)));
        EXPECT_TRUE(std::ranges::includes(hitsDeeperThan(scene, 0), hitsDeeperThan(back, 0.01)));
    }
}

TEST_F(RealTiled, ReadsAnExportedTileset)
{
    std::size_t frames = 0;
    std::size_t shapes = 0;
    for (const Shared<Asset>& asset : makeScene(21).assets) {
        frames += asset->frames;
        for (const Collider& collider : asset->collidersOrDefault()) {
            shapes += collider.frames ? collider.frames->size() : asset->frames;
        }
    }
    convert({"scene.graze", "out.tsx"});
    resave("out.tsx", "again.tsj");
    QFile file(path("again.tsj"));
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    const JsonDocument tileset = JsonDocument::parse(file.readAll().toStdString()).value();
    EXPECT_EQ(tileset.root()["tiles"].size(), frames);
    for (const Json tile : tileset.root()["tiles"]) {
        shapes -= tile["objectgroup"]["objects"].size();
        EXPECT_EQ(QImage(path(QString::fromStdString(tile["image"].text()))).width(), tile["imagewidth"].number());
    }
    EXPECT_EQ(shapes, 0U);
}

TEST_F(RealTiled, DrawsAnExportAsWeDrawTheScene)
{
    for (const char* map : {"out.tmx", "out.tmj"}) {
        Scene scene = makeScene(map[6], false);
        convert({"scene.graze", map});
        const QImage theirs = tiledsPicture(map);
        EXPECT_LT(mismatch(theirs, artOf(scene)), allowedMismatch) << map;

        scene.sprites.back().flipX = !scene.sprites.back().flipX;
        scene.sprites.back().visible = true;
        EXPECT_GT(mismatch(theirs, artOf(scene)), allowedMismatch) << "The comparison must see one wrong flip.";
    }
}

TEST_F(RealTiled, DrawsAMapAsWeDrawItsImport)
{
    (void)makeScene(1);
    write("busy.tmx", busyMap);
    resave("busy.tmx", "busy.tmj");
    const QImage theirs = tiledsPicture("busy.tmx");
    EXPECT_LT(mismatch(theirs, artOf(open("busy.tmx"))), allowedMismatch);
    EXPECT_LT(mismatch(theirs, artOf(open("busy.tmj"))), allowedMismatch);
}

} // namespace
} // namespace graze::app
