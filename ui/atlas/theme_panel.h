// The tree of an atlas's themes, with the chosen one's name, note and phrases.
#pragma once

#include "core/runs/run_request.h"
#include "ui/atlas/atlas_session.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace epilogue {

class ThemePanel : public QWidget {
    Q_OBJECT

public:
    explicit ThemePanel(AtlasSession& session);

Q_SIGNALS:
    /// For an atlas of the listed theme alone, whose slice has been saved.
    void runRequested(const epilogue::RunRequest& request);

private:
    void rebuild();
    void showTheme();
    void saveNote();
    void mapByItself();

    AtlasSession& m_session;
    QTreeWidget* m_tree;
    std::map<int, QTreeWidgetItem*> m_items; ///< By theme.
    QLabel* m_phrases;
    QLineEdit* m_name;
    QLineEdit* m_note;
    QPushButton* m_mapAlone;
};

} // namespace epilogue
