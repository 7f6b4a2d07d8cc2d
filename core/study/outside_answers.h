// Makes a study of answers that were collected elsewhere, from a table of item, person and choice.
#pragma once

#include "core/project/project.h"
#include "core/project/study.h"

namespace epilogue {

struct AnswerImport {
    QString file;
    DatasetId dataset{};
    QString name;
    bool sawPlot = true;
    std::optional<int> answersFrom; ///< The number of the first ending, 0 or 1; inferred if absent.
};

struct ImportedStudy {
    Study study;
    QStringList warnings;
};

/// All rows or none. People get pseudonyms, and the table's names for them are kept as workers' ids.
ImportedStudy importStudy(Project& project, const AnswerImport& order);

} // namespace epilogue
