// Works out a story table's separator and which of its columns hold what.
#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace epilogue {

struct TableLayout {
    QChar separator;
    QStringList header;  ///< Empty if the file has none and the columns were told from their contents.
    int firstLine = 0;   ///< Of the header or, without one, the first story.
    qsizetype width = 0; ///< How many cells a row has.
    std::optional<int> id;
    std::optional<int> title;
    std::vector<int> plot;
    std::vector<int> endings; ///< None in a corpus, where each story's last sentence is its ending.
    std::optional<int> answer;
    bool officialAnswers = false; ///< The answer column has Story Cloze's name, so it counts from 1.
    QStringList ignored;          ///< Names of the other columns.
};

/// Throws if the text is not a table of stories, saying which columns are expected.
[[nodiscard]] TableLayout detectLayout(QStringView text, const QString& fileName);

} // namespace epilogue
