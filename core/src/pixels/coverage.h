#pragma once

#include "pixels/mask.h"
#include "pixels/texel_map.h"

#include <graze/body.h>
#include <graze/scene.h>

#include <functional>
#include <memory>
#include <optional>

namespace graze {

/// Keeps the masks of frames and poses that are asked for again and again, within a bound on memory.
/// Any number of threads may use it at once.
class MaskCache {
public:
    MaskCache();
    ~MaskCache();

    /// What the sprite covers, measured from the pixel that holds its `position`. Null until that pose has been
    /// asked for a few times. `make` is called where the mask is due.
    [[nodiscard]] std::shared_ptr<const Mask> find(const Sprite& sprite, const std::function<Mask()>& make) const;

private:
    struct Table;
    std::unique_ptr<Table> m_table;
};

/// The world pixels that a sprite covers, worked out a row at a time, so that a huge sprite takes no memory.
/// Moving the sprite by whole pixels moves them and changes nothing else. The sprite's asset must outlive it.
class Coverage {
public:
    /// `bodies` are those of the asset's colliders, if the caller has them. A missing image covers nothing.
    explicit Coverage(const Sprite& sprite, std::span<const Body> bodies = {}, const MaskCache* cache = nullptr);
    Coverage(const Coverage&) = delete;
    Coverage& operator=(const Coverage&) = delete;

    /// Holds every covered pixel. It is found without looking at the image.
    [[nodiscard]] PixelBox bounds() const { return shifted(m_bounds, m_x, m_y); }
    /// Replaces `runs` with the covered pixels of a row between two columns, from left to right.
    void runsOf(int y, Run columns, std::vector<Run>& runs) const;
    /// The mask's block is `window`, so keep that small.
    [[nodiscard]] Mask mask(const PixelBox& window) const;

    /// Null for a plain shape, and for art that is drawn so small that reading all its texels would not pay.
    [[nodiscard]] std::shared_ptr<const TexelMap> texelMap() const;
    /// `map` is that one.
    [[nodiscard]] Fill fillOf(const PixelBox& block, const TexelMap& map) const;
    /// Whether a row of pixels is a row of texels, which `bitsAt` reads all at once.
    [[nodiscard]] bool keepsRows() const;
    /// Up to 64 pixels from `x` rightward, with `x` in bit 0.
    [[nodiscard]] std::uint64_t bitsAt(int x, int y, int count, const TexelMap& map) const;

    friend bool anyShared(const Coverage& a, const Coverage& b);
    friend std::uint64_t countShared(const Coverage& a, const Coverage& b);

private:
    struct Part {
        PlacedBody body;
        Box bounds;
    };

    void placeColliders(const Sprite& sprite, std::span<const Body> bodies);
    // These measure from the pixel (m_x, m_y).
    [[nodiscard]] Mask localMask() const;
    void localRuns(int y, Run columns, std::vector<Run>& runs) const;
    void shapeRuns(int y, Run columns, std::vector<Run>& runs) const;
    void imageRuns(int y, Run columns, std::vector<Run>& runs) const;
    [[nodiscard]] Vec2 texelAt(int x, int y) const;
    [[nodiscard]] bool isStored(Vec2 texel) const;
    [[nodiscard]] int stepsInTexel(int x, int y, int most) const;

    int m_x;
    int m_y;
    Placement m_placement;
    PixelBox m_bounds;
    std::shared_ptr<const Mask> m_mask;

    const Art* m_art;
    std::optional<Texels> m_texels;
    Box m_stored; ///< Where the frame has texels. It may end in the middle of one.
    Vec2 m_size;
    Vec2 m_stretch;

    std::vector<Body> m_bodies;
    std::vector<Part> m_parts;
};

[[nodiscard]] bool anyShared(const Coverage& a, const Coverage& b);
[[nodiscard]] std::uint64_t countShared(const Coverage& a, const Coverage& b);
/// Whether a pixel of one shares at least a corner with a pixel of the other.
[[nodiscard]] bool anyAdjacent(const Coverage& a, const Coverage& b);
/// Replaces `runs` with the pixels of a row that both cover between two columns.
void sharedRuns(const Coverage& a, const Coverage& b, int y, Run columns, std::vector<Run>& runs);

/// Why the sprite's pixels cannot be had: its image is missing or broken.
[[nodiscard]] std::optional<Problem> missingPixels(const Sprite& sprite);
/// Why the two cannot be compared: the above, or shared bounds above the limit.
[[nodiscard]] std::optional<Problem> pixelProblem(const Sprite& a, const Sprite& b, const PixelBox& sharedBounds);

/// Holds every world pixel that the sprite covers. It is found without looking at the image.
[[nodiscard]] PixelBox coverageBounds(const Sprite& sprite);

/// The world pixels in `window` that the sprite covers. The mask's block is `window`, so keep that small.
[[nodiscard]] Mask coveredPixels(const Sprite& sprite, const PixelBox& window);

/// Whether some world pixel is covered by both. Refuses a missing image, and shared bounds above the limit.
[[nodiscard]] Result<bool> pixelsHit(const Sprite& a, const Sprite& b, const MaskCache& cache);

} // namespace graze
