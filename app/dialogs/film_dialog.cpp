#include "dialogs/film_dialog.h"

#include "canvas/canvas_picture.h"
#include "document/level_settings.h"
#include "document/stepper.h"
#include "exports/film.h"
#include "io/numbered_files.h"
#include "widgets/form.h"
#include "widgets/long_job.h"
#include "widgets/prompts.h"
#include "widgets/sizing.h"
#include "words/wording.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>

#include <array>

namespace graze::app {
namespace {

/// In the order of `Film::Format`.
std::array<FileKind, 3> filmKinds()
{
    return {{{Text::tr("Looping GIF"), "gif"},
             {Text::tr("Numbered PNG frames"), "png"},
             {Text::tr("Numbered SVG frames"), "svg"}}};
}

class FilmWindow final : public QDialog {
public:
    FilmWindow(QWidget* parent, const Workspace& workspace, RenderOptions options)
        : QDialog(parent), m_workspace(workspace), m_options(std::move(options))
    {
        const bool hasSteps = m_options.lab.has_value();
        setSubject(hasSteps && !workspace.player().isActive() ? Film::Subject::Steps : Film::Subject::Run);
        m_form->row(Text::tr("Content"), [hasSteps] { return hasSteps; });
        m_form->choice(
            Text::tr("Content"),
            [] {
                return QStringList{Text::tr("The run"), Text::tr("The algorithm's steps")};
            },
            [this] { return static_cast<int>(m_film.subject); },
            [this](int index) { setSubject(static_cast<Film::Subject>(index)); });
        addRangeRow(Film::Subject::Run, Text::tr("Ticks", "from, to"));
        addRangeRow(Film::Subject::Steps, Text::tr("Steps", "of an algorithm: from, to"));
        addFactorRow(Text::tr("Speed"), m_film.speed, {0.1, 0.25, 0.5, 1, 2, 4, 8, 20, 50});
        addFactorRow(Text::tr("Size"), m_options.scale, {0.5, 0.75, 1, 1.5, 2, 3});
        QStringList formats;
        for (const FileKind& kind : filmKinds()) {
            formats << kind.name;
        }
        m_form->row(Text::tr("Format"));
        m_form->choice(
            Text::tr("Format"), [formats] { return formats; }, [this] { return static_cast<int>(m_film.format); },
            [this](int index) { m_film.format = static_cast<Film::Format>(index); });
        m_form->row();
        m_form->note([this] { return judge(); });
        m_accept = frameDialog(*this, Text::tr("Export Animation"), m_form)->button(QDialogButtonBox::Ok);
        m_form->refresh();
        resizeDialog(*this, {400, 270});
    }

    [[nodiscard]] const Film& film() const { return m_film; }
    [[nodiscard]] const RenderOptions& options() const { return m_options; }

    void accept() override
    {
        m_accept->setFocus(); // A number that is still being typed counts.
        if (m_accept->isEnabled()) {
            QDialog::accept();
        }
    }

private:
    [[nodiscard]] bool ofSteps() const { return m_film.subject == Film::Subject::Steps; }
    [[nodiscard]] std::int64_t furthest() const
    {
        return ofSteps() ? static_cast<std::int64_t>(m_workspace.stepper().trace()->stepCount) - 1 : 1'000'000'000;
    }

    void setSubject(Film::Subject subject)
    {
        const Timeline* played = m_workspace.player().timeline();
        m_film.subject = subject;
        m_film.first = 0;
        m_film.last = played != nullptr && played->length() > 0 ? played->length() : Film::usualTicks;
        m_film.last = ofSteps() ? furthest() : m_film.last;
    }

    void addRangeRow(Film::Subject subject, const Text& label)
    {
        const int base = subject == Film::Subject::Steps ? 1 : 0;
        const auto within = [this, base](int shown) { return std::clamp<std::int64_t>(shown - base, 0, furthest()); };
        m_form->row(label, [this, subject] { return m_film.subject == subject; });
        m_form->integer(
            Text::tr("First", "tick or step"), [this, base] { return static_cast<int>(m_film.first) + base; },
            [this, within](int shown) { m_film.last = std::max(m_film.last, m_film.first = within(shown)); });
        m_form->integer(
            Text::tr("Last", "tick or step"), [this, base] { return static_cast<int>(m_film.last) + base; },
            [this, within](int shown) { m_film.first = std::min(m_film.first, m_film.last = within(shown)); });
    }

