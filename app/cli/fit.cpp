#include "cli/fit_batch.h"
#include "cli/output.h"
#include "cli/scene_input.h"
#include "cli/scene_output.h"
#include "cli/table.h"
#include "io/image_files.h"

#include <graze/experimental/paths.h>
#include <graze/limits.h>

#include <QDir>
#include <QRegularExpression>

namespace graze::app {
namespace {

std::optional<Vec2> frameSizeOf(const Arguments& arguments)
{
    if (!arguments.has("frame")) {
        if (arguments.has("margin") || arguments.has("spacing")) {
            throw UsageError(
                Cli::tr("%1 needs %2.").arg(arguments.has("margin") ? "--margin" : "--spacing", "--frame WxH"));
        }
        return std::nullopt;
    }
    const auto match = QRegularExpression(R"(^([1-9]\d{0,5})[xX×]([1-9]\d{0,5})$)").match(arguments.text("frame"));
    if (!match.hasMatch()) {
        throw UsageError(Cli::tr("--frame takes a size such as 32x48, not “%1”.").arg(arguments.text("frame")));
    }
    return Vec2{match.captured(1).toDouble(), match.captured(2).toDouble()};
}

std::optional<Color> colorKeyOf(const Arguments& arguments)
{
    if (!arguments.has("color-key")) {
        return std::nullopt;
    }
    const auto match = QRegularExpression("^#?([0-9a-fA-F]{6})$").match(arguments.text("color-key"));
    if (!match.hasMatch()) {
        throw UsageError(
            Cli::tr("--color-key takes a color such as ff00ff, not “%1”.").arg(arguments.text("color-key")));
    }
    const auto channel = [&match](int i) {
        return static_cast<std::uint8_t>(match.captured(1).mid(2 * i, 2).toInt(nullptr, 16));
    };
    return Color{channel(0), channel(1), channel(2)};
}

FitRequest fitRequestOf(const Arguments& arguments)
{
    const int shape = arguments.choice("shape", {"auto", "circle", "rect", "capsule", "polygon"}).value_or(0);
    return {
        .options = {.shape = static_cast<FitShape>(shape),
                    .tolerance = arguments.number("tolerance", 0, limits::imageSide).value_or(FitOptions().tolerance),
                    .convexVertices = exportOptionsOf(arguments).convexVertices,
                    .together = arguments.has("together")},
        .frameSize = frameSizeOf(arguments),
        .margin = static_cast<int>(arguments.integer("margin", 0, limits::imageSide).value_or(0)),
        .spacing = static_cast<int>(arguments.integer("spacing", 0, limits::imageSide).value_or(0)),
        .alphaThreshold = arguments.integer("alpha-threshold", 0, 255),
        .colorKey = colorKeyOf(arguments),
        .keepsScenes = arguments.has("output") || arguments.has("write-back"),
        .import = importOptionsOf(arguments)};
}

void writeFitsJson(Output& output, const std::vector<FittedAsset>& assets)
{
    JsonWriter json = jsonAnswer(output);
    json.list("fits", JsonWriter::Layout::Lines);
    for (const FittedAsset& asset : assets) {
        for (const Fit& one : asset.fits) {
            json.object().field("image", asset.image).field("frame", one.frames.front());
            if (!asset.name.empty()) {
                json.field("asset", asset.name);
            }
            if (one.frames.size() > 1) {
                json.field("frames", one.frames);
            }
            json.list("colliders");
            for (const Shape& shape : one.shapes) {
                json.object().shapeFields(shape).end();
            }
            json.end().field("error", one.error).end();
        }
    }
    json.end().end();
}

QString shapesText(const std::vector<Shape>& shapes)
{
    std::array<int, std::variant_size_v<Shape>> counts{};
    for (const Shape& shape : shapes) {
        ++counts[shape.index()];
    }
    const std::array texts{Cli::tr("%n rectangle(s)", nullptr, counts[0]), Cli::tr("%n circle(s)", nullptr, counts[1]),
                           Cli::tr("%n capsule(s)", nullptr, counts[2]), Cli::tr("%n polygon(s)", nullptr, counts[3])};
    static_assert(std::tuple_size_v<decltype(texts)> == std::variant_size_v<Shape>);
    QStringList present;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (counts[i] > 0) {
            present << texts[i];
        }
    }
    return present.isEmpty() ? Cli::tr("none") : present.join(" + ");
}

void printFitsTable(Output& output, const std::vector<FittedAsset>& assets)
{
    constexpr auto right = Table::Align::Right;
    Table table(output, {{Cli::tr("Image")},
                         {Cli::tr("Frame"), right},
                         {Cli::tr("Colliders")},
                         {Cli::tr("Vertices"), right},
                         {Cli::tr("Error (px)"), right}});
    for (const FittedAsset& asset : assets) {
        for (const Fit& one : asset.fits) {
            const std::string last = one.frames.size() > 1 ? "-" + std::to_string(one.frames.back()) : "";
            table.add({printable(asset.name.empty() ? asset.image : asset.name),
                       std::to_string(one.frames.front()) + last, shapesText(one.shapes).toStdString(),
                       one.vertexCount() > 0 ? std::to_string(one.vertexCount()) : "-",
                       fixed(one.error, 2).toStdString()});
        }
    }
    table.finish();
}

void noteEmptyFrames(const FittedAsset& asset)
{
    constexpr qsizetype maxListed = 20;
    QStringList frames;
    for (const Fit& one : asset.fits) {
        if (one.shapes.empty()) {
            frames << QString::number(one.frames.front());
        }
    }
    if (!frames.isEmpty()) {
        const QString listed = frames.mid(0, maxListed).join(", ") + (frames.size() > maxListed ? ", …" : "");
        printWarning(Cli::tr("%1: no collider for %n empty frame(s): %2", nullptr, static_cast<int>(frames.size()))
                         .arg(QString::fromStdString(asset.name.empty() ? asset.image : asset.name), listed));
    }
}

QStringList saveFits(const Arguments& arguments, const Target& target, const std::vector<FittedFile>& files)
{
    const QStringList inputs = arguments.operands();
    const LoadedScene& first = files.front().loaded;
    // A scene made of several inputs holds less than any of them did, so it may replace none.
    WriteGuard guard = files.size() == 1 ? WriteGuard(inputs.front().toStdString(), first) : WriteGuard();
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (files.size() > 1 || first.imported) {
            guard.protect(absolutePath(inputs[static_cast<qsizetype>(i)].toStdString()));
            for (const std::string& source : files[i].loaded.sources) {
                guard.protect(source);
            }
        }
    }
    if (files.size() == 1 && first.hadComments && target.kind == Target::Kind::Scene) {
        warnOfDroppedComments(inputs.front());
    }
    const Scene scene = joinedScene(files);
    orFail(validate(scene));
    return writeSceneAs(Saver(guard), target, arguments.text("output"), scene, exportOptionsOf(arguments));
}

