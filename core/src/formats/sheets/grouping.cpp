#include "formats/sheets/grouping.h"

#include "base/text.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/paths.h>

#include <array>
#include <unordered_map>
#include <unordered_set>

namespace graze {
namespace {

constexpr Cause brokenSequences{
    "broken-sequences",
    GRAZE_TEXT("Problem", "Animations skipped because their pictures are missing or lie on several pages: %1.")};

struct NumberedName {
    std::string stem;
    std::optional<double> number;
};

NumberedName splitNumber(const std::string& name)
{
    const std::string plain = withoutImageExtension(name);
    const std::size_t stemSize = plain.find_last_not_of("0123456789") + 1;
    return {plain.substr(0, stemSize), parseNumber(plain.substr(stemSize))};
}

std::string withoutSeparators(const std::string& stem)
{
    return stem.substr(0, stem.find_last_not_of(" _-./") + 1);
}

/// `title (layer)`, from a name in Aseprite's own pattern: `title (layer) #tag 3.aseprite`. Otherwise empty.
std::string sourceOfFrame(const std::string& name)
{
    const std::string extension = extensionOf(name);
    const NumberedName parts = splitNumber(name);
    if ((extension != ".ase" && extension != ".aseprite") || (parts.number && !parts.stem.ends_with(' '))) {
        return {};
    }
    return std::string(trimmed(parts.stem.substr(0, parts.stem.find(" #"))));
}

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

using NumberedPictures = std::vector<std::pair<double, const SheetPicture*>>;

/// Sorts them, and tells whether they are the frames of one animation.
bool sortIntoRun(NumberedPictures& pictures)
{
    std::ranges::sort(pictures);
    const auto breaksRun = [](const auto& a, const auto& b) {
        return b.first != a.first + 1 || !isLike(*a.second, *b.second);
    };
    return pictures.size() > 1 && std::ranges::adjacent_find(pictures, breaksRun) == pictures.end();
}

} // namespace

std::string withoutImageExtension(const std::string& name)
{
    constexpr auto extensions =
        std::to_array<std::string_view>({".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tga", ".webp", ".psd", ".svg",
                                         ".tif", ".tiff", ".ase", ".aseprite"});
    const std::string extension = extensionOf(name);
    return std::ranges::count(extensions, extension) > 0 ? name.substr(0, name.size() - extension.size()) : name;
}

std::vector<PictureGroup> groupFrames(const Sheet& sheet, const std::string& sheetName)
{
    std::vector<PictureGroup> groups;
    std::string lastSource;
    for (const SheetPicture& picture : sheet.pictures) {
        const std::string source = sourceOfFrame(picture.name);
        if (groups.empty() || source != lastSource || !isLike(picture, *groups.back().pictures.back())) {
            const std::string name = source.empty() ? withoutSeparators(splitNumber(picture.name).stem) : source;
            groups.push_back({.name = name.empty() ? sheetName : name, .title = source.substr(0, source.find(" ("))});
        }
        groups.back().pictures.push_back(&picture);
        lastSource = source;
    }
    if (groups.size() == 1 && groups.front().title.empty()) {
        groups.front().name = sheetName;
    }
    return groups;
}

std::vector<PictureGroup> groupPictures(const Sheet& sheet, Summary& summary)
{
    std::vector<PictureGroup> groups = listedGroups(sheet, summary);
    std::unordered_set<const SheetPicture*> grouped;
    for (const PictureGroup& group : groups) {
        grouped.insert(group.pictures.begin(), group.pictures.end());
    }
    std::map<std::string, NumberedPictures> byStem;
    for (const SheetPicture& picture : sheet.pictures) {
        if (NumberedName name = splitNumber(picture.name); name.number && !grouped.contains(&picture)) {
            byStem[std::move(name.stem)].emplace_back(*name.number, &picture);
        }
    }
    for (auto& [stem, pictures] : byStem) {
        if (sortIntoRun(pictures)) {
            PictureGroup& group = groups.emplace_back(PictureGroup{.name = withoutSeparators(stem)});
            for (const auto& numbered : pictures) {
                group.pictures.push_back(numbered.second);
                grouped.insert(numbered.second);
            }
        }
    }
    for (const SheetPicture& picture : sheet.pictures) {
        if (!grouped.contains(&picture)) {
            groups.push_back({.name = withoutImageExtension(picture.name), .pictures = {&picture}});
        }
    }
    std::ranges::stable_sort(groups, {}, [](const PictureGroup& group) { return group.pictures.front(); });
    return groups;
}

} // namespace graze
