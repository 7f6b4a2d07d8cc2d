#include "core/repair/proof_wording.h"

#include "core/stats/wording.h"

namespace epilogue {
namespace {

QString figureOrDash(const Accuracy& accuracy) {
    return accuracy.items > 0 ? accuracyWithCount(accuracy) : u"–"_s;
}

QString findingSentence(const Proof& proof) {
    const std::optional<bool> was = proof.findingBefore.biased();
    const std::optional<bool> is = proof.findingAfter.biased();
    if (!is || !was) {
        return Tr::tr("There are too few items with answers to compare the versions.");
    }
    const QString now = percentText(proof.findingAfter.accuracy.value());
    const QString then = percentText(proof.findingBefore.accuracy.value());
    if (const Interval noise = proof.findingBefore.accuracy.interval();
        *is && *was && noise.low < proof.findingAfter.accuracy.value() &&
        proof.findingAfter.accuracy.value() < noise.high) {
        return Tr::tr("Still biased: endings alone give %1, and gave %2. So small a change may be noise.")
            .arg(now, then);
    }
    if (*is) {
        return (*was ? Tr::tr("Still biased: endings alone give %1, and gave %2.")
                     : Tr::tr("Now biased: endings alone give %1, and gave %2."))
            .arg(now, then);
    }
    const auto dissenter = std::ranges::find_if(proof.rows, &ProofRow::findsBias);
    if (dissenter != proof.rows.end()) {
        return Tr::tr("Not repaired: the audit finds no bias, but %1 gets %2 from the endings alone.")
            .arg(labelOf(*dissenter), percentText(dissenter->after.value()));
    }
    return (*was ? Tr::tr("No bias found: endings alone give %1, and gave %2.")
                 : Tr::tr("No bias found in either version: endings alone give %1, and gave %2."))
        .arg(now, then);
}

} // namespace

QString labelOf(const ProofRow& row) {
    return row.heldBack ? Tr::tr("%1 (held back)").arg(row.name) : row.name;
}

QString proofHeadline(const Proof& proof) {
    QStringList sentences{findingSentence(proof)};
    const auto nameCues = [&](CueChange::Fate fate, const auto& sentenceFor) {
        constexpr qsizetype mostNamed = 3;
        QStringList names;
        for (const CueChange& cue : proof.cues) {
            if (cue.fate == fate) {
                names += cue.name;
            }
        }
        if (!names.isEmpty()) {
            sentences += sentenceFor(static_cast<int>(names.size()))
                             .arg(names.mid(0, mostNamed).join("; "_L1) +
                                  (names.size() > mostNamed ? u"; …"_s : QString()));
        }
    };
    nameCues(CueChange::Fate::Came, [](int count) { return Tr::tr("New cue(s): %1.", nullptr, count); });
    // A cue in a few items can be too weak for the audit, though it was known before.
    if (proof.findingAfter.biased() == false) {
        nameCues(CueChange::Fate::Stayed, [](int /*count*/) { return Tr::tr("Still there: %1."); });
    }
    return sentences.join(u' ');
}

QString proofDetail(const Proof& proof) {
    QStringList sentences;
    const Finding& finding = proof.findingAfter;
    if (finding.biased() == false) {
        sentences += Tr::tr("The audit tried %1, and would have found a cue worth %2.")
                         .arg(whatIsTriedAt(proof.depth), percentText(finding.detectable.value_or(1)));
    }
    const auto isReversed = [](const ProofRow& row) {
        return row.key == "probe"_L1 && row.after.interval().high < row.after.chance();
    };
    if (std::ranges::any_of(proof.rows, isReversed)) {
        sentences += Tr::tr(
            "The style probe is below chance, which filtering against it can cause, so trust the others.");
    }
    // A run that has met the changed items in training says nothing of them.
    const bool anyChanged =
        std::ranges::any_of(proof.rows, [](const ProofRow& row) { return row.changedAfter.items > 0; });
    const auto reader = std::ranges::find_if(proof.rows, [&](const ProofRow& row) {
        return row.readsPlot && row.before.items > 0 && (anyChanged ? row.changedAfter : row.after).items > 0;
    });
    if (reader == proof.rows.end()) {
        sentences += Tr::tr("Nothing that reads the plot has scored both versions, so it is not shown that "
                            "the items can still be solved.");
    } else {
        sentences +=
            Tr::tr("With the story, accuracy goes from %3 to %2 (%1).")
                .arg(reader->name, percentText(reader->after.value()), percentText(reader->before.value()));
    }
    // Every probe is named, since one alone may flatter the repair.
    QStringList onChanged;
    for (const ProofRow& row : proof.rows) {
        if ((row.heldBack || row.key == "probe"_L1) && row.changedAfter.items > 0 &&
            row.changedAfter.items < row.after.items) {
            onChanged += Tr::tr("%1: %2").arg(labelOf(row), accuracyWithCount(row.changedAfter));
        }
    }
    if (!onChanged.isEmpty()) {
        sentences += Tr::tr("On the changed items alone – %1. Items that were picked by a probe’s score can "
                            "stay high by luck.")
                         .arg(onChanged.join("; "_L1));
    }
    return (sentences + proof.notes).join(u' ');
}

Table proofTable(const Proof& proof) {
    Table table{.header = {Tr::tr("System"), Tr::tr("Saw"), Tr::tr("Before"), Tr::tr("After"),
                           Tr::tr("Changed items, before"), Tr::tr("Changed items, after")}};
    for (const ProofRow& row : proof.rows) {
        table.rows.push_back({labelOf(row), row.readsPlot ? Tr::tr("plot") : Tr::tr("endings"),
                              figureOrDash(row.before), figureOrDash(row.after),
                              figureOrDash(row.changedBefore), figureOrDash(row.changedAfter)});
    }
    return table;
}

Table cueChangesTable(std::span<const CueChange> cues) {
    const auto figure = [](const Accuracy& accuracy) {
        return accuracy.items > 0
                   ? Tr::tr("%1 of %2").arg(percentText(accuracy.value()), countText(accuracy.items))
                   : u"–"_s;
    };
    Table table{.header = {Tr::tr("Cue"), Tr::tr("Now"), Tr::tr("Before"), Tr::tr("After")}};
    for (const CueChange& cue : cues) {
        table.rows.push_back({cue.name, fateName(cue.fate), figure(cue.before), figure(cue.after)});
    }
    return table;
}

QString proofLegend() {
    return Tr::tr(
        "Each version gets fresh probes and fresh folds, so small differences are noise. Probes that are "
        "held back never show while editing. Items that were picked for being easy score high before.");
}

} // namespace epilogue
