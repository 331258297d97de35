#include "formats/sheets/page_art.h"

#include "formats/sheets/frame_names.h"

#include <graze/experimental/paths.h>

#include <algorithm>

namespace graze {
namespace {

constexpr Cause otherImageUsed{"other-image-used",
                               GRAZE_TEXT("Problem", "The image “%1” does not exist. “%2” is used instead.")};
constexpr Cause otherPageSize{
    "page-size",
    GRAZE_TEXT("Problem",
               "The image “%1” is %2 px, but the atlas was made for %3 px, so its pictures may be cut wrongly.")};
constexpr Cause premultipliedPages{
    "premultiplied",
    GRAZE_TEXT("Problem",
               "%1 images have premultiplied alpha, so their soft edges look darker here. Collisions are the same."),
    "%1 image has premultiplied alpha, so its soft edges look darker here. Collisions are the same."};

/// Where the name is left out or wrong, the image usually has the name of the data file. Aseprite gives only the name,
/// also of an image that it put in the folder above.
std::string imageOfPage(const SheetPage& page, const std::string& folder, const Input& input, Summary& summary)
{
    if (!page.image.empty() && input.exists(input.resolve(page.image, folder))) {
        return page.image;
    }
    const std::string named = fileNameOf(page.image);
    const std::string stem = stemOf(page.dataFile);
    const std::string guess = withoutImageExtension(stem) + ".png";
    for (const std::string& name :
         {named, stem + extensionOf(page.image), stem + ".png", guess, stemOf(named) + ".png", "../" + named}) {
        if (!extensionOf(name).empty() && input.exists(input.resolve(name, folder))) {
            if (!page.image.empty()) {
                summary.add({otherImageUsed, {page.image, name}});
            }
            return name;
        }
    }
    return page.image.empty() ? guess : page.image;
}

std::string pageSizeText(Vec2 size)
{
    return numberText(size.x) + " × " + numberText(size.y);
}

} // namespace

Art artOfPage(const SheetPage& page, Input& input, Summary& summary)
{
    if (page.art) {
        return *page.art;
    }
    const std::string folder = realFolderOf(page.dataFile, input.files());
    Art art = input.art(imageOfPage(page, folder, input, summary), folder);
    // A scene gets the path that leads to the image, not one of the artist's machine.
    art.written.clear();
    summary.count(premultipliedPages, page.premultiplied ? 1 : 0);
    if (const Vec2 stated = page.size.value_or(Vec2()); art.image && stated.x > 0 && stated.y > 0) {
        // An image that is a little larger has only been padded.
        constexpr double resized = 1.25;
        const Vec2 size{1.0 * art.image->width, 1.0 * art.image->height};
        if (size.x < stated.x || size.y < stated.y || std::min(size.x / stated.x, size.y / stated.y) >= resized) {
            summary.add({otherPageSize, {fileNameOf(art.file), pageSizeText(size), pageSizeText(stated)}});
        }
    }
    return art;
}

} // namespace graze
