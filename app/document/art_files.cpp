#include "document/art_files.h"

#include "document/transaction.h"
#include "io/image_files.h"
#include "io/locations.h"
#include "io/saving.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace graze::app {
namespace {

QString pastedFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/pasted");
}

std::set<std::string> filesWhere(const Scene& scene, bool missingOnly)
{
    std::set<std::string> files;
    const auto note = [&](const Asset& asset) {
        if (asset.hasImage() && !(missingOnly && asset.art->image)) {
            files.insert(asset.art->file);
        }
    };
    for (const Shared<Asset>& asset : scene.assets) {
        note(*asset);
    }
    for (const Sprite& sprite : scene.sprites) {
        if (sprite.asset->name.empty()) {
            note(*sprite.asset);
        }
    }
    return files;
}

struct NewHome {
    std::string file;
    std::shared_ptr<const Image> image; ///< Null to keep the pixels.
};

using NewHomes = std::map<std::string, NewHome>;

/// Gives assets their new files. `homes` must outlive the result.
AssetEdit movingTo(const NewHomes& homes)
{
    return [&homes](const Asset& asset) -> std::optional<Asset> {
        const auto home = homes.find(asset.art->file);
        if (home == homes.end()) {
            return std::nullopt;
        }
        Art art = *asset.art;
        art.file = home->second.file;
        art.written.clear();
        if (home->second.image) {
            art.image = home->second.image;
            art.fault = {};
        }
        Asset next = asset;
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

std::set<std::string> imageFiles(const Scene& scene)
{
    return filesWhere(scene, false);
}

std::set<std::string> missingImageFiles(const Scene& scene)
{
    return filesWhere(scene, true);
}

Result<Scene> withArtBeside(Scene scene, const QString& scenePath)
{
    const QFileInfo target(scenePath);
    const QDir folder(target.absolutePath() + u'/' + target.completeBaseName() + QStringLiteral("-art"));
    const auto within = [](const QString& path, const QString& parent) {
        return path.startsWith(QDir::cleanPath(parent) + u'/');
    };
    const bool amongExamples = within(target.absoluteFilePath(), examplesFolder());
    NewHomes homes;
    for (const std::string& file : imageFiles(scene)) {
        const QString path = QString::fromStdString(file);
        if ((within(path, pastedFolder()) || (within(path, examplesFolder()) && !amongExamples)) &&
            QFile::exists(path)) {
            const Result<QString> copy = copyInto(folder, QFileInfo(path));
            if (!copy) {
                return tl::unexpected(copy.error());
            }
            homes[file] = {copy->toStdString()};
        }
    }
    if (!homes.empty()) {
        editAssets(scene, movingTo(homes));
    }
    return scene;
}

Result<int> locateImages(Document& document, const std::string& missing, const QString& found)
{
    const Result<Asset> first = assetFromImage(found);
    if (!first) {
        return tl::unexpected(first.error());
    }
    NewHomes homes;
    homes[missing] = {first->art->file, first->art->image};
    const QDir oldFolder = QFileInfo(QString::fromStdString(missing)).dir();
    const QDir newFolder = QFileInfo(found).dir();
    for (const std::string& file : missingImageFiles(document.scene())) {
        const QString path = QString::fromStdString(file);
        for (const QString& guess : {oldFolder.relativeFilePath(path), QFileInfo(path).fileName()}) {
            if (homes.contains(file)) {
                break;
            }
            if (const Result<Asset> neighbor = assetFromImage(newFolder.filePath(guess))) {
                homes[file] = {neighbor->art->file, neighbor->art->image};
            }
        }
    }

    Transaction edit(document);
    if (!edit.editAssets(movingTo(homes))) {
        return 0;
    }
    edit.commit(Text::tr("Locate Images"));
    // A file that came back under its old name makes no edit, but its pixels are wanted all the same.
    for (const auto& [file, home] : homes) {
        if (file == home.file) {
            document.refreshImage(file, *home.image);
        }
    }
    return static_cast<int>(homes.size());
}

} // namespace graze::app
