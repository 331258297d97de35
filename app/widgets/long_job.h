#pragma once

#include "document/background.h"
#include "words/text.h"

#include <functional>
#include <optional>

class QWidget;

namespace graze::app {

/// `work` must not throw.
void runBehindDialog(QWidget* parent, const Text& label, const std::function<void(const Job&)>& work);

/// Runs `work(job)` on another thread and waits for its `Result`. If that takes a while, a dialog shows the progress
/// and has Cancel. The window is painted meanwhile but takes no input, so `work` may read the scene; it must not use
/// the world. Running out of memory, like any exception, comes back as a problem.
template <class Work>
auto runWithProgress(QWidget* parent, const Text& label, const Work& work) -> decltype(work(Job()))
{
    std::optional<decltype(work(Job()))> result;
    runBehindDialog(parent, label, [&](const Job& job) { result.emplace(neverThrowing([&] { return work(job); })); });
    return std::move(*result);
}

} // namespace graze::app
