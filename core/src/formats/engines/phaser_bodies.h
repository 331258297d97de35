#pragma once

#include "formats/engines/matter.h"

#include <graze/experimental/json_writer.h>

namespace graze {

/// Writes bodies as PhysicsEditor does for Phaser, and counts what Matter cannot hold.
class PhaserBodies {
public:
    PhaserBodies(const ExportRequest& request, const ExportLayers& layers, JsonWriter& json)
        : m_request(request), m_layers(layers), m_json(json)
    {
    }

    /// A member of the open object for each frame, under its key.
    void write(const NamedAsset& named, const std::vector<std::string>& keys);
    [[nodiscard]] std::vector<Problem> warnings() const;

private:
    using Fixtures = std::vector<const MatterFixture*>;

    /// What is lost by an asset's bodies.
    struct Losses {
        bool filters = false;
        bool materials = false;
    };

    void writeSettings(const Fixtures& fixtures, Losses& losses);
    void writePlaces(const Asset& asset, const std::vector<int>& points, const Fixtures& fixtures);
    void writeFixture(const MatterFixture& fixture);
    void writeFilter(std::uint32_t category, std::uint32_t mask);
    void writePoint(std::string_view key, Vec2 point);
    void count(const BodyCollider& cut);

    const ExportRequest& m_request;
    const ExportLayers& m_layers;
    JsonWriter& m_json;
    long long m_capsules = 0;
    long long m_polylines = 0;
    long long m_oneWay = 0;
    long long m_dataAsText = 0;
    long long m_mixedFilters = 0;
    long long m_mixedMaterials = 0;
};

} // namespace graze
