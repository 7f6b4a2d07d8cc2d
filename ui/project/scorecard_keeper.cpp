#include "ui/project/scorecard_keeper.h"

namespace epilogue {

void ScorecardKeeper::update() {
    Overview inputs = systemInputs(m_workspace.overview());
    inputs.studies = m_workspace.overview().studies;
    if (inputs != m_inputs) {
        m_inputs = std::move(inputs);
        m_outdated.request_stop();
        m_outdated = {};
        m_asked.clear();
    }
    const Findings& findings = m_workspace.findings();
    for (const Dataset& dataset : m_inputs.datasets) {
        if (dataset.labelled > 0 && !dataset.isCorpus() && findings.contains(dataset.id) &&
            !m_asked.contains(dataset.id)) {
            lookFor(dataset);
        }
    }
}

const Scorecard* ScorecardKeeper::cardOf(const Dataset& dataset) const {
    const auto found = m_cards.find(dataset.uuid);
    return found != m_cards.end() ? &found->second : nullptr;
}

void ScorecardKeeper::lookFor(const Dataset& dataset) {
    m_asked.insert(dataset.id);
    const std::stop_token outdated = m_outdated.get_token();
    m_thread.post(
        this,
        [id = dataset.id, outdated](Project& project) {
            throwIfStopped(outdated);
            try {
                return scorecardOf(project, id, {.stop = outdated});
            } catch (const Error& error) {
                return Scorecard{.problem = messageOf(error)};
            }
        },
        [this, uuid = dataset.uuid, outdated](const Scorecard& card) {
            if (!outdated.stop_requested()) {
                m_cards[uuid] = card;
                Q_EMIT arrived();
            }
        });
}

} // namespace epilogue
