#pragma once

#include "base/vector_code.h"
#include "detect/ask.h"
#include "detect/strips.h"
#include "support/random_sprites.h"

#include <graze/experimental/parallel.h>

#include <gtest/gtest.h>

#include <ostream>

namespace graze {

inline std::ostream& operator<<(std::ostream& out, Pair pair)
{
    return out << "(" << pair.a << ", " << pair.b << ")";
}

} // namespace graze

namespace graze::test {

inline constexpr std::array allMethods{Method::Span, Method::Box, Method::Distance, Method::Shape, Method::Pixel};
inline constexpr Box everywhere{-1e8, -1e8, 1e8, 1e8};

inline std::string methodTestName(const testing::TestParamInfo<Method>& info)
{
    return std::string(methodId(info.param));
}

inline std::vector<Pair> allPairsOf(std::size_t count)
{
    std::vector<Pair> pairs;
    for (SpriteId a = 0; a < count; ++a) {
        for (SpriteId b = a + 1; b < count; ++b) {
            pairs.push_back({a, b});
        }
    }
    return pairs;
}

/// Asks the method about every pair, without the index.
inline std::vector<Pair> bruteForceHits(const World& world)
{
    const Scene& scene = world.scene();
    std::vector<Pair> hits;
    for (const Pair pair : allPairsOf(scene.sprites.size())) {
        if (spritesHit(world, scene.settings.method, scene.sprites[pair.a], scene.sprites[pair.b]).value_or(false)) {
            hits.push_back(pair);
        }
    }
    return hits;
}

inline std::vector<Pair> hitList(const World& world)
{
    return {world.hits().begin(), world.hits().end()};
}

inline Scene sceneOf(Method method, std::vector<Sprite> sprites)
{
    Scene scene{.settings = {.method = method}, .sprites = std::move(sprites)};
    for (std::size_t index = 0; index < scene.sprites.size(); ++index) {
        scene.sprites[index].name = "s" + std::to_string(index);
    }
    return scene;
}

/// Runs the library on so many threads, with or without vector code, while it lives.
struct Machine {
    Machine(unsigned threads, bool vectorCode)
    {
        setThreadCount(threads);
        useVectorCode(vectorCode);
    }
    ~Machine()
    {
        setThreadCount(0);
        useVectorCode(true);
    }
};

} // namespace graze::test
