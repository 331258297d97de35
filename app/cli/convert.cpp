#include "cli/scene_input.h"
#include "cli/scene_output.h"
#include "io/csv.h"

#include <graze/experimental/paths.h>
#include <graze/polygon.h>

namespace graze::app {
namespace {

Asset withConvexPieces(Asset asset, int maxVertices)
{
    if (!asset.colliders) {
        return asset;
    }
    std::vector<Collider> colliders;
    for (const Collider& collider : *asset.colliders) {
        const auto* polygon = std::get_if<Polygon>(&collider.geometry);
        if (polygon == nullptr) {
            colliders.push_back(collider);
            continue;
        }
        for (Polygon& piece : convexPieces(*polygon, maxVertices)) {
            colliders.emplace_back(collider).geometry = std::move(piece);
        }
    }
    asset.colliders = std::move(colliders);
    return asset;
}

ExitStatus convertFile(const Arguments& arguments, Output& output)
{
    const QString source = arguments.operands().at(0);
    const QString target = arguments.operands().at(1);
    requireExtension(target, sceneExtensions() << ".csv");
    const ExportOptions options = exportOptionsOf(arguments);
    const std::string extension = extensionOf(target.toStdString());

    LoadedScene loaded = openInput(arguments);
    const Saver saver = saverFor(arguments, loaded, target);
    if (extension == ".csv") {
        requireImagesForMethod(loaded.scene);
        orFail(saveContactsCsv(saver, target, World(loaded.scene)));
        printWritten(arguments, output, {target});
        return ExitStatus::Done;
    }
    if (extension == ".graze" && loaded.hadComments) {
        warnOfDroppedComments(source);
    }
    if (extension == ".graze" && options.convexVertices > 0) {
        editAssets(loaded.scene, [&options](const Asset& a) { return withConvexPieces(a, options.convexVertices); });
    }
    printWritten(arguments, output, writeSceneAs(saver, target, loaded.scene, options));
    return ExitStatus::Done;
}

} // namespace

Command convertCommand()
{
    return {.operands = "IN OUT",
            .minOperands = 2,
            .maxOperands = 2,
            .summary = Cli::tr("Import and export. OUT: .graze, .tmx, .tmj, .tsx, .tscn, .json, .h or .csv."),
            .options = {godotOption(),
                        {"convex", Cli::tr("Cut polygons into convex pieces of at most N vertices."), "N"},
                        methodOption()},
            .example = "level.tmx level.tscn --godot 3",
            .run = convertFile};
}

} // namespace graze::app
