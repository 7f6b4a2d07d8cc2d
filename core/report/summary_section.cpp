// The report's first page, and its methods.
#include "core/repair/proof_wording.h"
#include "core/report/interval_plot.h"
#include "core/report/report_writer.h"
#include "core/results/leaders.h"
#include "core/stats/wording.h"
#include "core/systems/probe_table.h"

#include <set>

namespace epilogue {
namespace {

/// The finding's system, the best run with the story, and the people with the most answers who saw the story.
std::vector<const System*> headlineSystems(const AuditedDataset& audited) {
    const SystemSet& set = audited.audit.set;
    std::vector<const System*> systems{
        set.best && set.finding.biased().has_value() ? &set.systems.at(*set.best) : nullptr,
        bestReaderIn(audited.standings), peopleIn(audited.standings)};
    std::erase(systems, nullptr);
    return systems;
}

using AuditedList = std::vector<std::reference_wrapper<const AuditedDataset>>;

const Proof* proofOf(const ReportWriter& writer, const AuditedDataset& audited) {
    const auto proof =
        std::ranges::find(writer.proofs, audited.dataset.id, [](const Proof& each) { return each.after.id; });
    return proof == writer.proofs.end() ? nullptr : &*proof;
}

/// The two flaws that a reader must know of before trusting a score.
QString leaksAndConflictsText(const Audit& audit) {
    std::set<int> leaked;
    for (const auto& overlap : audit.overlaps) {
        leaked.insert(overlap.positions.samePlot.begin(), overlap.positions.samePlot.end());
    }
    QStringList sentences;
    if (!leaked.empty()) {
        sentences +=
            Tr::tr("Items whose plot is in another dataset too: %1.").arg(countText(std::ssize(leaked)));
    }
    if (const std::vector<int>& conflicts = audit.survey->flaws.conflictingAnswers; !conflicts.empty()) {
        sentences +=
            Tr::tr("Items that occur with two different answers: %1.").arg(countText(std::ssize(conflicts)));
    }
    return sentences.join(u' ');
}

/// The page has room for few datasets, so repairs come first, and then the biased ones.
AuditedList byNewsValue(const ReportWriter& writer) {
    AuditedList list(writer.audited.begin(), writer.audited.end());
    std::ranges::stable_sort(list, std::greater(), [&](const AuditedDataset& audited) {
        return std::pair(proofOf(writer, audited) != nullptr, audited.audit.set.finding.biased() == true);
    });
    return list;
}

void writeFurtherFindings(Document& document, std::span<const AuditedList::value_type> further) {
    constexpr std::size_t mostRows = 8;
    constexpr qsizetype longest = 60;
    Table table{
        .header = {Tr::tr("Dataset"), Tr::tr("Items"), Tr::tr("Chance"), Tr::tr("Endings alone give")}};
    for (const AuditedDataset& audited : further.first(std::min(further.size(), mostRows))) {
        const Finding& finding = audited.audit.set.finding;
        table.rows.push_back({shortenedTo(longest, audited.dataset.name), countText(audited.dataset.labelled),
                              finding.judged() ? percentText(finding.accuracy.chance()) : QString(),
                              finding.figure()});
    }
    document.addTable(table, Tr::tr("Further datasets."),
                      further.size() > mostRows ? Tr::tr("Datasets that do not fit on this page: %1.")
                                                      .arg(countText(std::ssize(further.subspan(mostRows))))
                                                : QString());
}

} // namespace

void writeSummary(ReportWriter& writer) {
    constexpr std::size_t mostInFull = 3; // More would not fit on one page.
    if (writer.audited.empty()) {
        return;
    }
    Document& document = writer.document;
    const AuditedList ordered = byNewsValue(writer);
    const std::span all = ordered;
    const std::span inFull = all.first(std::min(all.size(), mostInFull));
    document.addHeading(2, Tr::tr("Summary"));
    std::vector<PlottedAccuracy> rows;
    std::vector<const System*> named;
    for (const AuditedDataset& audited : inFull) {
        const QString heading =
            Tr::tr("%1 (%2 items)").arg(audited.dataset.name, countText(audited.dataset.items));
        document.addHeading(4, heading);
        document.addParagraph(
            QString(audited.audit.verdict.text() + u' ' + leaksAndConflictsText(audited.audit)).trimmed());
        if (const Proof* proof = proofOf(writer, audited)) {
            document.addParagraph(
                Tr::tr("This is a version of “%1”. %2").arg(proof->before.name, proofHeadline(*proof)));
        }
        for (const System* system : headlineSystems(audited)) {
            rows.push_back({.heading = heading,
                            .name = system->markedName(),
                            .group = PlottedAccuracy::groupOf(*system),
                            .accuracy = system->accuracy()});
            named.push_back(system);
        }
        if (const System* rule = audited.audit.set.strongestRule()) {
            named.push_back(rule);
        }
    }
    QString caption = Tr::tr("What the endings alone give, beside the best run with the story and people, "
                             "where the project has them.");
    if (std::ranges::any_of(named, &System::optimistic)) {
        caption +=
            u' ' + Tr::tr("A held-out figure is optimistic, since the same items chose the run’s epochs.");
    }
    addIntervalPlot(document, rows, caption);
    for (const System* system : named) {
        writer.explain(*system);
    }
    writeFurtherFindings(document, all.subspan(inFull.size()));
    document.addPageBreak();
}

void writeMethods(ReportWriter& writer) {
    Document& document = writer.document;
    if (std::ranges::all_of(writer.audited, [](const AuditedDataset& audited) {
            return audited.audit.set.systems.empty();
        })) {
        return;
    }
    document.addHeading(2, Tr::tr("Methods"));
    document.addParagraph(Tr::tr("An item is a plot or a question with several endings, of which one is "
                                 "right. If a system that never sees the plot "
                                 "beats guessing, the endings give the answer away, and a high score need "
                                 "not show understanding (Cai, Tu and Gimpel 2017)."));
    document.addParagraph(
        Tr::tr("The audit tries three kinds of ending-only system. A rule prefers an ending for one "
               "property, such as its length. "
               "The word scan tests each word and bigram that tells the endings of at least %1 items apart. "
               "A probe is a model of the endings, "
               "cross-validated on the audited items, with all items of one story in the same fold.")
            .arg(leastCueItems));
    document.addParagraph(
        Tr::tr("A dataset is called biased if one of them beats guessing in a one-sided test. The 5% risk of "
               "a false alarm is shared "
               "among the rules (%1), the words (%2) and the models (%3), and corrected for the number "
               "tried. The figure for “endings alone” is that "
               "of the significant system whose interval begins highest or, if there is none, of the deepest "
               "probe. Finding no bias does not prove that there is none.")
            .arg(percentText(significanceLevel * rulesShareOfError),
                 percentText(significanceLevel * wordsShareOfError),
                 percentText(significanceLevel * modelsShareOfError)));
    document.addParagraph(Tr::tr("Intervals are Wilson’s, at 95%, and are widened where items share a story. "
                                 "A tie among k endings that include the right "
                                 "one earns 1/k. Systems are compared with the best ending-only system on "
                                 "the same items, by McNemar’s test with Holm’s correction."));
    Table table{.header = {Tr::tr("Dataset"), Tr::tr("Items"), Tr::tr("With an answer"),
                           Tr::tr("The audit tried"), Tr::tr("Source")}};
    for (const AuditedDataset& audited : writer.audited) {
        const Finding& finding = audited.audit.set.finding;
        table.rows.push_back(
            {audited.dataset.name, countText(audited.dataset.items), countText(audited.dataset.labelled),
             finding.judged() ? whatIsTriedAt(finding.depth) : QString(), audited.dataset.source});
    }
    document.addTable(table, Tr::tr("The audited datasets."));
}

} // namespace epilogue
