#pragma once

#include "document/document.h"

#include <graze/experimental/lesson.h>

namespace graze::app {

/// One undo step that gives the document this scene, whatever sprites either has.
void replaceScene(Document& document, const Scene& scene, const Text& name);

/// `from` with the poses, colliders, motions, method and ray of `to`. It stays as it is if that makes no valid scene.
[[nodiscard]] Scene arrangedLike(Scene from, const Scene& to);
/// Whether those are all in which the two differ, an answer aside.
[[nodiscard]] bool isArrangementOf(const Scene& work, const Scene& task);

/// With the names that its sprites have been given in `work`.
[[nodiscard]] Scene namedLike(Scene task, const Scene& work);

} // namespace graze::app
