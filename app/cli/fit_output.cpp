#include "cli/fit_output.h"

#include "cli/command.h"
#include "cli/table.h"
#include "words/wording.h"

#include <array>

namespace graze::app {
namespace {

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

void writeFit(JsonWriter& json, const FittedFile& file, const FittedAsset& asset, const Fit& one,
              const FitRequest& request)
{
    const int frame = one.frames.front();
    const bool hasOwnFile = one.frames.size() == 1 && frame < std::ssize(asset.frameFiles);
    json.object().field("image", hasOwnFile ? asset.frameFiles[frame] : asset.image).field("frame", frame);
    if (!asset.name.empty()) {
        json.field("asset", asset.name).field("file", file.path);
    }
    if (one.frames.size() > 1) {
        json.field("frames", one.frames);
    }
    json.list("colliders");
    for (const Shape& shape : one.shapes) {
        json.object().shapeFields(shape);
        if (request.layer != Collider().layer) {
            json.field("layer", request.layer);
        }
        if (!request.name.empty()) {
            json.field("name", request.name);
        }
        json.end();
    }
    json.end().field("error", one.error).end();
}

std::vector<Fit> withEqualNeighborsJoined(const std::vector<Fit>& fits)
{
    std::vector<Fit> rows;
    for (const Fit& one : fits) {
        if (!rows.empty() && rows.back().shapes == one.shapes && rows.back().frames.back() + 1 == one.frames.front()) {
            rows.back().frames.insert(rows.back().frames.end(), one.frames.begin(), one.frames.end());
            rows.back().error = std::max(rows.back().error, one.error);
        } else {
            rows.push_back(one);
        }
    }
    return rows;
}

} // namespace

void writeFitsJson(Output& output, const std::vector<FittedFile>& files, const FitRequest& request)
{
    JsonWriter json = jsonAnswer(output);
    json.list("fits", JsonWriter::Layout::Lines);
    for (const FittedFile& file : files) {
        for (const FittedAsset& asset : file.assets) {
            for (const Fit& one : asset.fits) {
                writeFit(json, file, asset, one, request);
            }
        }
    }
    json.end().list("failed", JsonWriter::Layout::Lines);
    for (const FittedFile& file : files) {
        for (const Problem& error : file.errors) {
            json.object().field("file", file.path).field("code", std::string(error.cause.code)).end();
        }
    }
    json.end().end();
}

void printFitsTable(Output& output, const std::vector<FittedFile>& files)
{
    constexpr auto right = Table::Align::Right;
    Table table(output, {{Cli::tr("Image")},
                         {Cli::tr("Frame"), right},
                         {Cli::tr("Colliders")},
                         {Cli::tr("Vertices"), right},
                         {Cli::tr("Error (px)"), right}});
    int assets = 0;
    std::pair<double, std::string> worst{-1, ""};
    for (const FittedFile& file : files) {
        for (const FittedAsset& asset : file.assets) {
            const std::string label =
                printable(asset.name.empty() ? asset.image : (files.size() > 1 ? file.path + ": " : "") + asset.name);
            for (const Fit& one : withEqualNeighborsJoined(asset.fits)) {
                table.add({label, framesCell(one.frames), shapesText(one.shapes).toStdString(),
                           one.vertexCount() > 0 ? std::to_string(one.vertexCount()) : "-",
                           fixed(one.error, 2).toStdString()});
                worst = one.error > worst.first ? std::pair(one.error, label) : worst;
            }
            ++assets;
        }
    }
    table.finish();
    if (assets > 1) {
        output.line(Cli::tr("Fitted %n asset(s). The largest error is %1 px, in %2.", nullptr, assets)
                        .arg(fixed(worst.first, 2), QString::fromStdString(worst.second)));
    }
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

} // namespace graze::app
