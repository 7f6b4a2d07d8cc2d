#include "ui/attention/map_choice.h"

#include "core/explanations/item_walk.h"
#include "core/runs/catalogue.h"
#include "ui/widgets/controls.h"

namespace epilogue {

MapChoice::MapChoice(Workspace& workspace)
    : WorkspaceView(workspace), m_kind(named(new Picker<MapKind>, "mapKind", tr("What the colours show"))),
      m_layer(named(new Picker<int>, "layer", tr("Layer"))),
      m_head(named(new Picker<int>, "head", tr("Head"))),
      m_figure(named(makeParagraph(), "faithfulness", {})),
      m_measure(makeButton("measureMaps", tr("Test the Maps"))) {
    setLayout(row({m_kind, m_layer, m_head, {m_figure, 1}, m_measure}));
    m_figure->setMinimumHeight(2 * fontMetrics().lineSpacing());
    for (QComboBox* picker : std::initializer_list<QComboBox*>{m_kind, m_layer, m_head}) {
        picker->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(picker, &QComboBox::activated, this, [this] {
            m_userHasChosen = true;
            display();
            Q_EMIT changed();
        });
    }
    connect(m_measure, &QPushButton::clicked, this, [this] {
        if (m_subject) {
            measure(*m_subject);
        }
    });
}

AttentionFocus MapChoice::focus() const {
    return {.layer = m_layer->value(), .head = m_head->value()};
}

void MapChoice::refresh() {
    const Run* run = overview().run(selection().run);
    if (run == nullptr || m_run == std::pair(RunVersion(run->id, run->folds), run->status)) {
        return;
    }
    m_userHasChosen &= m_run && m_run->first.first == run->id;
    m_run = {{run->id, run->folds}, run->status};
    const ModelTraits traits = traitsOf(run->spec);
    std::vector<Picker<MapKind>::Entry> kinds;
    for (const MapKind kind : mapKindsOf(traits)) {
        kinds.emplace_back(kind, nameOf(kind));
    }
    m_loading.cancel();
    m_measuring.cancel();
    m_subject.reset();
    m_kind->setEntries(kinds);
    setAttentionLayout({});
    adopt(std::nullopt);
    Q_EMIT changed();
    if (!traits.readsPlot || run->active() || !run->canScore()) {
        return;
    }
    // The map is chosen on the run's own held-out items, like any other setting.
    const AnalysisSubject subject{.run = run->id, .dataset = run->spec.train};
    workspace().reader().request(
        m_loading,
        [subject](Project& project) {
            return std::pair(
                storedFaithfulness(project, subject),
                !sampleToExplain(project, TrainedRun(project, subject.run), subject, 1, false).empty());
        },
        [this, subject, large = traits.large](const auto& found) {
            const auto& [stored, measurable] = found;
            m_subject = measurable ? std::optional(subject) : std::nullopt;
            adopt(stored);
            if (!stored && measurable && !large) {
                measure(subject);
            }
        });
}

void MapChoice::measure(const AnalysisSubject& subject) {
    workspace().startJob(
        m_measuring, tr("Testing the maps of run %1").arg(numberOf(subject.run)),
        [subject](Project& project, const Monitor& monitor) {
            return measureFaithfulness(project, subject, usualFaithfulnessItems, monitor);
        },
        [this](const Faithfulness& measured) { adopt(measured); }, [this] { display(); });
    display();
}

void MapChoice::adopt(const std::optional<Faithfulness>& measured) {
    const MapKind before = kind();
    m_faithfulness = measured;
    if (!m_userHasChosen) {
        m_kind->setValue(measured ? measured->best() : MapKind::Removal);
    }
    display();
    if (kind() != before) {
        Q_EMIT changed();
    }
}

void MapChoice::setAttentionLayout(AttentionLayout layout) {
    const auto offer = [](Picker<int>* picker, int count, const QString& all, const QString& one) {
        std::vector<Picker<int>::Entry> entries{{.label = all}};
        for (int index = 0; index < count; ++index) {
            entries.emplace_back(index, one.arg(index + 1));
        }
        picker->setEntries(entries);
    };
    offer(m_layer, layout.layers, tr("All layers"), tr("Layer %1"));
    offer(m_head, layout.heads, tr("All heads"), tr("Head %1"));
    display();
}

void MapChoice::display() {
    const bool focuses = kind() == MapKind::Attention && m_layer->count() > 1;
    m_layer->setVisible(focuses);
    m_head->setVisible(focuses);
    m_measure->setVisible(m_subject && !m_faithfulness && !m_measuring.busy());
    if (focuses && (m_layer->value() || m_head->value())) {
        m_figure->setText(tr("Only the mean of all layers and heads is tested."));
    } else if (m_faithfulness && m_subject) {
        m_figure->setText(m_faithfulness->textFor(kind(), overview().datasetName(m_subject->dataset)));
    } else if (m_measuring.busy()) {
        m_figure->setText(tr("Testing which map is the most faithful…"));
    } else {
        m_figure->setText(m_subject ? tr("How faithful this run’s maps are has not been tested.")
                                    : QString());
    }
}

} // namespace epilogue
