#include "exports/saved_exports.h"

#include "exports/export_record.h"
#include "io/image_files.h"

#include <graze/experimental/cause.h>
#include <graze/experimental/guarded.h>

#include <QFileInfo>

#include <algorithm>
#include <limits>
#include <map>

namespace graze::app {
namespace {

constexpr Cause noSuchExportFormat{"export-format",
                                   GRAZE_TEXT("Problem", "A saved export has the format “%1”. The formats are: %2.")};
constexpr Cause exportsCollide{
    "exports-collide",
    GRAZE_TEXT("Problem", "Two saved exports would write this file. Give one of them another name.")};

using Records = std::map<QString, ExportRecord>;

ExportRecord& recordOf(Records& records, const PlannedFile& file)
{
    return records.try_emplace(file.folder, file.folder).first->second;
}

Result<Export> exportAsSaved(const Scene& scene, const SavedExport& saved, const Job& job)
{
    if (const Format* format = formatWithId(saved.format)) {
        return exportScene(scene, saved.path, *format, saved.options, programFiles(), job);
    }
    QStringList ids;
    for (const Format& format : formats()) {
        if (format.write != nullptr) {
            ids << QString::fromUtf8(format.id);
        }
    }
    return refusal(noSuchExportFormat, {saved.format, ids.join(", ").toStdString()}, {.file = saved.path});
}

/// Another zlib packs the same picture differently.
bool holdsTheSame(const std::string& old, const PlannedFile& planned, const ExportFile& file)
{
    if (const auto* picture = std::get_if<Image>(&file.content); picture != nullptr && old != planned.bytes) {
        const QImage wanted = toQImage(*picture);
        return QImage::fromData(QByteArrayView(old), "png").convertToFormat(wanted.format()) == wanted;
    }
    return differOnlyInLineEnds(old, planned.bytes);
}

Result<void> compareWithDisk(PlannedFile& planned, const ExportFile& file, const ExportRecord& record)
{
    if (!disk::find(file.path)) {
        return {};
    }
    return disk::read(file.path, std::numeric_limits<std::size_t>::max()).map([&](std::string old) {
        using enum PlannedFile::State;
        if (holdsTheSame(old, planned, file)) {
            planned.state = Same;
            planned.bytes = std::move(old);
        } else {
            planned.state = record.madeByExport(planned.path, old) ? Changed : Foreign;
        }
    });
}

class ExportPlanner {
public:
    explicit ExportPlanner(const Saver& saver) : m_saver(saver) {}

    Result<void> add(const Export& exported)
    {
        const QString folder = QFileInfo(QString::fromStdString(exported.files.back().path)).absolutePath();
        for (const ExportFile& file : exported.files) {
            stopIfCancelled(m_saver.job());
            if (Result<void> added = addFile(file, folder); !added) {
                return added;
            }
        }
        m_plan.warnings.insert(m_plan.warnings.end(), exported.warnings.begin(), exported.warnings.end());
        return {};
    }

    [[nodiscard]] ExportPlan take() { return std::move(m_plan); }

private:
    Result<void> addFile(const ExportFile& file, const QString& folder)
    {
        const QString path = QString::fromStdString(file.path);
        return m_saver.guard()
            .allow(path)
            .and_then([&] { return bytesOf(file); })
            .and_then([&](std::string bytes) -> Result<void> {
                const std::size_t hash = std::hash<std::string>()(bytes);
                if (const auto [earlier, isNew] = m_hashes.try_emplace(disk::realPath(file.path), hash); !isNew) {
                    return earlier->second == hash ? Result<void>() : refusal(exportsCollide, {}, {.file = file.path});
                }
                PlannedFile& planned =
                    m_plan.files.emplace_back(PlannedFile{.path = path, .bytes = std::move(bytes), .folder = folder});
                return compareWithDisk(planned, file, recordOf(m_records, planned));
            });
    }

    const Saver& m_saver;
    ExportPlan m_plan;
    Records m_records;
    std::map<std::string, std::size_t> m_hashes; ///< Of what each file is to hold, by its real path.
};

} // namespace

QStringList ExportPlan::paths(std::initializer_list<PlannedFile::State> states) const
{
    QStringList found;
    for (const PlannedFile& file : files) {
        if (std::ranges::find(states, file.state) != states.end()) {
            found << file.path;
        }
    }
    return found;
}

QStringList ExportPlan::stalePaths() const
{
    return paths({PlannedFile::State::New, PlannedFile::State::Changed, PlannedFile::State::Foreign});
}

Result<ExportPlan> planExports(const Saver& saver, const Scene& scene, std::span<const SavedExport> exports)
{
    return guarded([&]() -> Result<ExportPlan> {
        ExportPlanner planner(saver);
        for (const SavedExport& saved : exports) {
            Result<void> added = exportAsSaved(scene, saved, saver.job()).and_then([&](const Export& exported) {
                return planner.add(exported);
            });
            if (!added) {
                std::string& file = added.error().place.file;
                file = file.empty() ? saved.path : file;
                return tl::unexpected(added.error());
            }
        }
        return planner.take();
    });
}

Result<void> writePlan(const Saver& saver, const ExportPlan& plan)
{
    Export stale;
    Records records;
    for (const PlannedFile& file : plan.files) {
        recordOf(records, file).add(file.path, file.bytes);
        if (file.state != PlannedFile::State::Same) {
            QDir().mkpath(file.folder);
            stale.files.push_back({file.path.toStdString(), file.bytes});
        }
    }
    Result<void> done = saver.files(stale);
    for (const auto& [folder, record] : records) {
        done = done ? record.save(saver) : done;
    }
    return done;
}

void rememberExport(SceneSettings& settings, SavedExport saved)
{
    const auto earlier = std::ranges::find(settings.exports, saved.path, &SavedExport::path);
    if (earlier == settings.exports.end()) {
        settings.exports.push_back(std::move(saved));
    } else {
        earlier->format = std::move(saved.format);
        earlier->options = std::move(saved.options);
    }
}

} // namespace graze::app
