#include "formats/sheets/import.h"

#include "formats/sheets/frame_names.h"
#include "formats/sheets/grouping.h"
#include "formats/sheets/layout.h"
#include "formats/sheets/page_art.h"
#include "formats/sheets/slices.h"
#include "formats/sheets/source_frames.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/names.h>
#include <graze/experimental/paths.h>
#include <graze/experimental/timing.h>

#include <algorithm>
#include <span>

namespace graze {
namespace {

constexpr Cause noPictures{"no-pictures", GRAZE_TEXT("Problem", "The sheet has no frames.")};
constexpr Cause scaledSheet{"scaled-sheet",
                            GRAZE_TEXT("Problem", "The sheet was exported at scale %1. Sizes are those of its image.")};
constexpr Cause mergedPivots{
    "merged-pivots",
    GRAZE_TEXT("Problem", "%1 pivots were replaced by the first of their asset, which can have only one."),
    "%1 pivot was replaced by the first of its asset, which can have only one."};
constexpr Cause paddedFrames{
    "padded-frames", GRAZE_TEXT("Problem", "%1 frames were padded to the size of the largest in their animation."),
    "%1 frame was padded to the size of the largest in its animation."};
constexpr Cause unownedMarks{
    "unowned-marks",
    GRAZE_TEXT(
        "Problem",
        "%1 tags and slices were skipped because the sheet holds several sprites and does not say whose they are."),
    "%1 tag or slice was skipped because the sheet holds several sprites and does not say whose it is."};
constexpr Cause emptySlices{"empty-slices",
                            GRAZE_TEXT("Problem", "%1 slices were skipped because they are on none of the frames."),
                            "%1 slice was skipped because it is on none of the frames."};
constexpr Cause steadyPlayback{
    "steady-playback",
    GRAZE_TEXT("Problem",
               "%1 animations have no name of their own, so they play in one direction and at a steady rate."),
    "%1 animation has no name of its own, so it plays in one direction and at a steady rate."};
constexpr Cause tooManyMarks{
    "too-many-marks",
    GRAZE_TEXT("Problem", "The sheet's tags and slices, times its frames, are over the limit of %1.")};

/// Each tag and each slice may cost a sprite or a collider for every frame.
constexpr std::size_t mostMarkedFrames = 4'000'000;

/// libGDX moves the number at the end of a file's name into the index.
std::string fullName(const SheetPicture& picture)
{
    return picture.index ? picture.name + '_' + std::to_string(*picture.index) : picture.name;
}

/// Whether a sprite can play these durations exactly without a named animation.
bool hasOnePaceInTicks(std::span<const double> durations)
{
    return durations.size() < 2 || std::ranges::all_of(durations, [ticks = ticksFor(durations)](double duration) {
               return std::abs(ticksIn(duration) - ticks) < clockSlack;
           });
}

class SheetImporter {
public:
    SheetImporter(Sheet sheet, Input& input) : m_sheet(std::move(sheet)), m_input(input) {}

    Result<LoadedScene> import()
    {
        if (m_sheet.pictures.empty()) {
            return refusal(noPictures);
        }
        if ((m_sheet.tags.size() + m_sheet.slices.size()) * m_sheet.pictures.size() > mostMarkedFrames) {
            return refusal(tooManyMarks, {std::to_string(mostMarkedFrames)});
        }
        if (m_sheet.scale != 1) {
            m_sheet.summary.add({scaledSheet, {numberText(m_sheet.scale)}});
        }
        m_name = withoutImageExtension(stemOf(m_sheet.pages.front().dataFile));
        m_pages.resize(m_sheet.pages.size());
        if (m_sheet.fromAseprite) {
            addAsepriteAssets();
        } else {
            for (const PictureGroup& group : groupPictures(m_sheet, m_sheet.summary)) {
                addWithEachFrame(group);
            }
        }
        m_scene.settings.kept = m_sheet.kept;
        layOut(m_scene);
        std::vector<Problem> warnings = m_sheet.summary.problems();
        warnings.insert(warnings.end(), m_input.imageWarnings().begin(), m_input.imageWarnings().end());
        return validate(m_scene).map([&] {
            return LoadedScene{.scene = std::move(m_scene), .warnings = std::move(warnings), .imported = true};
        });
    }

private:
    Art artOf(const PictureGroup& group)
    {
        std::optional<Art>& page = m_pages[group.pictures.front()->page];
        if (!page) {
            page = artOfPage(m_sheet.pages[group.pictures.front()->page], m_input, m_sheet.summary);
        }
        Art art = *page;
        const bool isTimed =
            std::ranges::any_of(group.pictures, [](const SheetPicture* each) { return each->duration.has_value(); });
        for (const SheetPicture* picture : group.pictures) {
            art.atlas.push_back(picture->source);
            if (isTimed) {
                art.durations.push_back(picture->duration.value_or(usualDuration));
            }
        }
        return art;
    }

