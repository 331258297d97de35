#include "base/text.h"
#include "formats/common/asset_list.h"
#include "formats/common/outlines.h"
#include "formats/common/pictures.h"
#include "formats/common/spelling.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/match.h>
#include <graze/experimental/paths.h>

#include <array>

namespace graze {
namespace {

constexpr std::string_view headerOpening = R"(// Colliders exported by Graze. Needs C++17. Text is UTF-8.
// Units are pixels, y grows down, and angles are degrees, clockwise on screen.
#pragma once

#include <cstddef>
#include <string_view>

)";

constexpr std::string_view headerTypes = R"(
template <class T>
struct List {
    const T* items;
    std::size_t count;

    constexpr const T* begin() const { return items; }
    constexpr const T* end() const { return items + count; }
    constexpr std::size_t size() const { return count; }
    constexpr const T& operator[](std::size_t index) const { return items[index]; }
};

struct Point {
    double x, y;
};

enum class Type { Rect, Circle, Capsule, Polygon };

// Relative to the pivot. Fields that the type does not use are 0.
struct Collider {
    Type type;
    std::string_view layer;
    int collider;       // Its index in Graze, which the convex pieces of one polygon share.
    List<Point> points; // Rect: its corners. Circle: its center. Capsule: its ends. Polygon: clockwise.
    double radius;
};

// Where a frame's pixels lie in the image. A turned frame is stored a quarter turn clockwise.
struct Source {
    int x, y, width, height, offsetX, offsetY;
    bool turned;
    bool upsideDown; // Stored a half turn further.
};

struct Frame {
    Source source;
    double duration; // Milliseconds, or 0.
    List<Collider> colliders;
};

enum class Direction { Forward, Reverse, PingPong, PingPongReverse };

struct Animation {
    std::string_view name;
    int first, last;
    Direction direction;
    int repeat; // 0 is forever.
};

struct Asset {
    std::string_view name, image;
    double width, height;
    Point pivot, stretch;
    List<Frame> frames;
    List<Animation> animations;
};

// A collider's point is flipped, scaled, turned, and added to `position`, where the pivot lands.
struct Sprite {
    std::string_view name;
    const Asset* asset;
    int frame;
    Point position;
    double rotation, scale;
    bool flipX, flipY;
    std::string_view animation; // The name of the asset's animation that it plays, or empty.
};

struct LayerPair {
    std::string_view first, second;
};

)";

constexpr std::string_view headerFunctions = R"(// Null if there is none of that name.
constexpr const Asset* findAsset(std::string_view name)
{
    for (const Asset& asset : assets) {
        if (asset.name == name) {
            return &asset;
        }
    }
    return nullptr;
}

)";

std::string cppString(const std::string& text)
{
    std::string literal = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < ' ') {
            literal += {'\\', '0', static_cast<char>('0' + code / 8), static_cast<char>('0' + code % 8)};
        } else if (letter == '"' || letter == '\\' || (letter == '?' && literal.back() == '?')) {
            literal += {'\\', letter}; // Two question marks would start a trigraph.
        } else {
            literal += letter;
        }
    }
    const bool holdsZero = text.find('\0') != std::string::npos;
    return holdsZero ? "{" + literal + "\", " + std::to_string(text.size()) + "}" : literal + "\"";
}

std::string braced(const std::vector<std::string>& fields)
{
    return "{" + joined(fields) + "}";
}

std::string bracedPoint(Vec2 point)
{
    return "{" + pairText(point) + "}";
}

/// `hero-2.h` gives `hero_2_colliders`, which is never a keyword.
std::string namespaceFor(const std::string& path)
{
    std::string name;
    for (const char letter : lowerAscii(stemOf(path))) {
        const bool isDigit = letter >= '0' && letter <= '9';
        if (isDigit && name.empty()) {
            name = "graze_";
        }
        if (isDigit || (letter >= 'a' && letter <= 'z')) {
            name += letter;
        } else if (!name.empty() && name.back() != '_') {
            name += '_';
        }
    }
    if (name.ends_with("colliders")) {
        return name;
    }
    return name + (name.empty() || name.back() == '_' ? "colliders" : "_colliders");
}

/// A constant array, which `List`s point into.
class CppArray {
public:
    CppArray(std::string type, std::string name) : m_type(std::move(type)), m_name(std::move(name)) {}

    /// Gives the initializer of the `List` of these rows.
    std::string add(const std::vector<std::string>& rows)
    {
        if (rows.empty()) {
            return "{nullptr, 0}";
        }
        std::string list = braced({m_name + " + " + std::to_string(m_count), std::to_string(rows.size())});
        m_rows += "    " + joined(rows, ",\n    ") + ",\n";
        m_count += rows.size();
        return list;
    }

    /// Empty without rows, because C++ has no empty arrays.
    [[nodiscard]] std::string definition() const
    {
        return m_count == 0 ? "" : "inline constexpr " + m_type + " " + m_name + "[] = {\n" + m_rows + "};\n\n";
    }

private:
    std::string m_type;
    std::string m_name;
    std::string m_rows;
    std::size_t m_count = 0;
};

class HeaderWriter {
public:
    HeaderWriter(const ExportRequest& request, SidePictures& pictures) : m_request(request), m_pictures(pictures) {}

