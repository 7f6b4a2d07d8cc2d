// The field that searches an atlas's stories, by meaning or by words, and lists what it finds.
#pragma once

#include "ui/atlas/atlas_session.h"
#include "ui/widgets/picker.h"

class QLineEdit;

namespace epilogue {

class AtlasSearch : public QWidget {
    Q_OBJECT

public:
    explicit AtlasSearch(AtlasSession& session);

private:
    void search();
    void findWords(const QString& text);
    void findMeaning(const QString& text);
    /// The rows of those positions that are in the chosen theme, in the same order.
    [[nodiscard]] std::vector<int> rowsOf(const std::vector<int>& positions) const;

    AtlasSession& m_session;
    QLineEdit* m_text;
    Picker<bool>* m_byMeaning;
    JobChannel m_job;
};

} // namespace epilogue
