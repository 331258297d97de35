#include "formats/sheets/source_frames.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/timing.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace graze {
namespace {

constexpr Cause strayTags{"stray-tags",
                          GRAZE_TEXT("Problem", "%1 tags were skipped because the sheet lacks their frames."),
                          "%1 tag was skipped because the sheet lacks its frames."};
constexpr Cause unplacedMarks{
    "unplaced-marks",
    GRAZE_TEXT(
        "Problem",
        "%1 tags and slices were skipped because the sheet holds only some frames of its source and does not say which. Export all frames, or export with Tags checked and the default Item Filename."),
    "%1 tag or slice was skipped because the sheet holds only some frames of its source and does not say which. Export "
    "all frames, or export with Tags checked and the default Item Filename."};
constexpr Cause marksPastEnd{
    "marks-past-end",
    GRAZE_TEXT(
        "Problem",
        "Tags or slices reach past the sheet's last frame. They are right if only empty frames at the end were left out. If the sheet holds selected frames, export all of them instead.")};

int lastTagged(const Sheet& sheet)
{
    int last = -1;
    for (const Clip& tag : sheet.tags) {
        last = std::max(last, tag.last);
    }
    return last;
}

int lastMarked(const Sheet& sheet)
{
    int last = lastTagged(sheet);
    for (const Slice& slice : sheet.slices) {
        last = slice.keys.empty() ? last : std::max(last, slice.keys.back().frame);
    }
    return last;
}

/// Whether it is the same on every frame, so that it does not matter which ones the sheet holds.
bool isConstant(const Slice& slice)
{
    return slice.keys.empty() ||
           (slice.keys.front().frame == 0 && std::ranges::all_of(slice.keys, [&slice](const Slice::Key& key) {
                return key.bounds == slice.keys.front().bounds;
            }));
}

/// The slice with keys that count places in `frames`, a list of the source's frames.
Slice recounted(const Slice& slice, const std::vector<int>& frames)
{
    Slice result{.name = slice.name};
    auto previous = slice.keys.begin();
    for (int place = 0; place < std::ssize(frames); ++place) {
        const auto next = std::ranges::upper_bound(slice.keys, frames[place], {}, &Slice::Key::frame);
        if (next != previous) {
            result.keys.push_back(next == slice.keys.begin() ? Slice::Key{} : *(next - 1));
            result.keys.back().frame = place;
        }
        previous = next;
    }
    return result;
}

} // namespace

SourceFrames::SourceFrames(const Sheet& sheet, Summary& summary) : m_sheet(sheet)
{
    if (sheet.pages.front().art) {
        return;
    }
    const FrameNames names(sheet.tags);
    m_names.reserve(sheet.pictures.size());
    for (const SheetPicture& picture : sheet.pictures) {
        m_names.push_back(names.read(picture.name));
    }
    if (std::ranges::any_of(m_names, [](const FrameName& name) { return !name.tag.empty(); })) {
        // The usual way of numbering comes first; then {tagframe1}, and {frame} and {frame1} in a whole sprite.
        for (const auto& [fromTagStart, firstNumber] : {std::pair(true, 0), {true, 1}, {false, 0}, {false, 1}}) {
            m_origins = originsByTag(fromTagStart, firstNumber);
            if (!m_origins.empty()) {
                m_namesTags = true;
                return;
            }
        }
        if (std::ranges::all_of(m_names, [](const FrameName& name) { return name.isUsual && !name.tag.empty(); })) {
            m_isUntold = true;
            return;
        }
    }
    int lastFrame = static_cast<int>(m_names.size()) - 1;
    if (numbersAreFrames()) {
        for (const FrameName& name : m_names) {
            m_origins.push_back({*name.number});
        }
        lastFrame = std::ranges::max(m_origins, {}, &Origin::frame).frame;
    }
    m_isUntold = lacksUnknownFrames(lastFrame, std::ranges::all_of(m_names, &FrameName::isUsual));
    if (!m_isUntold && lastFrame < std::ssize(m_names) && lastMarked(sheet) > lastFrame) {
        summary.add({marksPastEnd});
    }
}

