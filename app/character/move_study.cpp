#include "character/move_study.h"

#include <graze/experimental/hitboxes.h>

#include <algorithm>

namespace graze::app {
namespace {

/// `hit`, unless the asset has only a layer such as `Hitbox` or `attack`.
std::string usualHitLayer(const Asset& asset)
{
    const std::string usual = Duel().hitLayer;
    const std::vector<std::string> layers = layersUsedBy(asset);
    const auto similar = std::ranges::find_if(layers, isHitboxLayer);
    return similar == layers.end() || std::ranges::find(layers, usual) != layers.end() ? usual : *similar;
}

Duel atHeight(Duel duel, double y)
{
    duel.opponent.position.y = y;
    return duel;
}

} // namespace

bool showsManyMoves(const Workbench& bench)
{
    return bench.clipIndex() < 0 && !bench.asset()->art->animations.empty();
}

MoveStudy::MoveStudy(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::changed, this, &MoveStudy::follow);
}

void MoveStudy::setWanted(bool wanted)
{
    m_wanted = wanted;
    follow();
}

void MoveStudy::setSetup(DummySetup setup)
{
    m_setup = std::move(setup);
    follow();
    emit changed();
}

Duel MoveStudy::duel()
{
    m_choices.clear();
    return question().aimed();
}

std::size_t MoveStudy::choiceIndex() const
{
    const auto chosen = std::ranges::find_if(
        m_choices, [this](const DummyChoice& each) { return m_setup.choice && each.isSame(*m_setup.choice); });
    return chosen == m_choices.end() ? 0 : chosen - m_choices.begin();
}

void MoveStudy::follow()
{
    const Workbench& bench = m_workspace.bench();
    const bool applies = m_wanted && bench.isCharacter() && !showsManyMoves(bench);
    if (!applies || bench.visit() != m_visit) {
        m_task.cancel();
        m_asked.reset();
        m_choices.clear();
        if (std::exchange(m_findings, {})) {
            emit changed();
        }
    }
    if (!applies) {
        return;
    }
    if (Question now = question(); now != m_asked) {
        ask(now);
        m_asked = std::move(now);
    }
}

/// A drag comes here on every move, so a large scene is looked through only when the list may be wrong.
void MoveStudy::listChoices()
{
    const Scene& scene = m_workspace.document().scene();
    const std::pair counts(scene.sprites.size(), scene.assets.size());
    const auto isCurrent = [&](const DummyChoice& choice) { return choice.isCurrent(scene); };
    if (m_choices.empty() || counts != m_listedCounts || !std::ranges::all_of(m_choices, isCurrent)) {
        m_choices = dummyChoices(m_workspace.bench());
        m_listedCounts = counts;
    }
}

MoveStudy::Question MoveStudy::question()
{
    const Workbench& bench = m_workspace.bench();
    if (std::exchange(m_visit, bench.visit()) != bench.visit()) {
        m_setup = {};
    }
    listChoices();
    Duel duel{.attacker = {.asset = bench.asset()}, .opponent = dummySprite(bench, m_choices[choiceIndex()])};
    duel.hitLayer = m_setup.hitLayer ? *m_setup.hitLayer : usualHitLayer(*bench.asset());
    duel.hurtLayer = m_setup.hurtLayer.value_or(duel.hurtLayer);
    Sprite& dummy = duel.opponent;
    dummy.frame = std::clamp(m_setup.frame.value_or(dummy.frame), 0, dummy.asset->frames - 1);
    if (m_setup.turned) {
        dummy.flipX = !dummy.flipX;
        dummy.rotation = -dummy.rotation;
    }
    m_usualHeight = duel.place().y;
    dummy.position.y += m_setup.y.value_or(m_usualHeight) - m_usualHeight;
    return {std::move(duel), bench.clip(), m_setup.frame.has_value()};
}

Duel MoveStudy::Question::aimed() const
{
    Duel result = withTarget(duel);
    if (keepsFrame) {
        result.opponent.frame = duel.opponent.frame;
    }
    return result;
}

void MoveStudy::ask(const Question& question)
{
    // The region holds every height, so a drag of the dummy keeps it.
    const bool keepsRegion = m_findings && !m_task.isRunning() && m_asked && m_asked->clip == question.clip &&
                             m_asked->keepsFrame == question.keepsFrame &&
                             atHeight(m_asked->duel, 0) == atHeight(question.duel, 0);
    const auto work = [question, known = keepsRegion ? m_findings->region : nullptr](const Job& job) {
        Findings found{.duel = question.aimed()};
        found.usesArt = found.duel.opponent.asset.get() != question.duel.opponent.asset.get();
        return movesOf(found.duel, {question.clip}, job).map([&](const std::vector<Move>& moves) {
            if (!moves.empty()) {
                found.move = moves.front();
                found.region =
                    known
                        ? known
                        : std::make_shared<const Result<LandingRegion>>(landingRegion(found.duel, question.clip, job));
            }
            return found;
        });
    };
    m_task.start(work, [this](Result<Findings> found) {
        m_findings = found ? std::optional(std::move(*found)) : std::nullopt;
        emit changed();
    });
}

std::optional<double> MoveStudy::farEnd() const
{
    const std::optional<Interval> reach = m_findings ? m_findings->move.value_or(Move()).reach : std::nullopt;
    if (!reach) {
        return std::nullopt;
    }
    return reach->end >= -reach->start ? reach->end : reach->start;
}

Vec2 MoveStudy::place() const
{
    double x = findings()->duel.attacker.asset->frameSize().x * 3 / 4;
    if (const std::optional<double> end = farEnd()) {
        x = std::copysign(std::ceil(std::abs(*end) - 2 * touchDepth) - 1, *end);
    }
    return {m_setup.x.value_or(std::trunc(x)), m_setup.y.value_or(m_usualHeight)};
}

Sprite MoveStudy::dummy() const
{
    const Duel& duel = findings()->duel;
    Sprite dummy = duel.opponent;
    dummy.position = dummy.position + (place() - duel.place());
    return dummy;
}

std::vector<ActiveFrame> MoveStudy::framesThatLand() const
{
    std::vector<ActiveFrame> frames = findings()->move.value_or(Move()).frames;
    std::erase_if(frames, [x = place().x](const ActiveFrame& frame) { return !frame.landsAt(x); });
    return frames;
}

} // namespace graze::app
