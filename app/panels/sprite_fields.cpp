#include "dialogs/fit_dialog.h"
#include "dialogs/image_dialogs.h"
#include "dialogs/sheet_dialog.h"
#include "dialogs/source_dialogs.h"
#include "document/collider_edits.h"
#include "document/frame_bound.h"
#include "document/sprite_edits.h"
#include "document/tidy.h"
#include "drawing/theme.h"
#include "panels/property_fields.h"
#include "words/sprite_names.h"

#include <graze/experimental/tile_map.h>
#include <graze/experimental/write_back.h>

#include <QFileInfo>

namespace graze::app {
namespace {

/// Fields for plain members of the selected sprites.
struct SpriteFields {
    Form& form;
    Workspace& workspace;

    void edit(const Text& name, const std::function<void(Sprite&)>& change) const
    {
        editSelection(workspace.document(), changeOf(name), change);
    }

    void number(const Text& name, double Sprite::*member, double step = 1) const
    {
        form.number(
            name, [*this, member] { return firstSelected(workspace).*member; },
            [*this, name, member](double value) { edit(name, [&](Sprite& sprite) { sprite.*member = value; }); }, step);
    }

    void flag(const Text& name, bool Sprite::*member) const
    {
        form.check(
            name, [*this, member] { return firstSelected(workspace).*member; },
            [*this, name, member](bool value) { edit(name, [&](Sprite& sprite) { sprite.*member = value; }); });
    }

    void position(const Text& name, double Vec2::*axis) const
    {
        form.number(
            name, [*this, axis] { return firstSelected(workspace).position.*axis; },
            [*this, axis](double value) {
                edit(Text::tr("Position"), [&](Sprite& sprite) { sprite.position.*axis = value; });
            });
    }

