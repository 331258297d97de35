#include "workshop.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

namespace graze::app {
namespace {

/// Moves the animations that are playing to SECONDS, lets the physics run, and reports what it found.
constexpr const char* reportScript = R"(extends SceneTree

var scene
var ticks = 0

func _init():
	scene = load("res://levels/out.tscn").instance()
	get_root().add_child(scene)

func own_name(sprite):
	return sprite.get_meta("graze_name") if sprite.has_meta("graze_name") else sprite.name

func picture_of(node):
	var t = node.global_transform
	var r = node.region_rect
	return {"file": node.texture.resource_path, "transform": [t.x.x, t.x.y, t.y.x, t.y.y, t.origin.x, t.origin.y],
		"region": [r.position.x, r.position.y, r.size.x, r.size.y] if node.region_enabled else [],
		"grid": [node.hframes, node.vframes, node.frame], "centered": node.centered}

func report_on(sprite):
	var report = {"name": own_name(sprite), "hits": [], "visible": sprite.visible, "opacity": sprite.modulate.a}
	if sprite.has_meta("properties"):
		report.properties = sprite.get_meta("properties")
	for node in sprite.get_children():
		if node is Sprite:
			report.picture = picture_of(node)
		if node is AnimationPlayer:
			report.animations = Array(node.get_animation_list())
		if node is Area2D:
			for other in node.get_overlapping_areas():
				if other.get_parent() != sprite:
					report.hits.append(own_name(other.get_parent()))
	return report

func _iteration(_delta):
	ticks += 1
	if ticks == 1:
		for sprite in scene.get_children():
			var player = sprite.get_node_or_null("AnimationPlayer")
			if player and player.is_playing():
				player.seek(SECONDS, true)
				player.stop(false)
	if ticks == 8:
		var sprites = []
		for sprite in scene.get_children():
			sprites.append(report_on(sprite))
		var file = File.new()
		file.open("res://report.json", File.WRITE)
		file.store_string(to_json(sprites))
		file.close()
		quit()
)";

class RealGodot : public Workshop {
protected:
    void SetUp() override
    {
        if (!isInstalled("godot3-server")) {
            GTEST_SKIP() << "godot3-server is not installed.";
        }
    }

    /// Exports `scene.graze` into the project in `project`, and gives what Godot says of each sprite once the
    /// animations that start by themselves have played for `seconds`.
    [[nodiscard]] QJsonArray report(const QString& project, double seconds, const QStringList& options = {}) const
    {
        write(project + "/project.godot", "config_version=4\n");
        write(project + "/levels/report.gd", QByteArray(reportScript).replace("SECONDS", QByteArray::number(seconds)));
        convert(QStringList{"scene.graze", project + "/levels/out.tscn", "--godot", "3"} + options);
        const QString output = run("godot3-server", {"--path", project, "-s", "levels/report.gd"});
        EXPECT_FALSE(output.contains("out.tscn") || output.contains("SCRIPT ERROR")) << output.toStdString();
        QFile file(path(project + "/report.json"));
        EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << output.toStdString();
        return QJsonDocument::fromJson(file.readAll()).array();
    }

    /// Godot computes in floats, so it may differ on the faintest overlaps.
    static void expectSameVerdicts(const Scene& scene, const QJsonArray& sprites)
    {
        NamePairs theirs;
        for (const QJsonValue sprite : sprites) {
            for (const QJsonValue other : sprite["hits"].toArray()) {
                theirs.insert(std::minmax({sprite["name"].toString().toStdString(), other.toString().toStdString()}));
            }
        }
        EXPECT_GT(theirs.size(), 10U);
        for (const auto& pair : hitsDeeperThan(scene, 0.01)) {
            EXPECT_TRUE(theirs.contains(pair)) << "Godot misses " << pair.first << " and " << pair.second;
        }
        const NamePairs ours = hitsDeeperThan(scene, 0);
        for (const auto& pair : theirs) {
            EXPECT_TRUE(ours.contains(pair)) << "Godot adds " << pair.first << " and " << pair.second;
        }
    }

