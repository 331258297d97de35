#include "formats/graze/source_writer.h"

#include "formats/graze/value_writer.h"
#include "records/thumbnail.h"

#include <graze/experimental/parallel.h>

#include <charconv>

namespace graze::writing {
namespace {

void putRecord(JsonWriter& out, const FrameRecord& record, std::string_view thumbnail)
{
    MemberWriter<RecordKey> object(out, {recordKeys}, record.kept);
    object.unless(RecordKey::Name, record.name);
    object.unless(RecordKey::Bounds, std::vector{record.x, record.y, record.width, record.height}, {0, 0, 0, 0});
    object.unless(RecordKey::Pixels, printText(record.pixels), "0");
    object.unless(RecordKey::Silhouette, printText(record.silhouette), "0");
    object.unless(RecordKey::Thumbnail, thumbnail);
    object.close();
}

void putRecords(JsonWriter& out, const Source& source, JsonWriter::Layout layout)
{
    constexpr std::size_t framesPerBlock = 32;
    std::vector<std::string> thumbnails(source.frames.size());
    parallelFor(thumbnails.size(), framesPerBlock, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            thumbnails[i] = thumbnailText(source, i);
        }
    });
    out.list({}, layout);
    for (std::size_t i = 0; i < thumbnails.size(); ++i) {
        putRecord(out, source.frames[i], thumbnails[i]);
    }
    out.end();
}

void putMark(JsonWriter& out, const ReviewMark& mark)
{
    MemberWriter<MarkKey> object(out, {markKeys}, mark.kept);
    object.always(MarkKey::Frame, mark.frame);
    object.always(MarkKey::Reason, reasonNames.at(static_cast<std::size_t>(mark.reason)));
    if (mark.before) {
        putRecord(object.start(MarkKey::Before), *mark.before, mark.before->thumbnail);
    }
    object.close();
}

void putRemoved(JsonWriter& out, const RemovedFrame& removed)
{
    MemberWriter<RemovedKey> object(out, {removedKeys}, removed.kept);
    object.always(RemovedKey::Frame, removed.frame);
    object.unless(RemovedKey::Colliders, removed.colliders);
    object.unless(RemovedKey::Points, removed.points);
    putRecord(object.start(RemovedKey::Record), removed.record, removed.record.thumbnail);
    object.close();
}

} // namespace

std::string printText(std::uint64_t print)
{
    std::array<char, 16> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), print, 16).ptr};
}

void putLink(JsonWriter& out, const Source& source, std::string_view path, JsonWriter::Layout layout)
{
    MemberWriter<LinkKey> object(out, {linkKeys}, source.kept);
    object.unless(LinkKey::File, path);
    object.unless(LinkKey::Part, source.part);
    object.unless(LinkKey::KeepHitLayers, source.options.keepHitLayers);
    object.unless(LinkKey::Only, source.options.only);
    object.always(LinkKey::Size, source.size);
    object.unless(LinkKey::ImageSize, source.imageSize);
    object.unless(LinkKey::Partial, source.partial);
    object.ifSet(LinkKey::ColorKey, source.colorKey);
    object.ifSet(LinkKey::Pivot, source.pivot);
    object.unless(LinkKey::Durations, source.durations);
    if (!source.animations.empty()) {
        object.list(LinkKey::Animations, source.animations, layout);
    }
    if (source.colliders) {
        object.list(LinkKey::Colliders, *source.colliders, layout);
    }
    if (source.points) {
        object.list(LinkKey::Points, *source.points, layout);
    }
    putRecords(object.start(LinkKey::Frames), source, layout);
    const auto putEach = [&](LinkKey key, const auto& items, const auto& putItem) {
        if (!items.empty()) {
            object.start(key).list({}, layout);
            for (const auto& item : items) {
                putItem(out, item);
            }
            out.end();
        }
    };
    putEach(LinkKey::Review, source.review, putMark);
    putEach(LinkKey::Removed, source.removed, putRemoved);
    object.close();
}

} // namespace graze::writing
