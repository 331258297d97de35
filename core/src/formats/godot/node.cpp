#include "formats/godot/node.h"

namespace graze {
namespace {

std::string shapeReference(GodotFile& file, const GodotNode& node, int frame)
{
    return node.shapeTracks.empty() ? file.resource(node.shapeOn(frame)) : file.ownResource(node.shapeOn(frame));
}

} // namespace

GodotProperties GodotNode::propertiesOn(GodotFile& file, int frame) const
{
    GodotProperties all = properties;
    if (shapeOn) {
        all.emplace_back("shape", shapeReference(file, *this, frame));
    }
    for (const GodotTrack& track : tracks) {
        all.emplace_back(track.property, track.valueOn(frame));
    }
    if (presence) {
        all.emplace_back(presence->property, presence->valueOn(frame));
    }
    return all;
}

GodotProperties GodotNode::changesOn(GodotFile& file, int frame) const
{
    GodotProperties changes;
    const auto differs = [&](const GodotTrack& track) { return track.valueOn(frame) != track.valueOn(0); };
    if (presence && differs(*presence)) {
        changes.emplace_back(presence->property, presence->valueOn(frame));
    }
    if (!existsOn(frame)) {
        return changes;
    }
    if (shapeOn && shapeOn(frame) != shapeOn(0)) {
        changes.emplace_back("shape", shapeReference(file, *this, frame));
    }
    for (const GodotTrack& track : tracks) {
        if (differs(track)) {
            changes.emplace_back(track.property, track.valueOn(frame));
        }
    }
    return changes;
}

void addPerFrame(GodotNode& node, int frames, GodotTrack track, const std::string& usual)
{
    const std::string first = track.valueOn(0);
    for (int frame = 1; frame < frames; ++frame) {
        if (track.valueOn(frame) != first) {
            node.tracks.push_back(std::move(track));
            return;
        }
    }
    node.properties.emplace_back(track.property, first == usual ? "" : first);
}

} // namespace graze