    std::string write(const Scene& scene)
    {
        const AssetList list = listAssets(scene);
        std::vector<std::string> assets;
        for (const NamedAsset& named : list.assets) {
            assets.push_back(assetRow(named));
        }
        std::vector<std::string> sprites(scene.sprites.size());
        for (std::size_t id = 0; id < sprites.size(); ++id) {
            m_request.stopIfCancelled();
            sprites[id] = spriteRow(scene.sprites[id], list.ofSprite[id]);
        }
        std::vector<std::string> ignored;
        for (const auto& [first, second] : scene.settings.ignore) {
            ignored.push_back(braced({cppString(first), cppString(second)}));
        }
        std::string lists = "inline constexpr List<Asset> assets" + m_assets.add(assets) + ";\n";
        lists += "inline constexpr List<Sprite> sprites" + m_sprites.add(sprites) + ";\n";
        lists += "// Layers that never hit, in either order.\n";
        lists += "inline constexpr List<LayerPair> ignore" + m_ignored.add(ignored) + ";\n\n";

        const std::string name = namespaceFor(m_request.path);
        std::string text = std::string(headerOpening) + "namespace " + name + " {\n" + std::string(headerTypes);
        for (const CppArray* array :
             {&m_points, &m_colliders, &m_frames, &m_clips, &m_assets, &m_sprites, &m_ignored}) {
            text += array->definition();
        }
        return text + lists + std::string(headerFunctions) + "} // namespace " + name + "\n";
    }

private:
    std::string colliderRow(const ExportedShape& exported)
    {
        const char* type = byKind(exported.shape, "Type::Rect", "Type::Circle", "Type::Capsule", "Type::Polygon");
        const auto [points, radius] = skeletonOf(exported.shape);
        std::vector<std::string> rows;
        rows.reserve(points.size());
        for (const Vec2 point : points) {
            rows.push_back(bracedPoint(point));
        }
        return braced({type, cppString(exported.collider->layer), std::to_string(exported.index), m_points.add(rows),
                       numberText(radius)});
    }

    static std::string sourceRow(const FrameSource& source)
    {
        std::vector<std::string> fields;
        for (const int number : {source.x, source.y, source.width, source.height, source.offsetX, source.offsetY}) {
            fields.push_back(std::to_string(number));
        }
        fields.push_back(boolText(source.turned));
        fields.push_back(boolText(source.upsideDown));
        return braced(fields);
    }

    std::string frameList(const Asset& asset)
    {
        std::vector<std::pair<const Collider*, std::string>> rows;
        for (const ExportedShape& shape : exportedShapes(asset, m_request.options.convexVertices)) {
            rows.emplace_back(shape.collider, colliderRow(shape));
        }
        std::vector<std::string> frames(asset.frames);
        for (int frame = 0; frame < asset.frames; ++frame) {
            m_request.stopIfCancelled();
            std::vector<std::string> colliders;
            for (const auto& [collider, row] : rows) {
                if (collider->existsOn(frame)) {
                    colliders.push_back(row);
                }
            }
            const double duration = asset.art->durations.empty() ? 0 : asset.art->durations[frame];
            frames[frame] = braced({sourceRow(asset.hasImage() ? asset.source(frame) : FrameSource{}),
                                    numberText(duration), m_colliders.add(colliders)});
        }
        return m_frames.add(frames);
    }

    std::string assetRow(const NamedAsset& named)
    {
        constexpr std::array directions{"Direction::Forward", "Direction::Reverse", "Direction::PingPong",
                                        "Direction::PingPongReverse"};
        const Asset& asset = *named.asset;
        std::vector<std::string> clips;
        for (const Clip& clip : asset.art->animations) {
            clips.push_back(
                braced({cppString(clip.name), std::to_string(clip.first), std::to_string(clip.last),
                        directions[static_cast<std::size_t>(clip.direction)], std::to_string(clip.repeat)}));
        }
        const std::string image = asset.hasImage() ? m_request.pathTo(m_pictures.fileOrSheet(asset)) : "";
        return braced({cppString(named.name), cppString(image), pairText(asset.frameSize()),
                       bracedPoint(asset.pivotOrCenter()), bracedPoint(asset.art->stretch), frameList(asset),
                       m_clips.add(clips)});
    }

    static std::string spriteRow(const Sprite& sprite, std::size_t asset)
    {
        return braced({cppString(sprite.name), "allAssets + " + std::to_string(asset), std::to_string(sprite.frame),
                       bracedPoint(sprite.placement().anchor()), numberText(sprite.rotation), numberText(sprite.scale),
                       boolText(sprite.flipX), boolText(sprite.flipY), cppString(sprite.animation->name)});
    }

    const ExportRequest& m_request;
    SidePictures& m_pictures;
    CppArray m_points{"Point", "allPoints"};
    CppArray m_colliders{"Collider", "allColliders"};
    CppArray m_frames{"Frame", "allFrames"};
    CppArray m_clips{"Animation", "allAnimations"};
    CppArray m_assets{"Asset", "allAssets"};
    CppArray m_sprites{"Sprite", "allSprites"};
    CppArray m_ignored{"LayerPair", "allIgnored"};
};

} // namespace

Result<Export> exportColliderHeader(const ExportRequest& request)
{
    SidePictures pictures(request);
    return pictures.takeWith(HeaderWriter(request, pictures).write(request.scene));
}

} // namespace graze
