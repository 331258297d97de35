#pragma once

#include <graze/asset.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <vector>

namespace graze {

/// Which of a list's colliders or points exist on each frame. Asking every one of them about every frame would take
/// the square of a character's length.
class FrameLists {
public:
    FrameLists() = default;
    /// `partOf(item)` gives the collider or the point.
    template <class Items, class PartOf = std::identity>
    explicit FrameLists(const Items& items, const PartOf& partOf = {})
    {
        int index = 0;
        for (const auto& item : items) {
            add(index++, partOf(item).frames);
        }
    }

    /// Places in the list, ascending.
    [[nodiscard]] std::vector<int> on(int frame) const
    {
        if (frame < 0 || frame >= std::ssize(m_byFrame)) {
            return m_always;
        }
        std::vector<int> places;
        std::ranges::merge(m_always, m_byFrame[frame], std::back_inserter(places));
        return places;
    }

private:
    void add(int index, const std::optional<std::vector<int>>& frames)
    {
        if (!frames) {
            m_always.push_back(index);
            return;
        }
        for (const int frame : *frames) {
            m_byFrame.resize(std::max<std::size_t>(m_byFrame.size(), frame + 1));
            // A file may list a frame twice.
            if (std::vector<int>& places = m_byFrame[frame]; places.empty() || places.back() != index) {
                places.push_back(index);
            }
        }
    }

    std::vector<int> m_always;
    std::vector<std::vector<int>> m_byFrame;
};

} // namespace graze
