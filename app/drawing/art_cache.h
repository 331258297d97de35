#pragma once

#include <graze/asset.h>

#include <QImage>

#include <map>
#include <tuple>

namespace graze::app {

/// The part of frame space that an asset paints: its frame, or a plain shape's colliders.
[[nodiscard]] Box paintedArea(const Asset& asset, int frame);

/// Pictures of frames, premultiplied, at halving sizes.
class ArtCache {
public:
    /// A picture of `paintedArea` with at least `density` pixels for each pixel of the frame, as far as the art has
    /// them. A plain shape comes in `tint`. The reference lasts until `trim`.
    const QImage& picture(const Shared<Asset>& asset, int frame, double density, Color tint = {});

    /// Forgets everything once the pictures take too much memory.
    void trim();

private:
    /// The art or the colliders, then the frame's size, its number, the level and the tint.
    using Key = std::tuple<const void*, double, double, int, int, QRgb>;
    struct Entry {
        Shared<Asset> owner; ///< Keeps the key's address from being used again.
        QImage picture;
    };

    const QImage& atLevel(const Shared<Asset>& asset, int frame, int level, Color tint);

    std::map<Key, Entry> m_entries;
    qsizetype m_bytes = 0;
};

} // namespace graze::app
