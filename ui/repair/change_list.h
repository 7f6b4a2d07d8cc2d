// A version's changed items, and the current one word by word.
#pragma once

#include "core/repair/proof.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace epilogue {

class ChangeList : public QWidget {
    Q_OBJECT

public:
    ChangeList();

    void setProof(std::shared_ptr<const Proof> proof);

private:
    void showCurrent();

    std::shared_ptr<const Proof> m_proof;
    QTableView* m_table;
    QLabel* m_diff;
};

} // namespace epilogue
