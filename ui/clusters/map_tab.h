// All stories on a map, to colour, search and lasso.
#pragma once

#include "ui/clusters/cluster_session.h"
#include "ui/widgets/picker.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace epilogue {

class PointMap;
struct PointLook;

class MapTab : public QWidget {
    Q_OBJECT

public:
    explicit MapTab(ClusterSession& session);

private:
    void showStories(bool sameStories);
    void refresh();
    void search();
    void recolour();
    [[nodiscard]] PointLook lookOf(const PlacedStories& stories, int story, int colouring) const;
    void mark(std::optional<std::vector<int>> stories);
    void describe(int story);
    void saveSlice();

    ClusterSession& m_session;
    PointMap* m_map;
    Picker<int>* m_colouring; ///< A system's index, or one of two negative values.
    QLineEdit* m_search;
    QLabel* m_caption;
    QPushButton* m_label;
    QPushButton* m_save;
    QPushButton* m_fix;
    QPushButton* m_clear;
    std::vector<QPointF> m_labelPlaces;
    std::optional<std::vector<int>> m_marked; ///< The search's hits, or what the lasso caught.
    Channel m_searching;
    Channel m_describing;
};

} // namespace epilogue
