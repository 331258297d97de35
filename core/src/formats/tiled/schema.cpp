#include "formats/tiled/schema.h"

#include <map>

namespace graze::tiled {
namespace {

std::map<std::string_view, SchemaElement> tilesetSchema()
{
    using enum SchemaField::Kind;
    const SchemaField name{"name", Text, "\"\""};
    const SchemaField type{"class", Text};
    const SchemaField visible{"visible", Flag, "true"};
    const SchemaChild properties{"properties"};
    const SchemaElement color{{name, type, {"color", Text}, {"tile"}, {"probability"}}, {properties}};
    // clang-format off
    return {
        {"tileset", {{{"version", Text}, {"tiledversion", Text}, name, type, {"tilewidth"}, {"tileheight"},
                      {"spacing", Number, "0"}, {"margin", Number, "0"}, {"tilecount"}, {"columns"},
                      {"backgroundcolor", Text}, {"objectalignment", Text}, {"tilerendersize", Text}, {"fillmode", Text}},
                     {{"editorsettings"}, {"tileoffset"}, {"grid"}, {"transformations"}, properties, {"image"},
                      {"terrain", "terrains", "terraintypes"}, {"tile", "tiles"}, {"wangset", "wangsets", "wangsets"}}}},
        {"editorsettings", {{}, {{"export"}}}},
        {"export", {{{"target", Text}, {"format", Text}}}},
        {"tileoffset", {{{"x"}, {"y"}}}},
        {"grid", {{{"orientation", Text}, {"width"}, {"height"}}}},
        {"transformations", {{{"hflip", Flag}, {"vflip", Flag}, {"rotate", Flag}, {"preferuntransformed", Flag}}}},
        {"terrain", {{name, {"tile"}}, {properties}}},
        {"tile", {{{"id"}, {"x"}, {"y"}, {"width"}, {"height"}, {"type", Text}, type, {"terrain", Numbers}, {"probability"}},
                  {properties, {"image"}, {"objectgroup"}, {"frame", "animation", "animation"}}}},
        {"frame", {{{"tileid"}, {"duration"}}}},
        {"objectgroup", {{{"color", Text}, {"draworder", Text, "\"topdown\""}, {"id"}, name, type, {"x", Number, "0"},
                          {"y", Number, "0"}, visible, {"locked", Flag}, {"opacity", Number, "1"}, {"tintcolor", Text},
                          {"offsetx"}, {"offsety"}, {"parallaxx"}, {"parallaxy"}, {"mode", Text}},
                         {properties, {"object", "objects"}}}},
        {"object", {{{"id"}, {"template", Text}, name, {"type", Text, "\"\""}, type, {"gid"}, {"x"}, {"y"},
                     {"width", Number, "0"}, {"height", Number, "0"}, {"rotation", Number, "0"}, {"opacity"}, visible},
                    {properties, {"ellipse"}, {"capsule"}, {"point"}, {"polygon"}, {"polyline"}, {"text"}}}},
        {"text", {{{"fontfamily", Text}, {"pixelsize"}, {"wrap", Flag}, {"color", Text}, {"bold", Flag}, {"italic", Flag},
                   {"underline", Flag}, {"strikeout", Flag}, {"kerning", Flag}, {"halign", Text}, {"valign", Text}}}},
        {"wangset", {{name, type, {"type", Text}, {"tile"}},
                     {{"wangedgecolor", "edgecolors"}, {"wangcornercolor", "cornercolors"}, {"wangcolor", "colors"},
                      {"wangtile", "wangtiles"}, properties}}},
        {"wangcolor", color},
        {"wangedgecolor", color},
        {"wangcornercolor", color},
        {"wangtile", {{{"tileid"}, {"wangid", Numbers}, {"hflip", Flag}, {"vflip", Flag}, {"dflip", Flag}}}},
    };
    // clang-format on
}

} // namespace

const SchemaElement& schemaOf(std::string_view element)
{
    static const std::map<std::string_view, SchemaElement> schema = tilesetSchema();
    static const SchemaElement unknown;
    const auto found = schema.find(element);
    return found == schema.end() ? unknown : found->second;
}

} // namespace graze::tiled
