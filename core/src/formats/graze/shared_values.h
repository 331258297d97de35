#pragma once

#include "formats/graze/field_reader.h"

#include <algorithm>
#include <bit>

namespace graze {

/// Lets values that a file spells alike share their memory. It remembers a bounded number of recent ones, so a file
/// whose values all differ pays little for it.
template <class T>
class SharedValues {
public:
    /// `readValue()` reads the next value from `in`.
    template <class ReadValue>
    Shared<T> read(FieldReader& in, const ReadValue& readValue)
    {
        in.peek();
        const std::string_view text = in.json().text();
        const std::size_t start = in.json().offset();
        T value = readValue();
        const std::string_view spelling = text.substr(start, in.json().offset() - start);

        if (m_buckets.empty()) {
            m_buckets.resize(std::bit_ceil(std::min(text.size() / bytesPerBucket + 1, mostBuckets)));
        }
        const std::size_t hash = std::hash<std::string_view>()(spelling);
        Bucket& bucket = m_buckets[hash & (m_buckets.size() - 1)];
        for (const Entry& entry : bucket) {
            if (entry.hash == hash && entry.spelling == spelling) {
                return entry.value;
            }
        }
        std::rotate(bucket.begin(), bucket.end() - 1, bucket.end());
        bucket.front() = {hash, spelling, std::move(value)};
        return bucket.front().value;
    }

private:
    struct Entry {
        std::size_t hash = 0;
        std::string_view spelling;
        Shared<T> value;
    };
    using Bucket = std::array<Entry, 4>; ///< The newest first.

    static constexpr std::size_t bytesPerBucket = 64;
    static constexpr std::size_t mostBuckets = 4096;

    std::vector<Bucket> m_buckets;
};

} // namespace graze
