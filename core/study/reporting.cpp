#include "core/study/reporting.h"

#include "core/stats/significance.h"
#include "core/stats/wording.h"

namespace epilogue {
namespace {

QString checksText(const StudyResults& results) {
    QStringList counted;
    QStringList excluded;
    for (const ParticipantResult& person : results.participants) {
        if (person.checksFailed > 0) {
            (person.exclusion ? excluded : counted) += person.name;
        }
    }
    QStringList sentences;
    if (!counted.isEmpty()) {
        sentences += Tr::tr("We still count the answers of %Ln participant(s) who failed a check (%1).",
                            nullptr, static_cast<int>(counted.size()))
                         .arg(counted.join(", "_L1));
    }
    if (!excluded.isEmpty()) {
        sentences += Tr::tr("Among those excluded, %Ln participant(s) had failed a check (%1).", nullptr,
                            static_cast<int>(excluded.size()))
                         .arg(excluded.join(", "_L1));
    }
    return sentences.isEmpty() ? Tr::tr("Nobody failed a check.") : sentences.join(u' ');
}

QString exclusionsText(const QStringList& reasons) {
    QStringList counted;
    for (const QString& reason : reasons) {
        counted += Tr::tr("%1: %2").arg(reason, countText(reasons.count(reason)));
    }
    counted.removeDuplicates();
    const QString text = Tr::tr("We excluded %Ln more (%1).", nullptr, static_cast<int>(reasons.size()))
                             .arg(counted.join("; "_L1));
    return reasons.join(u' ').contains(Tr::tr("too fast"))
               ? text + u' ' +
                     Tr::tr(
                         "Answers are flagged as too fast if over a fifth of a person’s took under a second.")
               : text;
}

QString peopleText(const StudyData& data, const StudyResults& results) {
    int included = 0;
    int consented = 0;
    QStringList reasons;
    for (std::size_t index = 0; index < data.participants.size(); ++index) {
        const Participant& participant = data.participants[index];
        if (participant.exclusion) {
            reasons.append(*participant.exclusion);
        } else if (results.participants[index].accuracy.items > 0) {
            ++included;
            consented += participant.consented ? 1 : 0;
        }
    }
    QStringList sentences{Tr::tr("We report on %Ln participant(s).", nullptr, included)};
    if (!data.study.design.consent.isEmpty()) {
        sentences += Tr::tr("Consent was recorded for %L1 of them.").arg(consented);
    }
    if (!reasons.isEmpty()) {
        sentences += exclusionsText(reasons);
    }
    if (const auto unfinished =
            std::ranges::count_if(results.participants, [](const ParticipantResult& person) {
                return !person.exclusion && !person.finished && person.accuracy.items > 0;
            })) {
        sentences += Tr::tr("The answers of %Ln who did not finish are counted.", nullptr,
                            static_cast<int>(unfinished));
    }
    if (data.study.design.checks > 0) {
        sentences += checksText(results);
    }
    if (!data.study.design.importedFrom.isEmpty()) {
        return sentences.join(u' ');
    }
    sentences += Tr::tr("We planned %Ln answer(s) per item, and reached that for %L1 of the items.", nullptr,
                        data.study.design.peoplePerItem)
                     .arg(results.completeItems);
    return sentences.join(u' ');
}

QString findingsText(const StudyResults& results) {
    // Where all items fared alike the bootstrap has no spread, and bootstrapInterval() gives Wilson's.
    const int items = results.majority.items;
    const bool alike =
        std::abs(results.pooledInterval.low -
                 Accuracy{.credit = results.pooled.value() * items, .items = items}.interval().low) < 1e-12;
    const QString pooled = alike ? Tr::tr("Pooled accuracy was %1, with Wilson’s interval over items, since "
                                          "all fared alike. By majority vote it was %2.")
                                 : Tr::tr("Pooled accuracy was %1, with the interval by bootstrap over "
                                          "items. By majority vote it was %2.");
    const QString form = results.pooled.items == results.majority.items
                             ? Tr::tr("Accuracy was %1, with Wilson’s interval.").arg(pooledText(results))
                             : pooled.arg(pooledText(results), accuracyInFull(results.majority));
    const QString rule = results.majority.credit == results.plurality.credit
                             ? QString()
                             : Tr::tr("A majority is more than half of an item’s answers. Comparisons with "
                                      "systems take the ending with the most votes, which gives %1.")
                                       .arg(percentText(results.plurality.value())) +
                                   u' ';
    return form + u' ' + rule + agreementText(results);
}

bool isSpeeding(const ParticipantResult& participant) {
    constexpr double mostTooFast = 0.2;
    return participant.tooFast > mostTooFast * participant.accuracy.items;
}

} // namespace

QString designText(const StudyDesign& design, const QString& dataset) {
    const QString shown =
        QStringList{Tr::tr("Participants saw only the endings, and chose the one that they took to be real."),
                    Tr::tr("Participants saw the plot and the endings, and chose the one that fitted."),
                    Tr::tr("Participants chose from the endings alone, then saw the plot and chose again.")}
            .at(static_cast<int>(design.condition));
    if (!design.importedFrom.isEmpty()) {
        return Tr::tr("The answers to %Ln item(s) of %1 were collected elsewhere (%2).", nullptr,
                      design.items)
                   .arg(dataset, design.importedFrom) +
               u' ' + shown;
    }
    const QString source =
        design.slice.isEmpty() ? dataset : Tr::tr("the slice “%1” of %2").arg(design.slice, dataset);
    QStringList sentences{Tr::tr("We drew %Ln item(s) at random (seed %1) from %2.", nullptr, design.items)
                              .arg(QString::number(design.seed), source),
                          shown,
                          Tr::tr("Each was given %Ln item(s) in an order of their own, with the side of the "
                                 "right ending balanced, and got no feedback.",
                                 nullptr, design.itemsEach())};
    if (!design.language.isEmpty() && design.language != "en"_L1) {
        sentences += Tr::tr("The language of the screens was %1.")
                         .arg(QLocale::languageToString(QLocale(design.language).language()));
    }
    if (design.checks > 0) {
        sentences += Tr::tr("Among them we placed %n attention check(s).", nullptr, design.checks);
    }
    if (design.practice > 0) {
        sentences +=
            Tr::tr("They began with %n practice item(s), which we do not count.", nullptr, design.practice);
    }
    if (!design.tags.isEmpty()) {
        sentences += (design.tagsPerTrial ? Tr::tr("Each trial offered these cues to tick: %1.")
                                          : Tr::tr("No cue was mentioned before the last trial.") + u' ' +
                                                Tr::tr("The closing question offered: %1."))
                         .arg(design.tags.join(", "_L1));
    }
    return sentences.join(u' ');
}

std::map<ParticipantId, QString> flaggedAmong(std::span<const ParticipantResult> participants) {
    std::map<ParticipantId, QString> flagged;
    for (const ParticipantResult& person : participants) {
        QStringList reasons{person.checksFailed > 0 ? Tr::tr("failed a check") : QString(),
                            isSpeeding(person) ? Tr::tr("too fast") : QString(),
                            person.sideBiasP < significanceLevel ? Tr::tr("side bias") : QString()};
        if (reasons.removeAll(QString()); !reasons.isEmpty() && !person.exclusion) {
            flagged.emplace(person.id, reasons.join(", "_L1));
        }
    }
    return flagged;
}

QString conditionName(Condition condition) {
    return QStringList{Tr::tr("Endings only"), Tr::tr("Whole story"), Tr::tr("Endings first, then the plot")}
        .at(static_cast<int>(condition));
}

QString pooledText(const StudyResults& results) {
    return Tr::tr("%1 of %Ln answer(s) (95% interval %2 to %3; chance %4)", nullptr, results.pooled.items)
        .arg(percentText(results.pooled.value()), percentText(results.pooledInterval.low),
             percentText(results.pooledInterval.high), percentText(results.pooled.chance()));
}

QString agreementText(const StudyResults& results) {
    const Agreement& agreement = results.agreement;
    if (!agreement.raw) {
        return Tr::tr("No item was answered by two people, so agreement is unknown.");
    }
    const QString raw = Tr::tr("Raw agreement was %1 over %Ln item(s)", nullptr, agreement.items)
                            .arg(percentText(*agreement.raw));
    if (!agreement.kappa || !agreement.alpha) {
        return Tr::tr("%1; kappa and alpha are undefined, since every answer has the same label.").arg(raw);
    }
    const QString caveat =
        results.lopsidedAnswers
            ? u' ' +
                  Tr::tr(
                      "Both understate agreement, since the dataset lists most right endings in one place.")
            : QString();
    return (agreement.cohen ? Tr::tr("%1, Cohen’s κ %2 and Krippendorff’s α %3.")
                            : Tr::tr("%1, Fleiss’ κ %2 and Krippendorff’s α %3."))
               .arg(raw, numberLocale().toString(*agreement.kappa, 'f', 2),
                    numberLocale().toString(*agreement.alpha, 'f', 2)) +
           caveat;
}

QStringList concernsAbout(const ParticipantResult& participant) {
    QStringList concerns;
    if (participant.sideBiasP < significanceLevel) {
        concerns += Tr::tr("side bias (%1)").arg(pValueClause(participant.sideBiasP));
    }
    if (isSpeeding(participant)) {
        concerns += Tr::tr("%Ln answer(s) in under a second", nullptr, participant.tooFast);
    }
    if (participant.checksFailed > 0) {
        concerns += Tr::tr("failed %1 of %n check(s)", nullptr, participant.checksAnswered)
                        .arg(participant.checksFailed);
    }
    return concerns;
}

QString remarksOn(const ParticipantResult& participant) {
    if (participant.exclusion) {
        return Tr::tr("Excluded: %1").arg(*participant.exclusion);
    }
    if (participant.declined) {
        return Tr::tr("Did not consent");
    }
    const QStringList concerns = concernsAbout(participant);
    return concerns.isEmpty() ? QString() : u"⚠ "_s + concerns.join("; "_L1);
}

QString methodsParagraph(const StudyData& data) {
    const StudyResults first = resultsOf(data);
    if (first.pooled.items == 0) {
        return designText(data.study.design, data.dataset) + u' ' + Tr::tr("There are no answers yet.");
    }
    QStringList parts{designText(data.study.design, data.dataset), peopleText(data, first),
                      findingsText(first)};
    if (data.study.design.condition == Condition::Reveal) {
        if (const StudyResults second = resultsOf(data, true); second.pooled.items > 0) {
            parts.insert(2, Tr::tr("The first answers, without the plot, gave these figures."));
            parts += {Tr::tr("The second answers, with the plot, gave these."), findingsText(second)};
        }
    }
    return parts.join(u' ');
}

} // namespace epilogue