    /// The server draws nothing, so this paints the files, regions and transforms that it reports.
    [[nodiscard]] QImage pictureOf(const QJsonArray& sprites, const QString& project, QSize size) const
    {
        QImage canvas(size, QImage::Format_ARGB32_Premultiplied);
        canvas.fill(Qt::transparent);
        QPainter painter(&canvas);
        for (const QJsonValue sprite : sprites) {
            const QJsonValue picture = sprite["picture"];
            const auto number = [&](const char* key, int index) { return picture[key][index].toDouble(); };
            const QImage sheet(path(picture["file"].toString().replace("res:/", project)));
            EXPECT_FALSE(sheet.isNull() || picture["centered"].toBool()) << picture["file"].toString().toStdString();
            const int columns = picture["grid"][0].toInt(1);
            const int frame = picture["grid"][2].toInt();
            const QSize cell(sheet.width() / columns, sheet.height() / picture["grid"][1].toInt(1));
            QRect region(QPoint(frame % columns * cell.width(), frame / columns * cell.height()), cell);
            if (!picture["region"].toArray().isEmpty()) {
                region =
                    QRectF(number("region", 0), number("region", 1), number("region", 2), number("region", 3)).toRect();
            }
            painter.setTransform({number("transform", 0), number("transform", 1), number("transform", 2),
                                  number("transform", 3), number("transform", 4), number("transform", 5)});
            painter.setOpacity(sprite["visible"].toBool() ? sprite["opacity"].toDouble() : 0);
            painter.drawImage(0, 0, sheet.copy(region));
        }
        return canvas;
    }
};

/// The scene's animations step back by one frame every half second.
Scene afterOneStep(Scene scene)
{
    for (Sprite& sprite : scene.sprites) {
        if (sprite.animation) {
            sprite.frame = (sprite.frame + sprite.asset->frames - 1) % sprite.asset->frames;
        }
    }
    return scene;
}

TEST_F(RealGodot, ItsPhysicsAgreesWithOurVerdicts)
{
    for (unsigned seed = 1; seed <= 4; ++seed) {
        const Scene scene = makeScene(seed);
        expectSameVerdicts(scene, report(".", 0, seed % 2 == 0 ? QStringList{"--convex", "4"} : QStringList{}));
    }
}

TEST_F(RealGodot, AnimationsSwitchTheColliders)
{
    const Scene scene = makeScene(5, false);
    ASSERT_NE(hitsDeeperThan(afterOneStep(scene), 0.01), hitsDeeperThan(scene, 0.01));
    expectSameVerdicts(afterOneStep(scene), report(".", 0.75));
}

TEST_F(RealGodot, PicturesLoadAndLandInPlaceOnEveryFrame)
{
    Scene scene = makeScene(6, false);
    for (Sprite& sprite : scene.sprites) {
        sprite.color = {};
    }
    // The art is inside the first project and outside the second.
    const QSize size = artOf(scene).size();
    EXPECT_LT(mismatch(pictureOf(report(".", 0), ".", size), artOf(scene)), 0.002);
    EXPECT_LT(mismatch(pictureOf(report("game", 0.75), "game", size), artOf(afterOneStep(scene))), 0.002);
}

TEST_F(RealGodot, NamesAndPropertiesStayText)
{
    const Scene scene = makeScene(7);
    const QJsonArray sprites = report(".", 0);
    ASSERT_EQ(sprites.size(), std::ssize(scene.sprites));
    for (int i = 0; i < sprites.size(); ++i) {
        EXPECT_EQ(sprites[i]["name"].toString().toStdString(), scene.sprites[i].name);
        EXPECT_EQ(sprites[i]["animations"].toArray().contains("出拳_ 1_2"), scene.sprites[i].asset->name == "sheet");
    }
    EXPECT_EQ(sprites[0]["properties"]["say"].toString().toStdString(), "\"你\"\n");
}

} // namespace
} // namespace graze::app
