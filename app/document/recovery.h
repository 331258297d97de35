#pragma once

#include "document/document.h"
#include "document/worker.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <memory>
#include <set>

namespace graze::app {

/// Which file a scene came from, and how that file looked then.
struct Origin {
    QString path;  ///< Empty for a scene that has no file of its own yet.
    QString stamp; ///< See `stampOf`.
    QString name;  ///< To show, and to suggest on saving, where there is no path.
    bool hadComments = false;
    std::set<std::string> sources; ///< The other files that it was read from.
};

/// Differs whenever the file has been written; empty if it is not there.
[[nodiscard]] QString stampOf(const QString& path);

/// Unsaved work left by an editor that no longer runs. While this lives, no other editor is offered it.
struct LostWork {
    QString sceneFile;
    Origin origin;
    QDateTime written;
    std::unique_ptr<QLockFile> lock;

    void discard() const;
};

/// Newest first.
[[nodiscard]] std::vector<LostWork> findLostWork();

/// Keeps a copy of unsaved work in the user's data folder, and removes it when there is none.
class Recovery final : public QObject {
    Q_OBJECT

public:
    /// `origin` must outlive this. `sceneToKeep` gives the work as it is to be restored.
    Recovery(Document& document, const Origin& origin, std::function<Snapshot()> sceneToKeep);
    ~Recovery() override;

    /// Takes over the files of work that was just restored, so that it is never without a copy.
    void adopt(LostWork work);

signals:
    void failed(const graze::Problem& problem);

private:
    void write();

    Document& m_document;
    const Origin& m_origin;
    std::function<Snapshot()> m_sceneToKeep;
    LostWork m_copy;
    QTimer m_pause;
    Worker m_writer;
};

} // namespace graze::app
