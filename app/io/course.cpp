#include "io/course.h"

#include "io/answers.h"
#include "io/image_files.h"
#include "io/locations.h"
#include "io/saving.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/lesson.h>
#include <graze/files.h>

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace graze::app {
namespace {

constexpr Cause noLessons{"no-lessons", GRAZE_TEXT("Problem", "The folder holds no lessons, which are .graze files.")};
constexpr Cause packNotEmpty{
    "folder-not-empty", GRAZE_TEXT("Problem", "A course is packed into a new or empty folder, and this is neither.")};

constexpr const char* courseIndex = "index.txt";

/// A key by which names sort with "2" before "10", in every locale.
QString naturalKey(const QString& name)
{
    static const QRegularExpression parts(QStringLiteral("([0-9]+)|[^0-9]+"));
    QString key;
    for (const QRegularExpressionMatch& part : parts.globalMatch(name)) {
        key += part.hasCaptured(1) ? part.captured().rightJustified(20, u'0') : part.captured().toCaseFolded();
    }
    return key;
}

QStringList pathsIn(const QDir& folder, const QStringList& patterns, QDir::Filters kinds)
{
    QStringList names = folder.entryList(patterns, kinds, QDir::Name);
    std::ranges::stable_sort(names, {}, naturalKey);
    for (QString& name : names) {
        name = folder.filePath(name);
    }
    return names;
}

QStringList scenesDirectlyIn(const QString& folder)
{
    return pathsIn(folder, {QStringLiteral("*.graze")}, QDir::Files);
}

QStringList subfoldersOf(const QString& folder)
{
    return pathsIn(folder, {}, QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
}

/// To a lesson that is still there: where the answer says, or, as from another computer, among `scenes`. An answer
/// whose lesson is gone is all that is left of it.
bool isAnswerFile(const QString& path, const QStringList& scenes)
{
    const Result<LoadedScene> loaded = loadScene(path.toStdString());
    const QFileInfo task(loaded ? taskNamedBy(loaded->scene) : QString());
    const auto isNamesake = [&](const QString& scene) {
        return scene != path && QFileInfo(scene).fileName() == task.fileName();
    };
    return (task.isFile() && task != QFileInfo(path)) || std::ranges::any_of(scenes, isNamesake);
}

std::vector<Chapter> chaptersOfFolders(const QString& folder)
{
    std::vector<Chapter> chapters{{{}, scenesDirectlyIn(folder)}};
    for (const QString& subfolder : subfoldersOf(folder)) {
        chapters.push_back({{{"en", QFileInfo(subfolder).fileName().toStdString()}}, sceneFilesIn(subfolder)});
    }
    const QStringList scenes = sceneFilesIn(folder);
    for (Chapter& chapter : chapters) {
        chapter.files.removeIf([&](const QString& file) { return isAnswerFile(file, scenes); });
    }
    return chapters;
}

std::vector<Chapter> chaptersOfIndex(const QDir& folder, const std::string& index)
{
    static const QRegularExpression tagged(QStringLiteral(R"(^([a-z]{2}(?:_[A-Za-z]{2,4})?)\s*[:：]\s*(.*)$)"));
    std::vector<Chapter> chapters(1);
    for (const QString& whole : QString::fromStdString(index).remove(QChar::ByteOrderMark).split(u'\n')) {
        if (QString line = whole.trimmed(); line.startsWith(u'#')) {
            Translations& title = chapters.emplace_back().title;
            for (const QString& part : line.mid(1).split(u'|', Qt::SkipEmptyParts)) {
                const QRegularExpressionMatch tag = tagged.match(part.trimmed());
                title.emplace(tag.hasMatch() ? tag.captured(1).toStdString() : "en",
                              (tag.hasMatch() ? tag.captured(2) : part.trimmed()).toStdString());
            }
        } else if (!line.isEmpty()) {
            chapters.back().files << QDir::cleanPath(folder.filePath(line.replace(u'\\', u'/')));
        }
    }
    return chapters;
}

QString indexLineOf(const Translations& title)
{
    QStringList parts;
    for (const auto& [language, text] : title) {
        const QString prefix = language == "en" ? QString() : QString::fromStdString(language + ": ");
        parts << prefix + QString::fromStdString(text).replace(u'|', u'/');
    }
    return "# " + parts.join(QStringLiteral(" | "));
}

/// What a packed course is to hold, by path.
class CoursePack {
public:
    CoursePack(const QString& source, const QString& target) : m_source(source), m_target(target) {}

    Result<void> add(const Chapter& chapter, const Job& job)
    {
        if (!chapter.title.empty()) {
            m_index << indexLineOf(chapter.title);
        }
        for (const QString& file : chapter.files) {
            Result<LoadedScene> loaded = openScene(file.toStdString(), programFiles(), job);
            Result<void> whole = loaded.and_then([](auto& it) { return requireImages(it.scene, ImageNeed::Pixels); });
            if (!whole) {
                whole.error().place.file = file.toStdString();
                return whole;
            }
            const QString name = isWithin(file, m_source.path()) ? m_source.relativeFilePath(file) : fileNameOf(file);
            const QString path = freePath(name);
            m_index << m_target.relativeFilePath(path);
            m_scenes.emplace_back(path, standingAlone(std::move(loaded->scene)));
        }
        return {};
    }

    [[nodiscard]] Result<QStringList> write(const Job& job) const
    {
        const Saver saver({}, job);
        QStringList written;
        Result<void> done;
        const auto put = [&](const QString& path, const auto& save) {
            done = done.and_then([&] {
                QFileInfo(path).dir().mkpath(QStringLiteral("."));
                written << path;
                return save();
            });
        };
        for (const auto& copy : m_copies) {
            put(copy.first, [&] {
                return disk::read(copy.second, std::numeric_limits<std::size_t>::max())
                    .and_then([&](const std::string& bytes) { return saver.bytes(copy.first, bytes); });
            });
        }
        for (const auto& scene : m_scenes) {
            put(scene.first, [&] { return saver.scene(scene.first, scene.second); });
        }
        const QString index = m_target.filePath(courseIndex);
        put(index, [&] { return saver.bytes(index, (m_index.join(u'\n') + u'\n').toUtf8()); });
        return done.map([&] { return written; });
    }

private:
    static QString fileNameOf(const QString& path) { return QFileInfo(path).fileName(); }

    /// Also where a file system ignores letter case.
    QString freePath(const QString& name)
    {
        const qsizetype dot = name.lastIndexOf(u'.') > name.lastIndexOf(u'/') ? name.lastIndexOf(u'.') : name.size();
        QString free = name;
        for (int number = 2; !m_taken.insert(free.toCaseFolded()).second; ++number) {
            free = name.left(dot) + u'-' + QString::number(number) + name.mid(dot);
        }
        return m_target.filePath(free);
    }

    Art packed(Art art)
    {
        const auto [home, isNew] = m_homes.try_emplace(art.file);
        if (isNew) {
            home->second = freePath("art/" + fileNameOf(QString::fromStdString(art.file)));
        }
        const QString from = QString::fromStdString(art.file);
        if (!QFileInfo(from).isDir()) {
            m_copies[home->second] = art.file;
        } else if (art.frameFiles.empty()) {
            for (const QString& frame : pathsIn(from, {}, QDir::Files)) {
                if (looksLikeImage(frame)) {
                    m_copies[home->second + u'/' + fileNameOf(frame)] = frame.toStdString();
                }
            }
        }
        for (std::string& frame : art.frameFiles) {
            const std::string original = art.file + '/' + frame;
            frame = QDir::cleanPath(QString::fromStdString(frame)).replace("../", "up/").toStdString();
            m_copies[home->second + u'/' + QString::fromStdString(frame)] = original;
        }
        art.file = home->second.toStdString();
        art.written.clear();
        return art;
    }

    Scene standingAlone(Scene scene)
    {
        SceneSettings& settings = scene.settings;
        settings.answer = {};
        settings.exports.clear();
        if (settings.map) {
            TileMap map = *settings.map;
            map.file.clear();
            settings.map = std::move(map);
        }
        editAssets(scene, [this](Asset asset) {
            asset.link = {};
            asset.art = asset.hasImage() ? packed(*asset.art) : asset.art;
            return asset;
        });
        return scene;
    }

    QDir m_source;
    QDir m_target;
    QStringList m_index;
    std::set<QString> m_taken;
    std::map<std::string, QString> m_homes;  ///< Of each image or folder of frames.
    std::map<QString, std::string> m_copies; ///< The source of each file.
    std::vector<std::pair<QString, Scene>> m_scenes;
};

} // namespace

QStringList Course::files() const
{
    QStringList all;
    for (const Chapter& chapter : chapters) {
        all += chapter.files;
    }
    return all;
}

QStringList sceneFilesIn(const QString& folder)
{
    QStringList files = scenesDirectlyIn(folder);
    for (const QString& subfolder : subfoldersOf(folder)) {
        files += sceneFilesIn(subfolder);
    }
    return files;
}

Result<Course> readCourse(const QString& folder)
{
    constexpr std::size_t longestIndex = 1 << 20;
    Course course{QDir::cleanPath(QFileInfo(folder).absoluteFilePath())};
    if (const QString index = QDir(course.folder).filePath(courseIndex); QFileInfo::exists(index)) {
        const Result<std::string> text = disk::read(index.toStdString(), longestIndex);
        if (!text) {
            return tl::unexpected(text.error());
        }
        course.chapters = chaptersOfIndex(course.folder, *text);
    } else {
        course.chapters = chaptersOfFolders(course.folder);
    }
    std::erase_if(course.chapters, [](const Chapter& chapter) { return chapter.files.isEmpty(); });
    if (folder.isEmpty() || course.chapters.empty()) {
        return refusal(noLessons, {}, {.file = folder.toStdString()});
    }
    return course;
}

Result<QStringList> packCourse(const Course& course, const QString& target, const Job& job)
{
    const QFileInfo place(target);
    if (place.exists() && !(place.isDir() && QDir(target).isEmpty())) {
        return refusal(packNotEmpty, {}, {.file = target.toStdString()});
    }
    CoursePack pack(course.folder, QDir::cleanPath(place.absoluteFilePath()));
    for (const Chapter& chapter : course.chapters) {
        if (const Result<void> added = pack.add(chapter, job); !added) {
            return tl::unexpected(added.error());
        }
    }
    return pack.write(job);
}

} // namespace graze::app
