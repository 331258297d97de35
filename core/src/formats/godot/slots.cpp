#include "formats/godot/slots.h"

#include "formats/common/spelling.h"

#include <algorithm>
#include <map>

namespace graze {
namespace {

std::vector<std::string> columnOf(const std::vector<GodotProperties>& rows, std::size_t column)
{
    std::vector<std::string> values(rows.size());
    std::ranges::transform(rows, values.begin(), [column](const GodotProperties& row) { return row[column].second; });
    return values;
}

bool allAlike(const std::vector<std::string>& values)
{
    return std::ranges::count(values, values.front()) == std::ssize(values);
}

} // namespace

std::vector<GodotSlot> GodotSlot::assign(const std::vector<SlotClaim>& claims, int frames)
{
    std::vector<GodotSlot> slots;
    std::map<std::string, std::vector<std::size_t>> slotsOfGroup;
    for (std::size_t index = 0; index < claims.size(); ++index) {
        const std::optional<std::vector<int>>& wanted = *claims[index].frames;
        if (!wanted) {
            slots.emplace_back().m_members.push_back(index);
            continue;
        }
        std::vector<std::size_t>& shared = slotsOfGroup[claims[index].group];
        const auto free = std::ranges::find_if(shared, [&](std::size_t at) { return slots[at].hasRoomOn(*wanted); });
        const std::size_t at = free == shared.end() ? slots.size() : *free;
        if (at == slots.size()) {
            slots.emplace_back().m_turns = std::make_shared<std::vector<Turn>>(frames);
            if (!claims[index].group.empty()) {
                shared.push_back(at);
            }
        }
        for (const int frame : *wanted) {
            (*slots[at].m_turns)[frame] = {slots[at].m_members.size(), true};
        }
        slots[at].m_members.push_back(index);
    }
    std::ranges::for_each(slots, &GodotSlot::bridgeGaps);
    return slots;
}

bool GodotSlot::hasRoomOn(const std::vector<int>& frames) const
{
    return std::ranges::none_of(frames, [&](int frame) { return (*m_turns)[frame].isThere; });
}

/// Keeping the last values through a gap saves keys.
void GodotSlot::bridgeGaps()
{
    for (std::size_t frame = 1; m_turns && frame < m_turns->size(); ++frame) {
        if (Turn& turn = (*m_turns)[frame]; !turn.isThere) {
            turn.member = (*m_turns)[frame - 1].member;
        }
    }
}

void GodotSlot::key(GodotNode& node, const std::vector<GodotProperties>& ofMembers, const GodotProperties& usual) const
{
    for (std::size_t column = 0; column < usual.size(); ++column) {
        std::vector<std::string> values = columnOf(ofMembers, column);
        if (!allAlike(values)) {
            node.tracks.push_back({usual[column].first, byFrame(std::move(values))});
        } else if (values.front() != usual[column].second) {
            node.properties.emplace_back(usual[column].first, values.front());
        }
    }
}

void GodotSlot::keyMetadata(GodotNode& node, const GodotSpelling& spell,
                            const std::vector<GodotProperties>& ofMembers) const
{
    std::vector<GodotProperties> rows = ofMembers;
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        if (!allAlike(columnOf(rows, column))) {
            for (GodotProperties& row : rows) {
                row[column].second = row[column].second.empty() ? "{}" : row[column].second;
            }
        }
    }
    for (GodotProperties& row : rows) {
        row = spell.metadata(row);
    }
    GodotProperties none = rows.front();
    for (auto& entry : none) {
        entry.second.clear();
    }
    key(node, rows, none);
}

void GodotSlot::keyPresence(GodotNode& node, const std::string& property, bool whenThere) const
{
    if (!m_turns || std::ranges::all_of(*m_turns, &Turn::isThere)) {
        return;
    }
    node.existsOn = [turns = m_turns](int frame) { return (*turns)[frame].isThere; };
    node.presence = {property,
                     [exists = node.existsOn, whenThere](int frame) { return boolText(exists(frame) == whenThere); }};
}

} // namespace graze
