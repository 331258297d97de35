#include "panels/pair_panel.h"

#include "widgets/localize.h"

#include <QPushButton>

namespace graze::app {

std::optional<Pair> studiedPair(const Workspace& workspace)
{
    if (workspace.hidesVerdict()) {
        return std::nullopt;
    }
    if (const std::optional<Pair> pair = workspace.pair()) {
        return Pair{std::min(pair->a, pair->b), std::max(pair->a, pair->b)};
    }
    if (!workspace.editsColliders() || workspace.bench().isAlone() || workspace.single() == nullptr) {
        return std::nullopt;
    }
    return workspace.selectedPair();
}

PairPanel::PairPanel(Workspace& workspace) : Panel(workspace), m_cancel(new QPushButton(this))
{
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        if (m_stopped) {
            studyAgain();
        } else {
            m_task.stop();
            m_stopped = true;
        }
        showCancel();
    });
    m_watch.setInterval(250);
    connect(&m_watch, &QTimer::timeout, this, &PairPanel::showCancel);
    onLanguage(m_cancel, [this] { showCancel(); });
}

void PairPanel::showCancel()
{
    m_cancel->setText(m_stopped ? Text::tr("Start Again") : Text::tr("Cancel"));
    m_cancel->setVisible(m_stopped || m_task.isRunning());
    if (!m_task.isRunning()) {
        m_watch.stop();
    }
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
        m_stopped = false;
        showCancel();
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
    if (m_studied && !std::ranges::equal(m_studied->sprites, scene.sprites, {}, &Sprite::name, &Sprite::name)) {
        clear();
    }
    const auto pixelsOf = [](const Sprite& sprite) { return sprite.asset->art->image.get(); };
    if (!m_studied || *m_studied != scene ||
        !std::ranges::equal(m_studied->sprites, scene.sprites, {}, pixelsOf, pixelsOf)) {
        m_studied = scene;
        m_stopped = false;
        showCancel();
        study(scene, m_task);
        m_watch.start();
    }
}

} // namespace graze::app
