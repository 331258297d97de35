#include "judge/code_study.h"

#include "document/recovery.h"
#include "words/judge_text.h"

#include <QFileInfo>
#include <QProcess>

namespace graze::app {

CodeStudy::CodeStudy(const Document& document) : m_document(document)
{
    for (QTimer* pause : {&m_afterSave, &m_afterMove}) {
        pause->setSingleShot(true);
        pause->setInterval(150);
    }
    connect(&m_afterSave, &QTimer::timeout, this, &CodeStudy::checkSource);
    connect(&m_afterMove, &QTimer::timeout, this, &CodeStudy::probe);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_afterSave.start(); });
    // An editor that saves by renaming ends the watch on the file. A folder in which much happens must not put the
    // check off for ever.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_afterSave.isActive()) {
            m_afterSave.start();
        }
    });
    connect(&document, &Document::changed, this, &CodeStudy::followCanvas);
}

QStringList CodeStudy::wordsOf(const QString& command)
{
    if (!m_scratch) {
        m_scratch.emplace();
    }
    return QProcess::splitCommand(command).replaceInStrings(QLatin1String(programMark),
                                                            m_scratch->filePath(QStringLiteral("program.exe")));
}

Launch CodeStudy::launch()
{
    return {.words = wordsOf(m_setup->commands.run),
            .folder = m_setup->source.isEmpty() ? QString() : QFileInfo(m_setup->source).path(),
            .seconds = m_setup->seconds};
}

/// `work(program)` gives a `Result`, which `done` gets.
template <class Work, class Done>
void CodeStudy::run(Launch launch, Work work, Done done)
{
    const auto clues = std::make_shared<Clues>();
    const auto withProgram = [launch = std::move(launch), work = std::move(work), clues](const Job& job) {
        UserProgram program(launch, job);
        auto result = work(program);
        *clues = result ? Clues() : program.clues();
        return result;
    };
    m_task.start(withProgram, [this, clues, done = std::move(done)](const auto& result) {
        m_clues = *clues;
        done(result);
        emit changed();
    });
}

void CodeStudy::test(CodeSetup setup)
{
    stopAsking();
    m_setup = std::move(setup);
    m_stamp = stampOf(m_setup->source);
    m_testing = true;
    if (!m_stamp.isEmpty()) {
        m_watcher.addPaths({m_setup->source, QFileInfo(m_setup->source).path()});
    }
    const auto work = [options = m_setup->options, build = wordsOf(m_setup->commands.build)](UserProgram& program) {
        const Result<void> built = build.isEmpty() ? Result<void>() : program.build(build);
        return built.and_then([&] { return judge::examine(options, program.answerer()); });
    };
    run(launch(), work, [this](const Result<judge::Report>& report) {
        m_testing = false;
        m_result = report;
        if (counterexample() != nullptr) {
            emit failed();
        }
        followCanvas();
    });
    emit changed();
}

void CodeStudy::stopAsking()
{
    m_task.cancel();
    m_afterMove.stop();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    m_testing = false;
    m_shown.reset();
    m_map.reset();
    m_offMapAnswer.reset();
    m_probeProblem.reset();
}

void CodeStudy::cancel()
{
    m_task.stop();
}

void CodeStudy::forget()
{
    stopAsking();
    m_setup.reset();
    m_result.reset();
    m_clues = {};
    emit changed();
}

void CodeStudy::setActive(bool on)
{
    m_active = on;
    m_afterSave.start();
    followCanvas();
}

void CodeStudy::checkSource()
{
    const QString stamp = m_active && m_setup ? stampOf(m_setup->source) : QString();
    if (!stamp.isEmpty() && stamp != m_stamp) {
        test(*m_setup);
    } else if (!stamp.isEmpty() && m_watcher.files().isEmpty()) {
        m_watcher.addPath(m_setup->source);
    }
}

const judge::Counterexample* CodeStudy::counterexample() const
{
    return m_result && *m_result && (*m_result)->counterexample ? &*(*m_result)->counterexample : nullptr;
}

void CodeStudy::followCanvas()
{
    std::optional<judge::Case> now;
    if (const Scene& scene = m_document.scene();
        m_active && !m_testing && m_result && *m_result && scene.sprites.size() == 2) {
        const std::optional<SpriteId> a = scene.find(firstFigure);
        const std::optional<SpriteId> b = scene.find(secondFigure);
        now = a && b ? judge::caseOf(m_setup->options.exercise, scene.sprites[*a], scene.sprites[*b]) : std::nullopt;
    }
    if (std::exchange(m_shown, now) != now) {
        m_afterMove.start();
        emit changed();
    }
}

const judge::AnswerMap* CodeStudy::map() const
{
    return m_shown && m_map && m_map->suits(*m_shown) ? &*m_map : nullptr;
}

std::optional<bool> CodeStudy::shownAnswer() const
{
    if (const judge::Counterexample* found = counterexample(); found != nullptr && found->subject == m_shown) {
        return !found->expected;
    }
    if (m_offMapAnswer && m_offMapAnswer->first == m_shown) {
        return m_offMapAnswer->second;
    }
    return map() != nullptr ? map()->answerTo(*m_shown) : std::nullopt;
}

QString CodeStudy::shownText() const
{
    if (!m_shown) {
        return {};
    }
    if (const std::optional<bool> answer = shownAnswer()) {
        return answerText(*m_shown, *answer, m_setup->options.touching);
    }
    if (!judge::isFair(*m_shown)) {
        return Text::tr("They are so near to touching that rounding decides.");
    }
    return m_probeProblem ? QString() : Text::tr("Asking your program…").now();
}

void CodeStudy::probe()
{
    // A program that broke is left alone until it is tested again, and a map under way is let finish.
    if (!m_shown || m_probeProblem || m_task.isRunning()) {
        return;
    }
    const judge::Case subject = *m_shown;
    const auto finish = [this](const auto& result) {
        m_probeProblem = result ? std::nullopt : std::optional(result.error());
        m_afterMove.start();
    };
    if (map() == nullptr) {
        Launch patient = launch();
        patient.seconds *= 6; // It gets up to thirty times as many cases.
        const auto work = [subject, rule = m_setup->options.touching](UserProgram& program) {
            return judge::mapAnswers(subject, rule, program.answerer());
        };
        run(patient, work, [this, finish](const Result<judge::AnswerMap>& made) {
            m_map = made ? std::optional(*made) : std::nullopt;
            finish(made);
        });
    } else if (!shownAnswer() && judge::isFair(subject)) {
        const auto work = [subject](UserProgram& program) { return program.answerer()({judge::lineOf(subject)}); };
        run(launch(), work, [this, finish, subject](const Result<std::vector<bool>>& answers) {
            if (answers) {
                m_offMapAnswer = {subject, answers->front()};
            }
            finish(answers);
        });
    }
}

} // namespace graze::app
