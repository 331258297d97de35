#include "panels/pair_panel.h"

namespace graze::app {

std::optional<Pair> PairPanel::pair() const
{
    const Explanation* explanation = workspace().explanation();
    return explanation != nullptr ? std::optional(explanation->pair) : std::nullopt;
}

void PairPanel::studyAgain()
{
    m_studied.reset();
    refresh();
}

void PairPanel::refresh()
{
    const std::optional<Pair> ids = pair();
    if (!ids) {
        m_studied.reset();
        m_task.cancel();
        clear();
        return;
    }
    const Scene& whole = workspace().scene();
    Scene scene{.settings = {.ignore = whole.settings.ignore},
                .sprites = {whole.sprites[ids->a], whole.sprites[ids->b]}};
    for (Sprite& sprite : scene.sprites) {
        sprite.position = {};
        sprite.motion = {};
    }
    const auto pixelsOf = [](const Sprite& sprite) { return sprite.asset->art->image.get(); };
    if (!m_studied || *m_studied != scene ||
        !std::ranges::equal(m_studied->sprites, scene.sprites, {}, pixelsOf, pixelsOf)) {
        m_studied = scene;
        study(scene, m_task);
    }
}

} // namespace graze::app
