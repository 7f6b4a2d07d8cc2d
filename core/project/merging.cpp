#include "core/project/merging.h"

#include "core/project/fields.h"
#include "core/project/overview.h"
#include "core/project/participants.h"
#include "core/project/row_copier.h"
#include "core/project/runs.h"
#include "core/project/studies.h"
#include "core/project/versions.h"

#include <QFileInfo>

#include <algorithm>
#include <numeric>
#include <set>

namespace epilogue {
namespace {

bool supersedes(RunStatus theirs, const Run& ours) {
    const bool endedBadly = theirs == RunStatus::Diverged || theirs == RunStatus::Collapsed;
    return theirs == RunStatus::Finished ? !ours.active() && ours.status != RunStatus::Finished
                                         : endedBadly && ours.status == RunStatus::Interrupted;
}

class Merger {
public:
    Merger(Project& source, Project& target)
        : m_source(source), m_target(target), m_from(source.database()), m_to(target.database()),
          m_copier(m_from, m_to) {}

    Merged merge(const Monitor& monitor) {
        const Overview other = readOverview(m_source);
        const std::size_t steps = other.datasets.size() + other.runs.size() + other.studies.size();
        std::size_t done = 0;
        const auto mergeEach = [&](const auto& rows, auto mergeOne) {
            for (const auto& row : rows) {
                monitor.report(fractionOf(done++, steps), Tr::tr("Merging %1").arg(row.name));
                (this->*mergeOne)(row);
            }
        };
        m_stop = monitor.stop;
        mergeEach(other.datasets, &Merger::mergeDataset);
        std::ranges::for_each(other.datasets, std::bind_front(&Merger::mergeLineage, this));
        std::ranges::for_each(other.sweeps, [this](const Sweep& sweep) { mergeSweep(sweep.id); });
        mergeEach(other.runs, &Merger::mergeRun);
        mergeEach(other.studies, &Merger::mergeStudy);
        mergeNamed("rules"_L1, "kind || ' ' || prefers_more || definition"_L1);
        mergeNamed("analysers"_L1, "model"_L1);
        return m_merged;
    }

    std::vector<RunId> exportRuns(std::span<const RunId> ids, const std::stop_token& stop) {
        m_stop = stop;
        const Overview own = readOverview(m_source);
        std::vector<Dataset> datasets;
        for (const Dataset& dataset : own.datasets) {
            if (std::ranges::any_of(own.runs, [&](const Run& run) {
                    return std::ranges::count(ids, run.id) > 0 && needs(run, dataset.id, own.datasets);
                })) {
                mergeDataset(datasets.emplace_back(dataset));
            }
        }
        std::ranges::for_each(datasets, std::bind_front(&Merger::mergeLineage, this));
        std::ranges::for_each(own.sweeps, [this](const Sweep& sweep) { mergeSweep(sweep.id); });
        mergeNamed("analysers"_L1, "model"_L1);
        m_copier.copy("word_lists"_L1, "TRUE"_L1, {});
        QStringList exported;
        std::ranges::transform(datasets, std::back_inserter(exported),
                               [](const Dataset& dataset) { return QString::number(numberOf(dataset.id)); });
        m_ofRun = "run = ? AND dataset IN (%1)"_L1.arg(exported.join(u',')).toLatin1();
        std::vector<RunId> copies;
        for (const RunId id : ids) {
            copies.push_back(copyRun(runWithId(m_source, id), {}));
        }
        return copies;
    }

