#pragma once

#include "document/workspace.h"
#include "widgets/form.h"

/// The sections of the properties dock. They show the edited scene, also while a copy of it plays.
namespace graze::app {

void addSpriteFields(Form& form, Workspace& workspace);
void addAssetFields(Form& form, Workspace& workspace);
void addLookFields(Form& form, Workspace& workspace);
void addColliderFields(Form& form, Workspace& workspace);
/// Rows of that section: one-way, and the material.
void addPhysicsFields(Form& form, Workspace& workspace);
void addClipFields(Form& form, Workspace& workspace);
void addEditedAssetFields(Form& form, Workspace& workspace);
void addMotionFields(Form& form, Workspace& workspace);
void addAnimationFields(Form& form, Workspace& workspace);
void addSceneFields(Form& form, Workspace& workspace);

/// A row that shows while several sprites use the asset.
void addSharingNote(Form& form, const Workspace& workspace);

/// The name of the undo step that changes a field.
[[nodiscard]] inline Text changeOf(const Text& field)
{
    return Text::tr("Change %1").arg(field);
}

[[nodiscard]] inline Text rowNameField()
{
    return Text::tr("The name of the box or point");
}

/// Of a selection that is not empty.
[[nodiscard]] inline const Sprite& firstSelected(const Workspace& workspace)
{
    return workspace.document().sprite(workspace.selection().front());
}

} // namespace graze::app
