// The form for a new run. Its models and options come from the catalogue.
#pragma once

#include "ui/runs/option_field.h"
#include "ui/runs/run_order.h"
#include "ui/widgets/picker.h"
#include "ui/workspace/workspace_view.h"

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace epilogue {

class ApproachChoices;
class SweepFields;

class TrainForm : public WorkspaceView {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Training, Clustering };

    explicit TrainForm(Workspace& workspace, Purpose purpose = Purpose::Training);

    /// Options that the user has changed keep their values, if the new model has them.
    void chooseModel(const QString& model);
    void fillFrom(const RunRequest& request);
    void focusFirstChoice();
    void submit();

Q_SIGNALS:
    void submitted(const epilogue::RunOrder& order);

    void cancelled();

private:
    void refresh() override;
    void layOutAsDialog();
    void layOutAsDrawer();
    [[nodiscard]] QString modelKey() const { return m_model->value().value_or(QString()); }
    void showApproach();
    void showOptions(const Settings& settings);
    void showDevices();
    void showAdvanced();
    void showPreview();
    void showExtent();
    /// Throws if a swept value is invalid, or the options have no twin.
    [[nodiscard]] RunOrder orderFor(const RunRequest& first) const;
    [[nodiscard]] Settings settings() const;
    [[nodiscard]] Settings changedOptions() const;

    bool m_clustering;
    ApproachChoices* m_approaches = nullptr; ///< A clustering has none.
    QFormLayout* m_form;
    Picker<QString>* m_model;
    QLabel* m_description;
    Picker<DatasetId>* m_train;
    Picker<DatasetId>* m_test;
    Picker<DatasetId>* m_corpus;
    Picker<QString>* m_device;
    Picker<bool>* m_forSlurm;
    SweepFields* m_sweep;
    QSpinBox* m_seed;
    QSpinBox* m_seeds;
    QCheckBox* m_twin;
    QLabel* m_preview;
    QCheckBox* m_advanced;
    QLineEdit* m_name;
    QSpinBox* m_runsAtOnce;
    QPushButton* m_start;
    std::map<QString, OptionField> m_fields;
    Channel m_previewing;
    Settings m_defaults;
    std::vector<OptionChoice> m_devicesHere;
    std::vector<QWidget*> m_advancedFields;
    bool m_datasetsChosen = false; ///< Until the user chooses, they are guessed from their names.
};

} // namespace epilogue
