#include "core/study/questionnaire.h"

#include "core/data/item_form.h"
#include "core/project/datasets.h"

#include <QJsonArray>

namespace epilogue {

QJsonObject Prompt::toJson() const {
    QJsonObject json{{u"request"_s, request},
                     {u"plot"_s, plot},
                     {u"endings"_s, QJsonArray::fromStringList(endings)},
                     {u"fits"_s, QJsonArray::fromStringList(fits)},
                     {u"tags"_s, QJsonArray::fromStringList(tags)},
                     {u"reveals"_s, revealsPlot},
                     {u"practice"_s, practice}};
    if (response) {
        json["response"_L1] = QJsonObject{{u"side"_s, response->side},
                                          {u"fit"_s, fitKeys.at(static_cast<std::size_t>(response->fit))},
                                          {u"tags"_s, QJsonArray::fromStringList(response->tags)},
                                          {u"note"_s, response->note},
                                          {u"milliseconds"_s, response->milliseconds.value_or(0)}};
    }
    return json;
}

QJsonObject Briefing::toJson() const {
    return {{u"instructions"_s, instructions},
            {u"consent"_s, consent},
            {u"asksConfidence"_s, asksConfidence},
            {u"texts"_s, texts}};
}

PromptMaker::PromptMaker(Project& project, const StudyDesign& design)
    : m_project(project), m_design(design), m_words(design.language),
      m_ofQuestions(datasetWithId(project, design.dataset).questions) {}

Briefing PromptMaker::briefing() const {
    return {.instructions = m_design.instructions,
            .consent = m_design.consent,
            .asksConfidence = m_design.asksConfidence,
            .texts = m_words.pageTexts(m_ofQuestions)};
}

Prompt PromptMaker::promptFor(const Trial& trial) const {
    const QStringList check = trial.position ? QStringList() : m_words.attentionCheck();
    const Item item = trial.position
                          ? loadItem(m_project, {.dataset = m_design.dataset, .position = *trial.position})
                          : Item{.plot = check.first(1), .endings = check.sliced(1)};
    const bool reveals = trial.withPlot && m_design.condition == Condition::Reveal;
    Prompt prompt{.request = m_words.request(m_ofQuestions, reveals),
                  .plot = trial.withPlot ? shownPlot(item) : QString(),
                  .fits = m_words.fits(trial.withPlot, item.endings.size()),
                  .tags = m_design.tagsPerTrial ? m_design.tags : QStringList(),
                  .revealsPlot = reveals,
                  .practice = trial.practice,
                  .response = trial.response};
    for (const int ending : trial.order) {
        prompt.endings.append(item.endings.value(ending));
    }
    return prompt;
}

std::optional<QStringList> PromptMaker::debriefTags() const {
    return m_design.tagsPerTrial ? std::nullopt : std::optional(m_design.tags);
}

Questionnaire questionnaireFor(Project& project, const Study& study, const Participant& participant) {
    const PromptMaker maker(project, study.design);
    Questionnaire questionnaire{.token = participant.token,
                                .briefing = maker.briefing(),
                                .debriefTags = participant.debrief ? std::nullopt : maker.debriefTags(),
                                .consented = participant.consented};
    std::ranges::transform(participant.trials, std::back_inserter(questionnaire.prompts),
                           std::bind_front(&PromptMaker::promptFor, &maker));
    return questionnaire;
}

QString sideLetter(int side) {
    return QChar(u'A' + side);
}

} // namespace epilogue
