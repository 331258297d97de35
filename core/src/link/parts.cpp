#include "link/parts.h"

#include "formats/tiled/links.h"
#include "link/frame_match.h"
#include "link/likeness.h"
#include "records/recording.h"

#include <graze/experimental/guarded.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace graze {
namespace {

/// Two first frames that are this alike are taken for one picture, repainted.
constexpr double alike = 0.75;

bool hasSamePictures(const Source& a, const Source& b)
{
    return std::ranges::equal(a.frames, b.frames, {}, &FrameRecord::pixels, &FrameRecord::pixels);
}

bool isInSamePlace(const Asset& a, const Asset& b)
{
    return a.art->file == b.art->file && !a.art->atlas.empty() && a.source(0).x == b.source(0).x &&
           a.source(0).y == b.source(0).y;
}

/// Appends the frames of another part of the same atlas.
void appendFrames(Asset& asset, const Asset& more)
{
    Art art = *asset.art;
    Source source = *asset.link;
    art.atlas.insert(art.atlas.end(), more.art->atlas.begin(), more.art->atlas.end());
    art.durations.insert(art.durations.end(), more.art->durations.begin(), more.art->durations.end());
    source.durations = art.durations;
    source.frames.insert(source.frames.end(), more.link->frames.begin(), more.link->frames.end());
    asset.frames += more.frames;
    asset.art = std::move(art);
    asset.link = std::move(source);
}

/// Both are plain pictures of one size in one image.
bool canJoin(const Asset& a, const Asset& b)
{
    const auto isPlain = [](const Asset& asset) {
        return !asset.art->atlas.empty() && asset.art->animations.empty() && !asset.colliders && !asset.points;
    };
    return isPlain(a) && isPlain(b) && a.art->file == b.art->file && a.unstretchedSize() == b.unstretchedSize() &&
           a.art->durations.empty() == b.art->durations.empty();
}

class PartFinder {
public:
    PartFinder(std::span<const Asset> linked, const std::vector<Shared<Asset>>& parts, const Job& job)
        : m_linked(linked), m_parts(parts), m_job(job), m_chosen(linked.size(), unmatched), m_owners(parts.size())
    {
        for (int part = 0; part < std::ssize(parts); ++part) {
            m_byName.emplace(parts[part]->link->part, part);
        }
    }

    FoundParts find()
    {
        eachLeft([this](const Asset& asset) {
            const int part = named(asset);
            return part != unmatched && hasSamePictures(*asset.link, *m_parts[part]->link) ? part : unmatched;
        });
        if (std::ranges::count(m_chosen, unmatched) > 0) {
            index();
            eachLeft([this](const Asset& asset) { return namedIfItHoldsMost(asset); });
            eachLeft([this](const Asset& asset) { return byPixels(asset); });
            eachLeft([this](const Asset& asset) { return isOpenTo(asset, named(asset)) ? named(asset) : unmatched; });
            eachLeft([this](const Asset& asset) { return byFrameNames(asset); });
            eachLeft([this](const Asset& asset) { return byLikeness(asset); });
        }
        FoundParts found;
        for (std::size_t i = 0; i < m_linked.size(); ++i) {
            found.parts.push_back(m_chosen[i] == unmatched ? Shared<Asset>() : joined(m_linked[i], m_chosen[i]));
        }
        for (std::size_t part = 0; part < m_parts.size(); ++part) {
            if (m_owners[part] == nullptr) {
                found.unused.push_back(m_parts[part]);
            }
        }
        return found;
    }

private:
    template <class Choose>
    void eachLeft(const Choose& choose)
    {
        for (std::size_t i = 0; i < m_linked.size(); ++i) {
            stopIfCancelled(m_job);
            if (m_chosen[i] == unmatched) {
                m_chosen[i] = choose(m_linked[i]);
                if (m_chosen[i] != unmatched && m_owners[m_chosen[i]] == nullptr) {
                    m_owners[m_chosen[i]] = &m_linked[i];
                }
            }
        }
    }

    void index()
    {
        constexpr std::size_t mostHolders = 64;
        const auto note = [](std::vector<int>& holders, int part) {
            if (holders.size() < mostHolders && (holders.empty() || holders.back() != part)) {
                holders.push_back(part);
            }
        };
        for (int part = 0; part < std::ssize(m_parts); ++part) {
            for (const FrameRecord& record : m_parts[part]->link->frames) {
                if (!isBlank(record)) {
                    note(m_byPixels[record.pixels], part);
                }
                if (!record.name.empty()) {
                    note(m_byFrameName[record.name], part);
                }
            }
        }
        for (const Asset& asset : m_linked) {
            m_oldPictures.insert(asset.link->frames.front().pixels);
        }
    }

    [[nodiscard]] int named(const Asset& asset) const
    {
        const auto found = m_byName.find(asset.link->part);
        return found == m_byName.end() ? unmatched : found->second;
    }

    /// Copies of one asset follow the same part.
    [[nodiscard]] bool isOpenTo(const Asset& asset, int part) const
    {
        return part != unmatched && (m_owners[part] == nullptr || m_owners[part]->link->part == asset.link->part);
    }

    /// For each part that has some of the asset's pictures, how many.
    [[nodiscard]] std::map<int, int> votesOf(const Asset& asset) const
    {
        std::map<int, int> votes;
        for (const FrameRecord& record : asset.link->frames) {
            if (const auto holders = m_byPixels.find(record.pixels); holders != m_byPixels.end()) {
                for (const int part : holders->second) {
                    ++votes[part];
                }
            }
        }
        return votes;
    }

