#pragma once

#include "cli/arguments.h"

#include <graze/files.h>
#include <graze/play.h>

/// What the commands that read and play a scene share.
namespace graze::app {

/// Those that `wanted` is true of, or all.
[[nodiscard]] QStringList methodIds(bool (MethodInfo::*wanted)() const = nullptr);
[[nodiscard]] QCommandLineOption methodOption();
[[nodiscard]] QCommandLineOption holdOption();

[[nodiscard]] ImportOptions importOptionsOf(const Arguments& arguments);

/// The sources of a scene that was just opened which have changed, or cannot be read. Safe on any thread.
[[nodiscard]] std::vector<Problem> staleSourcesOf(const LoadedScene& loaded);
/// Warns of each, unless it is among `warned`. With `--fail-if-stale`, any of them ends the command.
void reportStale(const Arguments& arguments, const std::vector<Problem>& stale, const std::vector<Problem>& warned);

/// Opens the first operand and prints its warnings. `--method` replaces the scene's.
[[nodiscard]] LoadedScene openInput(const Arguments& arguments);
/// Throws if an image is missing whose size, or whose pixels, the scene's method needs.
void requireImagesForMethod(const Scene& scene);
[[nodiscard]] SpriteId spriteNamed(const Scene& scene, const QString& name);

/// The most that a command plays. Every count up to it is exact in JSON.
inline constexpr std::int64_t maxTicks = 1'000'000'000'000;

/// The keys that `--hold` presses.
class HeldKeys {
public:
    explicit HeldKeys(const Arguments& arguments);
    [[nodiscard]] Keys at(std::int64_t tick) const;

private:
    struct Hold {
        QString letters;
        std::int64_t first = 0;
        std::int64_t last = 0;
    };
    std::vector<Hold> m_holds;
};

} // namespace graze::app
