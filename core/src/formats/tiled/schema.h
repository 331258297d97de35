#pragma once

#include <string_view>
#include <vector>

/// How the parts of a tileset are named in XML and in JSON.
namespace graze::tiled {

struct SchemaField {
    enum class Kind { Number, Text, Flag, Numbers };
    std::string_view key;
    Kind kind = Kind::Number;
    std::string_view usual; ///< As JSON, where JSON spells out a value that XML leaves out.
};

/// A child that is an object in JSON, or with `list`, the children that are the items of that array.
struct SchemaChild {
    std::string_view element;
    std::string_view list;
    std::string_view wrapper; ///< The element that holds a list's items, if one does.
};

/// Both lists are in the order of Tiled's XML. Properties, images and the marks of shapes have rules of their own.
struct SchemaElement {
    std::vector<SchemaField> fields;
    std::vector<SchemaChild> children;
};

/// Empty for an element that a tileset does not have.
[[nodiscard]] const SchemaElement& schemaOf(std::string_view element);

} // namespace graze::tiled
