#pragma once

#include <atomic>
#include <concepts>
#include <cstddef>
#include <memory>
#include <utility>

namespace graze {

/// An optional value that never changes, so that its copies can share it. To edit one, assign a new value.
/// It is half the size of a `std::shared_ptr`, which counts in a scene of a million sprites.
template <class T>
class Shared {
public:
    Shared() = default;
    Shared(T value) : m_node(new Node{std::move(value)}) {}
    Shared(const Shared& other) noexcept : m_node(other.m_node)
    {
        if (m_node != nullptr) {
            m_node->owners.fetch_add(1, std::memory_order_relaxed);
        }
    }
    Shared(Shared&& other) noexcept : m_node(std::exchange(other.m_node, nullptr)) {}
    Shared& operator=(Shared other) noexcept
    {
        std::swap(m_node, other.m_node);
        return *this;
    }
    ~Shared()
    {
        if (m_node != nullptr) {
            release(m_node);
        }
    }

    explicit operator bool() const { return m_node != nullptr; }
    /// The value, or a default one where there is none.
    const T& operator*() const { return m_node != nullptr ? m_node->value : fallback(); }
    const T* operator->() const { return &**this; }
    /// The same for all copies, and null where there is no value.
    [[nodiscard]] const T* get() const { return m_node != nullptr ? &m_node->value : nullptr; }

    friend bool operator==(const Shared& a, const Shared& b) { return a.m_node == b.m_node || (a && b && *a == *b); }

private:
    struct Node {
        const T value;
        std::atomic<std::size_t> owners{1};
    };

    static const T& fallback()
    {
        static const T value{};
        return value;
    }

    // Inlined, it makes GCC 12 warn of a use after free: the compiler cannot follow the count.
#ifdef __GNUC__
    [[gnu::noinline]]
#endif
    static void
    release(Node* node) noexcept
    {
        if (node->owners.fetch_sub(1, std::memory_order_acq_rel) == 1) {
            delete node;
        }
    }

    Node* m_node = nullptr;
};

/// Like `Shared`, for a type that need only be declared until its value is used. `isSame` must compare two of it.
template <class T>
class Opaque {
public:
    Opaque() = default;
    template <std::same_as<T> Value>
    Opaque(Value value) : m_value(std::make_shared<const T>(std::move(value)))
    {
    }

    explicit operator bool() const { return m_value != nullptr; }
    /// The value, or a default one where there is none.
    const T& operator*() const
    {
        static const T fallback{};
        return m_value ? *m_value : fallback;
    }
    const T* operator->() const { return &**this; }

    friend bool operator==(const Opaque& a, const Opaque& b)
    {
        return a.m_value == b.m_value || (a && b && isSame(*a.m_value, *b.m_value));
    }

private:
    std::shared_ptr<const T> m_value;
};

} // namespace graze
