// What a new version changes in one item, and the items that a list of such edits gives.
#pragma once

#include "core/data/item.h"

#include <QJsonObject>

#include <vector>

namespace epilogue {

/// Whatever is absent stays as it is. An id that the dataset lacks adds an item.
struct ItemEdit {
    QString id;
    std::optional<QStringList> plot;
    std::optional<QStringList> endings;
    std::optional<int> answer;
    std::optional<QString> title;
    std::optional<ItemForm> form;
    Fields fields; ///< Added to the item's own.
    bool drop = false;
    bool keep = false; ///< Someone has looked at the item, and left it.
    QString reason;

    [[nodiscard]] bool isEmpty() const { return *this == ItemEdit{.id = id}; }
    [[nodiscard]] Item appliedTo(Item item) const;
    /// The edit that turns one item into the other.
    [[nodiscard]] static ItemEdit between(const Item& before, const Item& after);

    /// As a line of an edits file has it.
    [[nodiscard]] QJsonObject toJson() const;
    /// Throws an Error whose message names the key at fault, and starts in lower case.
    [[nodiscard]] static ItemEdit fromJson(const QJsonObject& json);

    bool operator==(const ItemEdit&) const = default;
};

/// Why an edited item cannot be saved, as a sentence. Empty if it can.
[[nodiscard]] QString faultOf(const Item& item, bool inCorpus);
/// The same for what an item and its mirror must be to each other.
[[nodiscard]] QString faultOfPair(const Item& original, const Item& mirror);

/// Added items come last. New endings of one item of a mirrored pair go to the other too. Throws, naming the
/// item, if an edit does not fit.
[[nodiscard]] std::vector<Item> applyEdits(std::span<const Item> items, std::span<const ItemEdit> edits);

} // namespace epilogue
