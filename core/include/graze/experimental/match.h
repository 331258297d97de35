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

/// One of four values, by the kind of a `Shape` or of a collider's geometry. A fifth kind would not compile.
template <class T, class A, class B, class C, class D>
T byKind(const std::variant<A, B, C, D>& shape, T rect, T circle, T capsule, T polygon)
{
    return match(
        shape, [&](const A&) { return rect; }, [&](const B&) { return circle; }, [&](const C&) { return capsule; },
        [&](const D&) { return polygon; });
}

} // namespace graze
