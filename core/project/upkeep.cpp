#include "core/project/upkeep.h"

#include "core/project/dataset_writer.h"
#include "core/project/runs.h"
#include "core/project/sqlite.h"
#include "core/project/studies.h"

namespace epilogue {
namespace {

template <class Row, class Describe>
QString listOf(const std::vector<Row>& rows, Describe describe) {
    constexpr qsizetype mostListed = 8;
    QStringList names;
    std::ranges::transform(rows, std::back_inserter(names), describe);
    return names.mid(0, mostListed).join(", "_L1) + (names.size() > mostListed ? u"…"_s : QString());
}

} // namespace

QStringList findDamage(Project& project) {
    QStringList findings;
    sql::Statement integrity = project.database().query("PRAGMA integrity_check(20)");
    while (integrity.next()) {
        findings.append(integrity.text(0));
    }
    findings.removeAll("ok"_L1);
    if (sql::Statement orphan = project.database().query("PRAGMA foreign_key_check"); orphan.next()) {
        findings += Tr::tr("A row of %1 belongs to something that is missing from %2.")
                        .arg(orphan.text(0), orphan.text(2));
    }
    return findings;
}

qint64 compact(Project& project, bool dropCaches) {
    sql::Database& database = project.database();
    const auto bytes = [&] {
        return database.number("PRAGMA page_count") * database.number("PRAGMA page_size");
    };
    const qint64 before = bytes();
    discardAbandonedImports(project);
    if (dropCaches) {
        database.execute("DELETE FROM sentence_vectors");
    }
    database.execute(
        "INSERT INTO item_words (item_words) VALUES ('optimize'); VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
    return std::max<qint64>(before - bytes(), 0);
}

QStringList Dependents::described() const {
    QStringList lines;
    const auto title = [](const Run& run) {
        return u"#%1 %2"_s.arg(QString::number(numberOf(run.id)), run.name);
    };
    if (!runs.empty()) {
        lines += Tr::tr("Runs: %1").arg(listOf(runs, title));
    }
    if (!scorers.empty()) {
        lines += Tr::tr("The predictions of: %1").arg(listOf(scorers, title));
    }
    if (arcs > 0) {
        lines += Tr::tr("Stories labelled with an arc: %L1").arg(arcs);
    }
    if (drafted > 0) {
        lines += Tr::tr("A draft with %Ln edit(s)", nullptr, drafted);
    }
    if (!versions.isEmpty()) {
        lines += Tr::tr("What it shows of the changes in: %1").arg(versions.join(", "_L1));
    }
    if (!studies.empty()) {
        lines += Tr::tr("Studies: %1").arg(listOf(studies, [](const Study& study) {
            return Tr::tr("%1, with %Ln answer(s)", nullptr, study.answers).arg(study.name);
        }));
    }
    if (!slices.empty()) {
        lines += Tr::tr("Slices: %1").arg(listOf(slices, &Slice::name));
    }
    return lines;
}

Dependents dependentsOf(const Overview& overview, DatasetId dataset) {
    Dependents dependents{.studies = overview.studies, .slices = overview.slices};
    if (const Dataset* found = overview.dataset(dataset)) {
        dependents.arcs = found->arcs;
        dependents.drafted = found->drafted;
    }
    for (const Dataset& other : overview.datasets) {
        if (other.parent == dataset) {
            dependents.versions += other.name;
        }
    }
    for (const Run& run : overview.runs) {
        if (run.spec.train == dataset || run.spec.test == dataset || run.spec.corpus == dataset) {
            dependents.runs.push_back(run);
        } else if (run.hasScored(dataset)) {
            dependents.scorers.push_back(run);
        }
    }
    std::erase_if(dependents.studies, [&](const Study& study) { return study.design.dataset != dataset; });
    std::erase_if(dependents.slices, [&](const Slice& slice) { return slice.dataset != dataset; });
    return dependents;
}

void deleteWithDependents(Project& project, DatasetId dataset, const Dependents& dependents) {
    project.atomically([&] {
        for (const Run& run : dependents.runs) {
            deleteRun(project, run.id);
        }
        for (const Study& study : dependents.studies) {
            deleteStudy(project, study.id);
        }
        deleteDataset(project, dataset);
    });
}

} // namespace epilogue
