#include "formats/sheets/import.h"

#include "formats/common/xml.h"
#include "formats/sheets/grouping.h"
#include "formats/sheets/slices.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/names.h>
#include <graze/experimental/paths.h>
#include <graze/experimental/timing.h>
#include <graze/play.h>

#include <algorithm>
#include <numeric>
#include <span>

namespace graze {
namespace {

constexpr Cause noPictures{"no-pictures", GRAZE_TEXT("Problem", "The sheet has no frames.")};
constexpr Cause otherImageUsed{"other-image-used",
                               GRAZE_TEXT("Problem", "The image “%1” does not exist. “%2” is used instead.")};
constexpr Cause mergedPivots{
    "merged-pivots",
    GRAZE_TEXT("Problem", "Pivots replaced by the first of their asset, which can have only one: %1.")};
constexpr Cause paddedFrames{"padded-frames",
                             GRAZE_TEXT("Problem", "Frames padded to the size of the largest in their animation: %1.")};
constexpr Cause strayTags{"stray-tags",
                          GRAZE_TEXT("Problem", "Tags skipped because the sheet lacks their frames: %1.")};
constexpr Cause unownedMarks{
    "unowned-marks",
    GRAZE_TEXT("Problem",
               "Tags and slices skipped because the sheet holds several sprites and does not say whose they are: %1.")};
constexpr Cause emptySlices{"empty-slices",
                            GRAZE_TEXT("Problem", "Slices skipped because they are on none of the frames: %1.")};
constexpr Cause steadyPlayback{
    "steady-playback",
    GRAZE_TEXT(
        "Problem",
        "Animations that play here in one direction and at a steady rate, while their assets keep the exact timing: %1.")};
constexpr Cause tooManyMarks{
    "too-many-marks",
    GRAZE_TEXT("Problem", "The sheet's tags and slices, times its frames, are over the limit of %1.")};

/// Each tag and each slice may cost a sprite or a collider for every frame.
constexpr std::size_t mostMarkedFrames = 4'000'000;

/// In rows, far enough apart that nothing hits.
void layOut(Scene& scene)
{
    constexpr double gap = 16;
    double area = 0;
    for (const Sprite& sprite : scene.sprites) {
        const Vec2 size = sprite.asset->frameSize();
        area += (size.x + gap) * (size.y + gap);
    }
    WorldSize& world = scene.settings.world;
    const double rowWidth = std::max(world.width, std::sqrt(area * world.width / world.height));
    Vec2 next{gap, gap};
    double bottom = 0;
    for (Sprite& sprite : scene.sprites) {
        const Vec2 size = sprite.asset->frameSize();
        if (next.x > gap && next.x + size.x + gap > rowWidth) {
            next = {gap, bottom + gap};
        }
        sprite.position = next;
        next.x += size.x + gap;
        bottom = std::max(bottom, next.y + size.y);
        world.width = std::max(world.width, next.x);
        world.height = std::max(world.height, bottom + gap);
    }
}

class SheetImporter {
public:
    SheetImporter(Sheet sheet, const std::string& path, Input& input)
        : m_sheet(std::move(sheet)), m_name(withoutImageExtension(stemOf(path))), m_input(input)
    {
    }

