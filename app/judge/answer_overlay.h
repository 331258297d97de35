#pragma once

#include "canvas/stage_layer.h"
#include "judge/code_study.h"

#include <QPixmap>

namespace graze::app {

/// Shows on the canvas where the user's function is wrong, and what it says of the case as it stands.
class AnswerOverlay final : public StageLayer {
public:
    explicit AnswerOverlay(const CodeStudy& study) : m_study(study) {}

    void paint(QPainter& painter, const Sight& sight, Labels& labels, ArtCache& cache) override;
    [[nodiscard]] std::unique_ptr<Gesture> press(const Pointer& /*pointer*/) override { return nullptr; }
    [[nodiscard]] std::optional<Text> hint(const Pointer& /*pointer*/) const override { return std::nullopt; }

private:
    const CodeStudy& m_study;
};

[[nodiscard]] inline bool isWrongAnswer(judge::AnswerMap::Cell cell)
{
    return cell == judge::AnswerMap::Cell::FalseHit || cell == judge::AnswerMap::Cell::Miss;
}

/// For a legend of false hits and misses.
[[nodiscard]] QPixmap wrongAnswerSwatch(judge::AnswerMap::Cell cell, int side);

} // namespace graze::app
