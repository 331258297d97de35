#pragma once

#include "formats/common/input.h"
#include "formats/ldtk/model.h"
#include "formats/ldtk/patches.h"

#include <graze/experimental/names.h>

#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace graze::ldtk {

/// Makes the named assets of an import, each once. Those with art follow its image. Throws `Refused`.
class AssetMaker {
public:
    /// Paths of images start from `folder`.
    AssetMaker(std::string folder, Input& input, tiled::Progress& progress)
        : m_folder(std::move(folder)), m_input(input), m_progress(progress)
    {
    }

    /// A square on the collision layer of the value's name.
    [[nodiscard]] const Shared<Asset>& cell(const GridValue& value, int size);
    /// It hits nothing. The tile must have an image.
    [[nodiscard]] const Shared<Asset>& tile(const Tile& tile);
    /// It hits nothing.
    [[nodiscard]] const Shared<Asset>& picture(const std::string& name, const std::string& image, const Patch& patch);
    /// Its collider is the entity's box, on `layer`. Its frame is that of `art`, or without any, that box too.
    [[nodiscard]] const Shared<Asset>& entity(const Entity& entity, const std::string& layer, const Patch* art);

    [[nodiscard]] std::vector<Shared<Asset>> take() { return std::move(m_assets); }

private:
    /// Two names, a path, and all numbers that tell assets of one kind apart.
    using Key = std::tuple<std::string, std::string, std::string, std::vector<double>>;

    template <class Make>
    const Shared<Asset>& once(Key key, const Make& make);
    [[nodiscard]] Asset showing(const std::string& name, const std::string& image, const Patch& patch);

    std::string m_folder;
    Input& m_input;
    tiled::Progress& m_progress;
    UniqueNames m_names;
    std::map<Key, Shared<Asset>> m_made;
    std::vector<Shared<Asset>> m_assets;
};

} // namespace graze::ldtk
