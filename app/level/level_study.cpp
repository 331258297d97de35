#include "level/level_study.h"

#include "document/level_settings.h"
#include "level/level_edits.h"

#include <graze/experimental/tile_map.h>

#include <algorithm>
#include <utility>

namespace graze::app {
namespace {

/// A quicker answer needs no word that it is on its way, which would only flicker.
constexpr int graceMilliseconds = 150;

/// Freeing a large level takes as long as copying it, so another thread does that.
Worker& sweeper()
{
    static Worker worker;
    return worker;
}

template <class T>
std::shared_ptr<T> freedElsewhere(T value)
{
    return {new T(std::move(value)), [](T* old) { sweeper().start([old] { delete old; }); }};
}

bool isFaultMark(const LevelMark& mark)
{
    return mark.kind == LevelMark::Kind::Crack || mark.kind == LevelMark::Kind::Ledge;
}

struct MergedLevel {
    Scene scene;
    LevelSettings asked;
    LevelSolid solid;
};

} // namespace

LevelStudy::LevelStudy(Workspace& workspace) : m_workspace(workspace)
{
    m_grace.setSingleShot(true);
    m_grace.setInterval(graceMilliseconds);
    connect(&m_grace, &QTimer::timeout, this, &LevelStudy::changed);
    m_start.setSingleShot(true);
    connect(&m_start, &QTimer::timeout, this, &LevelStudy::merge);
    connect(&workspace.document(), &Document::changed, this, &LevelStudy::outdate);
    connect(&workspace.document(), &Document::wasReset, this, [this] {
        m_solid.reset();
        m_answer.reset();
        m_problem.reset();
        m_chosen.reset();
        m_lastChosen = 0;
        emit changed();
    });
    connect(&workspace, &Workspace::changed, this, &LevelStudy::followWorkspace);
}

std::span<const LevelMark> LevelStudy::marks() const
{
    return m_answer ? std::span(m_answer->marks) : std::span<const LevelMark>();
}

std::size_t LevelStudy::faults() const
{
    return static_cast<std::size_t>(std::ranges::count_if(marks(), isFaultMark));
}

void LevelStudy::outdate()
{
    m_task.cancel();
    m_mendTask.cancel();
    m_start.stop();
    m_mend.reset();
    if (std::exchange(m_state, State::Outdated) == State::Current) {
        m_grace.start();
        emit changed();
    }
    followWorkspace();
}

void LevelStudy::followWorkspace()
{
    if (m_state == State::Outdated && m_workspace.showsLevel()) {
        m_state = State::Working;
        m_start.start();
    }
}

void LevelStudy::merge()
{
    const auto work = [snapshot = m_workspace.document().snapshot()](const Job& job) {
        Scene scene = snapshot.scene();
        const LevelSettings asked = usableLevelSettings(scene);
        return mergeLevel(scene, asked, job).map([&](LevelSolid solid) {
            return MergedLevel{std::move(scene), asked, std::move(solid)};
        });
    };
    m_task.start(work, [this](Result<MergedLevel> merged) {
        if (!merged) {
            m_solid.reset();
            take(tl::unexpected(merged.error()));
            return;
        }
        m_solid = freedElsewhere(std::move(merged->solid));
        check(freedElsewhere(std::move(merged->scene)), merged->asked);
        emit changed();
    });
}

void LevelStudy::check(const std::shared_ptr<const Scene>& scene, const LevelSettings& asked)
{
    const auto work = [scene, asked, solid = m_solid](const Job& job) {
        return checkLevel(*scene, asked, *solid, job).map([&](LevelCheck found) {
            std::vector<LevelMark> marks = marksOf(found, *scene);
            return LevelAnswer{.scene = scene,
                               .asked = asked,
                               .reach = std::move(found.reach),
                               .marks = std::move(marks),
                               .layers = levelLayers(*scene),
                               .bodies = likelyBodies(*scene)};
        });
    };
    m_task.start(work, [this](Result<LevelAnswer> answer) { take(std::move(answer)); });
}

void LevelStudy::take(Result<LevelAnswer> answer)
{
    const std::optional<LevelMark> before = m_chosen ? std::optional(marks()[*m_chosen]) : std::nullopt;
    m_lastChosen = m_chosen.value_or(m_lastChosen);
    m_problem = answer ? std::nullopt : std::optional(answer.error());
    m_answer = answer ? freedElsewhere(std::move(*answer)) : nullptr;
    m_state = State::Current;
    m_grace.stop();
    const std::span<const LevelMark> now = marks();
    const auto same = std::ranges::find_if(now, [&](const LevelMark& mark) {
        return before && mark.kind == before->kind && mark.finding.at == before->finding.at;
    });
    m_chosen = same != now.end() ? std::optional<std::size_t>(same - now.begin()) : std::nullopt;
    seekMend();
    emit changed();
}

std::size_t LevelStudy::neighbor(bool after) const
{
    const std::size_t count = marks().size();
    const std::size_t place = m_chosen.value_or(std::min(m_lastChosen, count));
    return (after ? place + (m_chosen ? 1 : 0) : place + count - 1) % count;
}

void LevelStudy::choose(std::size_t mark)
{
    if (std::exchange(m_chosen, mark) != mark) {
        seekMend();
    }
    const std::vector<SpriteId>& sprites = marks()[mark].finding.sprites;
    if (!sprites.empty()) {
        // The ids may have changed since the answer was given.
        Document& document = m_workspace.document();
        const std::optional<SpriteId> cause =
            isCurrent() ? sprites.front() : document.scene().find(m_answer->scene->sprites[sprites.front()].name);
        // From one tile's shapes the way leads to the next's, but not into those of the body or of an object.
        if (!cause || !isMapTile(document.scene(), document.sprite(*cause)) ||
            marks()[mark].kind == LevelMark::Kind::Escape) {
            m_workspace.setEditsColliders(false);
        }
        document.select(cause ? Selection{*cause} : Selection());
    }
    emit changed();
}

void LevelStudy::seekMend()
{
    m_mend.reset();
    m_mendTask.cancel();
    if (!m_chosen || !isCurrent()) {
        return;
    }
    if (const LevelMark& mark = marks()[*m_chosen]; isFaultMark(mark)) {
        const auto work = [answer = m_answer, finding = mark.finding](const Job& job) {
            return mendOf(*answer->scene, answer->asked, finding, job);
        };
        m_mendTask.start(work, [this](const Result<std::optional<LevelMend>>& found) {
            m_mend = found.value_or(std::nullopt);
            emit changed();
        });
    }
}

} // namespace graze::app
