#include "document/frame_bound.h"

#include "document/collider_edits.h"
#include "document/transaction.h"

#include <QStringList>

namespace graze::app {
namespace {

/// "default" or "body" where the asset has one; else its only layer, unless that changes from frame to frame.
std::string layerOfBody(const std::vector<Collider>& colliders)
{
    for (const char* layer : {"default", "body"}) {
        if (std::ranges::find(colliders, layer, &Collider::layer) != colliders.end()) {
            return layer;
        }
    }
    const auto isLikeFirst = [&](const Collider& each) { return !each.frames && each.layer == colliders[0].layer; };
    return !colliders.empty() && std::ranges::all_of(colliders, isLikeFirst) ? colliders[0].layer : Collider().layer;
}

} // namespace

void giveFrameBound(Workspace& workspace, bool round)
{
    Transaction edit(workspace.document());
    qsizetype replaced = 0;
    bool othersStay = false;
    QStringList layers;
    const auto give = [&](std::vector<Collider>& colliders) {
        Collider bound = round ? Collider{.geometry = CircleCollider{}} : Collider{};
        bound.layer = layerOfBody(colliders);
        const auto first = std::ranges::find(colliders, bound.layer, &Collider::layer);
        const auto place = first - colliders.begin();
        if (first != colliders.end()) {
            bound.name = first->name;
            bound.kept.extras = first->kept.extras;
            bound.oneWay = first->oneWay;
            bound.material = first->material;
        }
        replaced += static_cast<qsizetype>(
            std::erase_if(colliders, [&](const Collider& collider) { return collider.layer == bound.layer; }));
        othersStay = othersStay || !colliders.empty();
        layers << QString::fromStdString(bound.layer);
        colliders.insert(colliders.begin() + place, std::move(bound));
    };
    if (!edit.editAssets(workspace.selection(),
                         [&](const Shared<Asset>& asset) { return withColliders(*asset, give); })) {
        return;
    }
    edit.commit(round ? Text::tr("Circular Bound") : Text::tr("Rectangular Bound"));
    layers.removeDuplicates();
    const Text said =
        (replaced == 0 ? Text::tr("Added a collider on the layer “%1”, on every frame.")
                       : Text::tr("Replaced %n collider(s) on the layer “%1”, on every frame.", nullptr, replaced))
            .arg(layers.join(QStringLiteral(", ")));
    emit workspace.message(othersStay ? Text::tr("%1 Other layers stay as they are.").arg(said) : said);
}

} // namespace graze::app
