#pragma once

#include "io/image_files.h"

#include <graze/files.h>
#include <graze/play.h>

#include <gtest/gtest.h>

#include <stdexcept>
#include <string>
#include <vector>

namespace graze::app {

inline constexpr const char* examplesFolder = GRAZE_SOURCE_DIR "/resources/examples/";

/// An example scene, and what a learner can do with it.
struct Lesson {
    explicit Lesson(const std::string& file)
    {
        Result<LoadedScene> loaded = loadScene(examplesFolder + file, decodeImage);
        if (!loaded || !loaded->warnings.empty()) {
            throw std::runtime_error(describe(loaded ? loaded->warnings.front() : loaded.error()));
        }
        scene = std::move(loaded->scene);
    }

    Sprite& operator[](const std::string& name) { return scene.sprites.at(scene.find(name).value()); }

    /// Of the first two sprites, which each lesson is about.
    [[nodiscard]] SpriteContact under(Method method) const { return World(scene).measure({0, 1}, method).value(); }
    [[nodiscard]] bool hits(Method method) const { return under(method).hit; }
    [[nodiscard]] std::size_t hitCount() const { return World(scene).hitCount(); }

    /// Whether the note has this figure in every language, so that a note and its test cannot drift apart.
    [[nodiscard]] testing::AssertionResult says(const std::string& figure) const
    {
        for (const auto& [language, text] : scene.settings.note) {
            if (text.find(figure) == std::string::npos) {
                return testing::AssertionFailure() << "the " << language << " note lacks " << figure;
            }
        }
        return testing::AssertionSuccess();
    }

    Scene scene;
};

/// Plays on, and gives the hits that begin.
inline std::vector<Event> beginsIn(Simulation& run, int ticks, Keys keys = {})
{
    std::vector<Event> begins;
    for (int i = 0; i < ticks; ++i) {
        const std::span<const Event> events = run.step(keys).value();
        for (const Event& event : events) {
            if (event.kind == Event::Kind::Begin) {
                begins.push_back(event);
            }
        }
    }
    return begins;
}

} // namespace graze::app