/// Lists the tilesets that changed.
QStringList writeFitsBack(std::vector<FittedFile>& files)
{
    QStringList written;
    for (FittedFile& file : files) {
        if (file.assets.empty()) {
            continue;
        }
        WriteBack back = orFail(writeBackShapes(file.loaded.scene, programFiles()));
        printWarnings(back.warnings);
        orFail(saveSources(back.files));
        file.loaded.scene = std::move(back.scene);
        for (const SourceEdit& edit : back.files) {
            written << QDir().relativeFilePath(QString::fromStdString(edit.path));
        }
    }
    return written;
}

ExitStatus fitImages(const Arguments& arguments, Output& output)
{
    FitRequest request = fitRequestOf(arguments);
    const bool writesBack = arguments.has("write-back");
    if (writesBack) {
        request.scope = arguments.has("force") ? FitRequest::Scope::AllTiles : FitRequest::Scope::BareTiles;
    } else if (arguments.has("force")) {
        throw UsageError(Cli::tr("%1 needs %2.").arg("--force", "--write-back"));
    }
    const auto target = arguments.has("output")
                            ? std::optional(targetOf(arguments, arguments.text("output"), sceneTargets()))
                            : std::nullopt;
    std::vector<FittedFile> files = fitFiles(arguments.operands(), request);

    ExitStatus status = ExitStatus::Done;
    std::vector<FittedAsset> assets;
    for (const FittedFile& file : files) {
        printWarnings(file.loaded.warnings);
        reportStale(arguments, file.stale, file.loaded.warnings);
        for (const Problem& error : file.errors) {
            printError(problemText(error));
            status = ExitStatus::BadInput;
        }
        std::ranges::for_each(file.assets, noteEmptyFrames);
        assets.insert(assets.end(), file.assets.begin(), file.assets.end());
    }
    if (assets.empty() && status != ExitStatus::Done) {
        return status;
    }
    QStringList written = writesBack ? writeFitsBack(files) : QStringList();
    written += target ? saveFits(arguments, *target, files) : QStringList();
    if (arguments.has("json")) {
        writeFitsJson(output, assets);
    } else if (assets.empty()) {
        output.line(Cli::tr("Every tile has shapes already. --force fits them anew."));
    } else {
        printFitsTable(output, assets);
        printWritten(arguments, output, written);
    }
    return status;
}

} // namespace

Command fitCommand()
{
    return {
        .operands = "IMAGE...",
        .maxOperands = std::numeric_limits<int>::max(),
        .summary = Cli::tr("Fit colliders to images, or to the art of a scene, sheet or atlas."),
        .options = {{"shape", Cli::tr("auto, circle, rect, capsule or polygon. By default auto."), "S"},
                    {"tolerance", Cli::tr("The largest error for auto and polygon. By default 1.5."), "PX"},
                    {"frame", Cli::tr("Cut each image into frames of this size."), "WxH"},
                    {"margin", Cli::tr("The border before the first frame."), "PX"},
                    {"spacing", Cli::tr("The space between frames."), "PX"},
                    {"together", Cli::tr("Make one fit for all frames of an image.")},
                    {"convex", Cli::tr("Cut polygons into convex pieces of at most N vertices."), "N"},
                    {"alpha-threshold", Cli::tr("The least alpha that is opaque. By default 128."), "A"},
                    {"color-key", Cli::tr("A color that counts as transparent."), "RRGGBB"},
                    {QStringList{"o", "output"}, Cli::tr("Save or export the result."), "FILE"},
                    {"write-back", Cli::tr("Fit the tiles that have no shapes, and put those into their tilesets.")},
                    {"force", Cli::tr("With --write-back, also fit the tiles that have shapes.")},
                    formatOption(),
                    godotOption()},
        .example = "walk.png --frame 32x48 --shape polygon -o walk.graze",
        .run = fitImages,
        .writes = sceneTargets()};
}

} // namespace graze::app
