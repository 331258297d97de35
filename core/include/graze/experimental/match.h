#pragma once

#include <utility>
#include <variant>

namespace graze {

template <class... Cases>
struct Overloads : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloads(Cases...) -> Overloads<Cases...>;

/// Calls the case that takes what the variant holds. Name the type in each case, never `auto`: the compiler then
/// finds every place that a new kind of shape must touch.
template <class Variant, class... Cases>
decltype(auto) match(Variant&& variant, Cases... cases)
{
    return std::visit(Overloads{std::move(cases)...}, std::forward<Variant>(variant));
}

} // namespace graze
