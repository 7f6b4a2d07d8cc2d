#include "core/project/upkeep.h"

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
    if (dropCaches) {
        database.execute("DELETE FROM sentence_vectors");
    }
    database.execute(
        "INSERT INTO item_words (item_words) VALUES ('optimize'); VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
    return std::max<qint64>(before - bytes(), 0);
}

QStringList Dependents::described() const {
    QStringList lines;
    if (!runs.empty()) {
        lines += Tr::tr("Runs: %1").arg(listOf(runs, [](const Run& run) {
            return u"#%1 %2"_s.arg(QString::number(numberOf(run.id)), run.name);
        }));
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
    Dependents dependents{.runs = overview.runs, .studies = overview.studies, .slices = overview.slices};
    std::erase_if(dependents.runs, [&](const Run& run) {
        return run.spec.train != dataset && run.spec.test != dataset && run.spec.corpus != dataset;
    });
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
