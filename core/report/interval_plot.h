// Accuracies with their intervals, as a figure.
#pragma once

#include "core/report/document.h"
#include "core/systems/system.h"

namespace epilogue {

struct PlottedAccuracy {
    enum class Group : std::uint8_t { ReadsStory, EndingsOnly, People };

    QString heading; ///< Shown once above the neighbouring rows that share it.
    QString name;
    Group group = Group::EndingsOnly;
    Accuracy accuracy;

    [[nodiscard]] static Group groupOf(const System& system);
};

/// Adds as many figures as the rows need, and none for rows without items. The caption gains the key.
void addIntervalPlot(Document& document, std::vector<PlottedAccuracy> rows, const QString& caption);

} // namespace epilogue
