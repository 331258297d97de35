#include "formats/frames/folder_listing.h"
#include "formats/frames/parts.h"

#include <graze/art.h>
#include <graze/experimental/paths.h>

#include <algorithm>
#include <map>
#include <set>

namespace graze {
namespace {

/// One call of `openScene`.
struct Opening {
    std::string path;
    std::vector<std::string> only;
};

std::vector<Opening> openingsFor(const std::vector<std::string>& paths, const Files& files)
{
    std::set<std::string> alone;
    std::map<std::string, std::vector<std::string>> pictures;
    for (const std::string& given : paths) {
        const std::string path = absolutePath(given);
        const std::optional<FileInfo> info = files.find(path);
        if (alone.insert(path).second && info && !info->isFolder && isPictureName(fileNameOf(path))) {
            pictures[folderOf(path)].push_back(fileNameOf(path));
        }
    }
    std::vector<Opening> openings;
    for (const auto& [folder, names] : pictures) {
        std::vector<std::string> frames;
        const std::vector<NumberedRun> runs = findRuns(names).runs;
        if (std::ranges::all_of(runs, [](const NumberedRun& run) { return run.files.size() == 1; })) {
            continue;
        }
        for (const NumberedRun& run : runs) {
            frames.insert(frames.end(), run.files.begin(), run.files.end());
        }
        for (const std::string& name : frames) {
            alone.erase(utf8Path(nativePath(folder) / nativePath(name)));
        }
        openings.push_back({folder, onlyFor(frames, folder, files)});
    }
    for (const std::string& given : paths) {
        if (alone.erase(absolutePath(given)) > 0) {
            openings.push_back({given, {}});
        }
    }
    return openings;
}

} // namespace

Result<LoadedScene> openPictures(const std::vector<std::string>& paths, const Files& files, const Job& job,
                                 const ImportOptions& options)
{
    return guarded([&]() -> Result<LoadedScene> {
        std::vector<LoadedScene> parts;
        std::vector<Problem> faults;
        for (Opening& opening : openingsFor(paths, files)) {
            ImportOptions ofPart = options;
            ofPart.only = std::move(opening.only);
            Result<LoadedScene> part = openScene(opening.path, files, job, ofPart);
            stopIfCancelled(job);
            if (part) {
                parts.push_back(std::move(*part));
            } else {
                faults.push_back(part.error());
            }
        }
        if (parts.empty() && !faults.empty()) {
            return tl::unexpected(faults.front());
        }
        LoadedScene whole = joinScenes(std::move(parts));
        whole.warnings.insert(whole.warnings.begin(), faults.begin(), faults.end());
        return whole;
    });
}

} // namespace graze
