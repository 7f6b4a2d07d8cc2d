#include "ui/runs/train_form.h"

#include "core/options/placement.h"
#include "core/runs/catalogue.h"
#include "ui/runs/model_names.h"
#include "ui/runs/sweep_fields.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rich_text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QThread>

namespace epilogue {

namespace {

/// The form has no horizontal scroll bar, so a long label wraps and a field shrinks before anything is cut
/// off.
void fitIntoWidth(const QFormLayout& form, const QFontMetrics& metrics) {
    const int widestLabel = 16 * metrics.horizontalAdvance(u'0');
    for (int place = 0; place < form.rowCount(); ++place) {
        const QLayoutItem* item = form.itemAt(place, QFormLayout::LabelRole);
        auto* label = item != nullptr ? qobject_cast<QLabel*>(item->widget()) : nullptr;
        if (label == nullptr) {
            continue;
        }
        form.itemAt(place, QFormLayout::FieldRole)->widget()->setMinimumWidth(1);
        if (metrics.horizontalAdvance(label->text()) > widestLabel) {
            label->setWordWrap(true);
            label->setFixedWidth(std::max(widestLabel, label->minimumSizeHint().width()));
        }
    }
}

} // namespace

TrainForm::TrainForm(Workspace& workspace, Purpose purpose)
    : WorkspaceView(workspace), m_clustering(purpose == Purpose::Clustering), m_form(new QFormLayout),
      m_model(named(new Picker<QString>(1), "model", tr("Model"))),
      m_description(makeParagraph({}, Role::Muted)),
      m_train(named(new Picker<DatasetId>(1), "trainOn", tr("Train on"))),
      m_test(named(new Picker<DatasetId>(1), "testOn", tr("Test on"))),
      m_corpus(named(new Picker<DatasetId>(1), "trainCorpus", tr("Corpus"))),
      m_device(named(new Picker<QString>(1), "device", tr("Device"))),
      m_forSlurm(named(new Picker<bool>(1), "runOn", tr("Run on"))),
      m_sweep(new SweepFields([this](const QString& key) { return settings().value(key); })),
      m_seed(makeSpinBox("seed", tr("Decides the folds and the initial weights."), 0,
                         std::numeric_limits<int>::max())),
      m_seeds(makeSpinBox("seeds", tr("Queues one run for each of this many consecutive seeds."), 1, 100)),
      m_twin(named(new QCheckBox(tr("Also run it without the plot")), "twin", {})),
      m_preview(named(makeParagraph({}, Role::Muted), "promptPreview", tr("Preview of the prompt"))),
      m_advanced(named(new QCheckBox(tr("More options")), "advanced", {})),
      m_name(named(new QLineEdit, "runName", {})),
      m_runsAtOnce(makeSpinBox("runsAtOnce",
                               tr("How many runs train side by side on the CPU. They share the cores."), 1,
                               QThread::idealThreadCount())),
      m_start(makeButton("start", tr("Start"), Role::Primary)) {
    std::vector<Picker<QString>::Entry> models;
    for (const ModelEntry& entry : catalogue()) {
        if ((entry.kind == RunKind::Clustering) == m_clustering) {
            models.emplace_back(entry.name, modelTitle(entry.name));
        }
    }
    m_model->setEntries(models);
    m_model->setMaxVisibleItems(m_model->count());
    m_forSlurm->setEntries({{false, tr("This computer")}, {true, tr("A Slurm cluster")}});
    m_train->setPlaceholderText(tr("None with answers"));
    m_test->setToolTip(
        plainTooltip(tr("Scored once, at the end, and logged. Choose settings by held-out accuracy.")));
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_name->setPlaceholderText(tr("Automatic"));

    m_form->setContentsMargins(space::wide, 0, space::wide, 0);
    m_form->setVerticalSpacing(space::normal - 2);
    m_form->addRow(m_model);
    m_form->addRow(m_description);
    m_form->addRow(m_clustering ? tr("S&tories") : tr("&Train on"), m_train);
    m_form->addRow(tr("T&est on"), m_test);
    m_form->addRow(tr("&Corpus"), m_corpus);
    m_form->addRow(m_twin);
    m_form->addRow(m_preview);
    m_form->addRow(m_sweep);
    m_form->addRow(tr("Seed"), m_seed);
    m_form->addRow(tr("Seeds to run"), m_seeds);
    m_form->addRow(tr("R&un on"), m_forSlurm);
    m_form->addRow(tr("&Device"), m_device);
    m_form->addRow(m_advanced);
    m_form->addRow(tr("Name"), m_name);
    m_form->addRow(tr("Runs at once"), m_runsAtOnce);
    for (QWidget* field : std::initializer_list<QWidget*>{m_seeds, m_runsAtOnce, m_sweep, m_forSlurm}) {
        m_form->setRowVisible(field, !m_clustering);
    }
    if (m_clustering) {
        layOutAsDialog();
    } else {
        layOutAsDrawer();
    }
    showOptions({});
    m_devicesHere = deviceChoices({});
    showDevices();
    workspace.reader().post(
        this, [](Project& /*project*/) { return MachineAbilities::here(); },
        [this](const MachineAbilities& machine) {
            m_devicesHere = deviceChoices(machine);
            showDevices();
        });

    m_model->onPicked(this, [this](const auto&) {
        showOptions(changedOptions());
        refresh();
    });
    for (Picker<DatasetId>* picker : {m_train, m_test}) {
        picker->onPicked(this, [this](auto) {
            m_datasetsChosen = true;
            showPreview();
        });
    }
    m_corpus->onPicked(this, [this](auto) { showApproach(); });
    m_forSlurm->onPicked(this, [this](auto) {
        showDevices();
        showExtent();
    });
    connect(m_sweep, &SweepFields::changed, this, &TrainForm::showExtent);
    connect(m_seeds, &QSpinBox::valueChanged, this, &TrainForm::showExtent);
    connect(m_advanced, &QCheckBox::toggled, this, &TrainForm::showAdvanced);
    connect(m_runsAtOnce, &QSpinBox::valueChanged, this,
            [&workspace](int width) { workspace.jobs().setWidth(Lane::Training, width); });
    connect(m_start, &QPushButton::clicked, this, &TrainForm::submit);
}

void TrainForm::chooseModel(const QString& model) {
    m_model->setValue(model);
    showOptions(changedOptions());
    refresh();
    m_start->setFocus();
}

void TrainForm::fillFrom(const RunRequest& request) {
    m_model->setValue(request.model);
    showOptions(request.settings);
    m_datasetsChosen = true;
    refresh();
    m_train->setValue(request.train);
    m_test->setValue(request.test);
    m_corpus->setValue(request.corpus);
    m_seed->setValue(static_cast<int>(request.seed));
    m_device->setValue(request.device);
    m_seeds->setValue(1);
    m_sweep->clear();
    m_name->setText(request.name);
    showApproach();
    m_start->setFocus();
}

Settings TrainForm::settings() const {
    Settings settings;
    for (const auto& [key, field] : m_fields) {
        settings.insert(key, field.text());
    }
    return settings;
}

Settings TrainForm::changedOptions() const {
    Settings changed = settings();
    changed.removeIf([this](const auto& option) { return m_defaults.value(option.key()) == option.value(); });
    return changed;
}

void TrainForm::showOptions(const Settings& settings) {
    for (const auto& [key, field] : std::exchange(m_fields, {})) {
        m_form->removeRow(field.widget);
    }
    const QString name = modelKey();
    const ModelEntry& model = modelNamed(name);
    m_defaults = settingsOf(resolveOptions(model.options, {}));
    m_description->setText(model.description);
    m_description->setToolTip(plainTooltip(model.citation));
    if (!m_clustering) {
        qobject_cast<QLabel*>(m_form->labelForField(m_train))
            ->setText(model.kind == RunKind::Trained ? tr("&Train on") : tr("I&tems"));
    }
    qobject_cast<QLabel*>(m_form->labelForField(m_test))
        ->setText(model.load ? tr("T&est on") : tr("Also plac&e"));
    m_form->setRowVisible(m_corpus, model.takesCorpus());
    m_form->setRowVisible(m_twin, model.twin != nullptr);
    m_twin->setText(model.conditions ? tr("Run all four conditions") : tr("Also run it without the plot"));
    m_twin->setToolTip(plainTooltip(model.conditions
                                        ? tr("With the plot, without it, with another story’s, and with only "
                                             "the list of options. The first run’s details compare them.")
                                        : tr("Queues its ending-only twin, with the same options and seed. "
                                             "Results shows the two side by side.")));
    m_form->setRowVisible(m_preview, model.preview != nullptr);
    m_form->setRowVisible(m_device, model.usesEngine);
    m_form->setRowVisible(m_test, model.kind != RunKind::Imported);
    const bool sweepable = model.kind == RunKind::Trained || model.kind == RunKind::Fixed;
    m_form->setRowVisible(m_sweep, sweepable && !model.options.empty());
    m_form->setRowVisible(m_forSlurm, sweepable);
    if (model.corpus == CorpusUse::Required && !m_corpus->value()) {
        m_corpus->setCurrentIndex(m_corpus->count() - 1);
    }
    m_advancedFields =
        m_clustering ? std::vector<QWidget*>{m_name} : std::vector<QWidget*>{m_name, m_runsAtOnce};
    for (const OptionSpec& spec : model.options) {
        const OptionField& field = m_fields[spec.key] = makeOptionField(spec);
        if (settings.contains(spec.key)) {
            field.setText(settings[spec.key]);
        }
        int place = 0;
        m_form->getWidgetPosition(spec.advanced ? static_cast<QWidget*>(m_name) : m_preview, &place, nullptr);
        m_form->insertRow(place, spec.label, field.widget);
        field.onEdited(this, [this] { showPreview(); });
        if (spec.advanced) {
            m_advancedFields.push_back(field.widget);
        }
    }
    QWidget* previous = m_model;
    for (int place = 1; place < m_form->rowCount(); ++place) {
        QWidget* next = m_form->itemAt(place, QFormLayout::FieldRole)->widget();
        if (next->focusPolicy() != Qt::NoFocus) {
            setTabOrder(std::exchange(previous, next), next);
        }
    }
    setTabOrder(previous, m_start);
    m_sweep->setOptions(sweepable ? model.options : std::vector<OptionSpec>());
    fitIntoWidth(*m_form, fontMetrics());
    showAdvanced();
}

void TrainForm::showPreview() {
    showApproach();
    const auto dataset = m_train->value();
    if (!dataset || !modelNamed(modelKey()).preview) {
        return;
    }
    workspace().reader().request(
        m_previewing,
        [request =
             RunRequest{.model = modelKey(), .settings = settings(), .train = *dataset}](Project& project) {
            try {
                return tr("The first item, with what is scored in ⟦ ⟧:") + u'\n' +
                       modelNamed(request.model)
                           .preview(specOf(request).options, loadItem(project, {.dataset = request.train}));
            } catch (const Error& error) {
                return messageOf(error);
            }
        },
        [this](const QString& text) { m_preview->setText(text); });
}

void TrainForm::showExtent() {
    const Grid grid = m_sweep->grid();
    for (const auto& [key, field] : m_fields) {
        field.widget->setEnabled(std::ranges::count(grid, key, &SweptOption::key) == 0);
    }
    m_twin->setEnabled(grid.empty());
    int runs = m_seeds->value();
    for (const SweptOption& option : grid) {
        runs = std::min(runs * static_cast<int>(option.values.size()), 1'000'000);
    }
    const QString start = grid.empty() ? tr("Start") : tr("Start a Sweep of %Ln Run(s)", nullptr, runs);
    m_start->setText(m_forSlurm->value() == true && m_form->isRowVisible(m_forSlurm) ? tr("%1…").arg(start)
                                                                                     : start);
}

void TrainForm::showDevices() {
    const std::vector<OptionChoice> atSlurm{
        m_devicesHere.at(0), m_devicesHere.at(1), {.key = u"cuda"_s, .label = tr("A GPU")}};
    std::vector<Picker<QString>::Entry> entries;
    for (const auto& [key, label] : m_forSlurm->value() == true ? atSlurm : m_devicesHere) {
        entries.emplace_back(key, label);
    }
    m_device->setEntries(entries);
}

void TrainForm::showAdvanced() {
    for (QWidget* field : m_advancedFields) {
        m_form->setRowVisible(field, m_advanced->isChecked());
    }
}

void TrainForm::refresh() {
    std::vector<Picker<DatasetId>::Entry> trainable;
    std::vector<Picker<DatasetId>::Entry> testable{{.label = tr("Nothing")}};
    std::vector corpora = testable;
    const bool needsAnswers = modelNamed(modelKey()).kind == RunKind::Trained;
    for (const Dataset& dataset : overview().datasets) {
        if (dataset.labelled > 0 || m_clustering || (!needsAnswers && !dataset.isCorpus())) {
            trainable.emplace(dataset.isCorpus() ? trainable.begin() : trainable.end(), dataset.id,
                              dataset.name);
        }
        (dataset.isCorpus() ? corpora : testable).emplace_back(dataset.id, dataset.name);
    }
    m_train->setEntries(trainable);
    m_test->setEntries(testable);
    m_corpus->setEntries(corpora);
    m_start->setEnabled(!trainable.empty());
    if (!m_datasetsChosen) {
        const auto namesATestSet = [this](const Picker<DatasetId>::Entry& entry) {
            return entry.value && overview().dataset(entry.value)->namedAsTestSet();
        };
        const auto train = std::ranges::find_if_not(trainable, namesATestSet);
        const auto test = std::ranges::find_if(testable, namesATestSet);
        m_train->setValue(train != trainable.end() ? train->value : std::nullopt);
        m_test->setValue(test != testable.end() && test->value != m_train->value() ? test->value
                                                                                   : std::nullopt);
    }
    showPreview();
}

} // namespace epilogue
