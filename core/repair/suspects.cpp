#include "core/repair/suspects.h"

#include "core/base/indices.h"
#include "core/stats/wording.h"
#include "core/study/people.h"

#include <cmath>

namespace epilogue {
namespace {

/// One system's part in the vote.
struct Voter {
    double accuracy = 0;
    double weight = 0; ///< The log-odds that its choice is right, shared with the systems that err alike.
    std::vector<const ItemChoice*> choices; ///< By item. Null where it has chosen nothing.
    std::vector<double> confidences;        ///< The margin's rank among its own, from 0.5 to 1.5.
};

double logOddsOfAVote(double accuracy, double chance) {
    const double bounded = std::min(accuracy, 0.98);
    return std::log(bounded / (1 - bounded) * (1 - chance) / chance);
}

Voter voterOf(const System& system, const LabelledItems& labelled) {
    Voter voter{.accuracy = system.accuracy().value(),
                .weight = logOddsOfAVote(system.accuracy().value(), system.accuracy().chance())};
    std::vector<double> margins;
    for (const int position : labelled.positions) {
        const auto found = system.choices.find(position);
        const std::vector<int> best =
            found != system.choices.end() ? bestEndings(found->second.scores) : std::vector<int>();
        voter.choices.push_back(best.empty() ? nullptr : &found->second);
        const double margin =
            best.empty() ? 0 : judge(found->second.scores, best.front(), 0).margin.value_or(0);
        margins.push_back(std::isnan(margin) ? 0 : margin);
    }
    std::vector<double> sorted = margins;
    std::ranges::sort(sorted);
    for (const double margin : margins) {
        const auto [first, last] = std::ranges::equal_range(sorted, margin);
        voter.confidences.push_back(
            0.5 + fractionOf((first - sorted.begin()) + (last - sorted.begin()), 2 * sorted.size()));
    }
    return voter;
}

/// Pearson's correlation of being right, and 0 if that is negative or undefined.
double likenessOfErrors(const Voter& first, const Voter& second) {
    std::array<double, 4> table{};
    for (std::size_t item = 0; item < first.choices.size(); ++item) {
        if (first.choices[item] != nullptr && second.choices[item] != nullptr) {
            ++table.at((first.choices[item]->right ? 2 : 0) + (second.choices[item]->right ? 1 : 0));
        }
    }
    const auto [neither, onlySecond, onlyFirst, both] = table;
    const double spread =
        (both + onlyFirst) * (neither + onlySecond) * (both + onlySecond) * (neither + onlyFirst);
    return spread > 0 ? std::max(0.0, ((both * neither) - (onlyFirst * onlySecond)) / std::sqrt(spread)) : 0;
}

/// Two copies of one system count as one. Returns how many independent systems they all count for.
double shareWeights(std::vector<Voter>& voters) {
    double independent = 0;
    for (Voter& voter : voters) {
        double alike = 0;
        std::ranges::for_each(voters, [&](const Voter& other) {
            alike += &other == &voter ? 1 : likenessOfErrors(voter, other);
        });
        voter.weight /= alike;
        independent += 1 / alike;
    }
    return independent;
}

/// How some voters divide among an item's endings.
struct Ballot {
    Scores support;
    Scores votes;
    int voters = 0;

