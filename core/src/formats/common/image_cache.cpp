#include "formats/common/image_cache.h"

#include "formats/common/input.h"
#include "formats/frames/art_pixels.h"

namespace graze {

Art ImageCache::art(const std::string& written, const std::string& folder, Art kind, Input& input)
{
    const auto [resolved, isNewSpelling] = m_resolved.try_emplace(folder + '\0' + written);
    if (isNewSpelling) {
        resolved->second = input.resolve(written, folder);
    }
    kind.written = written;
    kind.file = resolved->second;
    const auto [loaded, isNew] = m_loaded.try_emplace(std::tuple_cat(std::tie(kind.file), pixelChoicesOf(kind)));
    if (isNew && input.files().image) {
        loaded->second = load(kind, input);
    }
    kind.image = loaded->second.image;
    kind.fault = loaded->second.fault;
    return kind;
}

ImageCache::Loaded ImageCache::load(const Art& art, Input& input)
{
    Result<Image> image = readArtPixels(art, input, m_warnings);
    if (!image) {
        return {.fault = m_warnings.emplace_back(image.error())};
    }
    return {.image = std::make_shared<const Image>(std::move(*image))};
}

} // namespace graze
