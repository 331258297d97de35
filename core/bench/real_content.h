#pragma once

#include "analysis/art.h"
#include "harness.h"

#include <graze/scene.h>

#include <fstream>

/// Made-up content of the kinds and sizes that games have.
namespace graze::bench {

/// As a TGA file, which needs no encoder.
inline void writeImage(const std::string& path, const Image& image)
{
    std::string bytes{0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    const auto put = [&](std::uint32_t value, int count) {
        for (int byte = 0; byte < count; ++byte) {
            bytes += static_cast<char>(value >> (8 * byte));
        }
    };
    put(image.width, 2);
    put(image.height, 2);
    put(0x2820, 2); // 32 bits, 8 of them alpha, and the top row first.
    for (const std::uint32_t pixel : image.pixels) {
        put(pixel, 4);
    }
    require((std::ofstream(path, std::ios::binary) << bytes).flush().good(), "an image could not be written");
}

/// Winding walls, which fill half of a map.
inline bool isWall(int x, int y)
{
    return std::sin(x * 0.41 + 2 * std::sin(y * 0.23)) + std::sin(y * 0.37 + 2 * std::sin(x * 0.19)) > 0;
}

/// Writes "map.tmx" and its tileset's image, and gives the number of tiles. "Ground" fills every cell with a tile
/// without shapes, "Walls" has one tile with a rectangle, and near the middle a player hits a coin.
inline std::size_t writeTileMap(const std::string& folder, int side)
{
    Image sheet{16 * 16, 16};
    for (int i = 0; i < sheet.width * sheet.height; ++i) {
        const int tile = i % sheet.width / 16;
        sheet.pixels.push_back((tile == 0 ? 0xff505860U : 0xff609040U + 0x030400U * tile) + 0x060606U * (i * 7 % 5));
    }
    writeImage(folder + "/tiles.tga", sheet);

    std::string ground;
    std::string walls;
    std::size_t tiles = 0;
    for (int cell = 0; cell < side * side; ++cell) {
        const bool wall = isWall(cell % side, cell / side);
        const std::string comma = cell == 0 ? "" : ",";
        ground += comma + std::to_string(2 + (cell + cell / side * 3) % 15);
        walls += comma + (wall ? "1" : "0");
        tiles += wall ? 2 : 1;
    }
    int free = side / 2;
    while (isWall(free, side / 2)) {
        ++free;
    }
    const auto object = [&](int id, const std::string& name, int size) {
        return "<object id='" + std::to_string(id) + "' name='" + name + "' width='" + std::to_string(size) +
               "' height='" + std::to_string(size) + "' x='" + std::to_string(free * 16 + 2) + "' y='" +
               std::to_string(side / 2 * 16 + 2) + "'/>";
    };
    std::ofstream file(folder + "/map.tmx");
    file << R"(<map version="1.8" orientation="orthogonal" tilewidth="16" tileheight="16" width=")" << side
         << R"(" height=")" << side << R"(">
 <tileset firstgid="1" name="cave" tilewidth="16" tileheight="16" tilecount="16" columns="16">
  <image source="tiles.tga" width="256" height="16"/>
  <tile id="0"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 </tileset>
 <layer name="Ground"><data encoding="csv">)"
         << ground << R"(</data></layer>
 <layer name="Walls"><data encoding="csv">)"
         << walls << R"(</data></layer>
 <objectgroup name="Things">)"
         << object(1, "coin", 4) << object(2, "player", 12) << "</objectgroup>\n</map>\n";
    require(file.flush().good(), "the map could not be written");
    return tiles;
}

/// Each frame has a picture, a hurtbox and a hitbox of its own, and each 16 are an animation. The hitbox covers the
/// point (13, 5) / 16 of the frame.
inline Scene characterOf(int frames, int side, const std::string& imageFile = "/hero.tga")
{
    constexpr int columns = 128;
    const double unit = side / 16.0;
    Image sheet = test::paintedImage(columns * side, (frames + columns - 1) / columns * side, [&](int x, int y) {
        const int frame = y / side * columns + x / side;
        return x % side < 10 * unit && y % side > 2 * unit && (x % side + y % side * side) % 509 != frame % 509;
    });
    Art art{.file = imageFile, .image = std::make_shared<const Image>(std::move(sheet))};
    std::vector<Collider> colliders;
    for (int frame = 0; frame < frames; ++frame) {
        const double sway = frame % 7 * unit / 4;
        const std::vector only{frame};
        colliders.push_back({.geometry = RectCollider{sway, 2 * unit, 6 * unit, 14 * unit},
                             .layer = "hurt",
                             .frames = only,
                             .name = "body"});
        colliders.push_back({.geometry = RectCollider{10 * unit, sway, 5 * unit, 8 * unit},
                             .layer = "hit",
                             .frames = only,
                             .name = "fist"});
        if (frame % 16 == 0) {
            art.animations.push_back({.name = "move " + std::to_string(frame), .first = frame, .last = frame + 15});
        }
    }
    Scene scene;
    scene.assets.emplace_back(Asset{.name = "hero",
                                    .width = side,
                                    .height = side,
                                    .frames = frames,
                                    .art = std::move(art),
                                    .colliders = std::move(colliders)});
    scene.sprites.push_back({.name = "hero", .asset = scene.assets.front()});
    return scene;
}

} // namespace graze::bench
