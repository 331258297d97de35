#pragma once

#include "document/workbench.h"

/// Whole undo steps on the workbench's chosen row, of which there is one. Those that give a `Text` give a line for the
/// status bar, or an empty one.
namespace graze::app {

/// A key here, so that changes to the frames before stop at this one.
Text addKey(Workbench& bench);
Text removeKeyHere(Workbench& bench);
/// On the selected frames: off if it is on where the user stands, otherwise on.
void switchHere(Workbench& bench);
Text tweenHere(Workbench& bench);

enum class Spread { Animation, AllFrames };
void spreadPicked(Workbench& bench, Spread over);
/// The chosen row, or without one every row, takes its pose from the frame before.
void copyFromPreviousFrame(Workbench& bench);
/// `frames` ascend. The picked part exists on just these.
void setPickedFrames(Workbench& bench, const std::vector<int>& frames);

/// A name that another row has joins the two, if no frame has both.
Text renameTrack(Workbench& bench, const std::string& name);
/// In an animated asset the whole rows of the picked colliders change.
void setPickedLayer(Workbench& bench, const std::string& layer);
/// Changes the picked colliders, and in a character all keys of their rows, as one undo step.
void editPickedColliders(Workbench& bench, const Text& name, const std::function<void(Collider&)>& change);
/// For the picked part, and the other keys of its row in this animation.
void setPickedData(Workbench& bench, const Kept& kept);
void deleteTrack(Workbench& bench);

} // namespace graze::app
