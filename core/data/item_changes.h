// How two versions of a dataset differ. Their items pair up by id.
#pragma once

#include "core/data/item.h"

#include <map>
#include <vector>

namespace epilogue {

/// An item can be both rewritten and relabelled.
enum class ChangeKind : std::uint8_t { Rewritten, Relabelled, Dropped, Added };

inline constexpr std::array changeKinds{ChangeKind::Rewritten, ChangeKind::Relabelled, ChangeKind::Dropped,
                                        ChangeKind::Added};

[[nodiscard]] QString keyOf(ChangeKind kind);
[[nodiscard]] QString changeName(ChangeKind kind);

struct ItemChange {
    QString id;
    std::optional<Item> before;
    std::optional<Item> after;

    /// Endings that only change places are rewritten, and not relabelled if the answer moves with them.
    [[nodiscard]] bool is(ChangeKind kind) const;
    /// "rewritten, relabelled"
    [[nodiscard]] QString kindsText() const;
};

/// In the order of the earlier items, and then the added ones. Titles and fields are not compared.
[[nodiscard]] std::vector<ItemChange> changesBetween(std::span<const Item> before,
                                                     std::span<const Item> after);
/// "rewritten: 12, dropped: 3"
[[nodiscard]] QString changesText(std::span<const ItemChange> changes);

/// For each later item that a system or a person would see exactly as before, its earlier index.
[[nodiscard]] std::map<int, int> unchangedTexts(std::span<const Item> before, std::span<const Item> after);

/// For each later item, the earlier one that it stands for: by its plot, or else by its id or as its mirror.
[[nodiscard]] std::map<int, int> counterparts(std::span<const Item> before, std::span<const Item> after);

/// Where a file's ids are not the parent's, as row numbers stop being once a row is deleted, gives its items
/// the ids of the parent's items with the same plot or endings. Returns how many ids changed.
int adoptParentsIds(std::span<const Item> parent, std::span<Item> items);

} // namespace epilogue
