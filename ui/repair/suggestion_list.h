// A language model's rewrites of one ending, for a person to accept or not.
#pragma once

#include "core/repair/suggestions.h"
#include "ui/repair/repair_session.h"

class QLabel;
class QListWidget;

namespace epilogue {

class SuggestionList : public QWidget {
    Q_OBJECT

public:
    explicit SuggestionList(RepairSession& session);

    /// Asks first where to send the item, unless that has worked before.
    void suggest(int position, int ending);
    void dismiss();

Q_SIGNALS:
    void closed();

private:
    void askForServer();
    void ask();
    void display(const std::vector<Suggestion>& suggestions);
    void accept(int row);

    RepairSession& m_session;
    RewriteServer m_server;
    bool m_serverWorks = false;
    int m_position = 0;
    int m_ending = 0;
    int m_round = 0;
    std::vector<Suggestion> m_suggestions;
    QLabel* m_title;
    QListWidget* m_list;
    JobChannel m_asking;
};

} // namespace epilogue
