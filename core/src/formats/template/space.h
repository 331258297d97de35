#pragma once

#include "formats/template/value.h"

#include <graze/export_options.h>
#include <graze/geometry.h>

namespace graze {

/// Gives Graze's pixels, with y down, in the units and the axes that a template asks for. The picture stays the same.
class TemplateSpace {
public:
    explicit TemplateSpace(const ExportOptions& options) : m_pixelsPerUnit(options.pixelsPerUnit), m_yUp(options.yUp) {}

    [[nodiscard]] bool isYUp() const { return m_yUp; }
    [[nodiscard]] TemplateValue length(double pixels) const;
    [[nodiscard]] TemplateValue y(double pixels) const { return length(m_yUp ? -pixels : pixels); }
    /// From +x toward +y.
    [[nodiscard]] TemplateValue angle(double degrees) const;
    [[nodiscard]] TemplateValue radians(double degrees) const;

    /// Its type, its middle, its size, its points, and its convex pieces, which are `pieces` for a closed polygon.
    [[nodiscard]] TemplateFields shapeFields(const Shape& shape, std::vector<Shape> pieces) const;

private:
    /// A closed outline turns from +x toward +y.
    [[nodiscard]] TemplateValue points(const Shape& shape) const;

    double m_pixelsPerUnit;
    bool m_yUp;
};

} // namespace graze
