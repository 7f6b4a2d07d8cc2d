// Row ids that cannot be mistaken for one another.
#pragma once

#include <cstdint>
#include <type_traits>

namespace epilogue {

enum class AnalyserId : std::int64_t {};
enum class DatasetId : std::int64_t {};
enum class ParticipantId : std::int64_t {};
enum class RunId : std::int64_t {};
enum class SliceId : std::int64_t {};
enum class StudyId : std::int64_t {};
enum class SweepId : std::int64_t {};

template <class Id>
    requires std::is_enum_v<Id>
[[nodiscard]] constexpr long long numberOf(Id id) {
    return static_cast<long long>(id);
}

/// An item is known by its place in its dataset, which never changes.
struct ItemRef {
    DatasetId dataset{};
    int position = 0; ///< Counts from 0.

    bool operator==(const ItemRef&) const = default;
};

} // namespace epilogue