    [[nodiscard]] int namedIfItHoldsMost(const Asset& asset) const
    {
        const std::map<int, int> votes = votesOf(asset);
        const auto own = votes.find(named(asset));
        const auto holdsMore = [&](const auto& other) {
            return other.second > own->second && isOpenTo(asset, other.first);
        };
        return own != votes.end() && std::ranges::none_of(votes, holdsMore) ? own->first : unmatched;
    }

    [[nodiscard]] double likeness(const Asset& asset, int part) const
    {
        return OldPicture(*asset.link, 0).likeness(*m_parts[part]->link, 0, {});
    }

    [[nodiscard]] int byPixels(const Asset& asset) const
    {
        const std::map<int, int> votes = votesOf(asset);
        const auto best = std::ranges::max_element(votes, {}, [&](const std::pair<const int, int>& vote) {
            return std::tuple(isOpenTo(asset, vote.first), vote.second, isInSamePlace(asset, *m_parts[vote.first]));
        });
        const int own = named(asset);
        if (best == votes.end()) {
            return unmatched;
        }
        if (!isOpenTo(asset, own)) {
            // Pictures can be regrouped into one asset, but a tile is not its twin.
            return isOpenTo(asset, best->first) || !tiled::isTile(*asset.link) ? best->first : unmatched;
        }
        // The picture may be a copy that was always there, while the asset's own was repainted.
        const bool hasMoved = isInSamePlace(asset, *m_parts[best->first]) || likeness(asset, own) < alike ||
                              m_oldPictures.contains(m_parts[own]->link->frames.front().pixels);
        return isOpenTo(asset, best->first) && hasMoved ? best->first : unmatched;
    }

    [[nodiscard]] int byFrameNames(const Asset& asset) const
    {
        for (const FrameRecord& record : asset.link->frames) {
            const auto holders = m_byFrameName.find(record.name);
            if (holders != m_byFrameName.end() && named(asset) == unmatched && !tiled::isTile(*asset.link)) {
                return holders->second.front();
            }
        }
        return unmatched;
    }

    /// For one that was renamed and repainted at once.
    int byLikeness(const Asset& asset)
    {
        if (tiled::isTile(*asset.link)) {
            const auto isThere = [&](const Shared<Asset>& part) { return isInSamePlace(asset, *part); };
            const auto part = static_cast<int>(std::ranges::find_if(m_parts, isThere) - m_parts.begin());
            return part < std::ssize(m_parts) && isOpenTo(asset, part) ? part : unmatched;
        }
        if (m_parts.size() == 1 && isOpenTo(asset, 0)) {
            return 0;
        }
        const OldPicture picture(*asset.link, 0);
        int best = unmatched;
        double most = alike;
        for (int part = 0; part < std::ssize(m_parts) && m_comparisonsLeft > 0; ++part) {
            if (isOpenTo(asset, part)) {
                --m_comparisonsLeft;
                const double found = picture.likeness(*m_parts[part]->link, 0, {});
                best = found > most ? part : best;
                most = std::max(most, found);
            }
        }
        return best;
    }

    /// An atlas groups pictures by their names, so a gap in the numbers or a new name splits an animation.
    Shared<Asset> joined(const Asset& asset, int chosen)
    {
        const Source& main = *m_parts[chosen]->link;
        if (asset.frames == 1 || tiled::isTile(main) || hasSamePictures(*asset.link, main)) {
            return m_parts[chosen];
        }
        std::vector<int> pieces;
        for (const FrameRecord& record : asset.link->frames) {
            const auto byPixels = m_byPixels.find(record.pixels);
            const auto byName = m_byFrameName.find(record.name);
            if (byPixels == m_byPixels.end() && byName == m_byFrameName.end()) {
                continue;
            }
            const std::vector<int>& holders = byPixels != m_byPixels.end() ? byPixels->second : byName->second;
            const auto piece = std::ranges::find_if(
                holders, [&](int part) { return isOpenTo(asset, part) && canJoin(*m_parts[chosen], *m_parts[part]); });
            const bool isInChosen = std::ranges::count(holders, chosen) > 0;
            const int next = isInChosen || piece == holders.end() ? unmatched : *piece;
            if (const int part = isInChosen ? chosen : next;
                part != unmatched && std::ranges::count(pieces, part) == 0) {
                pieces.push_back(part);
            }
        }
        if (pieces.size() < 2 || std::ranges::count(pieces, chosen) == 0) {
            return m_parts[chosen];
        }
        Asset whole = *m_parts[pieces.front()];
        for (const int piece : pieces) {
            m_owners[piece] = &asset;
            if (piece != pieces.front()) {
                appendFrames(whole, *m_parts[piece]);
            }
        }
        Source source = *whole.link;
        source.part = main.part;
        whole.link = std::move(source);
        return withRecords(std::move(whole), m_job);
    }

    std::span<const Asset> m_linked;
    const std::vector<Shared<Asset>>& m_parts;
    const Job& m_job;
    std::vector<int> m_chosen;          ///< By linked asset.
    std::vector<const Asset*> m_owners; ///< By part: the first that chose it.
    std::unordered_map<std::string_view, int> m_byName;
    std::unordered_map<std::uint64_t, std::vector<int>> m_byPixels;
    std::unordered_map<std::string_view, std::vector<int>> m_byFrameName;
    std::unordered_set<std::uint64_t> m_oldPictures;
    int m_comparisonsLeft = 1 << 16;
};

} // namespace

FoundParts findParts(std::span<const Asset> linked, const std::vector<Shared<Asset>>& parts, const Job& job)
{
    return PartFinder(linked, parts, job).find();
}

} // namespace graze
