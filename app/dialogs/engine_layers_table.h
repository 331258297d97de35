#pragma once

#include <graze/experimental/godot_project.h>
#include <graze/scene.h>

#include <functional>

class QWidget;

namespace graze::app {

/// Changes a layer's entry. One that then says nothing goes.
void editLayer(SceneSettings& settings, const std::string& layer, const std::function<void(LayerSettings&)>& edit);

/// The first Godot project that one of the saved exports lands in. Without one, it has neither a folder nor layers.
[[nodiscard]] GodotProject projectOfExports(const SceneSettings& settings);

/// A row for each layer, with its number and its kind of body, which edits `settings`. The arguments must outlive it.
[[nodiscard]] QWidget* makeEngineLayersTable(const Scene& scene, const std::vector<std::string>& layers,
                                             const GodotProject& project, SceneSettings& settings);

} // namespace graze::app
