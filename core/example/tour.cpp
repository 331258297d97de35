#include <graze/analysis.h>
#include <graze/body.h>
#include <graze/explain.h>
#include <graze/formats.h>
#include <graze/limits.h>
#include <graze/methods.h>
#include <graze/threads.h>

#include <iostream>

using namespace graze;

namespace {

/// A game's own decoder. This one makes every image a solid square.
Result<Image> decode(const std::string& /*path*/)
{
    return Image{16, 16, std::vector<std::uint32_t>(256, 0xff000000)};
}

void tour()
{
    setThreadCount(1);

    // Prepare shapes once, then place and sweep them as often as you like.
    const Body wall(Rect{100, 0, 10, 100});
    const Body ball(Circle{{0, 50}, 10});
    std::cout << "impact at " << firstOverlap({wall, {}}, {ball, {}}, {180, 0}).value().time << '\n';

    // Import from memory.
    const Files files = memoryFiles({{"crate.xml", R"(<TextureAtlas imagePath="crate.png">
        <SubTexture name="crate" x="0" y="0" width="16" height="16"/></TextureAtlas>)"}},
                                    decode);
    Scene scene = openScene("crate.xml", files).value().scene;
    scene.sprites.push_back({.name = "other", .asset = scene.assets[0], .position = {24, 16}});
    World world(scene);

    // Fit a circle, and give it to every sprite of the asset.
    world.update(editAssets(scene, [](const Asset& asset) {
        return withFits(asset, fit(asset, {0}, {.shape = FitShape::Circle}).value());
    }));

    for (const Verdict& verdict : explain(world, {0, 1}).verdicts) {
        std::cout << infoOf(verdict.method).name << (verdict.hit ? " hits" : " does not hit") << '\n';
    }
    std::cout << audit(scene, {0, 1}, Method::Box).value().falseHits << " false hits\n";

    // An export is a list of files for you to write.
    const Export exported = exportScene(scene, "crate.json", *formatWithId("json"), {}, files).value();
    std::cout << exported.files.back().path << ", of at most " << limits::sprites << " sprites\n";
}

} // namespace

int main()
{
    try {
        tour();
    } catch (const std::exception& error) { // `value()` throws where a `Result` holds a problem.
        std::cerr << error.what() << '\n';
        return 1;
    }
}
