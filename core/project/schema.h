// The project file's format, as the list of steps that build it.
#pragma once

#include <cstdint>
#include <span>

namespace epilogue {

namespace sql {
class Database;
}

inline constexpr std::int32_t applicationId = 0x45504C47; // "EPLG"

/// Step n turns format n into format n + 1. A step that has been released never changes.
[[nodiscard]] std::span<const char* const> migrations();

/// Applies the steps that the file lacks, all of them or none.
void migrate(sql::Database& database, std::span<const char* const> steps = migrations());

} // namespace epilogue
