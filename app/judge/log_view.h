#pragma once

#include <QPlainTextEdit>

namespace graze::app {

/// What a compiler or a crashed program said, in a narrow panel. The line that names the error is bold and in view,
/// since some languages put it first and others last.
class LogView final : public QPlainTextEdit {
public:
    LogView();

    /// Paths lose `folder`, the program's own. An empty log hides the view.
    void showLog(const QString& log, const QString& folder);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace graze::app
