#include "formats/graze/source_reader.h"

#include "base/text.h"
#include "formats/graze/collider_reader.h"

#include <charconv>

namespace graze {
namespace {

constexpr Cause notPrint{"not-a-print", GRAZE_TEXT("Problem", "Expected up to 16 hexadecimal digits but found: %1")};
constexpr Cause notBounds{"not-bounds", GRAZE_TEXT("Problem", "Expected four whole numbers: x, y, width and height.")};

void readBounds(FieldReader& in, FrameRecord& record)
{
    const std::array parts{&record.x, &record.y, &record.width, &record.height};
    std::size_t count = 0;
    in.list([&] { *parts[std::min(count++, parts.size() - 1)] = in.integer(); });
    if (count != parts.size()) {
        in.fail(notBounds);
    }
}

FrameRecord readRecord(FieldReader& in)
{
    using enum RecordKey;
    FrameRecord record;
    record.kept = in.object<RecordKey>({recordKeys}, [&](RecordKey key) {
        switch (key) {
        case Name: record.name = in.text(); break;
        case Bounds: readBounds(in, record); break;
        case Pixels: record.pixels = readPrint(in); break;
        case Silhouette: record.silhouette = readPrint(in); break;
        case Thumbnail: record.thumbnail = in.text(); break;
        }
    });
    return record;
}

ReviewMark readMark(FieldReader& in)
{
    using enum MarkKey;
    ReviewMark mark;
    mark.kept = in.object<MarkKey>({markKeys, bits(Frame, Reason)}, [&](MarkKey key) {
        switch (key) {
        case Frame: mark.frame = in.integer(); break;
        case Reason: mark.reason = in.choice<ReviewMark::Reason>(reasonNames); break;
        case Before: mark.before = readRecord(in); break;
        }
    });
    return mark;
}

RemovedFrame readRemoved(FieldReader& in)
{
    using enum RemovedKey;
    RemovedFrame removed;
    removed.kept = in.object<RemovedKey>({removedKeys, bits(Frame)}, [&](RemovedKey key) {
        switch (key) {
        case Frame: removed.frame = in.integer(); break;
        case Record: removed.record = readRecord(in); break;
        case Colliders: removed.colliders = readColliders(in); break;
        case Points: removed.points = readNamedPoints(in); break;
        }
    });
    return removed;
}

} // namespace

std::uint64_t readPrint(FieldReader& in)
{
    const std::string_view digits = in.text();
    const char* const end = digits.data() + digits.size();
    std::uint64_t print = 0;
    if (const auto read = std::from_chars(digits.data(), end, print, 16); read.ptr != end || read.ec != std::errc()) {
        in.fail(notPrint, {excerpt(digits)});
    }
    return print;
}

Source readLink(FieldReader& in)
{
    using enum LinkKey;
    Source source;
    source.kept = in.object<LinkKey>({linkKeys, bits(Size, Frames)}, [&](LinkKey key) {
        switch (key) {
        case File: source.written = in.text(); break;
        case Part: source.part = in.text(); break;
        case KeepHitLayers: source.options.keepHitLayers = in.flag(); break;
        case Only: source.options.only = readStrings(in); break;
        case Size: source.size = in.point(); break;
        case ImageSize: source.imageSize = in.point(); break;
        case Partial: source.partial = in.flag(); break;
        case ColorKey: source.colorKey = in.color(); break;
        case Pivot: source.pivot = in.point(); break;
        case Durations: source.durations = readPerFrame<double>(in, [&] { return in.number(); }); break;
        case Animations: in.list([&] { source.animations.push_back(readClip(in)); }); break;
        case Colliders: source.colliders = readColliders(in); break;
        case Points: source.points = readNamedPoints(in); break;
        case Frames: source.frames = readPerFrame<FrameRecord>(in, [&] { return readRecord(in); }); break;
        case Review: in.list([&] { source.review.push_back(readMark(in)); }); break;
        case Removed: in.list([&] { source.removed.push_back(readRemoved(in)); }); break;
        }
    });
    return source;
}

} // namespace graze
