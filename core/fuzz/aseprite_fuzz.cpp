#include "formats/aseprite/bytes.h"
#include "readers.h"

#include <graze/art.h>
#include <graze/limits.h>

using namespace graze;

namespace {

/// A canvas that is large but within the limits only takes time.
bool isSlow(std::string_view bytes)
{
    aseprite::Bytes header(bytes);
    header.skip(6);
    const int frames = header.word();
    const double pixels = 1.0 * frames * header.word() * header.word();
    return pixels > 1 << 16 && pixels <= limits::imagePixels;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const std::string bytes(data, data + size);
    if (isSlow(bytes)) {
        return 0;
    }
    const Files files = memoryFiles({{"/art/input", bytes}}, fuzz::smallImage);
    const Result<LoadedScene> loaded = openScene("/art/input", files);
    if (!loaded) {
        fuzz::demand(!describe(loaded.error()).empty(), "a refusal has a message");
    } else if (loaded->scene.sprites.size() <= 1000) {
        fuzz::checkSequences(loaded->scene, files);
    }
    const Art plain = reloadArt({.file = "/art/input"}, files);
    fuzz::demand(plain.image || plain.fault, "a plain image has pixels or a fault");
    return 0;
}
