// What the report's sections are written from, and the functions that write them.
#pragma once

#include "core/bias/audit.h"
#include "core/project/overview.h"
#include "core/repair/proof.h"
#include "core/report/report.h"
#include "core/results/standings.h"

#include <QSet>

namespace epilogue {

struct AuditedDataset {
    Dataset dataset;
    Audit audit;
    Standings standings;
};

struct ReportWriter {
    Project* project = nullptr;
    ReportChoice choice;
    Overview overview;
    std::vector<AuditedDataset> audited;
    std::vector<Proof> proofs;
    Document document;
    QSet<QString> explained;
    bool hasHeatmap = false;

    /// Adds a note on what the system does, unless an earlier note has said so.
    void explain(const System& system);
    /// Whether the run has learned from, mapped or scored one of the chosen datasets.
    [[nodiscard]] bool concerns(const Run& run) const;
};

void writeSummary(ReportWriter& writer);
void writeMethods(ReportWriter& writer);
void writeResults(ReportWriter& writer, const AuditedDataset& audited);
void writeCues(ReportWriter& writer, const AuditedDataset& audited);
void writeFields(ReportWriter& writer, const AuditedDataset& audited);
void writeExamples(ReportWriter& writer, const AuditedDataset& audited);
void writeFlaws(ReportWriter& writer, const AuditedDataset& audited);
void writeHeatmap(ReportWriter& writer, const Monitor& monitor);
void writeAtlases(ReportWriter& writer);
void writeRepairs(ReportWriter& writer);
void writeStudies(ReportWriter& writer);
void writeProvenance(ReportWriter& writer);
void writeReferences(ReportWriter& writer);

} // namespace epilogue
