#include "document/collider_edits.h"
#include "document/workbench.h"

/// The workbench's edits of its asset: which frames one reaches, and how it gets into the document.
namespace graze::app {

std::vector<int> Workbench::reachOf(Part part) const
{
    std::vector<int> reached;
    if (m_at.fresh) {
        for (int frame = 0; frame < m_asset->frames; ++frame) {
            if (existsOn(*m_asset, part, frame)) {
                reached.push_back(frame);
            }
        }
        return reached;
    }
    return heldFrames(*m_asset, part, frames(), m_at.frame);
}

std::vector<PartFrames> Workbench::reachOfPicks() const
{
    std::vector<PartFrames> reaches;
    reaches.reserve(m_at.picks.parts.size());
    for (const Part part : m_at.picks.parts) {
        reaches.push_back({part, reachOf(part)});
    }
    return reaches;
}

Draft Workbench::keyed() const
{
    Draft draft{*m_asset, m_at.picks};
    draft.picks.parts = makeKeys(draft.asset, reachOfPicks());
    return draft;
}

bool Workbench::show(Transaction& edit, Asset asset, const std::function<void(Sprite&)>& adjust)
{
    updateTweens(asset);
    const std::string name = m_asset->name;
    return name.empty() ? edit.setAsset(m_owner, std::move(asset), adjust)
                        : edit.replaceAsset(name, std::move(asset), adjust);
}

bool Workbench::show(Transaction& edit, const Draft& draft)
{
    const bool shown = show(edit, draft.asset);
    if (shown) {
        pick(draft.picks);
    }
    return shown;
}

bool Workbench::drag(Transaction& edit, const Draft& draft)
{
    constexpr std::size_t mostFollowing = 2000;
    if (!m_dragged && (m_document.scene().sprites.size() <= mostFollowing ||
                       userCount(m_document.scene(), m_asset) <= mostFollowing)) {
        return show(edit, draft);
    }
    Asset asset = draft.asset;
    updateTweens(asset);
    const auto end = [this, &edit, draft](bool commits) {
        m_dragged = {};
        if (commits) {
            show(edit, draft);
        }
        catchUp();
        emit changed();
    };
    if (!edit.putOff(validate(asset), end)) {
        return false;
    }
    m_dragged = std::move(asset);
    catchUp();
    pick(draft.picks);
    emit changed();
    return true;
}

bool Workbench::edit(const Text& name, const std::function<void(Asset&)>& change)
{
    Transaction step(m_document);
    Asset asset = *m_asset;
    change(asset);
    const bool done = show(step, std::move(asset));
    moveTo(m_at);
    step.commit(name);
    return done;
}

} // namespace graze::app