    [[nodiscard]] double shareOf(int ending) const { return fractionOf(votes[ending], voters); }
};

Ballot ballotOf(std::span<const Voter> voters, std::size_t item, std::size_t endings) {
    Ballot ballot{.support = Scores(endings), .votes = Scores(endings)};
    for (const Voter& voter : voters) {
        const std::vector<int> best =
            voter.choices[item] != nullptr ? bestEndings(voter.choices[item]->scores) : std::vector<int>();
        ballot.voters += best.empty() ? 0 : 1;
        for (const int ending : best) {
            ballot.support[ending] += fractionOf(voter.weight * voter.confidences[item], best.size());
            ballot.votes[ending] += fractionOf(1, best.size());
        }
    }
    return ballot;
}

/// A fixed weight, since a study of suspect items would make its people look weak.
Ballot ballotOfPeople(std::span<const System> studies, int position, std::size_t endings) {
    constexpr double usualAccuracy = 0.9;
    constexpr double likeness = 0.3;
    Ballot ballot{.support = Scores(endings), .votes = Scores(endings)};
    for (const System& study : studies) {
        if (const auto found = study.choices.find(position);
            study.readsPlot && found != study.choices.end()) {
            std::ranges::transform(ballot.votes, found->second.scores, ballot.votes.begin(), std::plus());
        }
    }
    ballot.voters = qRound(std::reduce(ballot.votes.begin(), ballot.votes.end()));
    const double weight =
        logOddsOfAVote(usualAccuracy, fractionOf(1, endings)) / (1 + (likeness * (ballot.voters - 1)));
    std::ranges::transform(ballot.votes, ballot.support.begin(),
                           [weight](double votes) { return weight * votes; });
    return ballot;
}

/// Whether the first half of the voters, which are sorted, is enough stronger for a comparison of the halves.
bool spanAbilities(std::span<const Voter> voters) {
    constexpr std::size_t enough = 8;
    constexpr double leastGap = 0.05;
    const std::size_t half = voters.size() / 2;
    double gap = 0;
    for (std::size_t place = 0; place < half; ++place) {
        gap += fractionOf(voters[place].accuracy - voters[voters.size() - 1 - place].accuracy, half);
    }
    return voters.size() >= enough && gap >= leastGap;
}

/// Item discrimination: on a sound item, the stronger systems choose the label more often than the weaker.
double reversedDiscrimination(std::span<const Voter> voters, std::size_t index, const Item& item,
                              Suspect& suspect) {
    constexpr double worthSaying = 0.25;
    const Ballot strong = ballotOf(voters.first(voters.size() / 2), index, item.endings.size());
    const Ballot weak = ballotOf(voters.last(voters.size() / 2), index, item.endings.size());
    if (strong.voters == 0 || weak.voters == 0) {
        return 0;
    }
    const double lead = strong.shareOf(suspect.rival) - strong.shareOf(answerOf(item)) -
                        weak.shareOf(suspect.rival) + weak.shareOf(answerOf(item));
    if (suspect.opposed && lead >= worthSaying) {
        suspect.reasons +=
            Tr::tr("The stronger half of the systems leans further from the label than the weaker half.");
    }
    return lead;
}

Suspect suspectAt(std::size_t index, const LabelledItems& labelled, std::span<const Voter> voters,
                  std::span<const System> studies) {
    constexpr double priorOdds = 0.05; // Of a wrong label, before anyone has voted.
    const Item& item = labelled.items[index];
    const int label = answerOf(item);
    const Ballot systems = ballotOf(voters, index, item.endings.size());
    const Ballot people = ballotOfPeople(studies, labelled.positions[index], item.endings.size());
    Scores support = systems.support;
    std::ranges::transform(support, people.support, support.begin(), std::plus());
    Suspect suspect{.position = labelled.positions[index],
                    .id = item.id,
                    .rival = strongestRival(support, label).value_or(label)};
    double evidence = support[suspect.rival] - support[label];
    suspect.opposed = evidence > 0;
    for (const auto& [ballot, form] :
         {std::pair(&systems, Tr::tr("Systems: %1 of %2 choose ending %3, and %4 the label.")),
          std::pair(&people, Tr::tr("People: %1 of %2 choose ending %3, and %4 the label."))}) {
        if (const int against = qRound(ballot->votes[suspect.rival]);
            against > 0 || (suspect.opposed && ballot->voters > 0)) {
            suspect.reasons += form.arg(against)
                                   .arg(ballot->voters)
                                   .arg(suspect.rival + 1)
                                   .arg(qRound(ballot->votes[label]));
        }
    }
    evidence += spanAbilities(voters) ? reversedDiscrimination(voters, index, item, suspect) : 0;
    const double odds = fractionOf(priorOdds * std::exp(evidence), item.endings.size() - 1);
    suspect.score = odds / (1 + odds);
    return suspect;
}

} // namespace

QString Suspects::basis() const {
    if (ranked.empty()) {
        return Tr::tr("Nothing that reads the plot has beaten chance on these items. Score or import a "
                      "model, or run a whole-story study.");
    }
    return Tr::tr("Voting: %n system(s), worth %1 independent ones, and people on %2 items. A hard item "
                  "looks the same as a wrong label, so read each one.",
                  nullptr, systems)
        .arg(numberLocale().toString(independentSystems, 'f', 1), countText(votedByPeople));
}

Suspects suspectsIn(Project& project, const SystemSet& set) {
    const LabelledItems& labelled = set.labelled;
    std::vector<Voter> voters;
    for (const System& system : set.systems) {
        if (system.run && system.readsPlot && (system.caution.isEmpty() || system.lacksChangedItems) &&
            system.accuracy().interval().low > system.accuracy().chance()) {
            voters.push_back(voterOf(system, labelled));
        }
    }
    std::ranges::stable_sort(voters, std::greater(), &Voter::accuracy);
    Suspects suspects{.systems = static_cast<int>(voters.size()), .independentSystems = shareWeights(voters)};
    const std::vector<System> studies = peopleOn(project, readOverview(project), labelled);
    suspects.votedByPeople = static_cast<int>(std::ranges::count_if(labelled.positions, [&](int position) {
        return std::ranges::any_of(studies, [&](const System& study) {
            return study.readsPlot && study.choices.contains(position);
        });
    }));
    for (std::size_t index = 0;
         index < labelled.items.size() && suspects.systems + suspects.votedByPeople > 0; ++index) {
        suspects.ranked.push_back(suspectAt(index, labelled, voters, studies));
    }
    std::ranges::stable_sort(suspects.ranked, std::greater(), &Suspect::score);
    return suspects;
}

} // namespace epilogue
