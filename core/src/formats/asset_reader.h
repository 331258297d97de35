#pragma once

#include "formats/image_cache.h"
#include "formats/shared_values.h"

namespace graze {

/// Reads the assets of one scene file, and their images.
class AssetReader {
public:
    AssetReader(FieldReader& in, std::string folder, ImageLoader loader)
        : m_in(in), m_folder(std::move(folder)), m_images(std::move(loader))
    {
    }

    /// The next value, without a name.
    [[nodiscard]] Asset read();
    [[nodiscard]] const std::vector<Problem>& imageWarnings() const { return m_images.warnings(); }

private:
    void readArtValue(AssetKey key, Art& art);
    [[nodiscard]] Shared<Art> withImage(Art art);
    void warnOfFramesOutside(const Asset& asset);

    FieldReader& m_in;
    std::string m_folder;
    ImageCache m_images;
    SharedValues<std::vector<Collider>> m_colliders;
    std::unordered_map<std::string, Shared<Art>> m_lastArt; ///< By the spelling of its path.
};

} // namespace graze
