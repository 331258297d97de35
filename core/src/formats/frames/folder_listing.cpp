#include "formats/frames/folder_listing.h"

#include "base/text.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/paths.h>
#include <graze/limits.h>

#include <algorithm>
#include <set>

namespace graze {
namespace {

/// In a scene's paths, a backslash parts folders.
bool canBeSaved(std::string_view name)
{
    while (!name.empty() && name.front() != '\\' && firstCodePoint(name).bytes > 0) {
        name.remove_prefix(firstCodePoint(name).bytes);
    }
    return name.empty();
}

class FolderWalk {
public:
    FolderWalk(const std::string& root, const std::vector<std::string>& only, const Input& input)
        : m_root(root), m_only(only.begin(), only.end()), m_input(input)
    {
    }

    Result<FolderListing> list()
    {
        visit("", "", 0);
        if (m_entries > limits::folderEntries) {
            return refusal(crowdedFolder, {std::to_string(limits::folderEntries)});
        }
        return std::move(m_listing);
    }

private:
    /// The paths are from the root, and end in a slash unless they are empty.
    void visit(const std::string& path, const std::string& parent, int depth)
    {
        m_input.stopIfCancelled();
        const std::string folder = m_root + '/' + path;
        if (!m_visited.insert(m_input.files().realPath(folder)).second) {
            return;
        }
        std::vector<std::string> names = m_input.files().list(folder);
        m_entries += names.size();
        if (m_entries > limits::folderEntries) {
            return;
        }
        std::vector<std::string> pictures;
        std::vector<std::string> subfolders;
        for (std::string& name : names) {
            const bool isFolder = m_input.files().find(folder + name).value_or(FileInfo()).isFolder;
            if (!isFolder && !isPictureName(name)) {
                continue;
            }
            if (canBeSaved(name)) {
                (isFolder ? subfolders : pictures).push_back(std::move(name));
            } else {
                ++m_listing.misnamed;
            }
        }
        add(findRuns(std::move(pictures)), path, parent);
        std::ranges::sort(subfolders, isNaturallyBefore);
        for (const std::string& name : subfolders) {
            if (m_only.empty() && depth < limits::folderDepth && !name.starts_with('.')) {
                visit(path + name + '/', path, depth + 1);
            }
        }
    }

    void add(SortedNames sorted, const std::string& path, const std::string& parent)
    {
        const auto isUnwanted = [this](const std::string& name) { return !m_only.empty() && !m_only.contains(name); };
        const bool hasFolderToItself = !path.empty() && sorted.runs.size() == 1;
        for (NumberedRun& run : sorted.runs) {
            if (isUnwanted(run.pattern)) {
                std::erase_if(run.files, isUnwanted);
            }
            for (std::string& file : run.files) {
                file.insert(0, path);
            }
            if (hasFolderToItself || run.name.empty()) {
                run.name = fileNameOf(path.empty() ? m_root : path.substr(0, path.size() - 1));
            }
            if (!run.files.empty()) {
                m_listing.runs.push_back({std::move(run), hasFolderToItself ? parent : path});
            }
        }
        for (const std::string& name : sorted.others) {
            if (!isUnwanted(name)) {
                m_listing.others.push_back(path + name);
            }
        }
    }

    const std::string& m_root;
    std::set<std::string> m_only;
    const Input& m_input;
    std::set<std::string> m_visited; ///< Links may lead to one folder many times.
    std::size_t m_entries = 0;
    FolderListing m_listing;
};

} // namespace

Result<FolderListing> listPictures(const std::string& folder, const std::vector<std::string>& only, const Input& input)
{
    return FolderWalk(folder, only, input).list();
}

std::vector<std::string> onlyFor(const std::vector<std::string>& names, const std::string& folder, const Files& files)
{
    std::vector<std::string> pictures = files.list(folder);
    std::erase_if(pictures, [](const std::string& name) { return !isPictureName(name); });
    std::set<std::string> only(names.begin(), names.end());
    for (const NumberedRun& run : findRuns(std::move(pictures)).runs) {
        if (std::ranges::all_of(run.files, [&only](const std::string& name) { return only.contains(name); })) {
            for (const std::string& name : run.files) {
                only.erase(name);
            }
            only.insert(run.pattern);
        }
    }
    return {only.begin(), only.end()};
}

} // namespace graze
