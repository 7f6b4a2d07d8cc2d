// A dataset's items with the edits that are not yet a version. It is cheap to copy.
#pragma once

#include "core/project/versions.h"

#include <memory>

namespace epilogue {

/// One item as the editor holds it, with the other of its pair.
struct Worksheet {
    Item item;
    std::optional<Item> mirror; ///< Only its plot and its answer are its own.
    bool mirrorIsSaved = false; ///< The mirror is an item of the dataset, and so cannot be taken back.
    bool dropped = false;
    bool kept = false;
    QString reason;

    /// The item, and then its mirror with the same endings.
    [[nodiscard]] std::vector<Item> items() const;
    /// Moves the mirror's answer out of the way.
    void setAnswer(int ending);

    bool operator==(const Worksheet&) const = default;
};

class Draft {
public:
    Draft() = default;
    Draft(Project& project, DatasetId dataset);

    [[nodiscard]] DatasetId dataset() const { return m_base->dataset; }
    /// As they are saved.
    [[nodiscard]] const std::vector<Item>& items() const { return m_base->items; }
    [[nodiscard]] std::optional<int> twinOf(int position) const;

    [[nodiscard]] Worksheet sheetAt(int position) const;
    /// Without any edit.
    [[nodiscard]] Worksheet savedSheetAt(int position) const;
    /// With an empty plot, for the first ending that is wrong.
    [[nodiscard]] Item newMirror(const Item& item) const;
    /// Why the item cannot be saved like this. Empty if it can.
    [[nodiscard]] QString faultAt(int position) const;
    /// "rewritten", "mirrored", "kept" and so on. Empty for an item without an edit.
    [[nodiscard]] QString stateAt(int position) const;

    /// What makes the item and its mirror as the sheet has them.
    [[nodiscard]] std::vector<ItemEdit> editsFor(int position, const Worksheet& sheet) const;
    /// What would undo these edits.
    [[nodiscard]] std::vector<ItemEdit> reversalOf(std::span<const ItemEdit> edits) const;
    /// As saveDraftEdits() does.
    void apply(std::span<const ItemEdit> edits);

    [[nodiscard]] std::vector<ItemEdit> edits() const { return {m_edits.begin(), m_edits.end()}; }
    /// Ascending.
    [[nodiscard]] std::vector<int> editedPositions() const;

private:
    struct Base {
        DatasetId dataset{};
        std::vector<Item> items;
        QHash<QString, int> positions;
        QHash<int, int> twins;
        bool corpus = false;
    };

    [[nodiscard]] QString mirrorIdFor(const QString& id) const;
    [[nodiscard]] ItemEdit editOf(const QString& id) const { return m_edits.value(id, {.id = id}); }

    std::shared_ptr<const Base> m_base = std::make_shared<Base>();
    QMap<QString, ItemEdit> m_edits;
};

} // namespace epilogue