    /// It has the size of the image if the sheet states that rightly, by which a sync knows half of an export.
    Source linkOf(const PictureGroup& group, const Art& art) const
    {
        const std::optional<Vec2> stated = m_sheet.pages[group.pictures.front()->page].size;
        const bool isRight = art.image && stated == Vec2{1.0 * art.image->width, 1.0 * art.image->height};
        return {.imageSize = isRight ? *stated : Vec2()};
    }

    /// All but its art.
    Asset assetOf(const PictureGroup& group)
    {
        m_input.stopIfCancelled();
        Asset asset{.name = m_assetNames.take(group.name.empty() ? m_name : group.name),
                    .frames = static_cast<int>(group.pictures.size())};
        Vec2 size{1, 1};
        for (const SheetPicture* picture : group.pictures) {
            size = {std::max(size.x, picture->size.x), std::max(size.y, picture->size.y)};
            offerPivot(asset, picture->pivot);
        }
        const auto isSmaller = [size](const SheetPicture* picture) { return picture->size != size; };
        m_sheet.summary.count(paddedFrames, std::ranges::count_if(group.pictures, isSmaller));
        asset.width = size.x;
        asset.height = size.y;
        return asset;
    }

    void offerPivot(Asset& asset, std::optional<Vec2> pivot)
    {
        if (!asset.pivot) {
            asset.pivot = pivot;
        } else if (pivot && *pivot != *asset.pivot) {
            m_sheet.summary.count(mergedPivots);
        }
    }

    Sprite& addSprite(const std::string& name, int frame)
    {
        const Shared<Asset>& asset = m_scene.assets.back();
        return m_scene.sprites.emplace_back(
            Sprite{.name = m_spriteNames.take(name.empty() ? asset->name : name), .asset = asset, .frame = frame});
    }

    /// Numbered pictures may be tiles as well as an animation, so each is shown, under its own name.
    void addWithEachFrame(const PictureGroup& group)
    {
        Asset asset = assetOf(group);
        asset.art = artOf(group);
        // A picture keeps its name through a repack, which helps a sync to find it again.
        Source link = linkOf(group, *asset.art);
        for (const SheetPicture* picture : group.pictures) {
            link.frames.push_back({.name = fullName(*picture)});
        }
        asset.link = std::move(link);
        m_scene.assets.emplace_back(std::move(asset));
        for (int frame = 0; frame < std::ssize(group.pictures); ++frame) {
            addSprite(withoutImageExtension(fullName(*group.pictures[frame])), frame);
        }
    }

    void addAsepriteAssets()
    {
        std::vector<PictureGroup> groups = groupFrames(m_sheet, m_name);
        const bool isOneFile = groups.size() == 1 || std::ranges::all_of(groups, [&groups](const PictureGroup& group) {
                                   return !group.title.empty() && group.title == groups.front().title;
                               });
        if (!isOneFile) {
            m_sheet.summary.count(unownedMarks, m_sheet.tags.size() + m_sheet.slices.size());
            m_sheet.tags.clear();
            m_sheet.slices.clear();
        }
        const SourceFrames source(m_sheet, m_sheet.summary);
        for (PictureGroup& group : groups) {
            source.restoreOrder(group);
            addAnimated(group, source.marksOf(group, m_sheet.summary));
        }
        for (const SheetPicture& part : picturesOfSlices(m_sheet)) {
            addWithEachFrame({.name = part.name, .pictures = {&part}});
        }
    }

