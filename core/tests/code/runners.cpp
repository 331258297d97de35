#include "code/runners.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <random>
#include <set>
#include <sstream>
#include <stdexcept>

namespace graze::test {
namespace {

// Each batch prints "end" after each program.

/// Programs that are the same up to their main share a namespace, because compiling takes most of the time.
std::string cppBatch(const std::vector<std::string>& programs)
{
    const std::string main = "int main()";
    std::set<std::string> includes;
    std::map<std::string, std::string> spaces;
    std::string code;
    std::string calls;
    for (std::size_t index = 0; index < programs.size(); ++index) {
        const std::string& program = programs[index];
        std::istringstream lines(program);
        for (std::string line; std::getline(lines, line);) {
            includes.insert(line.starts_with("#include") ? line + "\n" : "");
        }
        const std::size_t start = program.find("\n" + main) + 1;
        const std::string run = "run" + std::to_string(index);
        const auto [space, isNew] = spaces.emplace(program.substr(0, start), "like_" + run);
        code.append("namespace ").append(space->second).append(" {\n").append(isNew ? space->first : "");
        code.append("void ").append(run).append("()").append(program, start + main.size()).append("}\n");
        calls.append(space->second).append("::").append(run).append("(); std::puts(\"end\");\n");
    }
    for (const std::string& include : includes) {
        code.insert(0, include);
    }
    return code + "int main() {\n" + calls + "}\n";
}

std::string csharpBatch(const std::vector<std::string>& programs)
{
    std::string code;
    std::string types;
    for (std::size_t index = 0; index < programs.size(); ++index) {
        const std::string space = "Case" + std::to_string(index);
        code.append("namespace ").append(space).append(" {\n").append(programs[index]).append("}\n");
        types.append("typeof(").append(space).append(".Program),");
    }
    return code + "static class Batch { static void Main() { foreach (var type in new[] {" + types + R"(}) {
        System.Globalization.CultureInfo.CurrentCulture = new System.Globalization.CultureInfo("de-DE");
        type.GetMethod("Main", System.Reflection.BindingFlags.Static | System.Reflection.BindingFlags.NonPublic)
            .Invoke(null, null);
        System.Console.WriteLine("end");
    }}})";
}

std::string scriptBatch(const std::vector<std::string>& programs, const std::string& before, const std::string& after)
{
    std::string code;
    for (const std::string& program : programs) {
        code.append(before).append(program).append(after);
    }
    return code;
}

struct Batch {
    std::string tool;
    std::string code;
    std::string command;
};

Batch batchOf(CodeLanguage language, const std::vector<std::string>& programs)
{
    switch (language) {
    case CodeLanguage::Cpp: break;
    case CodeLanguage::CSharp:
        return {"mcs", csharpBatch(programs), "mcs -warnaserror -codepage:utf8 -main:Batch batch.cs && mono batch.exe"};
    case CodeLanguage::Python:
        return {"python3", scriptBatch(programs, "exec(r'''", "''', {'__name__': '__main__'})\nprint('end')\n"),
                "python3 -W error batch.py"};
    case CodeLanguage::JavaScript:
        return {"node", "'use strict';\n" + scriptBatch(programs, "{\n", "}\nconsole.log('end');\n"), "node batch.js"};
    }
    const std::string compiler = "\"" GRAZE_COMPILER "\"";
    return {compiler, cppBatch(programs),
            compiler + " -std=c++17 -Wall -Wextra -Wpedantic -Werror -o batch batch.cpp && ./batch"};
}

} // namespace

std::optional<std::vector<std::string>> runPrograms(CodeLanguage language, const std::vector<std::string>& programs)
{
    const Batch batch = batchOf(language, programs);
    if (std::system(("command -v " + batch.tool + " >/dev/null").c_str()) != 0) {
        return std::nullopt;
    }
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("graze-programs-" + std::to_string(std::random_device()()));
    std::filesystem::create_directories(folder);
    std::ofstream(folder / ("batch" + std::string(infoOf(language).extension))) << batch.code;
    if (std::system(("cd \"" + folder.string() + "\" && " + batch.command + " >printed.txt").c_str()) != 0) {
        throw std::runtime_error("The programs failed in " + folder.string());
    }
    std::vector<std::string> printed(1);
    std::ifstream lines(folder / "printed.txt");
    for (std::string line; std::getline(lines, line);) {
        if (line == "end") {
            printed.emplace_back();
        } else {
            printed.back() += line + "\n";
        }
    }
    printed.pop_back();
    std::filesystem::remove_all(folder);
    return printed;
}

} // namespace graze::test
