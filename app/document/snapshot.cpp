#include "document/snapshot.h"

#include <algorithm>
#include <span>

namespace graze::app {
namespace {

constexpr std::size_t spritesInSlice = 256;

} // namespace

Snapshot::Snapshot(Scene scene) : m_rest(std::move(scene)) {}

Scene Snapshot::scene() const
{
    Scene whole = *m_rest;
    whole.sprites.reserve(whole.sprites.size() + m_slices.size() * spritesInSlice);
    for (const Shared<std::vector<Sprite>>& slice : m_slices) {
        whole.sprites.insert(whole.sprites.end(), slice->begin(), slice->end());
    }
    return whole;
}

void Snapshot::forget(const Change& change)
{
    if (const auto* swap = std::get_if<SwapSprites>(&change)) {
        for (const SpriteId id : swap->ids) {
            if (id / spritesInSlice < m_slices.size()) {
                m_slices[id / spritesInSlice] = {};
            }
        }
    } else if (const auto* splice = std::get_if<SpliceSprites>(&change); splice != nullptr && !splice->ids.empty()) {
        m_slices.resize(std::min(m_slices.size(), splice->ids.front() / spritesInSlice));
    } else if (std::holds_alternative<ReorderSprites>(change)) {
        m_slices.clear();
    }
}

void Snapshot::catchUp(const Scene& scene)
{
    m_rest = Scene{.settings = scene.settings, .assets = scene.assets};
    m_slices.resize((scene.sprites.size() + spritesInSlice - 1) / spritesInSlice);
    for (std::size_t index = 0; index < m_slices.size(); ++index) {
        if (!m_slices[index]) {
            const std::span rest = std::span(scene.sprites).subspan(index * spritesInSlice);
            m_slices[index] = std::vector(rest.begin(), rest.begin() + std::min(rest.size(), spritesInSlice));
        }
    }
}

} // namespace graze::app
