// The current story among the clusters: its memberships, where each ending puts it, and its neighbours.
#pragma once

#include "ui/clusters/cluster_session.h"

class QComboBox;
class QLabel;

namespace epilogue {

class StoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit StoryPanel(ClusterSession& session);

private:
    struct Shown {
        Item item;
        std::vector<int> neighbours;
        std::vector<Item> neighbourItems;
    };

    void refresh();
    void saveArc();
    void offerArcs();
    [[nodiscard]] QString endingsHtml(const PlacedStories& stories, int story, const Item& item) const;
    [[nodiscard]] QString membershipsHtml(std::span<const float> memberships) const;
    [[nodiscard]] static QString neighboursHtml(const Shown& shown);

    ClusterSession& m_session;
    QLabel* m_text;
    QComboBox* m_arc;
    std::optional<int> m_story;
    Channel m_loading;
};

} // namespace epilogue
