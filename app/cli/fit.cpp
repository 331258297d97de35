#include "cli/fit_batch.h"
#include "cli/fit_output.h"
#include "cli/scene_input.h"
#include "cli/scene_output.h"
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

Box regionOf(const QString& option, const QString& text)
{
    std::vector<double> numbers;
    for (const QString& part : text.normalized(QString::NormalizationForm_KC).split(',')) {
        bool valid = false;
        const double value = part.toDouble(&valid);
        numbers.push_back(valid && std::abs(value) <= maxDistance ? value : std::nan(""));
    }
    if (numbers.size() != 4 || std::isnan(numbers[0] + numbers[1]) || !(numbers[2] > 0) || !(numbers[3] > 0)) {
        throw UsageError(
            Cli::tr("%1 takes a part of the frame as X,Y,W,H, such as 30,0,20,37, not “%2”.").arg("--" + option, text));
    }
    return {numbers[0], numbers[1], numbers[0] + numbers[2], numbers[1] + numbers[3]};
}

FitOptions fitOptionsOf(const Arguments& arguments)
{
    const int shape = arguments.choice("shape", {"auto", "circle", "rect", "capsule", "polygon"}).value_or(0);
    FitOptions options{.shape = static_cast<FitShape>(shape),
                       .tolerance =
                           arguments.number("tolerance", 0, limits::imageSide).value_or(FitOptions().tolerance),
                       .convexVertices = exportOptionsOf(arguments).convexVertices,
                       .together = arguments.has("together"),
                       .pixelArt = arguments.has("pixel-art"),
                       .tile = arguments.has("tile"),
                       .separately = arguments.has("separately")};
    if (options.together && options.separately) {
        throw UsageError(Cli::tr("Give either %1 or %2, not both.").arg("--together", "--separately"));
    }
    // The shapes of neighboring tiles should meet, unless the user asks for something that a tile's cannot be.
    const bool isRound = options.shape == FitShape::Circle || options.shape == FitShape::Capsule;
    options.tile = options.tile || (arguments.has("write-back") && !options.pixelArt && !isRound);
    for (const QString& text : arguments.texts("exclude")) {
        options.excluded.push_back(regionOf("exclude", text));
    }
    if (arguments.has("only")) {
        options.only = regionOf("only", arguments.text("only"));
    }
    return options;
}

FitRequest fitRequestOf(const Arguments& arguments)
{
    FitRequest request{.options = fitOptionsOf(arguments),
                       .frameSize = frameSizeOf(arguments),
                       .margin = static_cast<int>(arguments.integer("margin", 0, limits::imageSide).value_or(0)),
                       .spacing = static_cast<int>(arguments.integer("spacing", 0, limits::imageSide).value_or(0)),
                       .alphaThreshold = arguments.integer("alpha-threshold", 0, 255),
                       .colorKey = colorKeyOf(arguments),
                       .keepsScenes = arguments.has("output") || arguments.has("write-back"),
                       .import = importOptionsOf(arguments),
                       .animations = namesGiven(arguments, "animation"),
                       .excludedLayers = namesGiven(arguments, "exclude-layer")};
    request.name = arguments.has("name") ? namesGiven(arguments, "name").back() : request.name;
    request.layer = arguments.has("layer") ? namesGiven(arguments, "layer").back() : request.layer;
    if (arguments.has("write-back")) {
        request.scope = arguments.has("force") ? FitRequest::Scope::AllTiles : FitRequest::Scope::BareTiles;
    } else if (arguments.has("force")) {
        throw UsageError(Cli::tr("%1 needs %2.").arg("--force", "--write-back"));
    }
    return request;
}

/// A name that nothing has is most likely misspelled. `message` takes the name.
void requireKnownNames(const std::vector<std::string>& wanted, const std::vector<FittedFile>& files,
                       std::set<std::string> FittedFile::*known, const QString& message)
{
    QStringList all;
    for (const FittedFile& file : files) {
        for (const std::string& name : file.*known) {
            all << QString::fromStdString(name);
        }
    }
    for (const std::string& name : wanted) {
        if (const QString text = QString::fromStdString(name); !all.contains(text)) {
            throw CommandError(message.arg(text) + suggestionFor(text, all));
        }
    }
}

