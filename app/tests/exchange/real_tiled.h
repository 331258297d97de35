#pragma once

#include "tests/exchange/workshop.h"

#include <QFileInfo>

namespace graze::app {

/// One sprite out of place in a scene of 60 makes about 0.02.
inline constexpr double allowedMismatch = 0.002;

class RealTiled : public Workshop {
protected:
    void SetUp() override
    {
        if (!isInstalled("tiled") || !isInstalled("tmxrasterizer")) {
            GTEST_SKIP() << "Tiled is not installed.";
        }
    }

    [[nodiscard]] QImage tiledsPicture(const QString& map) const
    {
        run("tmxrasterizer", {"--no-smoothing", map, "tiled.png"});
        return QImage(path("tiled.png"));
    }

    /// Tiled reads the file and writes it again, in the format of `to`.
    void resave(const QString& from, const QString& to) const
    {
        const QString format = to.endsWith('j') ? "json" : QFileInfo(to).suffix();
        run("tiled", {to.contains(".ts") ? "--export-tileset" : "--export-map", format, from, to});
    }
};

} // namespace graze::app
