#include "formats/common/input.h"
#include "formats/common/text_file.h"
#include "formats/engines/bodies.h"
#include "formats/template/fill.h"
#include "formats/template/model.h"

namespace graze {
namespace {

constexpr Cause noTemplateFile{"template-missing",
                               GRAZE_TEXT("Problem", "The format “template” needs a Mustache file to fill in.")};
constexpr Cause notATemplate{"template-binary",
                             GRAZE_TEXT("Problem", "The file is not a template: that is text of at most %1 KiB.")};

constexpr std::size_t mostTemplateBytes = 1 << 20;

Result<std::string> templateTextOf(const ExportRequest& request)
{
    Result<std::string> text = Input(request.files, request.job).text(request.options.templateFile);
    if (text ? text->size() > mostTemplateBytes : std::string_view(text.error().cause.code) == "binary-file") {
        return refusal(notATemplate, {std::to_string(mostTemplateBytes >> 10)});
    }
    return text;
}

Result<Export> filledExport(const ExportRequest& request, const ExportLayers& layers)
{
    SidePictures pictures(request);
    Result<std::string> filled = templateTextOf(request).and_then([&](const std::string& text) {
        return parseTemplate(text).and_then([&](const std::vector<TemplatePart>& parts) {
            const TemplateModel model(request, layers, pictures);
            return fillTemplate(parts, model.scene(), escapeFor(request.path, text), request.job);
        });
    });
    if (!filled) {
        return inFile(filled.error(), request.options.templateFile);
    }
    return pictures.takeWith(std::move(*filled));
}

} // namespace

Result<Export> exportTemplate(const ExportRequest& request)
{
    if (request.options.templateFile.empty()) {
        return refusal(noTemplateFile);
    }
    return physicsLayersOf(request).and_then([&](const ExportLayers& layers) { return filledExport(request, layers); });
}

} // namespace graze
