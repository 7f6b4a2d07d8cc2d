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

Accuracy absoluteMajorityOf(const Accuracy& answers) {
    const double lead = (2 * answers.credit) - answers.items;
    return {.credit = (std::clamp(lead, -1.0, 1.0) + 1) / 2,
            .items = 1,
            .chanceCredit = answers.chanceCredit / answers.items};
}

class Tally {
public:
    Tally(const StudyData& data, bool withPlot) : m_data(data), m_withPlot(withPlot) {}

    void add(const Participant& participant) {
        ParticipantResult own{
            .id = participant.id,
            .name = participant.name,
            .exclusion = participant.exclusion,
            .finished = std::ranges::all_of(participant.trials,
                                            [](const Trial& trial) { return trial.response.has_value(); }),
            .declined = participant.declined,
            .debrief = participant.debrief};
        for (const QString& tag :
             participant.exclusion ? QStringList() : participant.debrief.value_or(Debrief()).tags) {
            ++m_results.namedAfterwards[tag];
        }
        SignTest sides;
        std::vector<double> seconds;
        for (const Trial& trial : participant.trials) {
            if (trial.practice) {
                continue;
            }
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
            own.accuracy += count(participant, *trial.position, trial.choice().value_or(noEnding), response);
            sides.add(1, static_cast<int>(trial.order.size()), response.side == 0);
            if (response.milliseconds) {
                seconds.push_back(*response.milliseconds / 1000.0);
                own.tooFast += static_cast<int>(*response.milliseconds < speedingMilliseconds);
            }
        }
        own.firstSide = sides.successes();
        // The sides of answers that were collected elsewhere are unknown.
        own.sideBiasP = m_data.study.design.importedFrom.isEmpty() ? sides.pValue() : 1;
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
            m_results.plurality.add(votes, answerOf(m_data.items.at(position)));
            m_results.majority += absoluteMajorityOf(m_byItem[position]);
            judgeItem(position, votes);
            m_results.plannedAnswers += std::min(m_byItem[position].items, m_data.study.design.peoplePerItem);
            m_results.pooled += byItem.emplace_back(m_byItem[position]);
            m_results.completeItems += static_cast<int>(
                std::ssize(ratings.emplace_back(m_ratings[position])) >= m_data.study.design.peoplePerItem);
        }
        if (m_data.study.design.importedFrom.isEmpty()) {
            m_results.majority = m_results.plurality;
        }
        m_results.withPlot = m_withPlot;
        m_results.pooledInterval = !byItem.empty() && m_results.pooled.items == std::ssize(byItem)
                                       ? m_results.pooled.interval()
                                       : bootstrapInterval(byItem, m_data.study.design.seed);
        m_results.agreement = agreementOf(ratings);
        return m_results;
    }

private:
    void judgeItem(int position, const Scores& votes) {
        ItemResult& item = m_results.items[position];
        const Accuracy& answers = m_byItem[position];
        const double abstained = answers.items - std::reduce(votes.begin(), votes.end());
        item.answers = answers.items;
        item.medianSeconds = medianOf(m_seconds[position]);
        item.rejectsLabel =
            m_withPlot && (creditFor(votes, answerOf(m_data.items.at(position))) == 0 ||
                           2 * std::max<double>(item.neither + item.both, abstained) > answers.items);
        item.guessed = !m_withPlot && answers.items > 1 && answers.credit == answers.items;
    }

    void countDetails(int position, const Response& response) {
        ItemResult& item = m_results.items[position];
        item.neither += response.fit == Fit::Neither ? 1 : 0;
        item.both += response.fit == Fit::Both ? 1 : 0;
        if (!response.note.isEmpty()) {
            item.notes += response.note;
        }
        if (response.milliseconds) {
            m_seconds[position].push_back(*response.milliseconds / 1000.0);
        }
    }
    Accuracy count(const Participant& participant, int position, int choice, const Response& response) {
        const Item& item = m_data.items.at(position);
        const Accuracy one{.credit = choice == item.answer ? 1.0 : 0.0,
                           .items = 1,
                           .chanceCredit = fractionOf(1, item.endings.size())};
        if (!participant.exclusion) {
            Scores& votes = m_results.votes.try_emplace(position, item.endings.size()).first->second;
            if (choice != noEnding) {
                ++votes.at(choice);
            }
            m_ratings[position][static_cast<int>(m_results.participants.size())] = choice;
            m_byItem[position] += one;
            countDetails(position, response);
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
    std::map<int, std::vector<double>> m_seconds;
};

} // namespace

StudyData loadStudyData(Project& project, StudyId id) {
    StudyData data{.study = studyWithId(project, id), .participants = loadParticipants(project, id)};
    data.dataset = datasetWithId(project, data.study.design.dataset).name;
    std::vector<int> sample = loadSample(project, id);
    std::ranges::copy(data.study.design.practiceItems, std::back_inserter(sample));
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
