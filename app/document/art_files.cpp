#include "document/art_files.h"

#include "document/transaction.h"
#include "io/image_files.h"
#include "io/locations.h"
#include "io/saving.h"

#include <graze/art.h>

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

#include <unordered_set>

namespace graze::app {
namespace {

QString pastedFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/pasted");
}

std::set<std::string> filesWhere(const Scene& scene, bool missingOnly)
{
    std::set<std::string> files;
    for (const Shared<Asset>& asset : imageAssets(scene)) {
        if (!(missingOnly && asset->art->image)) {
            files.insert(asset->art->file);
        }
    }
    return files;
}

/// Gives assets their new files. `homes` must outlive the result.
AssetEdit movingTo(const NewHomes& homes)
{
    return [&homes](const Asset& asset) -> std::optional<Asset> {
        const auto home = homes.find(asset.art->file);
        if (home == homes.end()) {
            return std::nullopt;
        }
        Art art = *asset.art;
        art.file = home->second;
        art.written.clear();
        Asset next = asset;
        if (const auto source = homes.find(asset.link->file); source != homes.end()) {
            Source link = *asset.link;
            link.file = source->second;
            link.written.clear();
            next.link = std::move(link);
        }
        next.art = std::move(art);
        return next;
    };
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Never over a different file of the same name.
Result<QString> copyInto(const QDir& folder, const QFileInfo& source)
{
    const QByteArray bytes = contentsOf(source.filePath());
    QString target = folder.absoluteFilePath(source.fileName());
    for (int number = 2; QFile::exists(target); ++number) {
        if (contentsOf(target) == bytes) {
            return target;
        }
        target = folder.absoluteFilePath(
            QStringLiteral("%1 %2.%3").arg(source.completeBaseName(), QString::number(number), source.suffix()));
    }
    folder.mkpath(QStringLiteral("."));
    return Saver({}).bytes(target, bytes).map([&] { return target; });
}

} // namespace

Result<Asset> assetFromImage(const QString& path)
{
    const QFileInfo info(path);
    const std::string file = QDir::cleanPath(info.absoluteFilePath()).toStdString();
    const QString name = info.completeBaseName().isEmpty() ? info.fileName() : info.completeBaseName();
    return stillArtOf(file).map([&](Art art) { return Asset{.name = name.toStdString(), .art = std::move(art)}; });
}

Result<QString> storePasted(const QImage& image)
{
    const QByteArray digest =
        QCryptographicHash::hash(QByteArrayView(image.constBits(), image.sizeInBytes()), QCryptographicHash::Sha1);
    const QString folder =
        pastedFolder() + u'/' + QString::fromLatin1(digest.toHex().left(16)) + QString::number(image.width());
    QString path = folder + u'/' + Text::tr("pasted").now() + QStringLiteral(".png");
    QDir().mkpath(folder);
    return Saver({}).png(path, image).map([&] { return path; });
}

std::vector<Shared<Asset>> imageAssets(const Scene& scene)
{
    std::vector<Shared<Asset>> assets;
    std::ranges::copy_if(scene.assets, std::back_inserter(assets),
                         [](const Shared<Asset>& asset) { return asset->hasImage(); });
    std::unordered_set<const Asset*> own;
    for (const Sprite& sprite : scene.sprites) {
        if (sprite.asset->name.empty() && sprite.asset->hasImage() && own.insert(sprite.asset.get()).second) {
            assets.push_back(sprite.asset);
        }
    }
    return assets;
}

std::set<std::string> imageFiles(const Scene& scene)
{
    return filesWhere(scene, false);
}

std::set<std::string> missingImageFiles(const Scene& scene)
{
    return filesWhere(scene, true);
}

Result<NewHomes> bringArtBeside(Scene& scene, const QString& scenePath)
{
    const QFileInfo target(scenePath);
    const QDir folder(target.absolutePath() + u'/' + target.completeBaseName() + QStringLiteral("-art"));
    const QString pasted = pastedFolder();
    const QString examples = examplesFolder();
    const bool amongExamples = isWithin(target.absoluteFilePath(), examples);
    NewHomes homes;
    for (const std::string& file : imageFiles(scene)) {
        const QString path = QString::fromStdString(file);
        if ((isWithin(path, pasted) || (isWithin(path, examples) && !amongExamples)) && QFile::exists(path)) {
            const Result<QString> copy = copyInto(folder, QFileInfo(path));
            if (!copy) {
                return tl::unexpected(copy.error());
            }
            homes[file] = copy->toStdString();
        }
    }
    if (!homes.empty()) {
        editAssets(scene, movingTo(homes));
    }
    return homes;
}

Result<int> locateImages(Document& document, const std::string& missing, const QString& found)
{
    const QDir oldFolder = QFileInfo(QString::fromStdString(missing)).dir();
    const QDir newFolder = QFileInfo(found).dir();
    NewHomes homes;
    std::map<PixelSource, Art> pixels;
    const auto tryAt = [&](Art art, const QString& path) -> Result<void> {
        const std::string old =
            std::exchange(art.file, QDir::cleanPath(QFileInfo(path).absoluteFilePath()).toStdString());
        if (!pixels.contains(pixelSourceOf(art))) {
            art = reloadArt(art, programFiles());
            if (!art.image) {
                return tl::unexpected(*art.fault);
            }
            pixels[pixelSourceOf(art)] = art;
        }
        homes[old] = art.file;
        return {};
    };
    for (const Shared<Asset>& asset : imageAssets(document.scene())) {
        const Art& art = *asset->art;
        const QString path = QString::fromStdString(art.file);
        if (art.file == missing) {
            // A folder of frames is pointed out by one of them.
            if (auto read = tryAt(art, art.frameFiles.empty() ? found : newFolder.path()); !read) {
                return tl::unexpected(read.error());
            }
        } else if (!art.image && !tryAt(art, newFolder.filePath(oldFolder.relativeFilePath(path)))) {
            (void)tryAt(art, newFolder.filePath(QFileInfo(path).fileName()));
        }
    }
    // Sheets' data and tilesets have usually moved with their images.
    for (const Shared<Asset>& asset : imageAssets(document.scene())) {
        const QString source = QString::fromStdString(asset->link->file);
        const QString guess = QDir::cleanPath(newFolder.filePath(oldFolder.relativeFilePath(source)));
        if (!source.isEmpty() && !QFile::exists(source) && QFile::exists(guess)) {
            homes.try_emplace(asset->link->file, guess.toStdString());
        }
    }

    Transaction edit(document);
    if (!edit.editAssets(movingTo(homes))) {
        return 0;
    }
    edit.commit(Text::tr("Locate Images"));
    for (const auto& [source, art] : pixels) {
        document.refreshPixels(art);
    }
    return static_cast<int>(pixels.size());
}

} // namespace graze::app