    void addAnimated(const PictureGroup& group, Marks marks)
    {
        Asset asset = assetOf(group);
        Art art = artOf(group);
        if (Source link = linkOf(group, art); link.imageSize != Vec2()) {
            asset.link = std::move(link);
        }
        art.animations = std::move(marks.tags);
        const bool isUntagged = art.animations.empty();
        if (isUntagged && !hasOnePaceInTicks(art.durations)) {
            art.animations.push_back({.name = "default", .last = asset.frames - 1});
        }
        if (m_sheet.pages.front().art) {
            art.atlas.clear();
        }
        asset.art = std::move(art);
        addSlices(asset, marks.slices);
        const Shared<Asset> added = m_scene.assets.emplace_back(std::move(asset));
        if (isUntagged) {
            const std::vector<Clip>& whole = added->art->animations;
            addPlaying(added->name, whole.empty() ? Clip{.last = added->frames - 1} : whole.front());
            return;
        }
        for (const Clip& clip : added->art->animations) {
            const bool isUnreachable = clip.first < clip.last && clipNamed(*added->art, clip.name) != &clip;
            m_sheet.summary.count(steadyPlayback, isUnreachable ? 1 : 0);
            addPlaying(clip.name, clip);
        }
    }

    void addSlices(Asset& asset, const std::vector<Slice>& slices)
    {
        std::vector<Collider> colliders;
        for (const Slice& slice : slices) {
            const std::vector<Collider> ofSlice = collidersOf(slice, asset.frames);
            colliders.insert(colliders.end(), ofSlice.begin(), ofSlice.end());
            m_sheet.summary.count(emptySlices, ofSlice.empty() ? 1 : 0);
            for (const Slice::Key& key : slice.keys) {
                offerPivot(asset, key.bounds.width > 0 ? key.pivot : std::nullopt);
            }
        }
        if (!colliders.empty()) {
            asset.colliders = std::move(colliders);
        }
    }

    void addPlaying(const std::string& name, const Clip& clip)
    {
        Sprite& sprite = addSprite(name, startOf(clip));
        if (clip.first < clip.last) {
            sprite.animation = animationOf(clip, *sprite.asset->art);
        }
    }

    Sheet m_sheet;
    std::string m_name;
    Input& m_input;
    std::vector<std::optional<Art>> m_pages; ///< Loaded when a picture needs them.
    UniqueNames m_assetNames;
    UniqueNames m_spriteNames;
    Scene m_scene;
};

Result<LoadedScene> sceneIfRead(Result<Sheet> read, Input& input)
{
    return std::move(read).and_then([&input](Sheet sheet) { return sceneOfSheet(std::move(sheet), input); });
}

} // namespace

Result<LoadedScene> sceneOfSheet(Sheet sheet, Input& input)
{
    return SheetImporter(std::move(sheet), input).import();
}

Result<LoadedScene> importJsonSheet(const Content& content, Input& input)
{
    return sceneIfRead(readJsonSheet(content.data(), content.path(), input), input);
}

Result<LoadedScene> importXmlSheet(const Content& content, Input& input)
{
    return sceneIfRead(readXmlSheet(content.data(), content.path()), input);
}

Result<LoadedScene> importGdxAtlas(const Content& content, Input& input)
{
    return sceneIfRead(readGdxAtlas(content.data(), content.path()), input);
}

Result<LoadedScene> importPlistSheet(const Content& content, Input& input)
{
    return sceneIfRead(readPlistSheet(content.data(), content.path()), input);
}

} // namespace graze
