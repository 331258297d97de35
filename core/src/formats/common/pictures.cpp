#include "formats/common/pictures.h"

#include "base/text.h"
#include "formats/aseprite/document.h"
#include "formats/common/asset_list.h"
#include "formats/common/path_search.h"
#include "formats/common/spelling.h"

#include <graze/asset.h>
#include <graze/experimental/paths.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace graze {
namespace {

std::optional<std::uint32_t> keyOf(const Art& art)
{
    if (!art.colorKey) {
        return std::nullopt;
    }
    return art.colorKey->red << 16 | art.colorKey->green << 8 | art.colorKey->blue;
}

bool isAsStored(const Art& art)
{
    return !art.sequence && !art.upright && art.omittedLayers.empty();
}

/// One file can give many images, such as the assets of a folder.
std::string sheetDescription(const Art& art)
{
    const std::string image = isAsStored(art) ? "" : std::to_string(reinterpret_cast<std::uintptr_t>(art.image.get()));
    return art.file + "\n" + image + "\n" + (art.colorKey ? std::to_string(*keyOf(art)) : "");
}

std::string pictureNameOf(const Asset& asset)
{
    return asset.art->frameFiles.empty() || asset.name.empty() ? stemOf(asset.art->file) : asset.name;
}

/// Cuts between two UTF-8 characters, so that the name stays within every file system's limit.
std::string shortened(std::string name)
{
    std::size_t size = 100;
    while (size < name.size() && (name[size] & 0xC0) == 0x80) {
        ++size;
    }
    name.resize(std::min(size, name.size()));
    return name;
}

/// The first pixel, and the one past the last, that cover a stretch of a side. Its ends are fractions of that side.
std::pair<int, int> pixelsAround(double from, double to, int side)
{
    return {static_cast<int>(std::floor(std::clamp(from, 0.0, 1.0) * side)),
            static_cast<int>(std::ceil(std::clamp(to, 0.0, 1.0) * side))};
}

/// A name that every system takes for a file's. Windows keeps some for devices, whatever the extension.
std::string portableStem(const std::string& name)
{
    const std::string stem = without(shortened(name), "<>:\"/\\|?*.");
    const std::string word = lowerAscii(trimmed(stem));
    const bool isPort = word.size() == 4 && (word.starts_with("com") || word.starts_with("lpt")) && isDigit(word[3]);
    return isPort || word == "con" || word == "prn" || word == "aux" || word == "nul" ? stem + '_' : stem;
}

std::string sideFolderOf(const std::string& path)
{
    const std::string file = fileNameOf(path);
    const std::string folder = without(file, ".");
    return folderOf(path) + "/" + folder + (folder == file ? "_files" : "");
}

} // namespace

SidePictures::SidePictures(const ExportRequest& request) : m_request(request), m_folder(sideFolderOf(request.path))
{
    std::set<std::string> images;
    for (const NamedAsset& named : listAssets(request.scene).assets) {
        if (named.asset->hasImage() && images.insert(named.asset->art->file).second) {
            m_taken.insert(identityOf(named.asset->art->file));
        }
    }
}

std::string SidePictures::sheet(const Asset& asset)
{
    std::string& path = m_written[sheetDescription(*asset.art)];
    if (path.empty()) {
        Image image = *asset.art->image;
        const std::optional<std::uint32_t> key = keyOf(*asset.art);
        const auto isKey = [&](std::uint32_t pixel) { return (pixel & 0xFFFFFF) == key; };
        std::ranges::replace_if(image.pixels, isKey, 0U);
        path = add(pictureNameOf(asset), ".png", std::move(image));
    }
    return path;
}

std::string SidePictures::frame(const Asset& asset, int frame)
{
    const FrameSource source = asset.source(frame);
    std::string description = sheetDescription(*asset.art) + "\n" + pairText(asset.unstretchedSize());
    for (const int number : {source.x, source.y, source.width, source.height, source.offsetX, source.offsetY,
                             static_cast<int>(source.turned), static_cast<int>(source.upsideDown)}) {
        description += " " + std::to_string(number);
    }
    std::string& path = m_written[description];
    if (path.empty()) {
        const std::string number = asset.frames > 1 ? "_" + std::to_string(frame) : "";
        path = add(shortened(pictureNameOf(asset)) + number, ".png", frameImage(asset, frame));
    }
    return path;
}

std::string SidePictures::fileOrSheet(const Asset& asset)
{
    const Art& art = *asset.art;
    const bool isThere = !art.image || (isAsStored(art) && !aseprite::isAsepriteFile(art.file, m_request.files));
    return isThere ? art.file : sheet(asset);
}

Export SidePictures::takeWith(std::string text)
{
    Export whole{.files = take()};
    whole.files.push_back({m_request.path, std::move(text)});
    return whole;
}

std::string SidePictures::silhouette(const Asset& asset, int frame, const std::string& name, Vec2 size)
{
    Image image{static_cast<int>(size.x), static_cast<int>(size.y), {}};
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    const Vec2 frameSize = asset.frameSize();
    for (const Collider& collider : asset.collidersOrDefault()) {
        if (!collider.existsOn(frame)) {
            continue;
        }
        const Shape shape = collider.shape(frameSize);
        const Box box = bounds(shape);
        const auto [left, right] = pixelsAround(box.left / frameSize.x, box.right / frameSize.x, image.width);
        const auto [top, bottom] = pixelsAround(box.top / frameSize.y, box.bottom / frameSize.y, image.height);
        for (int y = top; y < bottom; ++y) {
            m_request.stopIfCancelled();
            for (int x = left; x < right; ++x) {
                if (contains(shape, {(x + 0.5) * frameSize.x / size.x, (y + 0.5) * frameSize.y / size.y})) {
                    image.pixels[y * image.width + x] = 0xFFFFFFFF;
                }
            }
        }
    }
    return add(name, ".png", std::move(image));
}

std::string SidePictures::identityOf(const std::string& path) const
{
    return foldedName(m_request.files.realPath(path));
}

std::string SidePictures::add(const std::string& name, std::string_view extension,
                              std::variant<std::string, Image> content)
{
    m_request.stopIfCancelled();
    const std::string stem = m_folder + "/" + portableStem(name);
    int& number = m_lastNumber[stem + std::string(extension)];
    std::string path;
    do {
        path = stem + (++number > 1 ? "-" + std::to_string(number) : "") + std::string(extension);
    } while (!m_taken.insert(identityOf(path)).second);
    m_files.push_back({path, std::move(content)});
    return path;
}

bool isPngFile(const Art& art, const Files& files)
{
    return isAsStored(art) && extensionOf(art.file) == ".png" && files.read(art.file, 4).value_or("") == "\x89PNG";
}

} // namespace graze
