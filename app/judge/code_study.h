#pragma once

#include "document/document.h"
#include "document/latest_task.h"
#include "exports/starters/proposed_commands.h"
#include "io/user_program.h"

#include <QFileSystemWatcher>
#include <QTemporaryDir>
#include <QTimer>

#include <optional>

namespace graze::app {

/// Stands in a command for a file in a temporary folder, so that compiling replaces none of the user's.
inline constexpr const char* programMark = "{program}";

struct CodeSetup {
    judge::Options options;
    QString source; ///< Absolute, or empty. The commands run in its folder.
    SourceCommands commands;
    double seconds = Launch().seconds;
};

/// Tests the user's code off the GUI thread, and asks it about the case on the canvas. It runs only what was last given
/// to `test`.
class CodeStudy final : public QObject {
    Q_OBJECT

public:
    explicit CodeStudy(const Document& document);

    /// Does so again whenever the source is saved.
    void test(CodeSetup setup);
    void cancel();
    /// Drops the setup and all results.
    void forget();
    /// While it is not, nothing starts by itself.
    void setActive(bool on);

    [[nodiscard]] bool isTesting() const { return m_testing; }
    /// Of the last test that ended.
    [[nodiscard]] const std::optional<Result<judge::Report>>& result() const { return m_result; }
    [[nodiscard]] const judge::Counterexample* counterexample() const;
    /// Of the result's problem, or of `probeProblem`.
    [[nodiscard]] const Clues& clues() const { return m_clues; }

    /// The case that the canvas shows, if it shows one and the program can be asked.
    [[nodiscard]] const std::optional<judge::Case>& shown() const { return m_shown; }
    /// What the program says to it, and the truth. Or why that is not known yet.
    [[nodiscard]] QString shownText() const;
    /// Null while there is none for the shown case.
    [[nodiscard]] const judge::AnswerMap* map() const;
    /// The program broke when it was asked about the canvas.
    [[nodiscard]] const std::optional<Problem>& probeProblem() const { return m_probeProblem; }

signals:
    void changed();
    /// A test has ended with a counterexample.
    void failed();

private:
    [[nodiscard]] QStringList wordsOf(const QString& command);
    [[nodiscard]] Launch launch();
    [[nodiscard]] std::optional<bool> shownAnswer() const;
    template <class Work, class Done>
    void run(Launch launch, Work work, Done done);
    void stopAsking();
    void followCanvas();
    void probe();
    void checkSource();

    const Document& m_document;
    std::optional<CodeSetup> m_setup;
    QString m_stamp; ///< Of the source, when the last test began.
    bool m_active = false;
    bool m_testing = false;
    std::optional<Result<judge::Report>> m_result;
    Clues m_clues;
    std::optional<judge::Case> m_shown;
    std::optional<judge::AnswerMap> m_map;
    std::optional<std::pair<judge::Case, bool>> m_offMapAnswer;
    std::optional<Problem> m_probeProblem;
    QFileSystemWatcher m_watcher;
    QTimer m_afterSave;
    QTimer m_afterMove;
    std::optional<QTemporaryDir> m_scratch;
    LatestTask m_task;
};

} // namespace graze::app
