#include "judge/setup_form.h"

#include "document/workspace.h"
#include "exports/starters/starter.h"
#include "io/saving.h"
#include "widgets/localize.h"
#include "widgets/number_field.h"
#include "widgets/prompts.h"
#include "words/judge_text.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QTextDocument>

namespace graze::app {
namespace {

constexpr const char* setupGroup = "testMyCode";

double allowedSeconds(double seconds)
{
    return seconds >= 0.1 ? std::min(seconds, 3600.0) : 0.1;
}

QComboBox* makeChoice(const std::vector<Text>& names)
{
    auto* choice = new QComboBox;
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->addItems(QStringList(std::ssize(names), QString()));
    onLanguage(choice, [choice, names] {
        for (int i = 0; i < choice->count(); ++i) {
            choice->setItemText(i, names[i]);
        }
    });
    return choice;
}

std::vector<Text> exerciseNames()
{
    std::vector<Text> names;
    for (const judge::ExerciseInfo& info : judge::exercises()) {
        names.push_back(exerciseName(info.exercise));
    }
    return names;
}

} // namespace

SetupForm::SetupForm(Workspace& workspace)
    : m_workspace(workspace), m_problem(makeChoice(exerciseNames())),
      m_touching(makeChoice({Text::tr("Either answer"), Text::tr("Is a hit"), Text::tr("Is no hit")})),
      m_sourceName(new QLineEdit), m_build(new QLineEdit), m_run(new QLineEdit), m_seconds(new NumberField)
{
    QPushButton* starter = makeButton(Text::tr("New Starter"), [] {});
    starter->setMenu(new QMenu(starter));
    for (const StarterLanguage& language : starterLanguages()) {
        starter->menu()->addAction(QString::fromLatin1(language.name), this,
                                   [this, &language] { writeStarter(language); });
    }
    setTip(starter, Text::tr("Write a program with one function to fill in"));
    auto* files = new QHBoxLayout;
    files->setSpacing(6);
    files->addWidget(starter);
    files->addWidget(makeButton(Text::tr("Choose File…"), [this] { chooseSource(); }));
    m_sourceName->setReadOnly(true);
    m_sourceName->setFocusPolicy(Qt::NoFocus);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    form->setVerticalSpacing(4);
    const auto addRow = [form](const Text& name, QWidget* field) {
        nameWidget(field, name);
        form->addRow(makeLabel(name), field);
    };
    addRow(Text::tr("Problem", "an exercise"), m_problem);
    addRow(Text::tr("A touch"), m_touching);
    form->addRow(files);
    addRow(Text::tr("File", "of source code"), m_sourceName);
    addRow(Text::tr("Compile"), m_build);
    addRow(Text::tr("Run", "a command"), m_run);
    addRow(Text::tr("Limit (s)"), m_seconds);
    setTip(m_seconds, Text::tr("The longest that one run of your program may take, in seconds"));
    for (QLineEdit* command : {m_build, m_run}) {
        setTip(command, Text::tr("It runs in the file's folder, without a shell. %1 stands for a temporary file.")
                            .arg(QString::fromLatin1(programMark)));
        connect(command, &QLineEdit::returnPressed, this, &SetupForm::entered);
    }
    onLanguage(this, [this] { m_build->setPlaceholderText(Text::tr("Not needed")); });
    for (QComboBox* choice : {m_problem, m_touching}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &SetupForm::replaced);
    }
    connect(m_seconds, &NumberField::entered, this,
            [this](double seconds) { m_seconds->setValue(allowedSeconds(seconds)); });
    recall();
}

CodeSetup SetupForm::setup() const
{
    return {.options = {.exercise = static_cast<judge::Exercise>(m_problem->currentIndex()),
                        .touching = static_cast<judge::TouchRule>(m_touching->currentIndex())},
            .source = m_source,
            .commands = {m_build->text().trimmed(), m_run->text().trimmed()},
            .seconds = m_seconds->value()};
}

void SetupForm::remember() const
{
    QSettings settings;
    settings.beginGroup(setupGroup);
    settings.setValue("problem", m_problem->currentIndex());
    settings.setValue("touching", m_touching->currentIndex());
    settings.setValue("source", m_source);
    settings.setValue("build", m_build->text());
    settings.setValue("run", m_run->text());
    settings.setValue("seconds", m_seconds->value());
}

void SetupForm::recall()
{
    QSettings settings;
    settings.beginGroup(setupGroup);
    m_problem->setCurrentIndex(std::clamp(settings.value("problem").toInt(), 0, m_problem->count() - 1));
    m_touching->setCurrentIndex(std::clamp(settings.value("touching").toInt(), 0, m_touching->count() - 1));
    m_seconds->setValue(allowedSeconds(settings.value("seconds", CodeSetup().seconds).toDouble()));
    showSetup(settings.value("source").toString(),
              {settings.value("build").toString(), settings.value("run").toString()});
}

void SetupForm::showSetup(const QString& source, const SourceCommands& commands)
{
    m_source = source;
    m_sourceName->setText(QFileInfo(source).fileName());
    m_sourceName->setToolTip(source.isEmpty() ? QString() : Qt::convertFromPlainText(QDir::toNativeSeparators(source)));
    m_build->setText(commands.build);
    m_run->setText(commands.run);
    for (QLineEdit* field : {m_sourceName, m_build, m_run}) {
        field->setCursorPosition(0);
    }
}

void SetupForm::setSource(const QString& path)
{
    const QFileInfo file(path);
    for (const judge::ExerciseInfo& info : judge::exercises()) {
        if (file.fileName().startsWith(starterName(info.exercise))) {
            m_problem->setCurrentIndex(static_cast<int>(info.exercise));
        }
    }
    showSetup(file.absoluteFilePath(), proposeCommands(file.fileName(), QString::fromLatin1(programMark)));
    remember();
    emit replaced();
}

void SetupForm::chooseSource()
{
    const QStringList paths =
        askOpenPaths(this, Text::tr("Choose Your Code"), {{Text::tr("Source files"), sourceSuffixes()}}, false,
                     m_source.isEmpty() ? "" : QFileInfo(m_source).path().toStdString());
    if (!paths.isEmpty()) {
        setSource(paths.front());
    }
}

void SetupForm::writeStarter(const StarterLanguage& language)
{
    const judge::Exercise exercise = setup().options.exercise;
    const FileKind kind{Text::literal(QString::fromLatin1(language.name)), QString::fromLatin1(language.suffix)};
    // As for a scene, and unlike an export, the name of a file that exists is never proposed.
    const QString path = askSavePath(this, Text::tr("New Starter"), starterName(exercise), kind,
                                     m_workspace.writeGuard(), WriteGuard::Content::Scene);
    if (path.isEmpty()) {
        return;
    }
    if (const Result<void> saved = Saver(m_workspace.writeGuard()).bytes(path, starterCode(language, exercise));
        !saved) {
        showProblem(this, Text::tr("The starter was not saved."), saved.error());
        return;
    }
    setSource(path);
    m_problem->setCurrentIndex(static_cast<int>(exercise));
}

} // namespace graze::app