    Result<LoadedScene> import()
    {
        if (m_sheet.pictures.empty()) {
            return refusal(noPictures);
        }
        if ((m_sheet.tags.size() + m_sheet.slices.size()) * m_sheet.pictures.size() > mostMarkedFrames) {
            return refusal(tooManyMarks, {std::to_string(mostMarkedFrames)});
        }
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
    /// Where the name is left out or wrong, the image usually has the name of the data file.
    Art artOf(const SheetPage& page)
    {
        const std::string folder = folderOf(page.dataFile);
        if (!page.image.empty() && m_input.exists(m_input.resolve(page.image, folder))) {
            return m_input.art(page.image, folder);
        }
        const std::string stem = stemOf(page.dataFile);
        const std::string guess = withoutImageExtension(stem) + ".png";
        for (const std::string& name : {fileNameOf(page.image), stem + extensionOf(page.image), stem + ".png", guess}) {
            if (!extensionOf(name).empty() && m_input.exists(m_input.resolve(name, folder))) {
                if (!page.image.empty()) {
                    m_sheet.summary.add({otherImageUsed, {page.image, name}});
                }
                return m_input.art(name, folder);
            }
        }
        return m_input.art(page.image.empty() ? guess : page.image, folder);
    }

    Art artOf(const PictureGroup& group)
    {
        std::optional<Art>& page = m_pages[group.pictures.front()->page];
        if (!page) {
            page = artOf(m_sheet.pages[group.pictures.front()->page]);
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
        m_scene.assets.emplace_back(std::move(asset));
        for (int frame = 0; frame < std::ssize(group.pictures); ++frame) {
            addSprite(withoutImageExtension(group.pictures[frame]->name), frame);
        }
    }

    void addAsepriteAssets()
    {
        const std::vector<PictureGroup> groups = groupFrames(m_sheet, m_name);
        const bool isOneFile = groups.size() == 1 || std::ranges::all_of(groups, [&groups](const PictureGroup& group) {
                                   return !group.title.empty() && group.title == groups.front().title;
                               });
        if (!isOneFile) {
            m_sheet.summary.count(unownedMarks, m_sheet.tags.size() + m_sheet.slices.size());
            m_sheet.tags.clear();
            m_sheet.slices.clear();
        }
        for (const PictureGroup& group : groups) {
            addAnimated(group);
        }
        for (const SheetPicture& part : picturesOfSlices(m_sheet)) {
            addWithEachFrame({.name = part.name, .pictures = {&part}});
        }
    }

    void addAnimated(const PictureGroup& group)
    {
        Asset asset = assetOf(group);
        Art art = artOf(group);
        for (const Clip& tag : m_sheet.tags) {
            if (tag.first <= tag.last && tag.last < asset.frames) {
                art.animations.push_back(tag);
            } else {
                m_sheet.summary.count(strayTags);
            }
        }
        asset.art = std::move(art);
        addSlices(asset);
        const Shared<Asset> added = m_scene.assets.emplace_back(std::move(asset));
        if (added->art->animations.empty()) {
            addPlaying({.last = added->frames - 1});
        }
        for (const Clip& clip : added->art->animations) {
            addPlaying(clip);
        }
    }

    void addSlices(Asset& asset)
    {
        std::vector<Collider> colliders;
        for (const Slice& slice : m_sheet.slices) {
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

    void addPlaying(const Clip& clip)
    {
        using enum Clip::Direction;
        const bool backward = clip.direction == Reverse || clip.direction == PingPongReverse;
        Sprite& sprite = addSprite(clip.name, backward ? clip.last : clip.first);
        if (clip.first == clip.last) {
            return;
        }
        const int frames = clip.last - clip.first + 1;
        const std::span<const double> durations = durationsOf(clip, *sprite.asset->art);
        sprite.animation = animationOf(clip, *sprite.asset->art);

        const bool isSteady = std::ranges::adjacent_find(durations, std::not_equal_to()) == durations.end();
        const bool turnsBack = frames > 2 && (clip.direction == PingPong || clip.direction == PingPongReverse);
        m_sheet.summary.count(steadyPlayback, !isSteady || turnsBack ? 1 : 0);
    }

    Sheet m_sheet;
    std::string m_name;
    Input& m_input;
    std::vector<std::optional<Art>> m_pages; ///< Loaded when a picture needs them.
    UniqueNames m_assetNames;
    UniqueNames m_spriteNames;
    Scene m_scene;
};

} // namespace

Result<LoadedScene> importSheet(const Content& content, Input& input)
{
    const std::string_view text = content.data();
    const std::string& path = content.path();
    Result<Sheet> sheet = looksLikeXml(text) ? readXmlSheet(text, path) : readJsonSheet(text, path, input);
    if (!sheet) {
        return tl::unexpected<Problem>(sheet.error());
    }
    return SheetImporter(std::move(*sheet), path, input).import();
}

} // namespace graze
