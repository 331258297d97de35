#include "workshop.h"

#include "drawing/render.h"
#include "io/image_files.h"

#include <graze/files.h>

#include <QDir>
#include <QPainter>
#include <QProcess>
#include <QStandardPaths>

#include <random>

namespace graze::app {
namespace {

constexpr const char* sceneAssets = R"({"format": "graze-scene", "version": 1, "world": {"width": 600, "height": 450},
  "ignore": [["hurt", "hurt"], ["default", "打击 \"x\""]], "sprites": [], "assets": {
  "whole": {"image": "art/whole.png", "pivot": [5, 30], "properties": {"class": "ship", "hp": [1, 2]},
    "colliders": [{"type": "polygon", "points": [[0, 0], [20, 0], [40, 0], [40, 8], [10, 8], [10, 24], [0, 24], [0, 24]]}]},
  "sheet": {"image": "art/sheet.png", "width": 30, "height": 20, "frames": 4, "durations": [100, 200, 100, 50],
    "animations": [{"name": "出拳: 1/2", "first": 1, "last": 3, "direction": "pingpong"}],
    "colliders": [{"type": "capsule", "from": [6, 6], "to": [22, 14], "radius": 5, "layer": "hurt"},
      {"type": "rect", "x": 20, "y": 0, "width": 18, "height": 6, "rotation": 20, "layer": "打击 \"x\"", "frames": [1, 3]}]},
  "padded": {"image": "art/sheet.png", "width": 20, "height": 14, "frames": 4, "margin": 3, "spacing": 5,
    "stretch": [2, 1.25], "pivot": [0, 0],
    "colliders": [{"type": "circle", "x": 10, "y": 9, "radius": 8}, {"type": "rect", "x": 20, "width": 20, "height": 9, "rotation": 30}]},
  "narrow": {"image": "art/sheet.png", "width": 18, "height": 20, "frames": 4, "columns": 2, "color_key": "#ff00ff"},
  "keyed": {"image": "art/old paint.bmp", "color_key": "#ff00ff", "colliders": [{"type": "circle", "layer": "hurt"}]},
  "atlas": {"image": "art/sheet.png", "width": 44, "height": 40, "pivot": [30, 8], "stretch": [1, 1.5],
    "frames": [{"x": 2, "y": 3, "width": 26, "height": 14, "offset": [9, 2]},
               {"x": 36, "y": 4, "width": 30, "height": 18, "offset": [3, 20], "turned": true},
               {"x": 22, "y": 13, "width": 30, "height": 18, "offset": [3, 9], "turned": true, "upside_down": true},
               {"x": 45, "y": 27, "width": 30, "height": 18, "offset": [7, 12], "upside_down": true}],
    "colliders": [{"type": "rect", "x": 9, "y": 3, "width": 26, "height": 21, "frames": [0]},
                  {"type": "capsule", "from": [9, 40], "to": [30, 40], "radius": 9, "frames": [1]}]},
  "ball": {"width": 30, "height": 30, "colliders": [{"type": "circle"}]},
  "plank": {"width": 50, "height": 12, "pivot": [0, 6]},
  "pill": {"width": 40, "height": 20, "colliders": [{"type": "capsule", "from": [10, 10], "to": [30, 10], "radius": 10}]},
  "pair": {"width": 40.5, "height": 20,
    "colliders": [{"type": "circle", "x": 10, "radius": 10}, {"type": "rect", "x": 15, "width": 25, "layer": "hurt"}]}}})";

/// Blocks of 10 px, each in a color of its own; the first is magenta.
QImage patchwork(int width, int height)
{
    QImage image(width, height, QImage::Format_RGB32);
    QPainter painter(&image);
    for (int block = 0; block < width * height / 100; ++block) {
        painter.fillRect(block % (width / 10) * 10, block / (width / 10) * 10, 10, 10,
                         QColor::fromHsv((300 + block * 67) % 360, 255, 255 - block % 2 * 90));
    }
    return image;
}

Sprite randomSprite(const Shared<Asset>& asset, std::mt19937& random)
{
    const auto pick = [&](int count) { return static_cast<int>(random() % count); };
    Sprite sprite{.asset = asset, .position = {40 + pick(4800) / 10.0, 40 + pick(3400) / 10.0}};
    sprite.rotation = pick(2) == 0 ? 90 * pick(4) : pick(360);
    sprite.scale = 1 + pick(4) / 2.0;
    sprite.flipX = pick(2) == 0;
    sprite.flipY = pick(2) == 0;
    sprite.frame = pick(asset->frames);
    sprite.visible = pick(12) != 0;
    sprite.opacity = pick(8) == 0 ? 0.5 : 1;
    sprite.color = pick(8) == 0 ? Color{255, 128, 0} : Color{};
    if (asset->frames > 1 && pick(2) == 0) {
        sprite.animation = Animation{.step = -1, .ticks = 30};
    }
    return sprite;
}

