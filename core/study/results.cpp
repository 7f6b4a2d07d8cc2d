#include "core/study/results.h"

#include "core/project/datasets.h"
#include "core/project/participants.h"
#include "core/project/studies.h"
#include "core/stats/significance.h"

#include <algorithm>
#include <numeric>

namespace epilogue {
namespace {

std::optional<double> medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty()
               ? std::nullopt
               : std::optional(std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]));
}

class Tally {
public:
    Tally(const StudyData& data, bool withPlot) : m_data(data), m_withPlot(withPlot) {}

    void add(const Participant& participant) {
        ParticipantResult own{
            .id = participant.id, .name = participant.name, .exclusion = participant.exclusion};
        SignTest sides;
        std::vector<double> seconds;
        for (const Trial& trial : participant.trials) {
            if (!trial.position) {
                own.checksAnswered += static_cast<int>(trial.response.has_value());
                own.checksFailed += static_cast<int>(trial.choice() > 0);
                continue;
            }
            own.assigned += static_cast<int>(trial.withPlot == m_withPlot);
            if (trial.withPlot != m_withPlot || !trial.response) {
                continue;
            }
            const Response& response = *trial.response;
            own.accuracy += count(participant, *trial.position, trial.order.at(response.side), response);
            sides.add(1, static_cast<int>(trial.order.size()), response.side == 0);
            if (response.milliseconds) {
                seconds.push_back(*response.milliseconds / 1000.0);
                own.tooFast += static_cast<int>(*response.milliseconds < speedingMilliseconds);
            }
        }
        own.firstSide = sides.successes();
        own.sideBiasP = sides.pValue();
        own.medianSeconds = medianOf(seconds);
        m_results.participants.push_back(own);
    }

    StudyResults finish() {
        std::vector<Accuracy> byItem;
        std::vector<Ratings> ratings;
        std::map<int, int> itemsByAnswer;
        constexpr double lopsidedShare = 0.75;
        for (const auto& [position, votes] : m_results.votes) {
            const int same = ++itemsByAnswer[answerOf(m_data.items.at(position))];
            m_results.lopsidedAnswers |= fractionOf(same, m_results.votes.size()) > lopsidedShare;
            m_results.majority.add(votes, answerOf(m_data.items.at(position)));
            m_results.pooled += byItem.emplace_back(m_byItem[position]);
            m_results.completeItems += static_cast<int>(
                std::ssize(ratings.emplace_back(m_ratings[position])) >= m_data.study.design.peoplePerItem);
        }
        m_results.pooledInterval = bootstrapInterval(byItem, m_data.study.design.seed);
        m_results.agreement = agreementOf(ratings);
        return m_results;
    }

private:
    Accuracy count(const Participant& participant, int position, int choice, const Response& response) {
        const Item& item = m_data.items.at(position);
        const Accuracy one{.credit = choice == item.answer ? 1.0 : 0.0,
                           .items = 1,
                           .chanceCredit = fractionOf(1, item.endings.size())};
        if (!participant.exclusion) {
            ++m_results.votes.try_emplace(position, item.endings.size()).first->second.at(choice);
            m_ratings[position][static_cast<int>(m_results.participants.size())] = choice;
            m_byItem[position] += one;
            if (response.confidence) {
                m_results.byConfidence[*response.confidence] += one;
            }
            for (const QString& tag : response.tags) {
                m_results.byTag[tag] += one;
            }
        }
        return one;
    }

    const StudyData& m_data;
    bool m_withPlot;
    StudyResults m_results;
    std::map<int, Accuracy> m_byItem;
    std::map<int, Ratings> m_ratings;
};

} // namespace

StudyData loadStudyData(Project& project, StudyId id) {
    StudyData data{.study = studyWithId(project, id), .participants = loadParticipants(project, id)};
    data.dataset = datasetWithId(project, data.study.design.dataset).name;
    const std::vector<int> sample = loadSample(project, id);
    for (Item& item : loadItems(project, data.study.design.dataset, sample)) {
        data.items.emplace(sample[data.items.size()], std::move(item));
    }
    return data;
}

StudyResults resultsOf(const StudyData& data, bool afterReveal) {
    const Condition condition = data.study.design.condition;
    Tally tally(data, condition == Condition::WholeStory || (condition == Condition::Reveal && afterReveal));
    for (const Participant& participant : data.participants) {
        tally.add(participant);
    }
    return tally.finish();
}

} // namespace epilogue
