#pragma once

#include "io/image_files.h"

#include <graze/experimental/lesson.h>
#include <graze/files.h>
#include <graze/play.h>

#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

namespace graze::app {

inline constexpr const char* examplesFolder = GRAZE_SOURCE_DIR "/resources/examples/";

/// An example scene, and what a learner can do with it.
struct Example {
    explicit Example(const std::string& file)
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

    /// The title, the note, and all texts of the steps.
    [[nodiscard]] std::vector<Translations> texts() const
    {
        std::vector<Translations> all{scene.settings.title, scene.settings.note};
        for (const LessonStep& step : scene.settings.lesson->steps) {
            all.insert(all.end(), {step.text, step.hint});
            for (const Goal& goal : step.goals) {
                all.insert(all.end(), {goal.text, goal.after});
                all.insert(all.end(), goal.choices.begin(), goal.choices.end());
            }
        }
        std::erase(all, Translations());
        return all;
    }

    /// Whether the lesson has this figure in every language, so that its words and its test cannot drift apart.
    [[nodiscard]] testing::AssertionResult says(const std::string& figure) const
    {
        for (const Translations& text : texts()) {
            const auto hasIt = [&](const auto& entry) { return entry.second.find(figure) != std::string::npos; };
            if (std::ranges::all_of(text, hasIt)) {
                return testing::AssertionSuccess();
            }
        }
        return testing::AssertionFailure() << "no text has " << figure << " in every language";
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
