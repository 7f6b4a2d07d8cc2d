#include "ui/project/scorecard.h"

#include "core/bias/auditor.h"
#include "core/results/leaders.h"
#include "core/results/standings.h"
#include "core/stats/wording.h"

namespace epilogue {
namespace {

QStringList strongestCues(const SystemSet& set) {
    constexpr std::size_t mostCues = 3;
    std::vector<const System*> rules;
    for (const System& system : set.systems) {
        if (system.kind == System::Kind::Rule && system.significant() && !system.readsPlot) {
            rules.push_back(&system);
        }
    }
    std::ranges::stable_sort(rules, std::greater(),
                             [](const System* rule) { return rule->accuracy().credit; });
    rules.resize(std::min(rules.size(), mostCues));
    QStringList cues;
    for (const System* rule : rules) {
        cues += u"%1 (%2)"_s.arg(rule->markedName(), percentText(rule->accuracy().value()));
    }
    return cues;
}

std::optional<Scorecard::Entry> entryOf(const System* system) {
    return system != nullptr
               ? std::optional(Scorecard::Entry{
                     .name = system->name, .accuracy = system->accuracy(), .optimistic = system->optimistic})
               : std::nullopt;
}

void pickEntries(Scorecard& card, const Standings& standings) {
    card.model = entryOf(bestReaderIn(standings));
    card.people = entryOf(peopleIn(standings));
}

QString entryFigure(const std::optional<Scorecard::Entry>& entry, const Dataset& dataset) {
    if (!entry) {
        return u"–"_s;
    }
    const QString figure = entry->accuracy.items == dataset.labelled ? accuracyWithInterval(entry->accuracy)
                                                                     : accuracyWithCount(entry->accuracy);
    return entry->optimistic ? Tr::tr("%1, optimistic").arg(figure) : figure;
}

QString cuesLine(const Scorecard& card) {
    const std::optional<bool> biased = card.finding.biased();
    if (!biased) {
        return Tr::tr("The audit has no verdict on these items. The Bias page says why.");
    }
    if (!*biased) {
        return card.finding.depth == Depth::Quick
                   ? Tr::tr("The quick audit found no bias. A deeper one may find subtler cues.")
                   : Tr::tr("The audit found no bias.");
    }
    return card.cues.isEmpty()
               ? Tr::tr("The endings give answers away, but no single rule or word stands out.")
               : Tr::tr("Top cues: %1.").arg(card.cues.join(u" · "_s));
}

void addMarks(IntervalRow& line, const Scorecard& card) {
    using Look = IntervalMark::Look;
    if (card.finding.biased().has_value()) {
        line.chance = card.finding.accuracy.chance();
        line.marks.push_back(IntervalMark::of(card.finding.accuracy, SystemGroup::EndingsOnly,
                                              card.finding.biased() == true ? Look::Solid : Look::Grey));
    }
    const auto add = [&](const std::optional<Scorecard::Entry>& entry, SystemGroup group) {
        if (entry) {
            line.chance = line.chance.value_or(entry->accuracy.chance());
            line.marks.push_back(
                IntervalMark::of(entry->accuracy, group, entry->optimistic ? Look::Hollow : Look::Solid));
        }
    };
    add(card.model, SystemGroup::ReadsStory);
    add(card.people, SystemGroup::People);
}

QStringList notesOnCard(const Scorecard& card) {
    if (!card.problem.isEmpty()) {
        return {card.problem};
    }
    QStringList notes{cuesLine(card), card.flaws.isEmpty()
                                          ? Tr::tr("No flaws were found within it.")
                                          : Tr::tr("Flaws: %1.").arg(card.flaws.join(u" · "_s))};
    QStringList systems;
    if (card.finding.biased() == true) {
        systems += Tr::tr("Best on the endings alone: %1.").arg(card.finding.system);
    }
    if (card.model) {
        systems += Tr::tr("Best model: %1.").arg(card.model->name);
    }
    if (card.people) {
        systems += card.people->name + u'.';
    }
    if (!systems.isEmpty()) {
        notes += systems.join(u' ');
    }
    return notes;
}

} // namespace

Scorecard scorecardOf(Project& project, DatasetId dataset, const Monitor& monitor) {
    Auditor auditor;
    const Audit audit =
        auditor.audit(project, {.scope = {.dataset = dataset}, .checksLeaks = false}, monitor);
    Scorecard card{.finding = audit.set.finding, .cues = strongestCues(audit.set)};
    for (const FlawKind& kind : flawKinds()) {
        if (const std::vector<int>& items = audit.survey->flaws.*kind.items; !items.empty()) {
            card.flaws +=
                Tr::tr("%1 (%Ln item(s))", nullptr, static_cast<int>(items.size())).arg(kind.description);
        }
    }
    throwIfStopped(monitor.stop);
    pickEntries(card, standingsOf(project, audit.set));
    return card;
}

std::vector<IntervalColumn> scorecardColumns() {
    return {{.title = Tr::tr("Name")},
            {.title = Tr::tr("Items"), .help = Tr::tr("Click a number to list the items.")},
            {.title = Tr::tr("With answers")},
            {.title = Tr::tr("Endings")},
            {.title = Tr::tr("Endings alone give"),
             .help = Tr::tr("The best rule, probe or run that never reads the plot, with its 95% "
                            "interval. A large dataset has it once the Bias page has audited it."),
             .mark = SystemGroup::EndingsOnly},
            {.title = Tr::tr("Times tested on"),
             .help = Tr::tr("Counts deleted runs too. The more often a test set is looked at, the less "
                            "its best figure means.")},
            {.title = Tr::tr("Source")},
            {.title = Tr::tr("Best model"),
             .help = Tr::tr("The most accurate run that reads the story and has no warning. A figure is "
                            "optimistic if the same items chose the run’s epochs."),
             .mark = SystemGroup::ReadsStory},
            {.title = Tr::tr("People"),
             .help = Tr::tr("The majority vote in the study with the most items."),
             .mark = SystemGroup::People}};
}

std::vector<int> shownScorecardColumns() {
    return {4, 7, 8, scorecardItemsColumn, 5};
}

IntervalRow scorecardRow(const Overview& overview, const Dataset& dataset, const Scorecard* card) {
    const QString source =
        dataset.parent
            ? Tr::tr("Version of %1 · %2").arg(overview.datasetName(dataset.parent), dataset.source)
            : dataset.source;
    const bool judged = card != nullptr;
    IntervalRow line{.key = dataset.uuid,
                     .cells = {dataset.name, countText(dataset.items), countText(dataset.labelled),
                               dataset.isCorpus() ? Tr::tr("1 (corpus)") : countText(dataset.endings),
                               judged ? card->finding.figure() : QString(),
                               dataset.isCorpus() ? QString() : countText(dataset.scorings), source,
                               judged ? entryFigure(card->model, dataset) : QString(),
                               judged ? entryFigure(card->people, dataset) : QString()}};
    QStringList facts{source};
    if (dataset.isCorpus()) {
        facts.prepend(Tr::tr("A corpus of whole stories"));
    } else {
        facts.prepend(Tr::tr("%Ln with answers", nullptr, dataset.labelled));
        facts.prepend(Tr::tr("%Ln ending(s)", nullptr, dataset.endings));
    }
    facts.removeAll(QString());
    line.aside = facts.join(u" · "_s);
    if (judged) {
        addMarks(line, *card);
        line.notes = notesOnCard(*card);
    } else if (!dataset.isCorpus() && dataset.labelled > 0) {
        line.notes = {Tr::tr("No audit yet. Up to 12,000 items usually get one in the background, and the "
                             "Bias page starts one at once.")};
    }
    return line;
}

} // namespace epilogue