bool isNear(QRgb color, const QImage& image, int x, int y)
{
    constexpr int tolerance = 12;
    const auto channel = [](QRgb pixel, int shift) { return static_cast<int>(pixel >> shift & 0xFF); };
    for (int shift = 0; shift < 32; shift += 8) {
        int least = 255;
        int most = 0;
        for (int row = std::max(y - 1, 0); row <= std::min(y + 1, image.height() - 1); ++row) {
            for (int column = std::max(x - 1, 0); column <= std::min(x + 1, image.width() - 1); ++column) {
                least = std::min(least, channel(image.pixel(column, row), shift));
                most = std::max(most, channel(image.pixel(column, row), shift));
            }
        }
        if (channel(color, shift) < least - tolerance || channel(color, shift) > most + tolerance) {
            return false;
        }
    }
    return true;
}

} // namespace

bool Workshop::isInstalled(const QString& program)
{
    return !QStandardPaths::findExecutable(program).isEmpty();
}

void Workshop::write(const QString& name, const QByteArray& content) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
        throw std::runtime_error("Could not write " + name.toStdString());
    }
}

QString Workshop::run(const QString& program, const QStringList& arguments) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        environment.insert(variable, m_folder.path());
    }
    environment.insert("LC_ALL", "C.UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    const bool finished = process.waitForFinished(20'000) && process.exitStatus() == QProcess::NormalExit;
    QString output = QString::fromUtf8(process.readAll());
    if (!finished || process.exitCode() != 0) {
        throw std::runtime_error((program + " " + arguments.join(' ') + " failed:\n" + output).toStdString());
    }
    return output;
}

void Workshop::convert(const QStringList& arguments) const
{
    run(GRAZE_PROGRAM, QStringList{"convert"} + arguments);
}

Scene Workshop::open(const QString& name) const
{
    Result<LoadedScene> loaded = loadScene(path(name).toStdString(), decodeImage);
    if (!loaded) {
        throw std::runtime_error(describe(loaded.error()));
    }
    return std::move(loaded->scene);
}

Scene Workshop::makeScene(unsigned seed, bool plainShapes) const
{
    QDir().mkpath(path("art"));
    patchwork(40, 30).save(path("art/whole.png"));
    patchwork(60, 40).save(path("art/sheet.png"));
    patchwork(30, 20).save(path("art/old paint.bmp"));
    write("scene.graze", sceneAssets);
    Scene scene = open("scene.graze");
    std::erase_if(scene.assets, [&](const Shared<Asset>& asset) { return !plainShapes && !asset->hasImage(); });

    const std::vector<std::string> names{"rock", "say \"hi\"", "<b>&amp;", "墙 ?\?/", "a.b:c@d%\\", "a_b_c_d__"};
    std::mt19937 random(seed);
    for (std::size_t i = 0; i < 60; ++i) {
        scene.sprites.push_back(randomSprite(scene.assets[i % scene.assets.size()], random));
        scene.sprites.back().name = names[i % names.size()] + std::to_string(i / names.size());
    }
    scene.sprites[0].kept.extras =
        std::vector<Extra>{{"properties", R"({"on": true, "say": "\"你\"\n", "weight": 1.5})"}};
    write("scene.graze", QByteArray::fromStdString(sceneText(scene, m_folder.path().toStdString())));
    return scene;
}

Workshop::NamePairs Workshop::hitsDeeperThan(const Scene& scene, double depth)
{
    NamePairs pairs;
    const World world(scene);
    for (const Pair pair : world.hits()) {
        if (world.measure(pair, Method::Shape).value().depth > depth) {
            pairs.insert(std::minmax(scene.sprites[pair.a].name, scene.sprites[pair.b].name));
        }
    }
    return pairs;
}

QImage artOf(const Scene& scene)
{
    return renderImage(World(scene), {.area = scene.settings.world.box(), .artOnly = true});
}

double mismatch(const QImage& a, const QImage& b)
{
    if (a.size() != b.size()) {
        return 1;
    }
    const QImage first = a.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage second = b.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    double painted = 0;
    double wrong = 0;
    for (int y = 0; y < a.height(); ++y) {
        const auto* firstRow = reinterpret_cast<const QRgb*>(first.constScanLine(y));
        const auto* secondRow = reinterpret_cast<const QRgb*>(second.constScanLine(y));
        for (int x = 0; x < a.width(); ++x) {
            painted += firstRow[x] != 0 || secondRow[x] != 0 ? 1 : 0;
            if (firstRow[x] != secondRow[x] &&
                !(isNear(firstRow[x], second, x, y) && isNear(secondRow[x], first, x, y))) {
                ++wrong;
            }
        }
    }
    if (const QString folder = qEnvironmentVariable("GRAZE_TEST_PICTURES"); !folder.isEmpty()) {
        static int count = 0;
        first.save(QString("%1/%2-a.png").arg(folder).arg(++count));
        second.save(QString("%1/%2-b.png").arg(folder).arg(count));
        qInfo("Pictures %d differ by %g", count, wrong / painted);
    }
    return painted > 0 ? wrong / painted : 1;
}

} // namespace graze::app
