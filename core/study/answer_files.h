// Reads what remote participants send back: an HTML sheet's answer file, or a filled-in CSV sheet.
#pragma once

#include "core/data/tables/file_report.h"
#include "core/project/study.h"

#include <QStringList>

#include <optional>

namespace epilogue {

/// One row, as typed. Its meaning is checked against the study afterwards.
struct ReturnedRow {
    int line = 0; ///< Or, in an answer file, the entry's number.
    QString token;
    QString trial;
    QString choice;
    QString confidence;
    QStringList tags;
    QString note;
    std::optional<int> milliseconds;
    std::optional<QString> firstEnding; ///< A table's own copy, which shows if its rows were mixed up.
    std::optional<bool> consented;      ///< A web page always says. A table may have a column for it.
    QString worker;                     ///< A crowd platform's name for whoever answered.
    Fit fit = Fit::One;
    bool fromPage = false;          ///< The web page showed the trials one by one.
    std::optional<Debrief> debrief; ///< Only a page's last row has one.
};

/// Leaves out the work that a crowd platform marks as rejected. Throws if the file is neither. `report` gets
/// the reader's warnings, and its way of counting places.
[[nodiscard]] std::vector<ReturnedRow> readAnswerFile(const QString& path, FileReport& report);

} // namespace epilogue
