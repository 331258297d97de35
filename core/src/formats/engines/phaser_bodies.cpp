#include "formats/engines/phaser_bodies.h"

#include "formats/common/json_tree.h"
#include "formats/common/outlines.h"
#include "scene/frame_lists.h"

#include <graze/experimental/cause.h>
#include <graze/limits.h>
#include <graze/polygon.h>

#include <algorithm>
#include <map>

namespace graze {
namespace {

constexpr Cause matterCapsules{
    "phaser-capsules",
    GRAZE_TEXT("Problem", "Matter has no capsules, so %1 become polygons at most 0.25 px inside them."),
    "Matter has no capsules, so %1 becomes a polygon at most 0.25 px inside it."};
constexpr Cause matterPolylines{
    "phaser-polylines", GRAZE_TEXT("Problem", "Matter has no lines, so %1 polylines become strips 0.5 px wide."),
    "Matter has no lines, so %1 polyline becomes a strip 0.5 px wide."};
constexpr Cause matterOneWay{
    "phaser-one-way",
    GRAZE_TEXT("Problem", "Matter has no one-way colliders, so %1 are only marked with “oneWay”. "
                          "The manual's “sift” makes them work."),
    "Matter has no one-way colliders, so %1 is only marked with “oneWay”. The manual's “sift” makes it work."};
constexpr Cause matterData{
    "phaser-data",
    GRAZE_TEXT("Problem", "The data of %1 colliders has a key that JavaScript reserves, and stays JSON text."),
    "The data of %1 collider has a key that JavaScript reserves, and stays JSON text."};
constexpr Cause matterFilters{
    "phaser-filters",
    GRAZE_TEXT("Problem", "Matter filters only whole bodies, and %1 assets mix layers that hit different things. "
                          "“sift”, on the manual's Phaser page, tells their parts apart."),
    "Matter filters only whole bodies, and %1 asset mixes layers that hit different things. "
    "“sift”, on the manual's Phaser page, tells its parts apart."};
constexpr Cause matterMaterials{
    "phaser-materials",
    GRAZE_TEXT("Problem",
               "Matter has one friction and one restitution for a body, so in %1 assets the commonest holds."),
    "Matter has one friction and one restitution for a body, so in %1 asset the commonest holds."};

/// Matter copies a fixture's objects key by key. It drops these keys or, in Phaser 3, changes every object by them.
/// It leaves lists alone.
bool hasReservedKey(Json value)
{
    bool found = false;
    for (const Json member : value.isObject() ? value : Json()) {
        const std::string key = member.key();
        found = found || key == "__proto__" || key == "constructor" || key == "prototype" || hasReservedKey(member);
    }
    return found;
}

bool staysText(const std::string& properties)
{
    if (properties.empty()) {
        return false;
    }
    const Result<JsonDocument> document = JsonDocument::parse(properties);
    return !document || hasReservedKey(document->root());
}

bool isSensorFixture(const MatterFixture* fixture)
{
    return fixture->source == nullptr || isSensorLayer(*fixture->source->layer);
}

} // namespace

void PhaserBodies::write(const NamedAsset& named, const std::vector<std::string>& keys)
{
    using enum LayerSettings::Body;
    const Asset& asset = *named.asset;
    const std::vector<BodyCollider> colliders =
        bodyCollidersOf(asset, m_layers, m_request.options, limits::polygonPoints);
    const std::vector<MatterFixture> all = matterFixturesOf(asset, colliders);
    const Vec2 shrink{1 / asset.art->stretch.x, 1 / asset.art->stretch.y};
    const MatterFixture placeholder = placeholderAt(stretched(asset.pivotOrCenter(), shrink));
    const std::optional<LayerSettings::Body> kind = bodyKindOf(colliders);

    const FrameLists fixtureLists(
        all, [](const MatterFixture& each) -> auto& { return *each.source->collider; });
    const FrameLists pointLists(*asset.points);

    Losses losses;
    for (int frame = 0; frame < asset.frames; ++frame) {
        m_request.stopIfCancelled();
        Fixtures fixtures;
        for (const int index : fixtureLists.on(frame)) {
            fixtures.push_back(&all[index]);
        }
        if (fixtures.empty()) {
            fixtures.push_back(&placeholder);
        }
        m_json.key(keys[frame]).object().field("type", "fromPhysicsEditor").field("label", named.name);
        m_json.field("isStatic", kind == Static);
        m_json.raw("ignoreGravity", kind == Area || colliders.empty() ? "true" : "");
        m_json.raw("fixedRotation", kind == Character ? "true" : "");
        writeSettings(fixtures, losses);
        writePlaces(asset, pointLists.on(frame), fixtures);
        m_json.list("fixtures", JsonWriter::Layout::Lines);
        for (const MatterFixture* fixture : fixtures) {
            writeFixture(*fixture);
        }
        m_json.end().end();
    }
    for (const BodyCollider& cut : colliders) {
        count(cut);
    }
    m_mixedFilters += losses.filters ? 1 : 0;
    m_mixedMaterials += losses.materials ? 1 : 0;
}

std::vector<Problem> PhaserBodies::warnings() const
{
    std::vector<Problem> all;
    warnOfCount(all, matterCapsules, m_capsules);
    warnOfCount(all, matterPolylines, m_polylines);
    warnOfCount(all, matterOneWay, m_oneWay);
    warnOfCount(all, matterFilters, m_mixedFilters);
    warnOfCount(all, matterMaterials, m_mixedMaterials);
    warnOfCount(all, matterData, m_dataAsText);
    return all;
}

/// Matter heeds the filter, friction and restitution of a body, and not those of its parts.
void PhaserBodies::writeSettings(const Fixtures& fixtures, Losses& losses)
{
    const bool isSensor = std::ranges::all_of(fixtures, isSensorFixture);
    std::uint32_t category = 0;
    std::uint32_t mask = 0;
    std::vector<Material> materials;
    for (const MatterFixture* fixture : fixtures) {
        if (const BodyCollider* cut = fixture->source) {
            category |= cut->layer->bit();
            mask |= openMaskOf(*cut->layer, m_layers);
            losses.filters = losses.filters || cut->layer->mask != fixtures.front()->source->layer->mask;
            if (isSensor || !isSensorFixture(fixture)) {
                materials.push_back(cut->material);
            }
        }
    }
    m_json.field("isSensor", isSensor);
    const auto writeCommonest = [&](std::string_view key, std::optional<double> Material::*member) {
        std::map<std::optional<double>, int> counts;
        for (const Material& material : materials) {
            ++counts[material.*member];
        }
        losses.materials = losses.materials || (!isSensor && counts.size() > 1);
        const auto commonest = std::ranges::max_element(materials, {}, [&](const Material& material) {
            return std::pair(counts[material.*member], (material.*member).has_value());
        });
        if (commonest != materials.end() && (*commonest).*member) {
            m_json.field(key, *((*commonest).*member));
        }
    };
    writeCommonest("friction", &Material::friction);
    writeCommonest("restitution", &Material::restitution);
    writeFilter(category, mask);
}

void PhaserBodies::writePlaces(const Asset& asset, const std::vector<int>& points, const Fixtures& fixtures)
{
    const Vec2 shrink{1 / asset.art->stretch.x, 1 / asset.art->stretch.y};
    if (const Vec2 offset = originOffsetOf(fixtures, asset.unstretchedSize()); offset != Vec2{}) {
        m_json.object("render").object("sprite").field("xOffset", offset.x).field("yOffset", offset.y).end().end();
    }
    writePoint("pivot", stretched(asset.pivotOrCenter(), shrink));
    m_json.list("points");
    for (const int index : points) {
        const NamedPoint& point = (*asset.points)[index];
        const Vec2 place = stretched(point.position, shrink);
        m_json.object().field("name", point.name).field("x", place.x).field("y", place.y);
        m_json.raw("properties", propertiesOf(point.kept)).end();
    }
    m_json.end();
}

void PhaserBodies::writeFixture(const MatterFixture& fixture)
{
    m_json.object();
    if (const BodyCollider* cut = fixture.source) {
        const Collider& collider = *cut->collider;
        m_json.field("label", collider.name.empty() ? collider.layer : collider.name).field("layer", collider.layer);
        m_json.field("isSensor", isSensorFixture(&fixture));
        writeFilter(cut->layer->bit(), openMaskOf(*cut->layer, m_layers));
        for (const auto& [key, value] :
             {std::pair("density", fixture.density), std::pair("friction", cut->material.friction),
              std::pair("restitution", cut->material.restitution)}) {
            m_json.raw(key, value ? numberText(*value) : "");
        }
        m_json.raw("oneWay", collider.oneWay ? "true" : "");
        const std::string properties = propertiesOf(collider.kept);
        m_json.raw("properties", staysText(properties) ? jsonString(properties) : properties);
    } else {
        m_json.field("label", "").field("isSensor", true);
        writeFilter(0, 0);
    }
    if (fixture.circle) {
        m_json.object("circle").field("x", fixture.circle->center.x).field("y", fixture.circle->center.y);
        m_json.field("radius", fixture.circle->radius).end().end();
        return;
    }
    m_json.list("vertices");
    for (const std::vector<Vec2>& polygon : fixture.polygons) {
        m_json.list();
        for (const Vec2 point : polygon) {
            writePoint({}, point);
        }
        m_json.end();
    }
    m_json.end().end();
}

void PhaserBodies::writeFilter(std::uint32_t category, std::uint32_t mask)
{
    m_json.object("collisionFilter").field("group", 0).field("category", category).field("mask", mask).end();
}

void PhaserBodies::writePoint(std::string_view key, Vec2 point)
{
    point = withoutNoise(point);
    m_json.object(key).field("x", point.x).field("y", point.y).end();
}

void PhaserBodies::count(const BodyCollider& cut)
{
    m_capsules += std::holds_alternative<Capsule>(cut.whole) ? 1 : 0;
    m_polylines += isPolyline(cut.pieces.front()) ? 1 : 0;
    m_oneWay += cut.collider->oneWay ? 1 : 0;
    m_dataAsText += staysText(propertiesOf(cut.collider->kept)) ? 1 : 0;
}

} // namespace graze