QStringList saveFits(const Arguments& arguments, const Target& target, const std::vector<FittedFile>& files)
{
    const LoadedScene& first = files.front().loaded;
    // A scene made of several inputs holds less than any of them did, so it may replace none.
    WriteGuard guard = files.size() == 1 ? WriteGuard(files.front().path, first) : WriteGuard();
    for (const FittedFile& file : files) {
        if (files.size() > 1 || first.imported) {
            guard.protect(absolutePath(file.path));
            for (const std::string& source : file.loaded.sources) {
                guard.protect(source);
            }
        }
    }
    if (files.size() == 1 && first.hadComments && target.kind == Target::Kind::Scene) {
        warnOfDroppedComments(QString::fromStdString(files.front().path));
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
    const FitRequest request = fitRequestOf(arguments);
    const auto target = arguments.has("output")
                            ? std::optional(targetOf(arguments, arguments.text("output"), sceneTargets()))
                            : std::nullopt;
    std::vector<FittedFile> files = fitFiles(arguments.operands(), request);

    ExitStatus status = ExitStatus::Done;
    bool hasFits = false;
    for (const FittedFile& file : files) {
        printWarnings(file.loaded.warnings);
        reportStale(arguments, file.stale, file.loaded.warnings);
        for (const Problem& error : file.errors) {
            printError(problemText(error));
            status = ExitStatus::BadInput;
        }
        std::ranges::for_each(file.assets, noteEmptyFrames);
        hasFits = hasFits || !file.assets.empty();
    }
    if (!hasFits && status != ExitStatus::Done) {
        return status;
    }
    requireKnownNames(request.animations, files, &FittedFile::animations, Cli::tr("There is no animation named “%1”."));
    requireKnownNames(request.excludedLayers, files, &FittedFile::layers,
                      Cli::tr("No Aseprite file here shows a layer named “%1”. An exported sheet has no layers."));
    QStringList written = arguments.has("write-back") ? writeFitsBack(files) : QStringList();
    written += target ? saveFits(arguments, *target, files) : QStringList();
    if (arguments.has("json")) {
        writeFitsJson(output, files, request);
    } else if (!hasFits) {
        output.line(Cli::tr("Every tile has shapes already. --force fits them anew."));
    } else {
        printFitsTable(output, files);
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
        .summary = Cli::tr("Fit colliders to images, or to the art of a folder, scene, sheet or atlas."),
        .options = {{"shape", Cli::tr("auto, circle, rect, capsule or polygon. By default auto."), "S"},
                    {"tolerance", Cli::tr("The largest error for auto and polygon. By default 1.5."), "PX"},
                    {"pixel-art",
                     Cli::tr("Upright shapes on whole pixels, inside the frame, as symmetric as the art.")},
                    {"tile", Cli::tr("The same, and they meet the frame's border exactly where the art does.")},
                    {"frame", Cli::tr("Cut each image into frames of this size."), "WxH"},
                    {"margin", Cli::tr("The border before the first frame."), "PX"},
                    {"spacing", Cli::tr("The space between frames."), "PX"},
                    {"together", Cli::tr("Make one fit for all frames of an image.")},
                    {"separately", Cli::tr("Fit each frame without regard to the others.")},
                    {"animation", Cli::tr("Fit only the frames of this animation. May be repeated."), "NAME"},
                    {"exclude", Cli::tr("Leave this part of each frame out. May be repeated."), "X,Y,W,H"},
                    {"only", Cli::tr("Leave out all but this part of each frame."), "X,Y,W,H"},
                    {"exclude-layer", Cli::tr("Leave this layer of an Aseprite file out. May be repeated."), "NAME"},
                    {"name", Cli::tr("Name the colliders, and replace only those of this name."), "NAME"},
                    {"layer", Cli::tr("The collision layer of the colliders."), "LAYER"},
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