    void addFactorRow(const Text& label, double& factor, const QList<double>& choices)
    {
        QStringList names;
        for (const double choice : choices) {
            names << QString::number(choice) + u'×';
        }
        m_form->row(label);
        m_form->choice(
            label, [names] { return names; }, [&factor, choices] { return static_cast<int>(choices.indexOf(factor)); },
            [&factor, choices](int index) { factor = choices[index]; });
    }

    /// What would come of it, or why nothing can. It switches OK to match.
    QString judge()
    {
        const QSize pixels = pictureOf(m_workspace.world(), m_options).pixels();
        const Result<void> allowed = m_film.allow(pixels);
        m_accept->setEnabled(allowed.has_value());
        if (!allowed) {
            return problemText(allowed.error());
        }
        return Text::tr("%n frame(s) of %1 × %2 px, lasting %3 s. They show what the canvas has in view.", nullptr,
                        m_film.frames())
            .arg(pixels.width())
            .arg(pixels.height())
            .arg(fixed(m_film.seconds()));
    }

    const Workspace& m_workspace;
    RenderOptions m_options;
    Film m_film;
    Form* m_form = new Form;
    QPushButton* m_accept = nullptr;
};

/// As far as the run was played, and after that with no key held.
Steering steeringOf(const Workspace& workspace)
{
    std::vector<PlayInput> inputs{{.method = workspace.scene().settings.method}};
    std::int64_t length = 0;
    if (const Timeline* played = workspace.player().timeline()) {
        inputs.assign(played->inputs().begin(), played->inputs().end());
        length = played->length();
    }
    return [inputs, length](std::int64_t tick) {
        const PlayInput& input =
            *(std::ranges::upper_bound(inputs.begin() + 1, inputs.end(), tick, {}, &PlayInput::first) - 1);
        return Steer{tick <= length ? input.keys : Keys{}, input.method};
    };
}

bool mayReplaceFrames(QWidget* parent, const WriteGuard& guard, const QString& path)
{
    const Result<QStringList> earlier = earlierFrames(guard, path);
    if (!earlier) {
        showProblem(parent, Text::tr("The export failed."), earlier.error());
        return false;
    }
    return earlier->isEmpty() ||
           ask(parent, Text::tr("Replace the frames of an earlier export?"),
               Text::tr("The folder has %n frame(s), starting with “%1”.", nullptr, earlier->size())
                   .arg(QFileInfo(earlier->front()).fileName()),
               {Text::tr("Replace", "files"), Text::tr("Cancel")}) == 0;
}

} // namespace

void askAndExportFilm(QWidget* parent, Workspace& workspace, const CanvasView& canvas, const QString& suggestion)
{
    workspace.player().pause();
    workspace.stepper().setPlaying(false);
    FilmWindow window(parent, workspace, canvasOptions(workspace, canvas));
    if (window.exec() != QDialog::Accepted) {
        return;
    }
    const Film film = window.film();
    const WriteGuard guard = workspace.writeGuard();
    const QString path = askSavePath(parent, Text::tr("Export Animation"), suggestion,
                                     filmKinds()[static_cast<std::size_t>(film.format)], guard);
    if (path.isEmpty() || (film.format != Film::Format::Gif && !mayReplaceFrames(parent, guard, path))) {
        return;
    }
    const Scene scene = film.subject == Film::Subject::Run ? workspace.player().startScene() : workspace.scene();
    const Steering steering = steeringOf(workspace);
    const bool isLevel = workspace.showsLevel();
    const Result<WrittenFilm> written = runWithProgress(parent, Text::tr("Exporting…"), [&](const Job& job) {
        RenderOptions options = window.options();
        const auto write = [&] { return writeFilm(Saver(guard, job), path, film, scene, steering, options); };
        if (!isLevel) {
            return write();
        }
        const Scene& level = workspace.document().scene();
        return checkLevel(level, usableLevelSettings(level), job).and_then([&](const LevelCheck& check) {
            options.level = &check;
            return write();
        });
    });
    if (!written) {
        showProblem(parent, Text::tr("The export failed."), written.error());
        return;
    }
    const Text done = film.format == Film::Format::Gif
                          ? Text::tr("Exported “%1”.")
                          : Text::tr("Exported %n frame(s), starting with “%1”.", nullptr, written->files.size());
    workspace.say(done.arg(QFileInfo(written->files.front()).fileName()));
}

} // namespace graze::app