    void adoptRun(RunId id) {
        const Run own = runWithId(m_target, id);
        const Overview other = readOverview(m_source);
        const auto theirs = std::ranges::find_if(
            other.runs, [&](const Run& run) { return twinOf("runs"_L1, "uuid"_L1, run.id) == id; });
        if (theirs == other.runs.end()) {
            throw Error(Tr::tr("The project that came back does not hold run %1.").arg(numberOf(id)));
        }
        for (const Dataset& dataset : other.datasets) {
            if (needs(*theirs, dataset.id, {})) {
                mergeItems(dataset);
            }
        }
        m_to.run("DELETE FROM runs WHERE id = ?", {id});
        copyRun(*theirs, {{"id"_L1, id}, {"name"_L1, own.name}, {"sweep"_L1, own.sweep}});
    }

private:
    /// Whether the run uses the dataset or has scored it, or a version of it among `versions`.
    static bool needs(const Run& run, DatasetId dataset, const std::vector<Dataset>& versions) {
        const auto uses = [&](DatasetId id) {
            return run.spec.train == id || run.spec.test == id || run.spec.corpus == id || run.hasScored(id);
        };
        return uses(dataset) || std::ranges::any_of(versions, [&](const Dataset& version) {
                   return uses(version.id) &&
                          std::ranges::count(ancestorsOf(versions, version.id), dataset) > 0;
               });
    }
    /// The target's id for a row of the source.
    template <class Id>
    std::optional<Id> twinOf(QLatin1StringView table, QLatin1StringView key, Id id) {
        sql::Statement own = m_from.query("SELECT %1 FROM %2 WHERE id = ?"_L1.arg(key, table), {id});
        own.next();
        sql::Statement twin = m_to.query("SELECT id FROM %1 WHERE %2 = ?"_L1.arg(table, key), {own.text(0)});
        return twin.next() ? std::optional(twin.whole<Id>(0)) : std::nullopt;
    }

    QString freeName(const QString& wanted, const QString& taken) {
        QString name = wanted;
        for (int number = 2; m_to.number("SELECT count(*) FROM %1 name = ?"_L1.arg(taken), {name}) > 0;
             ++number) {
            name = u"%1 (%2)"_s.arg(wanted, QString::number(number));
        }
        if (name != wanted) {
            m_merged.warnings +=
                Tr::tr("The name “%1” was taken, so the newcomer is “%2”.").arg(wanted, name);
        }
        return name;
    }

    /// For a table whose rows are known by their names. `contents` is an expression that tells them apart.
    void mergeNamed(QLatin1StringView table, QLatin1StringView contents) {
        for (sql::Statement row = m_from.query("SELECT name, %1 FROM %2"_L1.arg(contents, table));
             row.next();) {
            if (m_to.number("SELECT count(*) FROM %1 WHERE name = ? AND (%2) != ?"_L1.arg(table, contents),
                            {row.text(0), row.text(1)}) > 0) {
                warnOfDifference(row.text(0));
            }
        }
        m_copier.copy(table, "TRUE"_L1, {}, {{"id"_L1, {}}});
    }

    void warnOfDifference(const QString& name) {
        m_merged.warnings += Tr::tr("“%1” differs between the projects. This project’s was kept.").arg(name);
    }

    DatasetId findOrCopy(const Dataset& dataset) {
        const QString hash = contentHash(m_source, dataset.id);
        std::vector<Dataset> candidates = listDatasets(m_target);
        std::ranges::stable_partition(candidates,
                                      [&](const Dataset& own) { return own.name == dataset.name; });
        for (const Dataset& own : candidates) {
            if (!m_matched.contains(own.id) && own.items == dataset.items &&
                contentHash(m_target, own.id) == hash) {
                if (own.fields != dataset.fields || own.questions != dataset.questions) {
                    adoptFields(m_target, own.id, m_source, dataset.id);
                }
                return own.id;
            }
        }
        int copied = 0;
        const auto nextItems = [&] {
            constexpr int batch = 10'000;
            throwIfStopped(m_stop);
            std::vector<int> positions(std::clamp(dataset.items - copied, 0, batch));
            std::iota(positions.begin(), positions.end(), std::exchange(copied, copied + batch));
            return loadItems(m_source, dataset.id, positions);
        };
        ++m_merged.datasets;
        return addDataset(m_target, freeName(dataset.name, u"datasets WHERE"_s), dataset.source, nextItems)
            .id;
    }