/// Empty unless every picture then lies within its tag.
std::vector<SourceFrames::Origin> SourceFrames::originsByTag(bool fromTagStart, int firstNumber) const
{
    std::map<std::string_view, std::vector<const Clip*>> namesakes;
    for (const Clip& tag : m_sheet.tags) {
        namesakes[tag.name].push_back(&tag);
    }
    // Tags may share a name. The next one starts where the numbers do not go on.
    struct Turn {
        std::size_t tag = 0;
        std::optional<int> lastNumber;
    };
    std::map<std::pair<std::string_view, std::string_view>, Turn> turns;
    std::vector<Origin> origins;
    for (const FrameName& name : m_names) {
        const int number = name.number.value_or(firstNumber) - firstNumber;
        const auto tags = namesakes.find(name.tag);
        if (number < 0 || (name.tag.empty() ? !name.number : tags == namesakes.end())) {
            return {};
        }
        if (name.tag.empty()) {
            origins.push_back({number});
            continue;
        }
        Turn& turn = turns[{name.source, name.tag}];
        const bool goesOn =
            !turn.lastNumber || (fromTagStart ? number > *turn.lastNumber : number <= tags->second[turn.tag]->last);
        turn = {std::min(turn.tag + (goesOn ? 0 : 1), tags->second.size() - 1), number};
        const Clip& tag = *tags->second[turn.tag];
        const int offset = fromTagStart || !name.number ? number : number - tag.first;
        if (offset < 0 || offset > tag.last - tag.first) {
            return {};
        }
        origins.push_back({tag.first + offset, &tag});
    }
    return origins;
}

/// Aseprite counts from 0 and skips the numbers of empty frames, but a user's pattern may count from any number.
bool SourceFrames::numbersAreFrames() const
{
    std::set<int> numbers;
    for (const FrameName& name : m_names) {
        if (!name.number) {
            return false;
        }
        numbers.insert(*name.number);
    }
    const int first = *numbers.begin();
    const int last = *numbers.rbegin();
    if (first == 0 || lastMarked(m_sheet) == last) {
        return true;
    }
    const bool hasGaps = last - first >= std::ssize(numbers);
    const bool tagsFirstFrame = std::ranges::any_of(m_sheet.tags, [](const Clip& tag) { return tag.first == 0; });
    const bool tagsFitPlaces = tagsFirstFrame && (lastTagged(m_sheet) == last - first || lastTagged(m_sheet) < first);
    return std::ranges::all_of(m_names, &FrameName::isUsual) && (hasGaps || !tagsFitPlaces);
}

/// Numbers start from 0 also in a sheet of one tag or of selected frames, which marks past its end give away. Empty
/// frames at the end explain such marks too, but hardly a whole tag.
bool SourceFrames::lacksUnknownFrames(int lastFrame, bool isUsual) const
{
    if (isUsual) {
        const bool ignoresEmpty = lastFrame >= std::ssize(m_names);
        return !ignoresEmpty &&
               std::ranges::any_of(m_sheet.tags, [lastFrame](const Clip& tag) { return tag.first > lastFrame; });
    }
    std::set<int> numbers;
    for (const FrameName& name : m_names) {
        numbers.insert(name.number.value_or(0));
    }
    const bool skipsNumbers = numbers.size() == m_names.size() && *numbers.rbegin() - *numbers.begin() > lastFrame;
    return skipsNumbers || lastMarked(m_sheet) > lastFrame;
}

