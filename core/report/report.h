// A project's whole audit as a document.
#pragma once

#include "core/base/progress.h"
#include "core/project/ids.h"
#include "core/project/project.h"
#include "core/report/document.h"

#include <set>

namespace epilogue {

enum class ReportSection : std::uint8_t {
    Summary,
    Methods,
    Results,
    Cues,
    ByField,
    Examples,
    Flaws,
    Heatmap,
    Atlas,
    Repair,
    Studies,
    Provenance,
    References
};

struct ReportSectionName {
    ReportSection section{};
    QString key; ///< For the command line.
    QString title;
};

/// In the report's order.
[[nodiscard]] std::vector<ReportSectionName> reportSections();
/// Throws OptionError, listing the keys there are.
[[nodiscard]] ReportSection reportSectionNamed(const QString& key);

/// An empty set stands for all.
struct ReportChoice {
    std::set<DatasetId> datasets;
    std::set<ReportSection> sections;

    [[nodiscard]] bool has(DatasetId dataset) const { return datasets.empty() || datasets.contains(dataset); }
    [[nodiscard]] bool has(ReportSection section) const {
        return sections.empty() || sections.contains(section);
    }
};

/// No run is trained for it. As on the Repair page, runs that have scored one version of a repaired dataset
/// score the other.
[[nodiscard]] Document makeReport(Project& project, const ReportChoice& choice = {},
                                  const Monitor& monitor = {});

} // namespace epilogue
