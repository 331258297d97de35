#pragma once

#include "formats/godot/node.h"

#include <memory>

/// Lets colliders, or points, that never exist on the same frame take turns in one node.
namespace graze {

struct SlotClaim {
    std::string group; ///< Those of one group may share a node. If empty, it shares with none.
    const std::optional<std::vector<int>>* frames = nullptr;
};

class GodotSlot {
public:
    /// In the order of their first members.
    [[nodiscard]] static std::vector<GodotSlot> assign(const std::vector<SlotClaim>& claims, int frames);

    /// Indices of claims.
    [[nodiscard]] const std::vector<std::size_t>& members() const { return m_members; }

    /// For each frame, the value of the member that is there, or else of one that is near. `values` are by member.
    template <class T>
    [[nodiscard]] std::function<T(int frame)> byFrame(std::vector<T> values) const
    {
        // Shared, because each animation copies the function.
        return [turns = m_turns, shared = std::make_shared<const std::vector<T>>(std::move(values))](int frame) {
            return (*shared)[turns ? (*turns)[frame].member : 0];
        };
    }

    /// Gives the node the members' properties, as tracks where they differ. Every member lists the keys of `usual`,
    /// which are Godot's defaults, in that order.
    void key(GodotNode& node, const std::vector<GodotProperties>& ofMembers, const GodotProperties& usual) const;
    /// The same for metadata, of which an entry that is empty for all members is left out.
    void keyMetadata(GodotNode& node, const GodotSpelling& spell, const std::vector<GodotProperties>& ofMembers) const;
    /// `property` is `whenThere` on the frames that have a member.
    void keyPresence(GodotNode& node, const std::string& property, bool whenThere) const;

private:
    struct Turn {
        std::size_t member = 0;
        bool isThere = false;
    };

    [[nodiscard]] bool hasRoomOn(const std::vector<int>& frames) const;
    void bridgeGaps();

    std::vector<std::size_t> m_members;
    std::shared_ptr<std::vector<Turn>> m_turns; ///< By frame. Null where one member is on all frames.
};

} // namespace graze
