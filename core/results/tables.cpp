#include "core/results/tables.h"

#include "core/runs/conditions.h"
#include "core/stats/wording.h"

namespace epilogue {
namespace {

constexpr QChar dash(u'–');

QString withoutPlotText(const WithoutPlot& figure) {
    return figure.twin ? Tr::tr("%1 (twin #%2)").arg(percentText(figure.accuracy)).arg(numberOf(*figure.twin))
                       : Tr::tr("%1 (removed)").arg(percentText(figure.accuracy));
}

QString sawText(const Standing& row) {
    const System& system = row.system;
    const QString plot = row.usesPlot == false ? Tr::tr("plot (not shown to help)") : Tr::tr("plot");
    QStringList saw{system.readsPlot ? plot : Tr::tr("endings")};
    if (system.key.endsWith(otherPlotVariant)) {
        saw = {Tr::tr("another plot")};
    }
    if (system.sawCorpus) {
        saw += Tr::tr("corpus");
    }
    if (system.pretrained) {
        saw += Tr::tr("pretraining");
    }
    if (!system.trainedOn.isEmpty()) {
        saw += Tr::tr("trained on %1").arg(system.trainedOn);
    }
    return saw.join(", "_L1);
}

QString verdictText(const Standing& row) {
    if (row.isBaseline) {
        return Tr::tr("the one to beat");
    }
    const QStringList forms{dash, Tr::tr("yes (%1)"), Tr::tr("no (%1)"), Tr::tr("worse (%1)")};
    return row.verdict == Standing::Verdict::Untested
               ? forms.front()
               : forms.at(static_cast<int>(row.verdict)).arg(pValueClause(row.adjustedP));
}

QString nameBesidePublished(const System& system) {
    return system.kind == System::Kind::People ? Tr::tr("%1, by majority vote").arg(system.markedName())
                                               : system.markedName();
}

bool hasPeople(const Standings& standings) {
    return std::ranges::any_of(standings.rows,
                               [](const Standing& row) { return row.system.kind == System::Kind::People; });
}

/// Names the families that the p values were corrected over.
QString familiesText(const Standings& standings) {
    int machines = 0;
    bool people = false;
    for (const Standing& row : standings.rows) {
        if (row.system.kind == System::Kind::People) {
            people |= row.familySize > 0;
        } else {
            machines = std::max(machines, row.familySize);
        }
    }
    const QString text =
        Tr::tr("Holm’s correction is over the %n rule(s) and model(s) tested against it.", nullptr, machines);
    return people ? text + u' ' +
                        Tr::tr("For people, it is over all the systems that they are compared with, as on "
                               "the Study page.")
                  : text;
}

QString cautionsText(const Standings& standings) {
    QMap<QString, QStringList> namesByCaution;
    for (const Standing& row : standings.rows) {
        if (!row.system.caution.isEmpty()) {
            namesByCaution[row.system.caution] +=
                row.system.run ? row.system.name.section(u' ', 0, 0) : row.system.name;
        }
    }
    QString text;
    for (const auto& [caution, names] : namesByCaution.asKeyValueRange()) {
        text += u" ⚠ %1: %2"_s.arg(names.join(", "_L1), caution);
    }
    return text;
}

QString spreadText(const SeedSpread& spread) {
    return u"%1 ± %2 (%3)"_s.arg(percentText(spread.mean), pointsText(spread.deviation),
                                 countText(spread.seeds));
}

} // namespace

Table standingsTable(const Standings& standings) {
    Table table{.header = {Tr::tr("System"), Tr::tr("Accuracy"), u"n"_s, Tr::tr("Seeds"),
                           Tr::tr("On hard items"), Tr::tr("Saw"), Tr::tr("Beats endings alone"),
                           Tr::tr("Without the plot")}};
    for (const Standing& row : standings.rows) {
        table.rows.push_back({row.system.markedName(), accuracyWithInterval(row.system.accuracy()),
                              row.system.withUnanswered(countText(row.system.accuracy().items)),

                              row.spread ? spreadText(*row.spread) : dash,
                              row.onHard.items > 0 ? accuracyWithCount(row.onHard) : dash, sawText(row),
                              verdictText(row), row.withoutPlot ? withoutPlotText(*row.withoutPlot) : dash});
        if (standings.pairs > 0) {
            table.rows.back() += row.onPairs.items > 0 ? accuracyWithCount(row.onPairs) : dash;
        }
    }
    if (standings.pairs > 0) {
        table.header += Tr::tr("Both of a pair");
    }
    return table;
}

QString standingsLegend(const Standings& standings) {
    const double chance = standings.rows.empty() ? 0 : standings.rows.front().system.accuracy().chance();
    return Tr::tr("Chance is %1. Brackets hold the 95% interval. Seeds: mean ± standard deviation, and how "
                  "many. Hard items are "
                  "those that the best ending-only system gets wrong or ties on; p is McNemar’s test against "
                  "it. %2 "
                  "Times this set was tested on: %3.")
               .arg(percentText(chance), familiesText(standings), countText(standings.scorings)) +
           (hasPeople(standings)
                ? u' ' + Tr::tr("People are scored by majority vote, not by their single answers.")
                : QString()) +
           (standings.pairs > 0
                ? u' ' +
                      Tr::tr(
                          "Both of a pair: an item and its mirror are both right, "
                          "which no one can manage by preferring an ending. A tie earns what guessing would.")
                : QString()) +
           (std::ranges::any_of(standings.rows,
                                [](const Standing& row) { return row.system.run && row.system.readsPlot; })
                ? u' ' + Tr::tr("Without the plot: the run’s ending-only twin, or else its controls on these "
                                "items.")
                : QString()) +
           (std::ranges::any_of(standings.rows, [](const Standing& row) { return row.system.optimistic; })
                ? u' ' + Tr::tr("Held-out rows are optimistic, since these items chose their epochs, and are "
                                "not tested.")
                : QString()) +
           cautionsText(standings);
}

Table publishedTable(const Standings& standings) {
    Table table{.header = {Tr::tr("Published system"), Tr::tr("Source"), Tr::tr("Published"),
                           Tr::tr("Measured here"), Tr::tr("By")}};
    for (const PublishedFigure& figure : publishedFigures()) {
        const std::optional<double> published = standings.split ? figure.on(*standings.split) : std::nullopt;
        if (!published) {
            continue;
        }
        // Never the most accurate, which would flatter.
        const auto rank = [](const Standing& row) {
            return std::tuple(!row.system.caution.isEmpty(), row.changedOptions, row.system.run);
        };
        const Standing* ours = nullptr;
        for (const Standing& row : standings.rows) {
            if (row.system.key == figure.key && (ours == nullptr || rank(row) < rank(*ours))) {
                ours = &row;
            }
        }
        table.rows.push_back({figure.system, figure.source, percentText(*published / 100),
                              ours != nullptr ? accuracyWithCount(ours->system.accuracy()) : dash,
                              ours != nullptr ? nameBesidePublished(ours->system) : dash});
    }
    return table;
}

QString publishedLegend() {
    return Tr::tr("These items are recognised as Story Cloze 2016. Published figures are quoted from their "
                  "papers. Beside each stands the run of the nearest model with the fewest changed options, "
                  "whose vectors and settings may still differ from the paper’s.");
}

QString controlName(Control control) {
    return QStringList{Tr::tr("Plot intact"), Tr::tr("Plot removed"), Tr::tr("Sentences shuffled"),
                       Tr::tr("Another story’s plot")}
        .at(static_cast<int>(control));
}

Table controlsTable(std::span<const ControlResult> results) {
    Table table{.header = {Tr::tr("Control"), Tr::tr("Accuracy"), Tr::tr("Change"), Tr::tr("Lost"),
                           Tr::tr("Gained"), u"p"_s}};
    for (const ControlResult& result : results) {
        const QStringList change{
            signedText(100 * (result.accuracy.value() - results.front().accuracy.value()), 1),
            countText(std::ssize(result.lost)), countText(std::ssize(result.gained)), pValueText(result.p)};
        table.rows.push_back(QStringList{controlName(result.control), accuracyWithCount(result.accuracy)} +
                             (result.control == Control::Intact ? QStringList(change.size(), dash) : change));
    }
    return table;
}

} // namespace epilogue
