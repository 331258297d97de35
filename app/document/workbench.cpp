#include "document/workbench.h"

#include <QGuiApplication>

#include <graze/experimental/layer_list.h>
#include <graze/experimental/tile_map.h>
#include <graze/experimental/timing.h>
#include <graze/experimental/write_back.h>

#include <algorithm>
#include <numeric>

namespace graze::app {
namespace {

/// What is typed must land on the frame that it was meant for.
bool isTypingSomewhere()
{
    const QObject* focus = QGuiApplication::focusObject();
    return focus != nullptr && (focus->inherits("QLineEdit") || focus->property("editable").toBool());
}

bool showsAsset(const Sprite& sprite, const std::string& name)
{
    return sprite.asset->name == name || sprite.asset->solidCopyOf == name;
}

/// The animation that `before` has at `index`, wherever it is now. Null if it is gone or has another name.
const Clip* sameClipIn(const Asset& now, const Asset& before, int index)
{
    if (index < 0 || index >= std::ssize(before.art->animations)) {
        return nullptr;
    }
    const std::string& name = before.art->animations[index].name;
    const std::vector<Clip>& clips = now.art->animations;
    return index < std::ssize(clips) && clips[index].name == name ? &clips[index] : clipNamed(*now.art, name);
}

bool isOnIn(const Clip& clip, const std::vector<Pose>& poses)
{
    return std::any_of(poses.begin() + clip.first, poses.begin() + clip.last + 1,
                       [](const Pose& pose) { return !pose.empty(); });
}

template <class Item>
void sortDistinct(std::vector<Item>& items)
{
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

} // namespace

bool Picks::has(Part part) const
{
    return std::ranges::find(parts, part) != parts.end();
}

bool Picks::hasVertex(int vertex) const
{
    return std::ranges::find(vertices, vertex) != vertices.end();
}

Workbench::Workbench(Document& document)
    : m_document(document),
      m_loop(
          *this, [this](int frame) { showFrame(frame); }, [this] { return m_document.isBusy() || isTypingSomewhere(); })
{
    document.keepWithSteps([this]() -> Document::Recall {
        if (!isOpen()) {
            return {};
        }
        return [this, name = m_asset->name, owner = m_owner, place = m_at] {
            if (isOpen() && m_asset->name == name && (!name.empty() || m_owner == owner)) {
                moveTo(place);
            }
        };
    });
}

void Workbench::open()
{
    m_name.clear();
    m_wanted = true;
    catchUp();
    emit changed();
}

void Workbench::open(const std::string& name)
{
    const std::vector<Sprite>& sprites = m_document.scene().sprites;
    const auto uses = [&](const Sprite& sprite) { return showsAsset(sprite, name); };
    if (const Selection& ids = m_document.selection(); ids.size() != 1 || !uses(sprites[ids.front()])) {
        const auto user = std::ranges::find_if(sprites, uses);
        m_name = name;
        m_document.select(user != sprites.end() ? Selection{static_cast<SpriteId>(user - sprites.begin())}
                                                : Selection());
    }
    m_name = name;
    m_wanted = true;
    catchUp();
    emit changed();
}

void Workbench::close()
{
    m_wanted = false;
    catchUp();
    emit changed();
}

Shared<Asset> Workbench::findAsset()
{
    const Selection& ids = m_document.selection();
    const Sprite* selected = ids.size() == 1 ? &m_document.sprite(ids.front()) : nullptr;
    if (!m_wanted || (!ids.empty() && (selected == nullptr || !showsAsset(*selected, m_name)))) {
        m_name.clear();
    }
    if (!m_name.empty()) {
        const std::vector<Shared<Asset>>& assets = m_document.scene().assets;
        const auto found = std::ranges::find(assets, m_name, [](const Shared<Asset>& asset) { return asset->name; });
        if (found == assets.end()) {
            return {};
        }
        const Shared<Asset>& original = originalOf(m_document.scene(), *found);
        m_name = original->name;
        return original;
    }
    // What fills a solid cell was not drawn, so the bench has the tile itself.
    return m_wanted && selected != nullptr ? originalOf(m_document.scene(), selected->asset) : Shared<Asset>();
}

void Workbench::catchUp()
{
    const Shared<Asset> before = std::exchange(m_asset, m_dragged ? m_dragged : findAsset());
    if (!m_asset) {
        m_wanted = false;
        m_tracks.clear();
        m_at = {};
        m_loop.stop();
        return;
    }
    if (before.get() != m_asset.get()) {
        m_tracks = tracksOf(*m_asset);
    }
    const SpriteId owner = m_asset->name.empty() ? m_document.selection().front() : 0;
    if (std::exchange(m_owner, owner) != owner || !before || before->name != m_asset->name) {
        begin();
    } else if (isCharacter()) {
        // Changed art may have another size, and other animations or frames before those on show.
        m_visit += before->frameSize() != m_asset->frameSize() ? 1 : 0;
        if (const Clip* same = sameClipIn(*m_asset, *before, m_at.clip)) {
            const int by =
                before->frames != m_asset->frames ? same->first - before->art->animations[m_at.clip].first : 0;
            m_at.clip = static_cast<int>(same - m_asset->art->animations.data());
            m_at.frame += by;
            m_at.anchor += by;
        }
    }
    keepValid();
}

int Workbench::clipHolding(int frame) const
{
    const Clip* found = graze::clipHolding(*m_asset->art, frame);
    return found != nullptr ? static_cast<int>(found - m_asset->art->animations.data()) : -1;
}

void Workbench::begin()
{
    ++m_visit;
    m_loop.stop();
    m_hidden.clear();
    const Selection& ids = m_document.selection();
    const int frame = ids.empty() ? 0 : m_document.sprite(ids.front()).frame;
    m_at = {.clip = clipHolding(frame), .frame = frame, .anchor = frame};
    m_layer = Collider().layer;
    if (const Scene& scene = m_document.scene();
        ids.empty() ? isLinkedTile(*m_asset) : isMapTile(scene, scene.sprites[ids.front()])) {
        const std::vector<Collider>& own = m_asset->collidersOrDefault();
        m_layer = own.empty() ? firstLayerOf(scene.settings.level.layer) : own.front().layer;
    }
    // A character's boxes are best seen without handles, and the rectangle that stands for none is only in the way.
    if (const std::vector<Part> parts = partsOn(*m_asset, frame); !isCharacter() && !parts.empty()) {
        const Track& first = trackOf(parts.front());
        m_at.rows = {{first.kind, first.name}};
        m_at.picks.parts = {parts.front()};
    }
}

void Workbench::pickRows()
{
    m_at.picks = {};
    for (const Part part : partsOn(*m_asset, m_at.frame)) {
        if (isChosen(trackOf(part))) {
            m_at.picks.parts.push_back(part);
        }
    }
}

void Workbench::keepValid()
{
    m_at.frame = std::min(m_at.frame, m_asset->frames - 1);
    if (m_at.clip >= std::ssize(m_asset->art->animations)) {
        m_at.clip = clipHolding(m_at.frame);
    }
    const Clip shown = clip();
    m_at.frame = std::clamp(m_at.frame, shown.first, shown.last);
    m_at.anchor = std::clamp(m_at.anchor, shown.first, shown.last);
    const auto isStillThere = [&](Part part) {
        return existsOn(*m_asset, part, m_at.frame) && isChosen(trackOf(part));
    };
    if (m_at.picks.parts.empty() ? !m_at.rows.empty() : !std::ranges::all_of(m_at.picks.parts, isStillThere)) {
        pickRows();
    }
    const std::optional<Shape> shape = pickedShape();
    const auto* polygon = shape ? std::get_if<Polygon>(&*shape) : nullptr;
    std::erase_if(m_at.picks.vertices, [&](int vertex) {
        return polygon == nullptr || vertex < 0 || vertex >= std::ssize(polygon->points);
    });
}

void Workbench::moveTo(Place place)
{
    const Place before = std::exchange(m_at, std::move(place));
    for (const RowName& row : m_at.rows) {
        m_hidden.erase(row);
    }
    keepValid();
    if (m_at != before) {
        m_document.endRun();
        emit changed();
    }
}

Sprite Workbench::sprite() const
{
    const Selection& ids = m_document.selection();
    if (!isAlone()) {
        Sprite shown = m_document.sprite(ids.front());
        shown.asset = m_asset;
        return shown;
    }
    const Color color = ids.empty() || m_asset->hasImage() ? Color{} : m_document.sprite(ids.front()).color;
    return {.name = title(), .asset = m_asset, .frame = m_at.frame, .color = color};
}

std::string Workbench::title() const
{
    return m_asset->name.empty() ? m_document.sprite(m_owner).name : m_asset->name;
}

Clip Workbench::clip() const
{
    return m_at.clip >= 0 ? m_asset->art->animations[m_at.clip] : Clip{.last = m_asset->frames - 1};
}

void Workbench::showClip(int index)
{
    if (index == m_at.clip || index >= std::ssize(m_asset->art->animations)) {
        return;
    }
    int frame = m_at.frame;
    std::vector<RowName> rows = m_at.rows;
    if (index >= 0) {
        const Clip& next = m_asset->art->animations[index];
        frame = startOf(next);
        // Or else a kick's new box would join the sword's row, and naming it would rename the sword.
        for (const Track& track : m_tracks) {
            if (isChosen(track) && !isOnIn(next, posesOf(*m_asset, track))) {
                std::erase(rows, RowName(track.kind, track.name));
            }
        }
    }
    moveTo({.clip = index, .frame = frame, .anchor = frame, .rows = std::move(rows), .picks = m_at.picks});
    if (isLooping()) {
        m_loop.startAt(frame);
    }
}

std::vector<int> Workbench::frames() const
{
    const Clip shown = clip();
    std::vector<int> order(shown.last - shown.first + 1);
    std::iota(order.begin(), order.end(), shown.first);
    if (startsAtEnd(shown)) {
        std::ranges::reverse(order);
    }
    return order;
}

void Workbench::showFrame(int frame, bool extend)
{
    Place place = m_at;
    place.clip = isInClip(clip(), frame) ? m_at.clip : clipHolding(frame);
    place.frame = frame;
    place.anchor = extend ? m_at.anchor : frame;
    place.fresh = m_at.fresh && frame == m_at.frame;
    moveTo(std::move(place));
}

int Workbench::placeOf(int frame) const
{
    const Clip shown = clip();
    return startsAtEnd(shown) ? shown.last - frame : frame - shown.first;
}

std::pair<int, int> Workbench::range() const
{
    return std::minmax({placeOf(m_at.frame), placeOf(m_at.anchor)});
}

const Track& Workbench::trackOf(Part part) const
{
    return *std::ranges::find_if(m_tracks, [&](const Track& track) { return track.holds(part); });
}

bool Workbench::isChosen(const Track& track) const
{
    return std::ranges::find(m_at.rows, RowName(track.kind, track.name)) != m_at.rows.end();
}

std::optional<Track> Workbench::track() const
{
    const auto found = std::ranges::find_if(m_tracks, [&](const Track& track) { return isChosen(track); });
    return found != m_tracks.end() && m_at.rows.size() == 1 ? std::optional(*found) : std::nullopt;
}

void Workbench::choose(const Track& track)
{
    Place place = m_at;
    place.rows = {{track.kind, track.name}};
    place.picks = {};
    place.fresh = m_at.fresh && place.rows == m_at.rows;
    m_layer = track.layer.empty() ? m_layer : track.layer;
    moveTo(std::move(place));
}

bool Workbench::isHidden(const Track& track) const
{
    return m_hidden.contains({track.kind, track.name});
}

void Workbench::setHidden(const Track& track, bool hidden)
{
    const RowName row(track.kind, track.name);
    if (hidden) {
        m_hidden.insert(row);
        std::erase(m_at.rows, row);
        keepValid();
    } else {
        m_hidden.erase(row);
    }
    emit changed();
}

std::vector<Part> Workbench::shownParts() const
{
    std::vector<Part> parts = partsOn(*m_asset, m_at.frame);
    std::erase_if(parts, [&](Part part) { return !m_hidden.empty() && isHidden(trackOf(part)); });
    return parts;
}

void Workbench::pick(Picks picks)
{
    Place place = m_at;
    sortDistinct(picks.parts);
    sortDistinct(picks.vertices);
    place.rows.clear();
    for (const Part part : picks.parts) {
        const Track& track = trackOf(part);
        place.rows.emplace_back(track.kind, track.name);
        m_layer = track.layer.empty() ? m_layer : track.layer;
    }
    sortDistinct(place.rows);
    place.fresh = m_at.fresh && picks.parts == m_at.picks.parts;
    place.picks = std::move(picks);
    moveTo(std::move(place));
}

std::optional<Shape> Workbench::pickedShape() const
{
    const std::vector<Part>& parts = m_at.picks.parts;
    const bool one = parts.size() == 1 && parts.front().kind == Part::Kind::Collider;
    return one ? std::optional(shapeOf(*m_asset, parts.front())) : std::nullopt;
}

void Workbench::setLooping(bool on)
{
    if (on && isCharacter()) {
        m_loop.startAt(m_at.frame);
    } else {
        m_loop.stop();
    }
    emit changed();
}

} // namespace graze::app
