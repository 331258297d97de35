#include "formats/sheets/grouping.h"

#include "formats/sheets/frame_names.h"

#include <graze/experimental/cause.h>

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace graze {
namespace {

constexpr Cause brokenSequences{
    "broken-sequences",
    GRAZE_TEXT("Problem", "%1 animations were skipped because their pictures are missing or lie on several pages."),
    "%1 animation was skipped because its pictures are missing or lie on several pages."};
constexpr Cause splitAnimations{
    "split-animations",
    GRAZE_TEXT("Problem", "%1 animations lie on several pages, and became an asset for each page. The first is “%2”."),
    "%1 animation, “%2”, lies on several pages, and became an asset for each page."};

bool isLike(const SheetPicture& a, const SheetPicture& b)
{
    return a.page == b.page && a.size == b.size;
}

std::vector<PictureGroup> listedGroups(const Sheet& sheet, Summary& summary)
{
    std::unordered_map<std::string_view, const SheetPicture*> byName;
    for (const SheetPicture& picture : sheet.pictures) {
        byName.emplace(picture.name, &picture);
    }
    std::vector<PictureGroup> groups;
    for (const PictureSequence& sequence : sheet.sequences) {
        PictureGroup group{.name = sequence.name};
        for (const std::string& name : sequence.pictures) {
            const auto found = byName.find(name);
            if (found != byName.end() &&
                (group.pictures.empty() || group.pictures.front()->page == found->second->page)) {
                group.pictures.push_back(found->second);
            }
        }
        if (group.pictures.empty() || group.pictures.size() != sequence.pictures.size()) {
            summary.count(brokenSequences);
        } else {
            groups.push_back(std::move(group));
        }
    }
    return groups;
}

using NumberedPictures = std::vector<std::pair<int, const SheetPicture*>>;

bool isUnbrokenRun(const NumberedPictures& pictures)
{
    const auto breaksRun = [](const auto& a, const auto& b) {
        return b.first != a.first + 1 || a.second->size != b.second->size;
    };
    return pictures.size() > 1 && std::ranges::adjacent_find(pictures, breaksRun) == pictures.end();
}

/// Flash and Animate add four digits to a symbol's name, from 0 or 1, and may give each frame a size of its own.
constexpr std::size_t symbolDigits = 4;

bool isSymbol(const NumberedPictures& pictures)
{
    const auto repeats = [](const auto& a, const auto& b) { return a.first == b.first; };
    return pictures.size() > 1 && pictures.front().first <= 1 &&
           std::ranges::adjacent_find(pictures, repeats) == pictures.end();
}

/// Makes animations of the pictures that are in none yet.
class RunFinder {
public:
    RunFinder(const Sheet& sheet, Summary& summary)
        : m_sheet(sheet), m_summary(summary), m_groups(listedGroups(sheet, summary))
    {
        for (const PictureGroup& group : m_groups) {
            m_grouped.insert(group.pictures.begin(), group.pictures.end());
        }
    }

    /// `split` gives a picture's stem and number. Those of one stem belong together if `isRun` says so.
    template <class Split, class IsRun>
    void gather(const Split& split, const IsRun& isRun)
    {
        std::map<std::string, NumberedPictures> byStem;
        for (const SheetPicture& picture : m_sheet.pictures) {
            if (NumberedName name = m_grouped.contains(&picture) ? NumberedName() : split(picture); name.number) {
                byStem[std::move(name.stem)].emplace_back(*name.number, &picture);
            }
        }
        for (auto& [stem, pictures] : byStem) {
            std::ranges::sort(pictures);
            if (isRun(pictures)) {
                add(withoutSeparators(stem), pictures);
            }
        }
    }

    /// With a group for each picture that is left, and in the order of the file.
    std::vector<PictureGroup> finish()
    {
        for (const SheetPicture& picture : m_sheet.pictures) {
            if (!m_grouped.contains(&picture)) {
                m_groups.push_back({.name = withoutImageExtension(picture.name), .pictures = {&picture}});
            }
        }
        std::ranges::stable_sort(m_groups, {}, [](const PictureGroup& group) { return group.pictures.front(); });
        return std::move(m_groups);
    }

private:
    void add(const std::string& name, const NumberedPictures& pictures)
    {
        std::map<std::size_t, std::vector<const SheetPicture*>> byPage;
        for (const auto& [number, picture] : pictures) {
            byPage[picture->page].push_back(picture);
            m_grouped.insert(picture);
        }
        m_summary.count(splitAnimations, byPage.size() > 1 ? 1 : 0, name);
        for (auto& [page, ofPage] : byPage) {
            m_groups.push_back({.name = name, .pictures = std::move(ofPage)});
        }
    }

    const Sheet& m_sheet;
    Summary& m_summary;
    std::vector<PictureGroup> m_groups;
    std::unordered_set<const SheetPicture*> m_grouped;
};

} // namespace

std::vector<PictureGroup> groupFrames(const Sheet& sheet, const std::string& sheetName)
{
    std::vector<PictureGroup> groups;
    // Split Tags takes turns between the layers, so a layer's frames need not follow one another.
    std::map<std::string, std::size_t> lastOfSource;
    const FrameNames names(sheet.tags);
    const bool isReady = sheet.pages.front().art.has_value();
    for (const SheetPicture& picture : sheet.pictures) {
        const FrameName name = isReady ? FrameName() : names.read(picture.name);
        const auto [last, isNew] = lastOfSource.try_emplace(name.source);
        if (isNew || !isLike(picture, *groups[last->second].pictures.back())) {
            last->second = groups.size();
            const std::string title = name.source.empty() ? withoutSeparators(name.stem) : name.source;
            groups.push_back(
                {.name = title.empty() ? sheetName : title, .title = name.source.substr(0, name.source.find(" ("))});
        }
        groups[last->second].pictures.push_back(&picture);
    }
    if (groups.size() == 1 && groups.front().title.empty()) {
        groups.front().name = sheetName;
    }
    return groups;
}

std::vector<PictureGroup> groupPictures(const Sheet& sheet, Summary& summary)
{
    RunFinder runs(sheet, summary);
    runs.gather(
        [](const SheetPicture& picture) {
            return NumberedName{picture.name, picture.index};
        },
        [](const NumberedPictures&) { return true; });
    runs.gather([](const SheetPicture& picture) { return splitNumber(picture.name); }, isUnbrokenRun);
    runs.gather(
        [](const SheetPicture& picture) {
            const NumberedName name = splitNumber(picture.name, symbolDigits);
            return name.stem.size() + symbolDigits == picture.name.size() && name.digits == symbolDigits
                       ? name
                       : NumberedName();
        },
        isSymbol);
    return runs.finish();
}

} // namespace graze
