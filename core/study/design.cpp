#include "core/study/design.h"

#include "core/base/indices.h"
#include "core/data/overlap.h"
#include "core/project/datasets.h"
#include "core/project/item_search.h"
#include "core/project/names.h"
#include "core/project/slices.h"
#include "core/stats/random.h"
#include "core/stats/wording.h"
#include "core/study/participant_words.h"

#include <QDateTime>
#include <QRandomGenerator>

#include <algorithm>
#include <cmath>
#include <map>

namespace epilogue {
namespace {

std::optional<SliceId> sliceOf(Project& project, const StudyDesign& design) {
    return design.slice.isEmpty() ? std::nullopt
                                  : std::optional(sliceNamed(project, design.dataset, design.slice).id);
}

/// Over the items with k endings, the right one stands on each side equally often, to within one.
std::vector<std::vector<int>> balancedOrders(std::span<const Item> items, Random& random) {
    std::map<qsizetype, std::vector<int>> bySize;
    for (int index = 0; index < std::ssize(items); ++index) {
        bySize[items[index].endings.size()].push_back(index);
    }
    std::vector<std::vector<int>> orders(items.size());
    for (auto& [size, group] : bySize) {
        random.shuffle(group);
        std::size_t side = random.below(size);
        for (const int index : group) {
            std::vector<int>& order = orders[index] = allIndices(size);
            random.shuffle(order);
            std::swap(*std::ranges::find(order, answerOf(items[index])), order[side++ % order.size()]);
        }
    }
    return orders;
}

std::map<int, int> expectedPeople(Project& project, const Study& study) {
    return peopleByItem(project, study.id, QDateTime::currentSecsSinceEpoch() - (60L * study.link.minutes));
}

/// Items outside the sample, none of which tells a story of the sample's.
std::vector<int> practiceItemsFor(Project& project, const StudyDesign& design, std::span<const int> sample) {
    if (design.practice == 0) {
        return {};
    }
    QSet<QString> stories;
    std::ranges::for_each(loadItems(project, design.dataset, sample),
                          [&](const Item& item) { stories += storyKey(item); });
    std::vector<int> candidates = findItems(project, {.dataset = design.dataset, .answer = anyAnswer});
    Random(design.seed).shuffle(candidates);
    std::vector<int> practice;
    for (const int position : candidates) {
        if (!stories.contains(
                storyKey(loadItem(project, {.dataset = design.dataset, .position = position})))) {
            practice.push_back(position);
        }
        if (std::ssize(practice) == design.practice) {
            return practice;
        }
    }
    throw Error(Tr::tr("Practice needs %1 items beside the study’s own, but the dataset has only %2 more.")
                    .arg(design.practice)
                    .arg(practice.size()));
}

std::vector<int> leastGivenOut(Project& project, const Study& study) {
    std::map<int, int> counts = expectedPeople(project, study);
    std::vector<int> sample = loadSample(project, study.id);
    // Shuffled anew, so that the same people do not always share the same items.
    Random(study.design.seed + static_cast<std::uint64_t>(study.revision)).shuffle(sample);
    std::ranges::stable_sort(sample, {}, [&](int position) { return counts[position]; });
    sample.resize(study.design.itemsEach());
    return sample;
}

std::optional<Participant> findParticipant(Project& project, const Study& study, const QString& name) {
    std::vector<Participant> all = loadParticipants(project, study.id);
    const auto found = std::ranges::find(all, tidyName(name), &Participant::name);
    return found == all.end() ? std::nullopt : std::optional(std::move(*found));
}

} // namespace

bool isFull(Project& project, const Study& study) {
    return std::ranges::count_if(expectedPeople(project, study), [&](const auto& item) {
               return item.second >= study.design.peoplePerItem;
           }) >= study.design.items;
}

std::vector<Trial> trialsForNewcomer(Project& project, const Study& study) {
    const StudyDesign& design = study.design;
    if (!design.importedFrom.isEmpty()) {
        throw Error(Tr::tr("The answers of “%1” were collected elsewhere, so it takes no new participants.")
                        .arg(study.name));
    }
    Random random(QRandomGenerator::system()->generate64());
    const std::vector<int> positions = leastGivenOut(project, study);
    const bool withPlot = design.condition == Condition::WholeStory;

    std::vector<Trial> shuffled;
    for (const std::vector<int>& order :
         balancedOrders(loadItems(project, design.dataset, positions), random)) {
        shuffled.push_back({.position = positions[shuffled.size()], .withPlot = withPlot, .order = order});
    }
    for (const std::vector<int>& order :
         balancedOrders(std::vector(design.checks, Item{.endings = {{}, {}}, .answer = 0}), random)) {
        shuffled.push_back({.withPlot = withPlot, .order = order});
    }
    random.shuffle(shuffled);
    for (int place = 0; const std::vector<int>& order :
                        balancedOrders(loadItems(project, design.dataset, design.practiceItems), random)) {
        shuffled.insert(shuffled.begin() + place, {.position = design.practiceItems[place],
                                                   .withPlot = withPlot,
                                                   .order = order,
                                                   .practice = true});
        ++place;
    }

    std::vector<Trial> trials;
    for (const Trial& trial : shuffled) {
        trials.push_back(trial);
        if (design.condition == Condition::Reveal && trial.position) {
            trials.push_back({.position = trial.position,
                              .withPlot = true,
                              .order = trial.order,
                              .practice = trial.practice});
        }
    }
    return trials;
}

QStringList standardTags() {
    return ParticipantWords().standardTags();
}

Study createStudy(Project& project, const QString& name, StudyDesign design,
                  std::optional<StudyId> replaced) {
    if (design.items < 1 || design.peoplePerItem < 1 || design.checks > design.itemsEach()) {
        throw Error(Tr::tr(
            "A study needs at least one item and one person for each, and no more checks than items."));
    }
    std::vector<int> sample = findItems(
        project, {.dataset = design.dataset, .slice = sliceOf(project, design), .answer = anyAnswer});
    if (std::ssize(sample) < design.items) {
        throw Error(Tr::tr("The study asks for %1 items, but only %2 have an answer.")
                        .arg(design.items)
                        .arg(sample.size()));
    }
    Random(design.seed).shuffle(sample);
    sample.resize(design.items);
    std::ranges::sort(sample);
    design.practiceItems = practiceItemsFor(project, design, sample);

    if (design.instructions.trimmed().isEmpty()) {
        design.instructions =
            ParticipantWords(design.language)
                .instructions(design.condition, datasetWithId(project, design.dataset).questions);
    }
    if (design.tags == standardTags()) {
        design.tags = ParticipantWords(design.language).standardTags();
    }
    // Sheets separate tags by semicolons or commas.
    design.tags = design.tags.join(u';').replace(u',', u';').split(u';');
    std::ranges::for_each(design.tags, [](QString& tag) { tag = tag.simplified(); });
    design.tags.removeAll(QString());
    design.tags.removeDuplicates();
    return saveStudy(project, name, design, sample, replaced);
}

int participantsNeeded(const StudyDesign& design) {
    return static_cast<int>(
        std::ceil(fractionOf(qint64{design.items} * design.peoplePerItem, design.itemsEach())));
}

QString describePlan(const StudyDesign& design) {
    constexpr double likelyAccuracy = 0.75;
    const auto [low, high] =
        Accuracy{.credit = likelyAccuracy * design.items, .items = design.items}.interval();
    return Tr::tr("An accuracy of %1 would have a 95% interval of %2 to %3.")
               .arg(percentText(likelyAccuracy), percentText(low), percentText(high)) +
           u' ' +
           Tr::tr("The study needs %Ln participant(s), with %L1 items each.", nullptr,
                  participantsNeeded(design))
               .arg(design.itemsEach());
}

Participant enrol(Project& project, const Study& study, const QString& name) {
    Participant participant;
    project.atomically([&] {
        participant = addParticipant(project, study.id, name,
                                     trialsForNewcomer(project, studyWithId(project, study.id)));
    });
    return participant;
}

void enrolMany(Project& project, const Study& study, int count) {
    project.atomically([&] {
        for (int added = 0; added < count; ++added) {
            enrol(project, study);
        }
    });
}

Participant participantNamed(Project& project, const Study& study, const QString& name) {
    if (auto found = findParticipant(project, study, name)) {
        return *found;
    }
    throw Error(Tr::tr("The study “%1” has no participant “%2”.").arg(study.name, name), ErrorKind::NotFound);
}

Participant findOrEnrol(Project& project, const Study& study, const QString& name) {
    auto found = findParticipant(project, study, name);
    return found ? std::move(*found) : enrol(project, study, name);
}

} // namespace epilogue
