#include "code/cases.h"
#include "code/runners.h"
#include "support/random_sprites.h"

#include <gmock/gmock.h>

#include <iterator>
#include <set>
#include <sstream>

namespace graze::test {
namespace {

using testing::HasSubstr;
using testing::Not;

void expectPrinted(const ProgramCase& due, const std::string& printed)
{
    std::istringstream lines(printed);
    std::string line;
    std::getline(lines, line);
    ASSERT_EQ(line, due.hit ? "hit" : "no hit");
    std::map<std::string, std::vector<double>> found;
    while (std::getline(lines, line)) {
        std::istringstream words(line);
        std::string name;
        words >> name;
        found[name] = {std::istream_iterator<double>(words), {}};
    }
    ASSERT_EQ(found.size(), due.lines.size() + (due.takesNormal ? 1 : 0));
    for (const auto& [name, numbers] : due.lines) {
        EXPECT_THAT(found[name], testing::Pointwise(testing::DoubleNear(1e-5), numbers)) << name;
    }
    EXPECT_TRUE(!due.takesNormal || due.takesNormal({found["normal"].at(0), found["normal"].at(1)}));
}

void expectToAgreeWithTheLibrary(CodeLanguage language)
{
    std::vector<std::string> programs;
    for (const ProgramCase& due : programCases()) {
        programs.push_back(programFor(World(due.scene), due.input, language).value());
    }
    const std::optional<std::vector<std::string>> printed = runPrograms(language, programs);
    if (!printed) {
        GTEST_SKIP() << infoOf(language).name << " is not installed.";
    }
    ASSERT_EQ(printed->size(), programs.size());
    for (std::size_t index = 0; index < programs.size(); ++index) {
        const std::string& program = programs[index];
        SCOPED_TRACE(program.substr(0, program.find('\n')) + "\n" +
                     program.substr(program.rfind('\n', program.find("“"))) + (*printed)[index]);
        expectPrinted(programCases()[index], (*printed)[index]);
    }
}

TEST(Programs, RunInCpp)
{
    expectToAgreeWithTheLibrary(CodeLanguage::Cpp);
}

TEST(Programs, RunInCSharp)
{
    expectToAgreeWithTheLibrary(CodeLanguage::CSharp);
}

TEST(Programs, RunInPython)
{
    expectToAgreeWithTheLibrary(CodeLanguage::Python);
}

TEST(Programs, RunInJavaScript)
{
    expectToAgreeWithTheLibrary(CodeLanguage::JavaScript);
}

TEST(Programs, HaveTheSameCommentsInEveryLanguageAndAllAreTranslated)
{
    for (const ProgramCase& due : programCases()) {
        const World world(due.scene);
        std::set<std::set<std::string>> variants;
        for (const CodeLanguageInfo& info : codeLanguages()) {
            std::set<std::string> sentences;
            const auto translate = [&](const char* sentence) {
                sentences.insert(sentence);
                return std::string("译文");
            };
            const std::string program = programFor(world, due.input, info.language, translate).value();
            const std::string mark = info.language == CodeLanguage::Python ? "# " : "// ";
            for (std::size_t at = program.find(mark); at != std::string::npos; at = program.find(mark, at + 1)) {
                ASSERT_TRUE(std::string_view(program).substr(at + mark.size()).starts_with("译文")) << program;
            }
            ASSERT_FALSE(sentences.contains("")) << "a name that stands for nothing, in " << program;
            variants.insert(sentences);
        }
        ASSERT_EQ(variants.size(), 1U) << infoOf(due.input.algorithm).id;
    }
}

const Scene someSprites{.sprites = {{.name = "crate\\", .asset = rectAsset(6, 8), .position = {0.1 + 0.2, 0}},
                                    {.name = "ball", .asset = discAsset(4), .position = {20, 0}},
                                    {.name = "ghost", .asset = plainAsset({4, 4}, {})},
                                    {.name = "moon", .asset = discAsset(3000)},
                                    {.name = "earth", .asset = discAsset(3000), .position = {2000, 2000}}}};

TEST(Programs, SayWhatStandsInAndSpellNumbersExactly)
{
    const World world(someSprites);
    EXPECT_THAT(programFor(world, {Algorithm::Circles, {0, 1}}, CodeLanguage::Python).value(),
                HasSubstr("    # a is “crate\\”, and b is “ball”.\n    # “crate\\” is not a circle"));
    EXPECT_THAT(programFor(world, {Algorithm::Span, {0, 1}}, CodeLanguage::JavaScript).value(),
                HasSubstr("x: 0.30000000000000004,"));
    const auto endsInName = [](const char*) { return std::string("%1 "); };
    EXPECT_THAT(programFor(world, {Algorithm::Span, {0, 1}}, CodeLanguage::Cpp, endsInName).value(),
                testing::AllOf(HasSubstr("crate\\"), Not(HasSubstr("\\\n")), Not(HasSubstr("\\ \n"))));
}

TEST(Programs, ShowOnlyAPartOfLargeMasks)
{
    const std::string program = programFor(World(someSprites), {Algorithm::Pixels, {3, 4}}, CodeLanguage::Cpp).value();
    EXPECT_THAT(program, HasSubstr("“moon” is large"));
    EXPECT_LT(program.size(), 25'000U);
}

TEST(Programs, AreRefusedWithTheCause)
{
    const World world(someSprites);
    const auto causeOf = [&](const TraceInput& input) {
        const Result<std::string> program = programFor(world, input, CodeLanguage::Cpp);
        return std::string(program ? "" : program.error().cause.code);
    };
    for (const AlgorithmInfo& info : algorithms()) {
        EXPECT_EQ(causeOf({info.algorithm, {0, 1}}), hasProgram(info.algorithm) ? "" : "no-program") << info.id;
    }
    EXPECT_EQ(causeOf({Algorithm::Sat, {0, 2}}), "no-collider");
    EXPECT_EQ(causeOf({Algorithm::Slabs, {0, 1}, {}, {NAN, 0}}), "not-finite-for-program");
}

TEST(CodeLanguages, AreListedInOrderAndFoundByTheirIds)
{
    for (std::size_t index = 0; index < codeLanguages().size(); ++index) {
        EXPECT_EQ(codeLanguageFromId(codeLanguages()[index].id), CodeLanguage(index));
    }
    EXPECT_FALSE(codeLanguageFromId("cobol"));
}

} // namespace
} // namespace graze::test
