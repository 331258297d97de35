#pragma once

#include "cli/output.h"

#include <graze/experimental/sync.h>

#include <QStringList>

/// The answer of `graze sync`.
namespace graze::app {

/// A warning for each frame that was removed with colliders or points on it, and for each animation that was.
void warnOfRemovals(const std::vector<AssetChange>& changes);

void writeSyncJson(Output& output, const SyncedScene& synced, const QStringList& written);

/// What changed, and then all that the scene holds for a person to look at, from earlier syncs too.
void printSyncTables(Output& output, const SyncedScene& synced);

} // namespace graze::app
