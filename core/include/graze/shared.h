#pragma once

#include <memory>
#include <utility>

namespace graze {

/// An optional value that never changes, so that its copies can share it. To edit one, assign a new value.
template <class T>
class Shared {
public:
    Shared() = default;
    Shared(T value) : m_value(std::make_shared<const T>(std::move(value))) {}

    explicit operator bool() const { return m_value != nullptr; }
    /// The value, or a default one where there is none.
    const T& operator*() const
    {
        static const T fallback{};
        return m_value ? *m_value : fallback;
    }
    const T* operator->() const { return &**this; }
    /// The same for all copies, and null where there is no value.
    [[nodiscard]] const T* get() const { return m_value.get(); }

    friend bool operator==(const Shared& a, const Shared& b)
    {
        return a.m_value == b.m_value || (a.m_value && b.m_value && *a.m_value == *b.m_value);
    }

private:
    std::shared_ptr<const T> m_value;
};

} // namespace graze
