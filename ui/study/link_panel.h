// Sets up a study's link, and starts and stops its server.
#pragma once

#include "ui/widgets/picker.h"
#include "ui/workspace/workspace.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace epilogue {

class LinkPanel : public QWidget {
    Q_OBJECT

public:
    explicit LinkPanel(Workspace& workspace);

    void setStudy(const Study& study);

private:
    [[nodiscard]] std::optional<JobStatus> server() const;
    void choosePlatform(const std::optional<QString>& key);
    void toggleServer();
    void showServer();

    Workspace& m_workspace;
    Study m_study;
    std::map<StudyId, JobId> m_servers;
    QWidget* m_settings;
    Picker<QString>* m_platform;
    QLineEdit* m_parameter;
    QLineEdit* m_code;
    QLineEdit* m_returnAddress;
    QSpinBox* m_minutes;
    Picker<QString>* m_address;
    QSpinBox* m_port;
    QPushButton* m_toggle;
    QLineEdit* m_link;
    QPushButton* m_copy;
    QLabel* m_state;
    QLabel* m_qrCode;
    QTimer m_poll;
};

} // namespace epilogue
