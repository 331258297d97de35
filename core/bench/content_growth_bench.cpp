#include "process_cost.h"
#include "real_content.h"

#include <graze/files.h>

#include <nlohmann/json.hpp>

#include <array>
#include <filesystem>

/// How the time and memory of whole commands grow with a tile map and with a character.
namespace graze::bench {
namespace {

namespace fs = std::filesystem;

/// One file at two sizes, each in a folder of its own beside the program.
class TwoSizes {
public:
    /// `write(folder, isLarge)` makes `file`.
    TwoSizes(const std::string& program, Label label, std::string file,
             const std::function<void(const std::string&, bool)>& write)
        : m_program(program), m_label(std::move(label)),
          m_file(std::move(file)), m_folders{program + "-small", program + "-large"}
    {
        for (const bool isLarge : {false, true}) {
            fs::create_directories(m_folders[isLarge]);
            inChildProcess([&] {
                write(m_folders[isLarge], isLarge);
                return true;
            });
        }
    }
    TwoSizes(const TwoSizes&) = delete;
    TwoSizes& operator=(const TwoSizes&) = delete;
    ~TwoSizes()
    {
        for (const std::string& folder : m_folders) {
            std::error_code ignored;
            fs::remove_all(folder, ignored);
        }
    }

    /// The answer must have a list under `key`, with so many entries at each size.
    void ask(std::vector<std::string> words, const std::string& key, std::array<std::size_t, 2> entries) const
    {
        const std::string work = "graze " + words.front();
        words.insert(words.begin(), m_program);
        words.emplace_back("--json");
        std::array<ProcessCost, 2> costs;
        for (const bool isLarge : {false, true}) {
            const std::string answer = m_folders[isLarge] + "/answer.json";
            std::vector<std::string> whole = words;
            whole.insert(whole.begin() + 2, m_folders[isLarge] + '/' + m_file);
            costs[isLarge] = costOfCommand(whole, answer, roundsOf(isLarge));
            inChildProcess(
                [&] { return nlohmann::json::parse(std::ifstream(answer))[key].size() == entries[isLarge]; });
        }
        reportGrowth({work, m_label.scene, m_label.peer}, costs[0], costs[1]);
    }

    void convert(const std::string& format, const std::string& extension) const
    {
        std::array<ProcessCost, 2> costs;
        std::array<double, 2> bytes{};
        for (const bool isLarge : {false, true}) {
            const std::string output = m_folders[isLarge] + "/output";
            fs::create_directory(output);
            costs[isLarge] =
                costOfCommand({m_program, "convert", m_folders[isLarge] + '/' + m_file,
                               (fs::path(output) / ("out." + extension)).string(), "--format", format, "--force"},
                              "/dev/null", roundsOf(isLarge));
            for (const fs::directory_entry& entry : fs::recursive_directory_iterator(output)) {
                const bool isText = entry.is_regular_file() && entry.path().extension() != ".png";
                bytes[isLarge] += isText ? static_cast<double>(entry.file_size()) : 0;
            }
            fs::remove_all(output);
        }
        require(bytes[1] > 9 * bytes[0] && bytes[1] < 11 * bytes[0], format + " is ten times as long");
        reportGrowth({"graze convert to " + format, m_label.scene, m_label.peer}, costs[0], costs[1]);
    }

private:
    static int roundsOf(bool isLarge) { return isLarge ? 1 : 2; }

    std::string m_program;
    Label m_label;
    std::string m_file;
    std::array<std::string, 2> m_folders;
};

void growMap(const std::string& program)
{
    const TwoSizes map(program, {{}, "map of 1,400,000 tiles", "ours at 140,000"}, "map.tmx",
                       [](const std::string& folder, bool isLarge) { writeTileMap(folder, isLarge ? 968 : 306); });
    map.ask({"check"}, "contacts", {1, 1});
    map.convert("graze", "graze");
    map.convert("json", "json");
}

void growCharacter(const std::string& program)
{
    const auto write = [](const std::string& folder, bool isLarge) {
        Scene scene = characterOf(isLarge ? 40'960 : 4096, 16, folder + "/hero.tga");
        scene.sprites.push_back({.name = "rival", .asset = scene.assets.front(), .position = {12, 0}});
        writeImage(folder + "/hero.tga", *scene.assets.front()->art->image);
        require((std::ofstream(folder + "/hero.graze") << sceneText(scene, folder)).flush().good(),
                "the scene could not be written");
    };
    const TwoSizes hero(program, {{}, "character of 40,960 frames", "ours at 4,096"}, "hero.graze", write);
    hero.ask({"check"}, "contacts", {1, 1});
    hero.ask({"reach", "hero", "rival"}, "moves", {256, 2560});
    for (const auto& [format, extension] : {std::pair{"graze", "graze"},
                                            {"json", "json"},
                                            {"godot", "tscn"},
                                            {"tsx", "tsx"},
                                            {"phaser", "json"},
                                            {"lua", "lua"},
                                            {"cpp", "hpp"}}) {
        hero.convert(format, extension);
    }
}

} // namespace
} // namespace graze::bench

int main(int /*argc*/, char** argv)
{
    const std::string program = std::filesystem::absolute(argv[0]).parent_path() / "../bin/graze";
    graze::bench::growMap(program);
    graze::bench::growCharacter(program);
}
