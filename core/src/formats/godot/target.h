#pragma once

#include "formats/common/physics.h"
#include "formats/common/pictures.h"
#include "formats/common/summary.h"
#include "formats/godot/file.h"

#include <graze/experimental/godot_project.h>

namespace graze {

/// The Godot project that an export lands in, and what the export adds to it beside its own file.
class GodotTarget {
public:
    /// Refused if the layers do not fit.
    [[nodiscard]] static Result<GodotTarget> of(const ExportRequest& request);

    [[nodiscard]] const ExportLayers& layers() const { return m_layers; }
    [[nodiscard]] SidePictures& sideFiles() { return m_sideFiles; }
    [[nodiscard]] Summary& summary() { return m_summary; }

    /// The asset's own image if Godot can use it, or else a copy. The asset must have pixels.
    [[nodiscard]] std::string sheetOf(const Asset& asset);
    /// The export, whose own file has this text.
    [[nodiscard]] Export finish(std::string text);

private:
    GodotTarget(const ExportRequest& request, GodotProject project, ExportLayers layers);

    const ExportRequest& m_request;
    GodotProject m_project;
    ExportLayers m_layers;
    SidePictures m_sideFiles;
    Summary m_summary;
};

} // namespace graze
