#include "formats/common/image_cache.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/paths.h>
#include <graze/limits.h>

namespace graze {
namespace {

constexpr Cause missingImage{"missing-image", GRAZE_TEXT("Problem", "The image “%1” does not exist.")};
constexpr Cause unusableImage{
    "unusable-image",
    GRAZE_TEXT("Problem", "The image “%1” must have all its pixels, and from 1 to %2 of them a side.")};

bool isUsable(const Image& image)
{
    return std::min(image.width, image.height) > 0 && std::max(image.width, image.height) <= limits::imageSide &&
           image.pixels.size() == static_cast<std::size_t>(image.width) * image.height;
}

} // namespace

Art ImageCache::art(const std::string& written, const std::string& folder)
{
    const auto [resolved, isNewSpelling] = m_resolved.try_emplace(folder + '\0' + written);
    if (isNewSpelling) {
        resolved->second = resolvePath(written, folder, m_files);
    }
    const auto [loaded, isNewFile] = m_loaded.try_emplace(resolved->second);
    if (isNewFile) {
        loaded->second = load(resolved->second);
    }
    Art art = loaded->second;
    art.written = written;
    return art;
}

Art ImageCache::load(const std::string& file)
{
    Art art;
    art.file = file;
    if (!m_files.image) {
        return art;
    }
    // The loader is asked even for a file that is not on disk: a game may keep its art in an archive.
    Result<Image> image = m_files.image(file);
    if (image && isUsable(*image)) {
        art.image = std::make_shared<const Image>(std::move(*image));
        return art;
    }
    if (image) {
        art.fault = Problem{unusableImage, {file, numberText(limits::imageSide)}};
    } else {
        art.fault = m_files.find(file) ? image.error() : Problem{missingImage, {file}};
    }
    m_warnings.push_back(*art.fault);
    return art;
}

} // namespace graze
