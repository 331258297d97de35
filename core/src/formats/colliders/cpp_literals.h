#pragma once

#include <graze/asset.h>

#include <string>
#include <vector>

/// Values as the source code of C++17.
namespace graze {

/// The initializer of a `std::string_view`.
[[nodiscard]] std::string cppString(const std::string& text);
/// The initializer of a `double`, however large.
[[nodiscard]] std::string cppNumber(double number);
/// An empty field has its default, and is left out at the end.
[[nodiscard]] std::string braced(std::vector<std::string> fields);
[[nodiscard]] std::string bracedPoint(Vec2 point);

/// A constant array, which `List`s point into.
class CppArray {
public:
    CppArray(std::string type, std::string name) : m_type(std::move(type)), m_name(std::move(name)) {}

    [[nodiscard]] std::size_t size() const { return m_count; }
    /// Gives the initializer of the `List` of these rows.
    std::string add(const std::vector<std::string>& rows);
    /// The initializer of a `List` of rows that were added.
    [[nodiscard]] std::string list(std::size_t first, std::size_t count) const;
    /// Empty without rows, because C++ has no empty arrays.
    [[nodiscard]] std::string definition() const;

private:
    std::string m_type;
    std::string m_name;
    std::string m_rows;
    std::size_t m_count = 0;
};

/// Adds an object's own data to an array of `DataEntry`, and gives the initializer of its `List`. Empty without data.
[[nodiscard]] std::string addCppData(CppArray& entries, const Kept& kept);

} // namespace graze
