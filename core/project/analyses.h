// Stores results that were computed from a run and a set of items, so that they are computed once.
#pragma once

#include "core/project/ids.h"
#include "core/project/project.h"

#include <QJsonObject>

#include <optional>

namespace epilogue {

struct AnalysisSubject {
    RunId run{};
    DatasetId dataset{};
    std::optional<SliceId> slice;

    bool operator==(const AnalysisSubject&) const = default;
};

void saveAnalysis(Project& project, const AnalysisSubject& subject, const QString& name,
                  const QJsonObject& result);
/// A read-only, locked or full project does without saving it.
void saveAnalysisIfPossible(Project& project, const AnalysisSubject& subject, const QString& name,
                            const QJsonObject& result);
/// The newest, if there is one.
[[nodiscard]] std::optional<QJsonObject> loadAnalysis(Project& project, const AnalysisSubject& subject,
                                                      const QString& name);

/// The same, for results that depend on a dataset alone. A read-only, locked or full project does without
/// saving them.
void saveAnalysis(Project& project, DatasetId dataset, const QString& name, const QJsonObject& result);
/// For what has cost more than time. Only a read-only project does without it.
void keepAnalysis(Project& project, DatasetId dataset, const QString& name, const QJsonObject& result);
[[nodiscard]] std::optional<QJsonObject> loadAnalysis(Project& project, DatasetId dataset,
                                                      const QString& name);

} // namespace epilogue
