#pragma once

#include <graze/scene.h>

#include <QColor>
#include <QPen>

#include <string>

class QPalette;

namespace graze::app {

/// The canvas's colors.
struct Theme {
    QColor backdrop;
    QColor world;
    QColor worldEdge;
    QColor grid;
    QColor ink;
    QColor paper; ///< Behind labels, and the halo that keeps a line legible on any art.
    QColor selection;
    QColor apart;
    QColor touching;
    QColor overlap;
    QColor hatch;
    QColor first; ///< Tell the two sprites of a pair apart.
    QColor second;
    QColor fault;
    bool operator==(const Theme&) const = default;

    [[nodiscard]] static Theme light();
    [[nodiscard]] static Theme dark();
    [[nodiscard]] static Theme of(const QPalette& palette);

    /// For an answer that may no longer hold: all of its lines and words are gray.
    [[nodiscard]] Theme grayed() const;

    [[nodiscard]] QColor color(Relation relation) const;
    /// Dashed, dotted or solid, so that color is never the only sign.
    [[nodiscard]] QPen pen(Relation relation, double width) const;
};

/// The same for a layer's name in every scene.
[[nodiscard]] QColor layerColor(const std::string& layer);
/// The one that the scene has chosen, or else that.
[[nodiscard]] QColor layerColor(const SceneSettings& settings, const std::string& layer);

[[nodiscard]] inline QColor toQColor(Color color)
{
    return {color.red, color.green, color.blue, color.alpha};
}

/// Opaque.
[[nodiscard]] inline Color toColor(const QColor& color)
{
    return {static_cast<std::uint8_t>(color.red()), static_cast<std::uint8_t>(color.green()),
            static_cast<std::uint8_t>(color.blue())};
}

[[nodiscard]] inline QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

} // namespace graze::app
