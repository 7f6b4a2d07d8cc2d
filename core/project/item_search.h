// Finds, filters and sorts a dataset's items.
#pragma once

#include "core/project/ids.h"
#include "core/project/project.h"

#include <optional>
#include <vector>

namespace epilogue {

enum class SearchScope : std::uint8_t { Everywhere, Plot, Endings };
/// What a run made of an item. A tie counts as wrong.
enum class Outcome : std::uint8_t { Any, Right, Wrong, Scored };
enum class ItemOrder : std::uint8_t { Position, Plot, Endings, Answer, Choice, Margin, Field };

/// As ItemQuery::answer, these select the items that have none, and those that have one.
inline constexpr int noAnswer = -1;
inline constexpr int anyAnswer = -2;

/// An empty value stands for the items that lack the field.
struct FieldValue {
    QString field;
    QString value;

    bool operator==(const FieldValue&) const = default;
};

struct ItemQuery {
    DatasetId dataset{};
    std::optional<SliceId> slice;
    /// Whole words that must all occur, "a phrase", a beginning* or -excluded. Case and accents are ignored.
    QString text;
    SearchScope scope = SearchScope::Everywhere;
    std::optional<int> answer;
    std::optional<RunId> run; ///< Whose predictions `outcome` and the order refer to.
    Outcome outcome = Outcome::Any;
    ItemOrder order = ItemOrder::Position;
    bool descending = false;
    QString orderField;
    std::optional<FieldValue> facet;

    bool operator==(const ItemQuery&) const = default;
};

/// The positions of the matching items. Rows are then fetched by position, which unlike an offset costs
/// the same at the end of a long list as at its start.
[[nodiscard]] std::vector<int> findItems(Project& project, const ItemQuery& query);

/// Adds some of the words that a large import left out of the index, which the first search would otherwise
/// wait for. It takes about a quarter of a second, and returns how many items are left.
int indexMoreWords(Project& project, DatasetId dataset);

} // namespace epilogue
