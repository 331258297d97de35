#include "formats/common/input.h"

#include "formats/common/decoding.h"
#include "formats/common/text_file.h"

#include <graze/experimental/paths.h>
#include <graze/limits.h>

namespace graze {
namespace {

constexpr Cause fileTooLarge{"file-too-large", GRAZE_TEXT("Problem", "The file is over the limit of %1 MiB.")};

} // namespace

Result<std::string> Input::bytes(const std::string& path)
{
    stopIfCancelled();
    noteSource(absolutePath(path));
    if (const std::string real = realFolderOf(path, m_files); real != folderOf(path)) {
        m_linkedFolders.emplace(real, folderOf(path));
        m_linkedFolders.emplace(folderOf(path), real);
    }
    if (m_files.find(path).value_or(FileInfo()).size <= limits::fileBytes) {
        Result<std::string> content = m_files.read(path, limits::fileBytes + 1);
        if (!content) {
            return inFile(content.error(), path);
        }
        if (content->size() <= limits::fileBytes) {
            return content;
        }
    }
    return refusal(fileTooLarge, {std::to_string(limits::fileBytes >> 20)}, {.file = path});
}

Result<std::string> Input::text(const std::string& path)
{
    Result<std::string> decoded = bytes(path).and_then(decodeText);
    if (!decoded) {
        return inFile(decoded.error(), path);
    }
    return decoded;
}

Art Input::art(const std::string& written, const std::string& folder, Art kind)
{
    stopIfCancelled();
    Art found = m_images.art(written, folderHolding(written, folder), std::move(kind), *this);
    noteSource(found.file);
    return found;
}

Result<ImageFrames> Input::frames(const std::string& path)
{
    stopIfCancelled();
    noteSource(absolutePath(path));
    return decodedFrames(path, m_files);
}

std::string Input::resolve(std::string_view written, const std::string& folder) const
{
    return resolvePath(written, folderHolding(written, folder), m_files);
}

const std::string& Input::folderHolding(std::string_view written, const std::string& folder) const
{
    const auto other = m_linkedFolders.find(folder);
    const auto holds = [&](const std::string& each) { return exists(resolvePath(written, each, m_files)); };
    return other != m_linkedFolders.end() && !holds(folder) && holds(other->second) ? other->second : folder;
}

void Input::noteSource(const std::string& path)
{
    if (m_noted.insert(path).second) {
        m_sources.push_back(path);
    }
}

} // namespace graze
