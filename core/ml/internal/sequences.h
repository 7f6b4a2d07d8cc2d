// Ragged data without padding, and the order in which a recurrent layer visits it.
#pragma once

#include <cstdint>
#include <vector>

namespace epilogue::ml {

using Indices = std::vector<std::int64_t>;

/// Non-empty sequences of rows of some table, laid end to end.
class Sequences {
public:
    /// Returns the new sequence's number.
    std::int64_t add(const Indices& rows);

    [[nodiscard]] std::int64_t count() const { return std::ssize(m_starts) - 1; }
    [[nodiscard]] std::int64_t start(std::int64_t sequence) const { return m_starts[sequence]; }
    [[nodiscard]] std::int64_t end(std::int64_t sequence) const { return m_starts[sequence + 1]; }
    [[nodiscard]] std::int64_t length(std::int64_t sequence) const { return end(sequence) - start(sequence); }
    [[nodiscard]] const Indices& rows() const { return m_rows; }

    /// The same sequences, over a table that has a row of its own for each position.
    [[nodiscard]] Sequences renumbered() const;

private:
    Indices m_rows;
    Indices m_starts{0};
};

/// Positions in the order that they are visited: every sequence's first, then every second, and so on.
/// The longest sequence leads, so the sequences still running at a step are always the leading rows.
struct Schedule {
    explicit Schedule(const Sequences& sequences);

    Indices forward;
    Indices backward;
    Indices stepSizes;
};

} // namespace epilogue::ml
