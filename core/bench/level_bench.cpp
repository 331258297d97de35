#include "harness.h"

#include <fcntl.h>
#include <geos_c.h>
#include <nlohmann/json.hpp>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <memory>
#include <random>

/// The whole command `graze level --json` on a Tiled map of a cave, against GEOS's union of the same boxes alone.
namespace graze::bench {
namespace {

constexpr int tileSide = 16;

/// Noise that is smoothed into rock and tunnels, as games make their caves. About half of it is rock.
class Cave {
public:
    explicit Cave(int side) : m_side(side), m_rock(static_cast<std::size_t>(side) * side)
    {
        std::mt19937_64 engine(1);
        std::generate(m_rock.begin(), m_rock.end(), [&] { return engine() % 2 == 0; });
        for (int pass = 0; pass < 3; ++pass) {
            smooth();
        }
    }

    [[nodiscard]] int side() const { return m_side; }
    [[nodiscard]] double area() const
    {
        return static_cast<double>(std::ranges::count(m_rock, true)) * tileSide * tileSide;
    }
    [[nodiscard]] bool isRock(int x, int y) const
    {
        return std::min(x, y) < 0 || std::max(x, y) >= m_side || m_rock[static_cast<std::size_t>(y) * m_side + x];
    }

    void saveAsTiledMap(const std::string& path) const
    {
        std::ofstream file(path);
        file << R"(<map version="1.8" orientation="orthogonal" tilewidth="16" tileheight="16" width=")" << m_side
             << R"(" height=")" << m_side << R"(">
 <tileset firstgid="1" name="rock" tilewidth="16" tileheight="16" tilecount="22" columns="1">
  <image source=")" GRAZE_SOURCE_DIR R"(/resources/examples/art/wall.png" width="16" height="360"/>
  <tile id="0"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 </tileset>
 <layer name="Rock"><data encoding="csv">)";
        for (std::size_t cell = 0; cell < m_rock.size(); ++cell) {
            file << (cell == 0 ? "" : ",") << (cell % m_side == 0 ? "\n" : "") << m_rock[cell];
        }
        require((file << "\n</data></layer>\n</map>\n").flush().good(), "the map could not be written");
    }

private:
    void smooth()
    {
        std::vector<bool> next;
        for (int cell = 0; cell < m_side * m_side; ++cell) {
            int rock = 0;
            for (int around = 0; around < 9; ++around) {
                rock += isRock(cell % m_side + around % 3 - 1, cell / m_side + around / 3 - 1) ? 1 : 0;
            }
            next.push_back(rock >= 5);
        }
        m_rock = std::move(next);
    }

    int m_side;
    std::vector<bool> m_rock;
};

/// The command, with its map and its answer in files beside the program.
class LevelCommand {
public:
    LevelCommand(const std::string& program, const Cave& cave)
        : m_program(program), m_map(program + "-cave-" + std::to_string(cave.side()) + ".tmx"),
          m_answer(m_map + ".json")
    {
        cave.saveAsTiledMap(m_map);
    }

    void run()
    {
        std::string command = "level";
        std::string json = "--json";
        const std::array<char*, 5> words{m_program.data(), command.data(), m_map.data(), json.data(), nullptr};
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, m_answer.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0644);
        pid_t child = 0;
        int status = -1;
        if (posix_spawn(&child, m_program.c_str(), &actions, nullptr, words.data(), environ) == 0) {
            waitpid(child, &status, 0);
        }
        posix_spawn_file_actions_destroy(&actions);
        require(status == 0, "graze level failed");
    }

    /// The last answer. The files are gone after it.
    [[nodiscard]] nlohmann::json finish() const
    {
        nlohmann::json answer = nlohmann::json::parse(std::ifstream(m_answer));
        std::filesystem::remove(m_map);
        std::filesystem::remove(m_answer);
        return answer;
    }

private:
    std::string m_program;
    std::string m_map;
    std::string m_answer;
};

using Geometry = std::unique_ptr<GEOSGeometry, decltype(&GEOSGeom_destroy)>;

Geometry boxesOf(const Cave& cave)
{
    std::vector<GEOSGeometry*> boxes;
    for (int y = 0; y < cave.side(); ++y) {
        for (int x = 0; x < cave.side(); ++x) {
            if (cave.isRock(x, y)) {
                boxes.push_back(
                    GEOSGeom_createRectangle(x * tileSide, y * tileSide, (x + 1) * tileSide, (y + 1) * tileSide));
            }
        }
    }
    return {GEOSGeom_createCollection(GEOS_GEOMETRYCOLLECTION, boxes.data(), static_cast<unsigned>(boxes.size())),
            GEOSGeom_destroy};
}

void requireSameSolid(const nlohmann::json& answer, const Geometry& peer)
{
    double area = 0;
    require(peer && GEOSArea(peer.get(), &area) == 1 && answer["area"] == area, "the areas differ");
    int rings = 0;
    for (int i = 0; i < GEOSGetNumGeometries(peer.get()); ++i) {
        rings += 1 + GEOSGetNumInteriorRings(GEOSGetGeometryN(peer.get(), i));
    }
    require(std::ssize(answer["outlines"]) == rings, "the numbers of outlines differ");
}

void raceGeos(const std::string& program)
{
    const Cave cave(300);
    LevelCommand command(program, cave);
    const Geometry boxes = boxesOf(cave);
    std::array<Geometry, 2> unions{Geometry(nullptr, GEOSGeom_destroy), Geometry(nullptr, GEOSGeom_destroy)};
    const std::vector<double> best =
        bestOfEach({[&] { command.run(); }, [&] { unions[0].reset(GEOSUnaryUnion(boxes.get())); },
                    [&] { unions[1].reset(GEOSCoverageUnion(boxes.get())); }},
                   5, [&] { std::ranges::for_each(unions, [](Geometry& each) { each.reset(); }); });
    const nlohmann::json answer = command.finish();
    requireSameSolid(answer, unions[0]);
    double covered = 0;
    require(unions[1] && GEOSArea(unions[1].get(), &covered) == 1 && covered == cave.area(), "the coverage differs");
    const std::string scene = "cave of 300 x 300 tiles";
    reportRatio({"graze level: whole command", scene, "GEOS " GEOS_VERSION " UnaryUnion"}, {best[0], best[1]}, 10);
    // It is only right for shapes that do not overlap and meet corner to corner, which a level does not promise.
    reportRatio({"graze level: whole command", scene, "GEOS " GEOS_VERSION " CoverageUnion"}, {best[0], best[2]},
                noTarget);
}

void reportLevelGrowth(const std::string& program)
{
    const Cave smallCave(300);
    const Cave largeCave(949);
    LevelCommand small(program, smallCave);
    LevelCommand large(program, largeCave);
    const std::vector<double> best = bestOfEach({[&] { small.run(); }, [&] { large.run(); }}, 5);
    require(small.finish()["area"] == smallCave.area() && large.finish()["area"] == largeCave.area(),
            "the area is not that of the rock");
    const double growth = best[1] / best[0];
    printRow({"graze level: growth in time", "cave of 949 x 949 tiles", "ours at 300 x 300"}, figure(best[1]),
             figure(best[0]), figure(growth) + " times", "<= 13 times", growth <= 13);
}

} // namespace
} // namespace graze::bench

int main(int /*argc*/, char** argv)
{
    const std::string program = std::filesystem::absolute(argv[0]).parent_path() / "../bin/graze";
    initGEOS(nullptr, nullptr);
    graze::bench::raceGeos(program);
    graze::bench::reportLevelGrowth(program);
    finishGEOS();
}
