#include "lesson/task_search.h"

#include "io/answers.h"
#include "io/course.h"
#include "io/image_files.h"
#include "io/locations.h"
#include "lesson/progress_store.h"

#include <graze/files.h>

#include <QDir>

#include <map>

namespace graze::app {

std::optional<Scene> taskAt(const QString& path)
{
    if (!QFileInfo(path).isFile()) {
        return std::nullopt;
    }
    Result<LoadedScene> loaded = openScene(path.toStdString(), programFiles());
    return loaded && !loaded->scene.settings.lesson->steps.empty() ? std::optional(std::move(loaded->scene))
                                                                   : std::nullopt;
}

std::optional<FoundTask> findTask(const Scene& answer, const QString& answerPath, const QString& likely)
{
    const QString named = taskNamedBy(answer);
    const QString name = QFileInfo(named).fileName();
    QStringList places{named, likely, QFileInfo(answerPath).dir().filePath(name)};
    for (const QString& course : knownCourses() + QStringList{examplesFolder()}) {
        places += readCourse(course).value_or(Course()).files();
    }
    for (const QString& place : places) {
        std::optional<Scene> task = QFileInfo(place).fileName() == name ? taskAt(place) : std::nullopt;
        if (task && !task->settings.answer && matchTask(answer, *task, place) == TaskMatch::Sure) {
            return FoundTask{place, std::move(*task)};
        }
    }
    return std::nullopt;
}

void borrowArt(Scene& answer, const Scene& task)
{
    std::map<std::string, Shared<Art>> found;
    for (const Sprite& sprite : answer.sprites) {
        if (const Art& art = *sprite.asset->art; sprite.asset->hasImage() && !art.image && !found.contains(art.file)) {
            const std::optional<SpriteId> id = task.find(sprite.name);
            if (id && task.sprites[*id].asset->frames == sprite.asset->frames && task.sprites[*id].asset->art->image) {
                found[art.file] = task.sprites[*id].asset->art;
            }
        }
    }
    editAssets(answer, [&found](Asset asset) -> std::optional<Asset> {
        const auto lent = found.find(asset.art->file);
        if (lent == found.end()) {
            return std::nullopt;
        }
        Art art = *asset.art;
        art.file = lent->second->file;
        art.image = lent->second->image;
        art.written.clear();
        art.fault = {};
        asset.art = std::move(art);
        return asset;
    });
}

} // namespace graze::app
