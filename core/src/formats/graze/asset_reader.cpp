#include "formats/graze/asset_reader.h"

#include "formats/common/syntax.h"
#include "formats/graze/collider_reader.h"
#include "formats/graze/source_reader.h"

#include <algorithm>

namespace graze {
namespace {

constexpr Cause framesOutside{
    "frames-outside-image",
    GRAZE_TEXT("Problem", "Frames reach outside the image “%1”. That part counts as transparent.")};

void readOffset(FieldReader& in, FrameSource& source)
{
    const Vec2 offset = in.point();
    for (const double part : {offset.x, offset.y}) {
        if (std::abs(part) > limits::imageSide) {
            in.fail(outOfRange, {numberText(part), numberText(-limits::imageSide), numberText(limits::imageSide)});
            return;
        }
        if (part != std::trunc(part)) {
            in.fail(notWhole, {numberText(part)});
        }
    }
    source.offsetX = static_cast<int>(offset.x);
    source.offsetY = static_cast<int>(offset.y);
}

FrameSource readSource(FieldReader& in)
{
    using enum SourceKey;
    FrameSource source;
    source.kept = in.object<SourceKey>(keysOfSource, [&](SourceKey key) {
        switch (key) {
        case X: source.x = in.integer(); break;
        case Y: source.y = in.integer(); break;
        case Width: source.width = in.integer(); break;
        case Height: source.height = in.integer(); break;
        case Offset: readOffset(in, source); break;
        case Turned: source.turned = in.flag(); break;
        case UpsideDown: in.newer(source.upsideDown, &FieldReader::strictFlag); break;
        }
    });
    return source;
}

} // namespace

Asset AssetReader::read()
{
    Asset asset;
    std::optional<Art> art;
    std::optional<Source> link;
    std::size_t pointsAt = 0;
    asset.kept = m_in.object<AssetKey>(keysOfAsset, [&](AssetKey key) {
        if (key == AssetKey::Width) {
            asset.width = m_in.number();
        } else if (key == AssetKey::Height) {
            asset.height = m_in.number();
        } else if (key == AssetKey::Pivot) {
            asset.pivot = m_in.point();
        } else if (key == AssetKey::Colliders) {
            asset.colliders = m_colliders.read(m_in, [this] { return readColliders(m_in); });
        } else if (key == AssetKey::Points) {
            pointsAt = m_in.json().offset();
            m_in.newer(asset.points, readNamedPoints);
        } else if (key == AssetKey::Source) {
            m_in.newer(link, readLink);
        } else if (key == AssetKey::TileOffset) {
            m_in.newer(asset.tileOffset, &FieldReader::point);
        } else if (key == AssetKey::SolidCopyOf) {
            m_in.newer(asset.solidCopyOf, &FieldReader::string);
        } else if (key == AssetKey::Frames && m_in.peek() != JsonKind::Array) {
            asset.frames = m_in.integer();
        } else {
            Art& own = art ? *art : art.emplace();
            readArtValue(key, own);
            asset.frames = key == AssetKey::Frames ? static_cast<int>(own.atlas.size()) : asset.frames;
        }
    });
    if (asset.points && m_in.allowsOwnKeys()) {
        Checks checks;
        checkPoints(checks, *asset.points, asset.frames);
        if (!checks.passed()) {
            asset.points = {};
            m_in.disown(asset.kept, keysOfAsset, static_cast<int>(AssetKey::Points), pointsAt);
        }
    }
    if (link) {
        asset.link = withFile(std::move(*link));
    }
    if (art && !m_in.json().problem()) {
        asset.art = withImage(std::move(*art));
        warnOfFramesOutside(asset);
    }
    return asset;
}

void AssetReader::readArtValue(AssetKey key, Art& art)
{
    switch (key) {
    case AssetKey::Image: art.written = m_in.text(); break;
    case AssetKey::Frames: art.atlas = readPerFrame<FrameSource>(m_in, [this] { return readSource(m_in); }); break;
    case AssetKey::Columns: art.columns = m_in.integer(); break;
    case AssetKey::Margin: art.margin = m_in.integer(); break;
    case AssetKey::Spacing: art.spacing = m_in.integer(); break;
    case AssetKey::Stretch: art.stretch = m_in.point(); break;
    case AssetKey::AlphaThreshold: art.alphaThreshold = m_in.integer(); break;
    case AssetKey::ColorKey: art.colorKey = m_in.color(); break;
    case AssetKey::Durations: art.durations = readPerFrame<double>(m_in, [this] { return m_in.number(); }); break;
    case AssetKey::Animations: m_in.list([&] { art.animations.push_back(readClip(m_in)); }); break;
    case AssetKey::Sequence: m_in.newer(art.sequence, &FieldReader::strictFlag); break;
    case AssetKey::OmitLayers: m_in.newer(art.omittedLayers, readStrings); break;
    case AssetKey::Upright: m_in.newer(art.upright, &FieldReader::strictFlag); break;
    case AssetKey::Files: m_in.newer(art.frameFiles, readStrings); break;
    default: break;
    }
}

Source AssetReader::withFile(Source source)
{
    if (!source.written.empty()) {
        const auto [file, isNew] = m_sourceFiles.try_emplace(source.written);
        if (isNew) {
            file->second = m_input.resolve(source.written, m_folder);
            m_input.noteSource(file->second);
        }
        source.file = file->second;
    }
    if (m_folder.empty()) {
        source.written.clear();
    }
    return source;
}

Shared<Art> AssetReader::withImage(Art art)
{
    Shared<Art>& last = m_lastArt[art.written];
    if (last && pixelChoicesOf(*last) == pixelChoicesOf(art)) {
        art.file = last->file;
        art.image = last->image;
        art.fault = last->fault;
    } else if (const std::string written = art.written; !written.empty()) {
        art = m_input.art(written, m_folder, std::move(art));
    }
    // Text without a folder, as on the clipboard, has absolute paths that a file should not inherit.
    if (m_folder.empty()) {
        art.written.clear();
    }
    if (!last || !art.atlas.empty() || !art.animations.empty() || *last != art) {
        last = std::move(art);
    }
    return last;
}

void AssetReader::warnOfFramesOutside(const Asset& asset)
{
    const Art& art = *asset.art;
    if (!art.image || asset.frames < 1) {
        return;
    }
    const auto isOutside = [&art](const FrameSource& source) {
        return 1.0 * source.x + (source.turned ? source.height : source.width) > art.image->width ||
               1.0 * source.y + (source.turned ? source.width : source.height) > art.image->height;
    };
    const int endOfFirstRow = std::clamp(art.columns.value_or(1), 1, asset.frames) - 1;
    if (std::ranges::any_of(art.atlas, isOutside) || isOutside(asset.source(asset.frames - 1)) ||
        isOutside(asset.source(endOfFirstRow))) {
        m_in.warn(framesOutside, framesOutside, art.file);
    }
}

} // namespace graze
