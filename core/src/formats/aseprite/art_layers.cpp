#include "formats/aseprite/document.h"
#include "formats/common/input.h"
#include "formats/common/text_file.h"

#include <graze/art.h>
#include <graze/experimental/fitting.h>
#include <graze/experimental/guarded.h>

#include <algorithm>
#include <map>
#include <set>

namespace graze {
namespace {

std::vector<ArtLayer> shownLayers(const aseprite::Document& document, const std::vector<std::string>& omitted)
{
    std::map<int, std::vector<int>> members;
    for (int index = 0; index < std::ssize(document.layers); ++index) {
        const aseprite::Layer& layer = document.layers[index];
        if (layer.isVisible && !layer.isReference && std::ranges::find(omitted, layer.name) == omitted.end()) {
            members[layer.parent].push_back(index);
        }
    }
    std::vector<ArtLayer> layers;
    std::set<std::string> names;
    for (std::vector<int> open = members[-1]; !open.empty();) {
        const int index = open.back();
        open.pop_back();
        open.insert(open.end(), members[index].begin(), members[index].end());
        if (const aseprite::Layer& layer = document.layers[index]; names.insert(layer.name).second) {
            layers.push_back({layer.name, layer.depth});
        }
    }
    return layers;
}

} // namespace

Result<std::vector<ArtLayer>> layersOfArt(const Art& art, const Files& files)
{
    if (!art.image || !aseprite::isAsepriteFile(art.file, files)) {
        return {};
    }
    const auto read = [&](const std::string& bytes) {
        return aseprite::readDocument(bytes).map(
            [&](const aseprite::Document& document) { return shownLayers(document, art.omittedLayers); });
    };
    return guarded([&] { return Input(files).bytes(art.file).and_then(read); }).map_error([&](Problem problem) {
        return inFile(std::move(problem), art.file).value();
    });
}

Result<Asset> withoutLayers(const Asset& asset, const std::vector<std::string>& names, const Files& files,
                            const Job& job)
{
    if (names.empty() || !asset.art->image || !aseprite::isAsepriteFile(asset.art->file, files)) {
        return asset;
    }
    Art art = *asset.art;
    art.omittedLayers.insert(art.omittedLayers.end(), names.begin(), names.end());
    art = reloadArt(std::move(art), files, job);
    if (art.fault) {
        return tl::unexpected(*art.fault);
    }
    Asset result = asset;
    result.art = std::move(art);
    return result;
}

} // namespace graze