    /// With what has been computed from the items, and the log of who was tested on them.
    DatasetId mergeItems(const Dataset& dataset) {
        const DatasetId own = *m_matched.insert(findOrCopy(dataset)).first;
        m_twins[dataset.id] = own;

        m_copier.translate({"dataset"_L1, "train"_L1, "test"_L1, "corpus"_L1}, numberOf(dataset.id),
                           numberOf(own));
        for (const auto table : {"arcs"_L1, "sentence_vectors"_L1, "dataset_analyses"_L1}) {
            m_copier.copy(table, "dataset = ?"_L1, {dataset.id});
        }
        for (sql::Statement row =
                 m_from.query("SELECT DISTINCT run_uuid FROM scorings WHERE dataset = ?", {dataset.id});
             row.next();) {
            if (m_to.number("SELECT count(*) FROM scorings WHERE dataset = ? AND run_uuid = ?",
                            {own, row.text(0)}) == 0) {
                m_copier.copy("scorings"_L1, "dataset = ? AND run_uuid = ?"_L1, {dataset.id, row.text(0)});
            }
        }
        return own;
    }

    void mergeDataset(const Dataset& dataset) {
        const DatasetId own = mergeItems(dataset);
        for (const Slice& slice : listSlices(m_source)) {
            if (slice.dataset == dataset.id) {
                mergeSlice(slice, own);
            }
        }
    }

    void mergeLineage(const Dataset& dataset) {
        const DatasetId own = m_twins.at(dataset.id);
        const std::vector<ItemEdit> ours = loadDraftEdits(m_target, own);
        if (std::ranges::any_of(loadDraftEdits(m_source, dataset.id), [&](const ItemEdit& theirs) {
                const auto twin = std::ranges::find(ours, theirs.id, &ItemEdit::id);
                return twin != ours.end() && *twin != theirs;
            })) {
            m_merged.warnings +=
                Tr::tr("Both drafts of “%1” edit some of the same items. This project’s edits were kept.")
                    .arg(dataset.name);
        }
        m_copier.copy("drafts"_L1, "dataset = ?"_L1, {dataset.id});
        if (!dataset.parent) {
            return;
        }
        const DatasetId parent = m_twins.at(*dataset.parent);
        const bool wouldLoop = std::ranges::count(ancestorsOf(listDatasets(m_target), parent), own) > 0;
        if (wouldLoop || datasetWithId(m_target, own).parent.value_or(parent) != parent) {
            m_merged.warnings +=
                Tr::tr("“%1” has another parent in the other project. This project’s was kept.")
                    .arg(dataset.name);
            return;
        }
        m_to.run("UPDATE datasets SET parent = ? WHERE id = ?", {parent, own});
        m_copier.copy("reasons"_L1, "dataset = ?"_L1, {dataset.id});
    }

    void mergeSlice(const Slice& slice, DatasetId dataset) {
        const auto itemsOf = [](sql::Database& database, SliceId id) {
            return database.query("SELECT position FROM slice_items WHERE slice = ? ORDER BY position", {id})
                .collect([](const sql::Statement& row) { return row.whole(0); });
        };
        sql::Statement twin =
            m_to.query("SELECT id FROM slices WHERE dataset = ? AND name = ?", {dataset, slice.name});
        if (!twin.next()) {
            m_copier.copy("slice_items"_L1, "slice = ?"_L1, {slice.id},
                          {{"slice"_L1, m_copier.copyRow("slices"_L1, numberOf(slice.id))}});
        } else if (itemsOf(m_from, slice.id) != itemsOf(m_to, twin.whole<SliceId>(0))) {
            warnOfDifference(slice.name);
        }
    }

    void mergeSweep(SweepId id) {
        const std::optional<SweepId> twin = twinOf("sweeps"_L1, "uuid"_L1, id);
        const SweepId own = twin ? *twin : SweepId{m_copier.copyRow("sweeps"_L1, numberOf(id))};
        m_copier.translate({"sweep"_L1}, numberOf(id), numberOf(own));
        if (const auto chosen = sweepWithId(m_source, id).chosen) {
            chooseSetting(m_target, own, *chosen);
        }
    }

