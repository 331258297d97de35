#pragma once

#include "document/latest_task.h"
#include "document/workspace.h"

namespace graze::app {

/// Makes the search that the document's world has put off, on another thread. It waits for the end of a gesture, and
/// for a layout that shows hits.
class HitCount final : public QObject {
public:
    HitCount(Workspace& workspace, QObject* parent);

private:
    void follow();

    Workspace& m_workspace;
    bool m_hasAsked = false; ///< About the scene as it is.
    LatestTask m_task;
};

} // namespace graze::app
