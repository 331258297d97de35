#include "exports/targets.h"

#include "io/csv.h"
#include "io/image_files.h"
#include "words/text.h"
#include "words/wording.h"

#include <graze/methods.h>

namespace graze::app {
namespace {

Result<void> writeTable(const Saver& saver, const QString& path, const World& world, const RenderOptions& /*options*/)
{
    const Scene& scene = world.scene();
    return requireImages(scene, infoOf(scene.settings.method).need()).and_then([&] {
        return saveContactsCsv(saver, path, world);
    });
}

Result<void> writePng(const Saver& saver, const QString& path, const World& world, const RenderOptions& options)
{
    return saver.png(path, renderImage(world, options));
}

Result<void> writeSvg(const Saver& saver, const QString& path, const World& world, const RenderOptions& options)
{
    return saver.bytes(path, svgOf(pictureOf(world, options)));
}

} // namespace

bool Target::heeds(ExportOption option) const
{
    return format != nullptr && std::ranges::find(format->options, option) != format->options.end();
}

std::vector<Target> targets(std::initializer_list<Target::Kind> kinds)
{
    using enum Target::Kind;
    std::vector<Target> all;
    for (const Format& format : formats()) {
        if (format.write != nullptr) {
            all.push_back({QString::fromUtf8(format.id), all.empty() ? Scene : Export, formatName(format),
                           formatNote(format), extensionsOf(format), &format});
        }
    }
    const QString picture = Text::tr("The scene, its hits and the explanation, as the canvas shows them.");
    all.push_back({"csv",
                   Table,
                   Text::tr("Contacts as a table"),
                   Text::tr("A row for each hit, for a spreadsheet."),
                   {".csv"},
                   nullptr,
                   writeTable});
    all.push_back({"png", Picture, Text::tr("PNG picture"), picture, {".png"}, nullptr, writePng});
    all.push_back({"svg", Picture, Text::tr("SVG picture"), picture, {".svg"}, nullptr, writeSvg});
    all.push_back({"gif", Film, Text::tr("Looping GIF"), Text::tr("A run, or the steps of an algorithm."), {".gif"}});
    std::erase_if(all, [kinds](const Target& target) { return std::ranges::find(kinds, target.kind) == kinds.end(); });
    return all;
}

QStringList extensionsOf(const std::vector<Target>& targets)
{
    QStringList extensions;
    for (const Target& target : targets) {
        extensions += target.extensions;
    }
    extensions.removeDuplicates();
    return extensions;
}

Result<Written> writeTarget(const Saver& saver, const Target& target, const QString& path, const Scene& scene,
                            const ExportOptions& options)
{
    if (target.format == nullptr) {
        return target.writeWorld(saver, path, World(scene), {}).map([&] { return Written{{path}}; });
    }
    const auto content = target.kind == Target::Kind::Scene ? WriteGuard::Content::Scene : WriteGuard::Content::Other;
    return exportScene(scene, path.toStdString(), *target.format, options, programFiles(), saver.job())
        .and_then([&](const Export& exported) {
            Written written{.warnings = exported.warnings};
            for (const ExportFile& file : exported.files) {
                written.files << QString::fromStdString(file.path);
            }
            return saver.files(exported, content).map([&] { return written; });
        });
}

} // namespace graze::app