    void mergeRun(const Run& run) {
        if (const auto twin = twinOf("runs"_L1, "uuid"_L1, run.id)) {
            const Run own = runWithId(m_target, *twin);
            if (own.status == RunStatus::Finished && run.status == RunStatus::Finished) {
                copyLaterWork(run.id, own.id);
            }
            if (!supersedes(run.status, own)) {
                return;
            }
            m_to.run("DELETE FROM runs WHERE id = ?", {own.id});
        }
        copyRun(run, {});
        ++m_merged.runs;
        if (run.active()) {
            m_merged.warnings += Tr::tr("“%1” had not ended. Merge again once it has.").arg(run.name);
        }
    }

    RunId copyRun(const Run& run, RowCopier::Changes ofItsRow) {
        ofItsRow["status"_L1] = keyOf(run.active() ? RunStatus::Interrupted : run.status);
        const RunId id{m_copier.copyRow("runs"_L1, numberOf(run.id), ofItsRow)};
        const RowCopier::Changes changes{{"run"_L1, id}, {"key"_L1, {}}};
        for (const auto table : {"folds"_L1, "artifacts"_L1, "dynamics"_L1, "resume_points"_L1}) {
            m_copier.copy(table, "run = ?"_L1, {run.id}, changes);
        }
        m_copier.copy("metrics"_L1, "run = ? ORDER BY key"_L1, {run.id}, changes);
        copyLaterWork(run.id, id);
        return id;
    }

    /// What can be added to a run after it has ended.
    void copyLaterWork(RunId theirs, RunId ours) {
        const RowCopier::Changes changes{{"run"_L1, ours}, {"key"_L1, {}}};
        // The other project may have scored a version's changed items since.
        for (sql::Statement row =
                 m_from.query("SELECT dataset FROM evaluations WHERE run = ? AND unscored = 0", {theirs});
             row.next();) {
            m_to.run("DELETE FROM evaluations WHERE run = ? AND dataset = ? AND unscored > 0",
                     {ours, m_twins.at(row.whole<DatasetId>(0))});
        }
        for (const auto table :
             {"predictions"_L1, "evaluations"_L1, "cluster_results"_L1, "cluster_notes"_L1}) {
            m_copier.copy(table, table == "cluster_notes"_L1 ? "run = ?"_L1 : QLatin1StringView(m_ofRun),
                          {theirs}, changes);
        }
        const std::int64_t newestOwn = m_to.number("SELECT coalesce(max(rowid), 0) FROM analyses");
        m_copier.copy("analyses"_L1, QLatin1StringView(m_ofRun + " AND slice IS NULL ORDER BY rowid"),
                      {theirs}, changes);
        m_to.run("DELETE FROM analyses WHERE rowid > ?1 AND (run, dataset, name) IN (SELECT run, dataset, "
                 "name FROM analyses WHERE rowid <= ?1 AND slice IS NULL)",
                 {newestOwn});
    }

    void mergeStudy(const Study& study) {
        std::optional<StudyId> own = twinOf("studies"_L1, "uuid"_L1, study.id);
        if (!own) {
            own = StudyId{m_copier.copyRow("studies"_L1, numberOf(study.id),
                                           {{"name"_L1, freeName(study.name, u"studies WHERE"_s)}})};
            ++m_merged.studies;
        }
        const std::vector<Participant> known = loadParticipants(m_target, *own);
        for (const Participant& participant : loadParticipants(m_source, study.id)) {
            if (const auto twin = std::ranges::find(known, participant.token, &Participant::token);
                twin != known.end()) {
                mergeAnswers(participant, *twin);
                continue;
            }
            const QString name =
                freeName(participant.name, u"participants WHERE study = %1 AND"_s.arg(numberOf(*own)));
            const std::int64_t id = m_copier.copyRow("participants"_L1, numberOf(participant.id),
                                                     {{"study"_L1, own}, {"name"_L1, name}});
            for (const auto table : {"trials"_L1, "workers"_L1}) {
                m_copier.copy(table, "participant = ?"_L1, {participant.id}, {{"participant"_L1, id}});
            }
            m_to.run("UPDATE studies SET revision = revision + 1 WHERE id = ?", {own});
            m_merged.answers += static_cast<int>(std::ranges::count_if(
                participant.trials, [](const Trial& trial) { return trial.response.has_value(); }));
        }
    }