void SourceFrames::restoreOrder(PictureGroup& group) const
{
    if (!m_sheet.keyedByName) {
        return;
    }
    std::map<std::string_view, std::ptrdiff_t> stems;
    std::set<int> numbers;
    std::map<std::pair<std::ptrdiff_t, int>, const SheetPicture*> byRun;
    for (const SheetPicture* picture : group.pictures) {
        const FrameName& name = m_names[indexOf(picture)];
        std::pair place(stems.emplace(name.stem, std::ssize(stems)).first->second, name.number.value_or(0));
        if (m_namesTags) {
            const Origin& origin = m_origins[indexOf(picture)];
            place = {origin.tag != nullptr ? origin.tag - m_sheet.tags.data() : -1, origin.frame};
        }
        numbers.insert(place.second);
        byRun.emplace(place, picture);
    }
    if (byRun.size() < group.pictures.size()) {
        return;
    }
    std::vector<std::pair<int, const SheetPicture*>> ordered;
    ordered.reserve(byRun.size());
    for (const auto& [place, picture] : byRun) {
        ordered.emplace_back(place.second, picture);
    }
    if (numbers.size() == ordered.size()) {
        std::ranges::sort(ordered);
    }
    std::ranges::transform(ordered, group.pictures.begin(), [](const auto& each) { return each.second; });
}

Marks SourceFrames::marksOf(const PictureGroup& group, Summary& summary) const
{
    Marks marks;
    if (m_isUntold) {
        marks.tags = tagsInNames(group);
        std::ranges::copy_if(m_sheet.slices, std::back_inserter(marks.slices), isConstant);
        summary.count(unplacedMarks, m_sheet.tags.size() + m_sheet.slices.size() - marks.slices.size());
        return marks;
    }
    std::vector<Origin> places;
    std::vector<Origin> origins;
    for (const SheetPicture* picture : group.pictures) {
        places.push_back({static_cast<int>(places.size())});
        origins.push_back(m_origins.empty() ? places.back() : m_origins[indexOf(picture)]);
    }
    // Numbers that repeat or run backward are the user's own doing, and a game would go by the places.
    if (!m_namesTags && std::ranges::adjacent_find(origins, std::greater_equal(), &Origin::frame) != origins.end()) {
        origins = places;
    }
    const bool tagsCountPlaces = m_sheet.tagsSkipEmpty && !m_namesTags && lastTagged(m_sheet) < std::ssize(places);
    marks.tags = tagsOn(tagsCountPlaces ? places : origins, summary);

    std::vector<int> frames(origins.size());
    std::ranges::transform(origins, frames.begin(), &Origin::frame);
    for (const Slice& slice : m_sheet.slices) {
        marks.slices.push_back(recounted(slice, frames));
    }
    return marks;
}

std::vector<Clip> SourceFrames::tagsOn(const std::vector<Origin>& origins, Summary& summary) const
{
    const bool isInOrder = std::ranges::adjacent_find(origins, std::greater_equal(), &Origin::frame) == origins.end();
    std::vector<Clip> clips;
    for (const Clip& tag : m_sheet.tags) {
        const auto isIn = [&](const Origin& origin) {
            return isInOrder ? isInClip(tag, origin.frame) : origin.tag == &tag;
        };
        const auto first = std::ranges::find_if(origins, isIn);
        const auto end = std::find_if_not(first, origins.end(), isIn);
        // In a sheet of one tag, another that shares some of its frames is not there.
        const bool isExported = !m_namesTags || end - first - 1 == tag.last - tag.first ||
                                std::any_of(first, end, [&tag](const Origin& origin) { return origin.tag == &tag; });
        if (first == end || !isExported) {
            summary.count(strayTags);
            continue;
        }
        Clip& clip = clips.emplace_back(tag);
        clip.first = static_cast<int>(first - origins.begin());
        clip.last = static_cast<int>(end - origins.begin()) - 1;
    }
    return clips;
}

/// For a sheet that was split by tags without listing them.
std::vector<Clip> SourceFrames::tagsInNames(const PictureGroup& group) const
{
    std::vector<Clip> clips;
    for (int place = 0; place < std::ssize(group.pictures); ++place) {
        const FrameName& name = m_names[indexOf(group.pictures[place])];
        if (!clips.empty() && clips.back().name == name.tag && clips.back().last == place - 1) {
            clips.back().last = place;
        } else if (!name.tag.empty()) {
            clips.push_back({.name = name.tag, .first = place, .last = place});
        }
    }
    return clips;
}

} // namespace graze
