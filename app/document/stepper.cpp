#include "document/stepper.h"

#include "document/workspace.h"

#include <graze/cast.h>
#include <graze/experimental/effort.h>

namespace graze::app {
namespace {

using Subject = AlgorithmInfo::Subject;

bool isCircleCollider(const Scene& scene, const CastHit& hit)
{
    const Asset& asset = *scene.sprites[hit.sprite].asset;
    return std::holds_alternative<Circle>(asset.collidersOrDefault()[hit.collider].shape(asset.frameSize()));
}

} // namespace

Stepper::Stepper(Workspace& workspace) : m_workspace(workspace)
{
    connect(&m_timer, &QTimer::timeout, this, &Stepper::playOn);
    connect(&workspace.document(), &Document::renumbered, this, &Stepper::forgetSprites);
}

void Stepper::forgetSprites()
{
    m_pair.reset();
    m_target.reset();
    m_cast.reset();
    m_selection.clear();
    m_input.reset();
    m_seeksTarget = false;
    m_study.forget();
}

void Stepper::load(const LabSettings& lab)
{
    forgetSprites();
    m_timer.stop();
    m_algorithm = algorithmFromId(lab.algorithm).value_or(m_algorithm);
    m_step = 0;
    m_cellSize = lab.cellSize;
    m_ray = lab.from ? std::optional(Shot{{}, *lab.from, lab.by}) : std::nullopt;
    if (const std::optional<SpriteId> cast = m_workspace.document().scene().find(lab.cast)) {
        m_cast = Shot{cast, {}, lab.by};
    }
}

void Stepper::store(LabSettings& lab) const
{
    const std::optional<Shot> drawn = shot();
    lab.algorithm = infoOf(m_algorithm).id;
    lab.from = drawn && !drawn->sprite ? std::optional(drawn->from) : std::nullopt;
    lab.cast = drawn && drawn->sprite ? m_workspace.scene().sprites[*drawn->sprite].name : std::string();
    lab.by = drawn ? drawn->move : Vec2();
    lab.cellSize = m_cellSize;
}

void Stepper::followSelection()
{
    const Selection& selection = m_workspace.selection();
    const bool isNew = std::exchange(m_selection, selection.size() <= 2 ? selection : Selection()) != selection;
    const auto isInPair = [this](SpriteId id) { return m_pair && (m_pair->a == id || m_pair->b == id); };
    if (const std::optional<Pair> pinned = m_workspace.pinned()) {
        if (std::exchange(m_pair, pinned) != pinned || !m_target) {
            m_target = pinned->a;
        }
        return;
    }
    if (!m_pair || (isNew && !std::ranges::all_of(selection, isInPair))) {
        const std::optional<Pair> chosen = m_workspace.selectedPair();
        m_pair = chosen ? chosen : m_pair;
    }
    if (isNew && selection.size() == 1) {
        m_target = selection.front();
    }
}

std::optional<TraceInput> Stepper::makeInput()
{
    TraceInput input{
        .algorithm = m_algorithm, .pair = m_pair.value_or(Pair()), .cellSize = m_cellSize, .mostSprites = mostSprites};
    const World& world = m_workspace.world();
    switch (infoOf(m_algorithm).subject) {
    case Subject::Crowd: return input;
    case Subject::Pair: return m_pair ? std::optional(input) : std::nullopt;
    case Subject::Ray:
        if (world.scene().sprites.empty()) {
            return std::nullopt;
        }
        input.pair = {m_target.value_or(input.pair.a), input.pair.b};
        if (!m_ray) {
            const TraceInput aimed = withAimedMove(world, input);
            m_ray = Shot{{}, aimed.from, aimed.move};
        }
        input.from = m_ray->from;
        input.move = m_ray->move;
        return input;
    case Subject::Move: break;
    }
    if (!m_cast && m_pair) {
        m_cast = Shot{m_pair->b, {}, withAimedMove(world, input).move};
        m_target = m_pair->a;
    }
    if (!m_cast) {
        return std::nullopt;
    }
    const SpriteId mover = *m_cast->sprite;
    if (m_target.value_or(mover) == mover) {
        const std::vector<SpriteId> others = m_pair ? std::vector{m_pair->a != mover ? m_pair->a : m_pair->b}
                                                    : nearestCandidates(world, mover, effortInAFrame);
        m_target = others.empty() ? std::nullopt : std::optional(others.front());
    }
    input.pair = {m_target.value_or(mover), mover};
    input.move = m_cast->move;
    return m_target ? std::optional(input) : std::nullopt;
}

void Stepper::catchUp()
{
    m_study.outdate();
    // A walk may have had a sprite that the document lacks.
    const std::size_t count = m_workspace.scene().sprites.size();
    if (!m_workspace.showsLab() || (m_pair && std::max(m_pair->a, m_pair->b) >= count) || m_target >= count ||
        (m_cast && m_cast->sprite >= count)) {
        m_pair.reset();
        m_target.reset();
        m_selection.clear();
        m_cast = m_cast && m_cast->sprite < count ? m_cast : std::nullopt;
    }
    if (m_workspace.showsLab()) {
        followSelection();
        m_input = makeInput();
    } else {
        m_timer.stop();
        m_input.reset();
        m_study.forget();
    }
}

const TraceStudy::Outcome* Stepper::outcome() const
{
    return m_input && !m_workspace.hidesVerdict() ? m_study.outcome(m_workspace.world(), *m_input, m_step) : nullptr;
}

const Trace* Stepper::trace() const
{
    const TraceStudy::Outcome* now = outcome();
    return now != nullptr && now->trace ? &*now->trace : nullptr;
}

std::optional<Problem> Stepper::problem() const
{
    const TraceStudy::Outcome* now = outcome();
    return now != nullptr && !now->trace ? std::optional(now->trace.error()) : std::nullopt;
}

std::span<const CastHit> Stepper::hits() const
{
    const TraceStudy::Outcome* now = outcome();
    return now != nullptr ? std::span(now->hits) : std::span<const CastHit>();
}

bool Stepper::isWorking() const
{
    std::ignore = outcome();
    return m_input && !m_workspace.hidesVerdict() && m_study.isWorking();
}

void Stepper::finish() const
{
    while (isWorking()) {
        m_study.finish();
    }
}

void Stepper::takeAnswer()
{
    seekTarget();
    emit answered();
}

void Stepper::seekTarget()
{
    if (!m_seeksTarget || isWorking()) {
        return;
    }
    m_seeksTarget = false;
    if (!hits().empty() && m_target != hits().front().sprite) {
        aimAt(hits().front().sprite);
    }
}

void Stepper::setAlgorithm(Algorithm algorithm)
{
    m_algorithm = algorithm;
    m_step = 0;
    m_timer.stop();
    emit changed();
}

bool Stepper::isAtEnd() const
{
    const Trace* now = trace();
    return now != nullptr && now->step.index + 1 == now->stepCount;
}

void Stepper::goTo(std::uint64_t step)
{
    const Trace* now = trace();
    m_step = now != nullptr && step >= now->stepCount - 1 ? lastStep : step;
    m_timer.stop();
    emit changed();
}

void Stepper::stepBy(std::int64_t steps)
{
    if (const Trace* now = trace()) {
        // From the step that was asked for, which the trace may not show yet.
        const auto from = static_cast<std::int64_t>(std::min(m_step, now->stepCount - 1));
        goTo(static_cast<std::uint64_t>(std::max<std::int64_t>(from + steps, 0)));
    }
}

void Stepper::setPlaying(bool on)
{
    m_timer.stop();
    if (const Trace* now = trace(); on && now != nullptr) {
        // Slow enough to read, unless a run would then take more than about half a minute.
        m_timer.start(static_cast<int>(std::clamp<std::uint64_t>(30'000 / now->stepCount, 40, 1400)));
        m_step = isAtEnd() ? 0 : m_step;
    }
    emit changed();
}

void Stepper::playOn()
{
    constexpr std::uint64_t mostShown = 750;
    if (isWorking()) {
        return;
    }
    const Trace* now = trace();
    m_step = now != nullptr ? now->step.index + now->stepCount / mostShown + 1 : m_step;
    if (now == nullptr || m_step + 1 >= now->stepCount) {
        m_step = lastStep;
        m_timer.stop();
    }
    emit changed();
}

std::optional<Stepper::Shot> Stepper::shot() const
{
    const Subject subject = infoOf(m_algorithm).subject;
    return subject == Subject::Ray ? m_ray : (subject == Subject::Move ? m_cast : std::nullopt);
}

void Stepper::shoot(const Shot& shot, bool isNew)
{
    const World& world = m_workspace.world();
    const bool mayAim = isNew || !m_workspace.pinned();
    // A ray's first hit chooses its algorithm. A sprite may be dear to cast, so its hits are those of the study.
    const std::optional<CastHit> hit =
        shot.sprite ? std::nullopt : firstRayHit(world, shot.from, shot.from + shot.move);
    m_seeksTarget = shot.sprite && mayAim;
    const Algorithm before = m_algorithm;
    (shot.sprite ? m_cast : m_ray) = shot;
    if (shot.sprite) {
        m_algorithm = Algorithm::Sweep;
    } else if (infoOf(m_algorithm).subject != Subject::Ray || (isNew && hit)) {
        m_algorithm = hit && isCircleCollider(world.scene(), *hit) ? Algorithm::RayCircle : Algorithm::Slabs;
    }
    m_target = hit && mayAim ? hit->sprite : m_target;
    m_step = m_algorithm != before || isNew ? lastStep : m_step;
    emit changed();
    seekTarget();
}

void Stepper::aimAt(SpriteId sprite)
{
    m_target = sprite;
    emit changed();
}

void Stepper::setCellSize(double size)
{
    m_cellSize = size;
    emit changed();
}

} // namespace graze::app