    void mergeAnswers(const Participant& theirs, const Participant& ours) {
        int differing = 0;
        for (int number = 0; number < std::min(std::ssize(theirs.trials), std::ssize(ours.trials));
             ++number) {
            const std::optional<Response>& response = theirs.trials[number].response;
            const std::optional<Response>& own = ours.trials[number].response;
            if (!response) {
                continue;
            }
            const Reconciled both = reconcile(own.value_or(*response), *response);
            if (own != both.kept) {
                saveResponse(m_target, ours.id, number, both.kept);
            }
            m_merged.answers += own ? 0 : 1;
            differing += both.conflicting ? 1 : 0;
        }
        if (theirs.exclusion && !ours.exclusion) {
            setExclusion(m_target, ours.id, theirs.exclusion);
            m_merged.warnings +=
                Tr::tr("“%1” is excluded in the other project, and now here too.").arg(ours.name);
        }
        if ((theirs.consented || theirs.declined) && !ours.consented) {
            recordConsent(m_target, ours.id, theirs.consented);
        }
        if (theirs.debrief && !ours.debrief) {
            saveDebrief(m_target, ours.id, *theirs.debrief);
        }
        if (differing > 0) {
            m_merged.warnings +=
                Tr::tr("%n answer(s) of “%1” differ between the projects. This project’s were kept.", nullptr,
                       differing)
                    .arg(ours.name);
        }
    }

    Project& m_source;
    Project& m_target;
    sql::Database& m_from;
    sql::Database& m_to;
    RowCopier m_copier;
    std::set<DatasetId> m_matched; ///< Two equal datasets of the source stay two, since a run may use both.
    std::map<DatasetId, DatasetId> m_twins; ///< The target's dataset for each of the source's.
    QByteArray m_ofRun = "run = ?";         ///< The condition for a run's rows that belong to a dataset.
    std::stop_token m_stop;
    Merged m_merged;
};

} // namespace

Merged& Merged::operator+=(const Merged& other) {
    datasets += other.datasets;
    runs += other.runs;
    studies += other.studies;
    answers += other.answers;
    warnings += other.warnings;
    return *this;
}

QString Merged::summary() const {
    return Tr::tr("New here: datasets %L1, runs %L2, studies %L3, answers %L4.")
        .arg(datasets)
        .arg(runs)
        .arg(studies)
        .arg(answers);
}

Merged mergeProject(Project& project, const QString& otherPath, const Monitor& monitor) {
    if (QFileInfo(otherPath) == QFileInfo(project.path())) {
        throw Error(Tr::tr("A project cannot be merged into itself."));
    }
    Project other = Project::openReadOnly(otherPath);
    const sql::Transaction snapshot(other.database(), sql::Transaction::Kind::Read);
    Merged merged;
    project.atomically([&] { merged = Merger(other, project).merge(monitor); });
    return merged;
}

std::vector<RunId> exportRuns(Project& project, std::span<const RunId> runs, const QString& path,
                              const std::stop_token& stop) {
    Project copy = Project::create(path);
    const sql::Transaction snapshot(project.database(), sql::Transaction::Kind::Read);
    std::vector<RunId> copies;
    copy.atomically([&] { copies = Merger(project, copy).exportRuns(runs, stop); });
    return copies;
}

void adoptRun(Project& project, RunId run, Project& other) {
    project.atomically([&] { Merger(other, project).adoptRun(run); });
}

} // namespace epilogue