    void size(const Text& name, double Vec2::*axis) const
    {
        const auto sideOf = [axis](const Sprite& sprite) { return sprite.asset->frameSize().*axis * sprite.scale; };
        form.number(
            name, [*this, sideOf] { return tidied(sideOf(firstSelected(workspace))); },
            [*this, sideOf, axis](double value) {
                edit(Text::tr("Size"), [&](Sprite& sprite) {
                    const double ratio = value / sideOf(sprite);
                    Vec2 factor = stretchesFreely(sprite) ? Vec2{1, 1} : Vec2{ratio, ratio};
                    factor.*axis = ratio;
                    enlarge(sprite, factor);
                });
            });
    }
};

void editArt(Workspace& workspace, const Text& name, const std::function<void(Art&)>& change)
{
    editAsset(workspace.document(), workspace.selection().front(), changeOf(name), [&](Asset& asset) {
        Art art = *asset.art;
        change(art);
        asset.art = std::move(art);
    });
}

void addImageFields(Form& form, Workspace& workspace)
{
    const auto art = [&]() -> const Art& { return *firstSelected(workspace).asset->art; };
    form.section(Text::tr("Image"),
                 [&] { return workspace.single() != nullptr && workspace.single()->asset->hasImage(); });
    form.row();
    form.note([=] {
        const QString file = QFileInfo(QString::fromStdString(art().file)).fileName();
        return art().image ? file : Text::tr("%1 cannot be read.").arg(file).now();
    });
    form.row({}, [=] { return !art().image; });
    form.button(Text::tr("Locate…"), [&, art] { askWhereImageIs(&form, workspace, std::string(art().file)); });
    form.row({}, [=] { return art().image && art().atlas.empty() && !art().sequence; });
    form.button(Text::tr("Slice into Frames…"), [&] { sliceSelected(&form, workspace); });
    form.row(Text::tr("Opaque from"));
    form.integer(
        Text::tr("Alpha threshold: the least alpha, of 255, that counts as solid"),
        [=] { return art().alphaThreshold; },
        [&](int value) {
            editArt(workspace, Text::tr("Alpha threshold"), [&](Art& edited) { edited.alphaThreshold = value; });
        });
    const auto setKey = [&](std::optional<Color> key) {
        editArt(workspace, Text::tr("Color key"), [&](Art& edited) { edited.colorKey = key; });
    };
    form.row();
    form.check(
        Text::tr("Make one color transparent"), [=] { return art().colorKey.has_value(); },
        [=](bool on) {
            // The corner is nearly always background.
            const Color corner = toColor(art().image ? QColor(art().image->pixels.front()) : Qt::magenta);
            setKey(on ? std::optional(corner) : std::nullopt);
        });
    form.row(Text::tr("Color key"), [=] { return art().colorKey.has_value(); });
    form.color(
        Text::tr("Color key"), [=] { return toQColor(*art().colorKey); },
        [=](const QColor& color) { setKey(toColor(color)); });
}

void addSourceFields(Form& form, Workspace& workspace)
{
    const auto asset = [&]() -> const Asset& {
        return *originalOf(workspace.document().scene(), firstSelected(workspace).asset);
    };
    form.section(Text::tr("Source"),
                 [&] { return workspace.single() != nullptr && workspace.single()->asset->hasImage(); });
    form.row();
    form.note([=] {
        if (!asset().link) {
            return Text::tr("Not linked: if the frames change places, the colliders stay behind.");
        }
        const QFileInfo file(
            QString::fromStdString(asset().link->file.empty() ? asset().art->file : asset().link->file));
        return (file.exists() ? Text::tr("Follows %1.") : Text::tr("%1 is missing.")).arg(file.fileName());
    });
    form.row({}, [=] { return hasEditedTileShapes(asset()); });
    form.button(Text::tr("Save Shapes to Tileset"), [&] { saveTileShapes(&form, workspace); });
    form.row({}, [=] { return !asset().link; });
    form.button(Text::tr("Link…"), [&] { askAndLink(&form, workspace); });
    form.row({}, [=] { return bool(asset().link); });
    form.button(Text::tr("Relink…"), [&] { askAndLink(&form, workspace); });
    form.button(Text::tr("Unlink"), [&] { unlinkSelected(workspace.document()); });
}

} // namespace

void addSpriteFields(Form& form, Workspace& workspace)
{
    const SpriteFields fields{form, workspace};
    const auto single = [&] { return workspace.single() != nullptr; };
    form.section(Text::tr("Sprite"), [&] { return !workspace.selection().empty() && !workspace.editsColliders(); });
    form.row({}, std::not_fn(single));
    form.note([&] {
        return Text::tr("%n sprite(s) selected. These are the values of “%1”; a change goes to all.", nullptr,
                        std::ssize(workspace.selection()))
            .arg(shownName(workspace.scene().settings, firstSelected(workspace).name));
    });
    form.row(Text::tr("Name"), single);
    form.line(
        Text::tr("Name"), [&] { return shownName(workspace.scene().settings, firstSelected(workspace).name); },
        [&](const QString& name) { workspace.rename(workspace.selection().front(), name); });
    form.xyRow(Text::tr("Position"), single);
    fields.position(Text::tr("X of the top-left corner"), &Vec2::x);
    fields.position(Text::tr("Y of the top-left corner"), &Vec2::y);
    form.sizeRow(Text::tr("Size"), single);
    fields.size(Text::tr("Width"), &Vec2::x);
    fields.size(Text::tr("Height"), &Vec2::y);
    form.row(Text::tr("Rotation"));
    fields.number(Text::tr("Rotation"), &Sprite::rotation);
    form.row(Text::tr("Scale"));
    fields.number(Text::tr("Scale"), &Sprite::scale, 0.1);
    form.row(Text::tr("Flip"));
    fields.flag(Text::tr("Horizontal"), &Sprite::flipX);
    fields.flag(Text::tr("Vertical"), &Sprite::flipY);
    form.row(Text::tr("Frame"), [&] { return workspace.single() != nullptr && workspace.single()->asset->frames > 1; });
    form.integer(
        Text::tr("Frame"), [&] { return firstSelected(workspace).frame; },
        [&](int frame) { showFrame(workspace.document(), [&](const Sprite&) { return frame; }); });
}

void addLookFields(Form& form, Workspace& workspace)
{
    const SpriteFields fields{form, workspace};
    form.section(Text::tr("Appearance"), [&] { return !workspace.selection().empty() && !workspace.editsColliders(); });
    form.row(Text::tr("Color"));
    form.color(
        Text::tr("Color"), [&] { return toQColor(firstSelected(workspace).color); },
        [=](const QColor& color) {
            fields.edit(Text::tr("Color"), [&](Sprite& sprite) { sprite.color = toColor(color); });
        });
    form.row(Text::tr("Opacity"));
    fields.number(Text::tr("Opacity"), &Sprite::opacity, 0.1);
    form.row();
    fields.flag(Text::tr("Visible"), &Sprite::visible);
    fields.flag(Text::tr("Locked"), &Sprite::locked);
}

void addSharingNote(Form& form, const Workspace& workspace)
{
    // The note counts all sprites, so the row keeps what it asked for.
    const auto sharing = std::make_shared<QString>();
    form.row({}, [&, sharing] { return !(*sharing = workspace.sharingNote()).isEmpty(); });
    form.note([sharing] { return *sharing; });
}

void addAssetFields(Form& form, Workspace& workspace)
{
    form.section(Text::tr("Colliders"), [&] { return workspace.single() != nullptr && !workspace.editsColliders(); });
    form.row();
    form.button(
        Text::tr("Box", "a button that gives a rectangular bound"), [&] { giveFrameBound(workspace, false); },
        Text::tr("One rectangle that fills the frame"));
    form.button(
        Text::tr("Circle"), [&] { giveFrameBound(workspace, true); }, Text::tr("One circle as wide as the frame"));
    form.button(
        Text::tr("Fit…"), [&] { fitSelected(&form, workspace); }, Text::tr("Fit colliders to the art"));
    form.button(
        Text::tr("Edit"), [&] { workspace.setEditsColliders(true); }, Text::tr("Edit the colliders on the canvas"));
    form.section({}, [&] { return workspace.single() != nullptr; });
    addSharingNote(form, workspace);
    addImageFields(form, workspace);
    addSourceFields(form, workspace);
}

} // namespace graze::app
