#pragma once

#include "formats/common/input.h"
#include "formats/graze/shared_values.h"

namespace graze {

/// Reads the assets of one scene file, and their images.
class AssetReader {
public:
    AssetReader(FieldReader& in, std::string folder, Input& input)
        : m_in(in), m_folder(std::move(folder)), m_input(input)
    {
    }

    /// The next value, without a name.
    [[nodiscard]] Asset read();

private:
    void readArtValue(AssetKey key, Art& art);
    [[nodiscard]] Shared<Art> withImage(Art art);
    [[nodiscard]] Source withFile(Source source);
    void warnOfFramesOutside(const Asset& asset);

    FieldReader& m_in;
    std::string m_folder;
    Input& m_input;
    SharedValues<std::vector<Collider>> m_colliders;
    std::unordered_map<std::string, Shared<Art>> m_lastArt;     ///< By the spelling of its path.
    std::unordered_map<std::string, std::string> m_sourceFiles; ///< Likewise.
};

} // namespace graze
