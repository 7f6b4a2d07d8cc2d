// An atlas on one linked page: the themes on the left, the map and its kin in the middle, the story on the
// right.
#pragma once

#include "core/runs/run_request.h"
#include "ui/atlas/atlas_session.h"

#include <QSplitter>

namespace epilogue {

class AtlasView : public QSplitter {
    Q_OBJECT

public:
    explicit AtlasView(AtlasSession& session);

Q_SIGNALS:
    void runRequested(const epilogue::RunRequest& request);
};

} // namespace epilogue
