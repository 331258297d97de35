#include "base/text.h"
#include "formats/colliders/cpp_literals.h"
#include "formats/colliders/header_code.h"
#include "formats/common/asset_list.h"
#include "formats/common/outlines.h"
#include "formats/common/pictures.h"
#include "formats/common/spelling.h"
#include "scene/frame_lists.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/match.h>
#include <graze/experimental/paths.h>
#include <graze/experimental/physics.h>
#include <graze/polygon.h>

#include <algorithm>
#include <array>

namespace graze {
namespace {

/// `hero-2.h` gives `hero_2_colliders`, which is never a keyword.
std::string namespaceFor(const std::string& path)
{
    std::string name;
    for (const char letter : lowerAscii(stemOf(path))) {
        if (isDigit(letter) && name.empty()) {
            name = "graze_";
        }
        if (isDigit(letter) || (letter >= 'a' && letter <= 'z')) {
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

template <class Part>
using RowsOf = std::vector<std::pair<const Part*, std::string>>;

template <class Part>
std::vector<std::string> rowsAt(const RowsOf<Part>& rows, const std::vector<int>& places)
{
    std::vector<std::string> shown(places.size());
    std::ranges::transform(places, shown.begin(), [&](int place) { return rows[place].second; });
    return shown;
}

class HeaderWriter {
public:
    HeaderWriter(const ExportRequest& request, SidePictures& pictures) : m_request(request), m_pictures(pictures) {}

    std::string write(const Scene& scene)
    {
        const AssetList list = listAssets(scene);
        std::vector<std::string> assets;
        assets.reserve(list.assets.size());
        for (const NamedAsset& named : list.assets) {
            assets.push_back(assetRow(named));
        }
        std::vector<std::string> sprites(scene.sprites.size());
        for (std::size_t id = 0; id < sprites.size(); ++id) {
            m_request.stopIfCancelled();
            sprites[id] = spriteRow(scene.sprites[id], list.ofSprite[id]);
        }
        std::vector<std::string> ignored;
        ignored.reserve(scene.settings.ignore.size());
        for (const auto& [first, second] : scene.settings.ignore) {
            ignored.push_back(braced({cppString(first), cppString(second)}));
        }
        const std::string data = addCppData(m_data, scene.settings.kept);
        std::string lists = "inline constexpr List<Asset> assets" + m_assets.add(assets) + ";\n";
        lists += "inline constexpr List<Sprite> sprites" + m_sprites.add(sprites) + ";\n";
        lists += "// Layers that never hit, in either order.\n";
        lists += "inline constexpr List<LayerPair> ignore" + m_ignored.add(ignored) + ";\n";
        lists += "inline constexpr List<DataEntry> sceneProperties" + (data.empty() ? "{}" : data) + ";\n\n";

        const std::string name = namespaceFor(m_request.path);
        std::string text = std::string(headerOpening) + "namespace " + name + " {\n" + std::string(headerTypes);
        for (const CppArray* array : {&m_data, &m_points, &m_colliders, &m_namedPoints, &m_frames, &m_clips, &m_assets,
                                      &m_sprites, &m_ignored}) {
            text += array->definition();
        }
        return text + lists + std::string(headerFunctions) + "} // namespace " + name + "\n";
    }

private:
    /// One row, or one for each segment of a polyline.
    void addColliderRows(RowsOf<Collider>& rows, const ExportedShape& exported)
    {
        const Collider& collider = *exported.collider;
        const Skeleton skeleton = skeletonOf(exported.shape);
        std::vector<std::string> points(skeleton.points.size());
        std::ranges::transform(skeleton.points, points.begin(), bracedPoint);
        const std::size_t first = m_points.size();
        const std::string whole = m_points.add(points);
        const std::string data = addCppData(m_data, collider.kept);
        const Material material = materialOf(collider);
        const auto given = [](const std::optional<double>& value) { return value ? cppNumber(*value) : ""; };
        const auto addRow = [&](const char* type, const std::string& own, const std::string& polyline) {
            rows.emplace_back(
                &collider, braced({type, cppString(collider.layer), std::to_string(exported.index), own,
                                   numberText(skeleton.radius), collider.name.empty() ? "" : cppString(collider.name),
                                   data, collider.oneWay ? "true" : "", given(material.density),
                                   given(material.friction), given(material.restitution), polyline}));
        };
        if (!isPolyline(exported.shape)) {
            addRow(byKind(exported.shape, "Type::Rect", "Type::Circle", "Type::Capsule", "Type::Polygon"), whole, "");
            return;
        }
        for (std::size_t start = first; start + 1 < m_points.size(); ++start) {
            addRow("Type::Capsule", m_points.list(start, 2), whole);
        }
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
        RowsOf<Collider> colliders;
        for (const ExportedShape& shape : exportedShapes(asset, m_request.options)) {
            addColliderRows(colliders, shape);
        }
        RowsOf<NamedPoint> points;
        for (const NamedPoint& point : *asset.points) {
            points.emplace_back(&point,
                                braced({cppString(point.name), bracedPoint(point.position - asset.pivotOrCenter()),
                                        addCppData(m_data, point.kept)}));
        }
        const auto partOf = [](const auto& row) -> auto&
        {
            return *row.first;
        };
        const FrameLists colliderLists(colliders, partOf);
        const FrameLists pointLists(points, partOf);
        std::vector<std::string> frames(asset.frames);
        for (int frame = 0; frame < asset.frames; ++frame) {
            m_request.stopIfCancelled();
            const double duration = asset.art->durations.empty() ? 0 : asset.art->durations[frame];
            frames[frame] = braced({sourceRow(asset.hasImage() ? asset.source(frame) : FrameSource{}),
                                    numberText(duration), m_colliders.add(rowsAt(colliders, colliderLists.on(frame))),
                                    points.empty() ? "" : m_namedPoints.add(rowsAt(points, pointLists.on(frame)))});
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
            clips.push_back(braced({cppString(clip.name), std::to_string(clip.first), std::to_string(clip.last),
                                    directions[static_cast<std::size_t>(clip.direction)], std::to_string(clip.repeat),
                                    addCppData(m_data, clip.kept)}));
        }
        const std::string image = asset.hasImage() ? m_request.pathTo(m_pictures.fileOrSheet(asset)) : "";
        return braced({cppString(named.name), cppString(image), pairText(asset.frameSize()),
                       bracedPoint(asset.pivotOrCenter()), bracedPoint(asset.art->stretch), frameList(asset),
                       m_clips.add(clips), addCppData(m_data, asset.kept)});
    }

    std::string spriteRow(const Sprite& sprite, std::size_t asset)
    {
        return braced({cppString(sprite.name), "allAssets + " + std::to_string(asset), std::to_string(sprite.frame),
                       bracedPoint(sprite.placement().anchor()), cppNumber(sprite.rotation), numberText(sprite.scale),
                       boolText(sprite.flipX), boolText(sprite.flipY), cppString(sprite.animation->name),
                       addCppData(m_data, sprite.kept)});
    }

    const ExportRequest& m_request;
    SidePictures& m_pictures;
    CppArray m_data{"DataEntry", "allDataEntries"};
    CppArray m_points{"Point", "allPoints"};
    CppArray m_colliders{"Collider", "allColliders"};
    CppArray m_namedPoints{"NamedPoint", "allNamedPoints"};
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
