// The report's figures of single items: examples with their cues marked, and a run's heatmap.
#include "core/bias/giveaways.h"
#include "core/explanations/explanation.h"
#include "core/explanations/faithfulness.h"
#include "core/report/report_writer.h"
#include "core/runs/catalogue.h"
#include "core/runs/run_summary.h"
#include "core/runs/scoring.h"
#include "core/stats/calibration.h"
#include "core/stats/wording.h"
#include "core/systems/cue_marks.h"

namespace epilogue {
namespace {

HighlightedText highlighted(const QString& text, std::span<const Highlight> highlights) {
    HighlightedText line{.text = text};
    std::ranges::copy_if(highlights, std::back_inserter(line.highlights), &Highlight::length);
    std::ranges::sort(line.highlights, {}, &Highlight::start);
    return line;
}

/// Opens with the ending's number, and whether it is right.
HighlightedText endingLine(const Item& item, int ending, std::span<const Highlight> highlights) {
    HighlightedText line = highlighted(item.endings[ending], highlights);
    const QString prefix =
        (ending == item.answer ? Tr::tr("%1 (right):") : Tr::tr("%1 (wrong):")).arg(ending + 1) + u' ';
    line.text.prepend(prefix);
    for (Highlight& highlight : line.highlights) {
        highlight.start += prefix.size();
    }
    return line;
}

/// The significant words that tell the item's endings apart, and the words that its reasons' rules rest on.
std::vector<Highlight> cuesInEnding(const SystemSet& set, const Giveaway& giveaway, int ending) {
    const Item& item = set.labelled.items[giveaway.index];
    std::vector<Mark> marks = CueMarker(set.cues).marksIn(item, ending);
    for (const System& rule : set.systems) {
        if (rule.measure && giveaway.reasons.contains(rule.name)) {
            std::ranges::for_each(rule.measure(item.endings[ending], ending).marks,
                                  std::bind_front(addUnlessCovered, std::ref(marks)));
        }
    }
    std::vector<Highlight> highlights(marks.size());
    std::ranges::transform(marks, highlights.begin(), [](const Mark& mark) {
        constexpr double strength = 0.6;
        return Highlight{
            .start = mark.start, .length = mark.length, .strength = mark.favours ? strength : -strength};
    });
    return highlights;
}

void appendExample(Document::Figure& figure, const SystemSet& set, const Giveaway& giveaway) {
    constexpr qsizetype longestPlot = 600;
    const Item& item = set.labelled.items[giveaway.index];
    const QString title = Tr::tr("Item %1").arg(item.id);
    figure.lines.push_back({.text = giveaway.reasons.isEmpty()
                                        ? title
                                        : Tr::tr("%1. Cues: %2").arg(title, giveaway.reasons.join("; "_L1)),
                            .isLabel = true});
    if (!item.plot.isEmpty()) {
        figure.lines.push_back({.text = shortenedTo(longestPlot, item.plot.join(u' '))});
    }
    for (int ending = 0; ending < item.endings.size(); ++ending) {
        figure.lines.push_back(endingLine(item, ending,
                                          giveaway.reasons.isEmpty() ? std::vector<Highlight>()
                                                                     : cuesInEnding(set, giveaway, ending)));
    }
}

struct HeatmapSubject {
    const Run* run = nullptr;
    const AuditedDataset* audited = nullptr;
    int index = 0; ///< Among the labelled items.
};

/// The first item that the system was tested on, and that is short enough to score once for each word.
std::optional<int> itemForHeatmap(const System& system, const LabelledItems& labelled) {
    constexpr std::size_t mostWords = 200;
    for (int index = 0; index < std::ssize(labelled.items); ++index) {
        const Item& item = labelled.items[index];
        if (system.choices.contains(labelled.positions[index]) && item.endings.size() > 1 &&
            wordsOf(item.plot + item.endings).size() <= mostWords) {
            return index;
        }
    }
    return std::nullopt;
}

/// Runs that are shown to use the plot come first, then others that read it, each by dataset and accuracy.
std::vector<HeatmapSubject> heatmapSubjects(const ReportWriter& writer) {
    std::vector<HeatmapSubject> subjects;
    for (const AuditedDataset& audited : writer.audited) {
        for (const Standing& row : audited.standings.rows) {
            const Run* run = writer.overview.run(row.system.run);
            if (run == nullptr || run->kind == RunKind::Clustering || run->status != RunStatus::Finished ||
                !run->canScore() || sendsItemsAway(run->spec) || !row.system.caution.isEmpty()) {
                continue;
            }
            if (const std::optional<int> index = itemForHeatmap(row.system, audited.audit.set.labelled)) {
                subjects.push_back({.run = run, .audited = &audited, .index = *index});
            }
        }
    }
    std::ranges::stable_sort(subjects, std::greater(), [](const HeatmapSubject& subject) {
        return std::pair(subject.run->plotSwap.value_or(PlotSwap()).usesPlot,
                         traitsOf(subject.run->spec).readsPlot);
    });
    return subjects;
}

std::vector<Highlight> heatIn(const WordMap& map, int sentence, double calibration) {
    std::vector<Highlight> highlights;
    for (const auto& [word, value] : map) {
        const double logOdds = calibration * value;
        if (word.sentence == sentence && std::isfinite(logOdds) &&
            std::abs(logOdds) >= leastNoticeableLogOdds) {
            highlights.push_back({.start = word.token.start,
                                  .length = word.token.length,
                                  .strength = std::clamp(logOdds / strongestLogOdds, -1.0, 1.0)});
        }
    }
    return highlights;
}

HighlightedText heatKey() {
    HighlightedText key;
    for (const double strength : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
        const QString factor = oddsFactorText(strength * strongestLogOdds);
        key.highlights.push_back({.start = key.text.size(), .length = factor.size(), .strength = strength});
        key.text += factor + "  "_L1;
    }
    return key;
}

/// What the Attention page says beside the same map.
QString heatmapCaveats(const ReportWriter& writer, const HeatmapSubject& subject, bool trainedOn) {
    const Dataset& dataset = subject.audited->dataset;
    QStringList caveats{plotUseText(*subject.run, writer.overview)};
    if (traitsOf(subject.run->spec).readsPlot) {
        const std::optional<Faithfulness> tested =
            storedFaithfulness(*writer.project, {.run = subject.run->id, .dataset = dataset.id});
        caveats += tested ? tested->textFor(MapKind::Removal, dataset.name)
                          : Tr::tr("How faithful this run’s maps are has not been tested.");
    }
    if (trainedOn) {
        caveats += Tr::tr("No fold held this item out, so the model has trained on it.");
    }
    return caveats.join(u' ').trimmed();
}

/// Nothing from a run that only guesses, whose map is blank.
std::optional<Document::Figure> heatmapOf(const ReportWriter& writer, const HeatmapSubject& subject,
                                          const Monitor& monitor) {
    const LabelledItems& labelled = subject.audited->audit.set.labelled;
    const Item& item = labelled.items[subject.index];
    TrainedRun run(*writer.project, subject.run->id);
    const double calibration = run.calibration();
    if (calibration == 0) {
        return std::nullopt;
    }
    const Explanation explanation = explain(
        run, item, ItemRef{.dataset = labelled.scope.dataset, .position = labelled.positions[subject.index]},
        {}, monitor);
    const Scores scores = scoresOf(explanation.reading);
    const Contest contest = contestFor(scores, answerOf(item));
    const Scorer& scorer = scorerForExplaining(run, explanation.fold);
    const WordMap plot = traitsOf(subject.run->spec).readsPlot
                             ? plotMap(scorer, contest.narrowed(item), MapKind::Removal, {}, monitor)
                             : WordMap();
    const WordMap endings = endingsMap(scorer, contest.narrowed(item), monitor);

    Document::Figure figure{.lines = {{.text = Tr::tr("Item %1").arg(item.id), .isLabel = true}}};
    for (int sentence = 0; sentence < item.plot.size(); ++sentence) {
        figure.lines.push_back(highlighted(item.plot[sentence], heatIn(plot, sentence, calibration)));
    }
    figure.lines.push_back(endingLine(item, contest.first, heatIn(endings, 0, calibration)));
    figure.lines.push_back(endingLine(item, contest.second, heatIn(endings, 1, calibration)));
    figure.lines.push_back(
        {.text = Tr::tr("What a word does to the odds of the right ending"), .isLabel = true});
    figure.lines.push_back(heatKey());
    figure.caption = Tr::tr("Word removal in %1, on the first short item of “%2” that it was tested on. It "
                            "gives the right ending %3. A blue word favours the right ending, also by "
                            "counting against the wrong one that it stands in, and an orange word does the "
                            "opposite. The scale is fixed, so a pale map means that little matters.")
                         .arg(titleOf(*subject.run), subject.audited->dataset.name,
                              percentText(probabilitiesOf(scores, calibration).at(contest.first))) +
                     u' ' + heatmapCaveats(writer, subject, explanation.trainedOn);
    return figure;
}

} // namespace

void writeExamples(ReportWriter& writer, const AuditedDataset& audited) {
    constexpr int shown = 3;
    const SystemSet& set = audited.audit.set;
    std::vector<Giveaway> examples;
    QString caption;
    if (set.finding.biased() == true) {
        examples = giveawaysOf(set);
        // An item can score high by luck, so those with a significant word go first.
        std::ranges::stable_partition(examples, &Giveaway::byWords);
        caption = Tr::tr("Items of “%1” whose endings give much away to a probe that never saw them, so they "
                         "are not typical. "
                         "Blue words with a solid line speak for an ending, and orange ones with a dotted "
                         "line against it. A cue such as length marks no word.");
    } else if (set.finding.biased() == false) {
        for (int index = 0; index < std::min<qsizetype>(shown, std::ssize(set.labelled.items)); ++index) {
            examples.push_back({.index = index});
        }
        caption = Tr::tr("The first items of “%1”. The audit found no bias, so no cue is marked.");
    }
    if (examples.empty()) {
        return;
    }
    examples.resize(std::min<std::size_t>(examples.size(), shown));
    Document::Figure figure{.caption = caption.arg(audited.dataset.name)};
    QStringList reasons;
    for (const Giveaway& example : examples) {
        appendExample(figure, set, example);
        reasons += example.reasons;
    }
    writer.document.addHeading(3, Tr::tr("Example items"));
    writer.document.addFigure(figure);
    for (const System& system : set.systems) {
        if (reasons.contains(system.name)) {
            writer.explain(system);
        }
    }
}

void writeHeatmap(ReportWriter& writer, const Monitor& monitor) {
    writer.document.addHeading(2, Tr::tr("What a model looks at"));
    for (const HeatmapSubject& subject : heatmapSubjects(writer)) {
        try {
            if (const std::optional<Document::Figure> figure = heatmapOf(writer, subject, monitor)) {
                writer.document.addFigure(*figure);
                writer.explain({.name = titleOf(*subject.run), .run = subject.run->id});
                writer.hasHeatmap = true;
                return;
            }
        } catch (const Error& error) {
            // The model's files may be on another machine, which must not cost the rest of the report.
            writer.document.addNote(
                Tr::tr("%1 is left out. %2").arg(titleOf(*subject.run), messageOf(error)));
            return;
        }
    }
}

} // namespace epilogue
