#pragma once

#include <graze/asset.h>

#include <compare>
#include <span>
#include <utility>

/// An asset's colliders and points as the rows of a timeline. A row has a key wherever other members take over.
///
/// An edit copies the asset's whole list, so edit many parts with one call.
///
/// An `order` is the frames of one animation as they play. Nothing outside it changes.
namespace graze {

/// One of an asset's colliders, or one of its named points.
struct Part {
    enum class Kind { Collider, Point };
    Kind kind = Kind::Collider;
    int index = 0;
    // NOLINTNEXTLINE(modernize-use-nullptr): it means the 0 that the compiler compares with.
    friend std::strong_ordering operator<=>(const Part&, const Part&) = default;
};

/// The parts that are one box, or one point, through the frames.
struct Track {
    Part::Kind kind = Part::Kind::Collider;
    std::string name;  ///< Made up from the layer, where the members have none.
    std::string layer; ///< Of its first member. Empty for a point.
    std::vector<int> members;

    [[nodiscard]] Part part(int member) const { return {kind, member}; }
    [[nodiscard]] std::vector<Part> parts() const;
    [[nodiscard]] bool holds(Part other) const;
    bool operator==(const Track&) const = default;
};

/// Some of the frames of a part.
struct PartFrames {
    Part part;
    std::vector<int> frames;
};

/// Colliders and points that no asset has yet.
struct NewParts {
    std::vector<Collider> colliders;
    std::vector<NamedPoint> points;

    void add(Collider collider) { colliders.push_back(std::move(collider)); }
    void add(NamedPoint point) { points.push_back(std::move(point)); }
};

/// The members of a track that exist on one frame.
using Pose = std::vector<int>;

/// Bodies, hurtboxes, hitboxes, other layers and points, each by name. Colliders without a name are gathered into
/// at most four tracks for each layer.
[[nodiscard]] std::vector<Track> tracksOf(const Asset& asset);
/// By frame.
[[nodiscard]] std::vector<Pose> posesOf(const Asset& asset, const Track& track);
/// The colliders, then the points.
[[nodiscard]] std::vector<Part> partsOn(const Asset& asset, int frame);
/// False too for a part that the asset does not have.
[[nodiscard]] bool existsOn(const Asset& asset, Part part, int frame);
[[nodiscard]] bool isTweened(const Asset& asset, Part part);
/// A point's is a circle without a radius.
[[nodiscard]] Shape shapeOf(const Asset& asset, Part part);
/// A point goes to the shape's center.
void setShape(Asset& asset, Part part, const Shape& shape);
void setShapes(Asset& asset, std::span<const std::pair<Part, Shape>> shapes);
[[nodiscard]] Kept keptOf(const Asset& asset, Part part);
void setExtras(Asset& asset, Part part, const Shared<std::vector<Extra>>& extras);
/// At the end of its list.
Part addPart(Asset& asset, Collider collider);
Part addPart(Asset& asset, NamedPoint point);
/// Gives the colliders, then the points.
std::vector<Part> addParts(Asset& asset, const NewParts& added);

void nameTrack(Asset& asset, const Track& track, const std::string& name);
/// Members that are left without a frame go, but for the last of the track. Later parts move up.
void setPoses(Asset& asset, const Track& track, const std::vector<Pose>& poses);
/// Takes the parts off these frames, and removes those that have none left.
void removeParts(Asset& asset, std::span<const Part> parts, std::span<const int> frames);
void removeParts(Asset& asset, std::span<const PartFrames> parts);

/// `frame` and those after it in `order`, for as long as the part goes on.
[[nodiscard]] std::vector<int> heldFrames(const Asset& asset, Part part, std::span<const int> order, int frame);
/// A key of its own for these frames of the part: the part itself if it has no others, or else a copy at the end of
/// the list. The track then takes its made-up name for good.
Part makeKey(Asset& asset, Part part, std::span<const int> frames);
std::vector<Part> makeKeys(Asset& asset, std::span<const PartFrames> parts);

// In the following, `first`, `last`, `from`, `to` and `at` are places in `order`.

/// Where it is off, the track takes the pose from before, or else from after, or else from another animation.
void switchOn(Asset& asset, const Track& track, std::span<const int> order, int first, int last);
void switchOff(Asset& asset, const Track& track, std::span<const int> order, int first, int last);
/// The pose of the frame `source`, on all of `frames`.
void spreadPose(Asset& asset, const Track& track, int source, std::span<const int> frames);
/// The pose from before goes on in its place. False if there is no key here, or nothing before it.
bool removeKey(Asset& asset, const Track& track, std::span<const int> order, int at);
/// It stops short of the keys beside it.
void moveKey(Asset& asset, const Track& track, std::span<const int> order, int from, int to);
/// Lengthens or shortens the unbroken stretch that ends at `from`.
void moveEnd(Asset& asset, const Track& track, std::span<const int> order, int from, int to);
/// Moves the whole unbroken stretch around `from`, as far as there is room.
void moveStretch(Asset& asset, const Track& track, std::span<const int> order, int from, int to);

enum class TweenFault { NoTwoKeys, NoFrameBetween, UnlikeShapes };

/// Fills the frames between the keys around `at` with shapes that lead from one to the other.
[[nodiscard]] std::optional<TweenFault> tween(Asset& asset, const Track& track, std::span<const int> order, int at);
/// Works tweened parts out again from their keys, by the frames' durations. Between whole pixels they lie on whole
/// pixels. One that has lost a key becomes a key itself. No part changes its index.
void updateTweens(Asset& asset);

} // namespace graze
