#pragma once

#include <graze/scene.h>

#include <QDir>
#include <QImage>
#include <QStringList>
#include <QTemporaryDir>

#include <gtest/gtest.h>

#include <set>

namespace graze::app {

/// A folder in which Graze and other programs pass files to each other. Whatever fails throws, which fails the test.
class Workshop : public testing::Test {
protected:
    [[nodiscard]] static bool isInstalled(const QString& program);

    [[nodiscard]] QString path(const QString& name) const { return QDir(m_folder.path()).filePath(name); }
    void write(const QString& name, const QByteArray& content) const;
    /// Runs a program in the folder, and gives all that it printed.
    QString run(const QString& program, const QStringList& arguments) const;
    void convert(const QStringList& arguments) const;
    [[nodiscard]] Scene open(const QString& name) const;

    /// Writes `scene.graze` and its art: 60 sprites in every pose, of assets that use all that an export must undo.
    /// The pictures are patchworks, so that any wrong flip shows. Without `plainShapes`, all sprites have pictures.
    [[nodiscard]] Scene makeScene(unsigned seed, bool plainShapes = true) const;

    /// The names of the sprites that hit more deeply than `depth`, the lesser first.
    using NamePairs = std::set<std::pair<std::string, std::string>>;
    [[nodiscard]] static NamePairs hitsDeeperThan(const Scene& scene, double depth);

private:
    QTemporaryDir m_folder;
};

/// The sprites alone, over the whole world.
[[nodiscard]] QImage artOf(const Scene& scene);

/// The share of painted pixels whose color is not found within a pixel's distance in the other picture, either way
/// round. Two programs do not round an edge alike. Both are saved in the folder `GRAZE_TEST_PICTURES`, if it is set.
[[nodiscard]] double mismatch(const QImage& a, const QImage& b);

} // namespace graze::app
