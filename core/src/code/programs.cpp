#include "code/comments.h"
#include "code/recipes.h"
#include "code/templates.h"
#include "detect/method.h"
#include "formats/common/spelling.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/programs.h>

namespace graze {
namespace {

constexpr Cause notFiniteForProgram{"not-finite-for-program",
                                    GRAZE_TEXT("Problem", "A position or a move is not a finite number.")};

bool canBeSpelled(const World& world, const TraceInput& input)
{
    using Subject = AlgorithmInfo::Subject;
    const Subject subject = infoOf(input.algorithm).subject;
    const auto& sprites = world.scene().sprites;
    return subject == Subject::Crowd ||
           (std::isfinite(length(input.from) + length(input.move)) && isSomewhere(sprites[input.pair.a]) &&
            (subject == Subject::Ray || isSomewhere(sprites[input.pair.b])));
}

} // namespace

bool hasProgram(Algorithm algorithm)
{
    return infoOf(algorithm).family != AlgorithmInfo::Family::BroadPhase;
}

Result<std::string> programFor(const World& world, const TraceInput& input, CodeLanguage language,
                               const std::function<std::string(const char*)>& translate)
{
    if (!canBeSpelled(world, input)) {
        return refusal(notFiniteForProgram);
    }
    return recipeFor(world, input).map([&](const Recipe& recipe) {
        const Dialect dialect = dialectOf(language);
        const auto inPart = [&](std::string_view name) {
            const auto value = recipe.values.find(name);
            return value != recipe.values.end() ? dialect.spell(value->second)
                                                : commentText({commentNamed(name)}, translate);
        };
        std::vector<std::string> about;
        for (const Sentence& sentence : recipe.about) {
            about.push_back(commentText(sentence, translate));
        }
        CodeParts parts(dialect.templates);
        const std::map<std::string_view, std::string> blocks{
            {"title", commentText({infoOf(input.algorithm).name}, translate)},
            {"functions", parts.fill(recipe.functions, dialect.betweenFunctions, inPart)},
            {"about", joined(about, "\n")},
            {"main", parts.fill(recipe.body, "\n", inPart)},
        };
        const auto inFrame = [&](std::string_view name) {
            if (name == "imports") {
                return parts.imports();
            }
            return blocks.contains(name) ? blocks.at(name) : inPart(name);
        };
        return parts.fill({"program"}, "", inFrame) + "\n";
    });
}

} // namespace graze
