#include "document/hit_count.h"

#include "words/wording.h"

#include <graze/experimental/hit_search.h>

namespace graze::app {

HitCount::HitCount(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace.document(), &Document::changed, this, [this] {
        m_task.cancel();
        m_hasAsked = false;
        follow();
    });
    connect(&workspace.document(), &Document::historyChanged, this, &HitCount::follow);
    connect(&workspace, &Workspace::changed, this, &HitCount::follow);
}

void HitCount::follow()
{
    Document& document = m_workspace.document();
    if (m_hasAsked || !hitsArePutOff(document.world()) || document.isBusy() || m_workspace.showsLevel() ||
        m_workspace.bench().isAlone()) {
        return;
    }
    m_hasAsked = true;
    m_task.start([snapshot = document.snapshot()](const Job& job) { return findHits(snapshot.scene(), job); },
                 [this](const Result<std::shared_ptr<FoundHits>>& found) {
                     if (!found) {
                         emit m_workspace.message(problemText(found.error()));
                         return;
                     }
                     m_workspace.document().takeHits(**found);
                     emit m_workspace.changed();
                 });
}

} // namespace graze::app
