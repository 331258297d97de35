#pragma once

#include "judge/code_study.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace graze::app {

class NumberField;
class Workspace;
struct StarterLanguage;

/// The problem, the source file and its commands. They are remembered for the next start, but not run then.
class SetupForm final : public QWidget {
    Q_OBJECT

public:
    explicit SetupForm(Workspace& workspace);

    [[nodiscard]] CodeSetup setup() const;
    void remember() const;

signals:
    /// The problem, the rule or the file is another, so that earlier results no longer hold.
    void replaced();
    /// Enter was pressed in a command.
    void entered();

private:
    void recall();
    void writeStarter(const StarterLanguage& language);
    void chooseSource();
    void setSource(const QString& path);
    void showSetup(const QString& source, const SourceCommands& commands);

    Workspace& m_workspace;
    QString m_source;
    QComboBox* m_problem;
    QComboBox* m_touching;
    QLineEdit* m_sourceName;
    QLineEdit* m_build;
    QLineEdit* m_run;
    NumberField* m_seconds;
};

} // namespace graze::app
