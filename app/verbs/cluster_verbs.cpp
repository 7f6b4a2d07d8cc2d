// The verbs that cluster stories, and show or export a clustering.
#include "app/verbs/atlas_output.h"
#include "app/verbs/console.h"
#include "app/verbs/run_verb.h"
#include "app/verbs/verbs.h"
#include "core/atlas/atlas_export.h"
#include "core/atlas/atlas_space.h"
#include "core/clusters/assignment_export.h"
#include "core/clusters/check_wording.h"
#include "core/clusters/cluster_model.h"
#include "core/clusters/entry.h"
#include "core/project/runs.h"
#include "core/study/collection.h"

#include <QJsonArray>

namespace epilogue {
namespace {

QJsonObject clusteringJson(Project& project, const Run& run, const Clustering& clustering) {
    const std::map<int, ClusterNote> notes = loadClusterNotes(project, run.id);
    QJsonArray sizes;
    QJsonArray keywords;
    QJsonArray cards;
    for (const ClusterCard& card : clustering.cards) {
        QJsonObject described = card.toJson();
        described.insert(u"name"_s, clusterName(clustering, notes, static_cast<int>(cards.size())));
        cards.append(described);
        sizes.append(card.size);
        keywords.append(described["words"_L1]);
    }
    QJsonObject json = runJson(run, readOverview(project), project.path());
    json.insert(u"sizes"_s, sizes);
    json.insert(u"keywords"_s, keywords);
    json.insert(u"cards"_s, cards);
    json.insert(u"checks"_s, clustering.checks ? QJsonValue(clustering.checks->toJson()) : QJsonValue());
    return json;
}

void printClustering(Project& project, const Run& run, bool json) {
    if (run.spec.model == atlasModel) {
        printAtlas(project, run, json);
        return;
    }
    const Clustering clustering = loadClustering(project, run).value_or(Clustering());
    if (json) {
        console::print(clusteringJson(project, run, clustering));
        return;
    }
    printRunSummary(project, run);
    std::map<int, ClusterNote> notes = loadClusterNotes(project, run.id);
    std::vector<QStringList> rows{{Tr::tr("Cluster"), Tr::tr("Stories"), Tr::tr("Distinctive words")}};
    for (int cluster = 0; const ClusterCard& card : clustering.cards) {
        rows.push_back({u"%1 %2"_s.arg(QString::number(cluster + 1), notes[cluster].name).trimmed(),
                        QString::number(card.size), card.words.join(", "_L1)});
        ++cluster;
    }
    if (!clustering.cards.empty()) {
        console::print(QString());
        console::printTable(rows);
    }
    if (clustering.checks) {
        console::print(QString());
        console::printTable(checkRows(clustering.cards, *clustering.checks));
        if (const QString conclusion = checksConclusion(*clustering.checks); !conclusion.isEmpty()) {
            console::print(conclusion);
        }
    }
}

class ClusterVerb : public RunVerb {
public:
    ClusterVerb() : RunVerb("cluster", Tr::tr("Group whole stories by deep embedded clustering")) {
        request.model = clustersModel;
    }

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--corpus", "NAME", trainName,
                           Tr::tr("The stories. An item counts with its right ending, or else its first"));
        declareTestSet(arguments);
        declareShared(arguments);
    }

private:
    void print(Project& project, const Run& ended, bool json) const override {
        printClustering(project, ended, json);
    }
};

class AtlasVerb : public RunVerb {
public:
    AtlasVerb() : RunVerb("atlas", Tr::tr("Map stories into three levels of themes, and name their arcs")) {
        request.model = atlasModel;
    }

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--corpus", "NAME", trainName,
                           Tr::tr("The stories. An item with several endings counts with its plot alone"));
        arguments.optional("--slice", "NAME", m_slice, Tr::tr("Map only this slice, or FIELD=VALUE"));
        arguments.optional("--test", "NAME", testName,
                           Tr::tr("A dataset to place into the themes at the end"));
        declareShared(arguments);
    }

    ExitCode run(bool json) override {
        if (!m_slice.isEmpty()) {
            request.settings.insert(AtlasOptions::sliceKey, m_slice);
        }
        return RunVerb::run(json);
    }

private:
    void print(Project& project, const Run& ended, bool json) const override {
        printAtlas(project, ended, json);
    }

    QString m_slice;
};

class ClustersVerb : public ProjectVerb {
public:
    ClustersVerb()
        : ProjectVerb("clusters",
                      Tr::tr("Show an atlas or a clustering, or export its assignments and coordinates")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--run", "ID", m_run, Tr::tr("A clustering’s number, as `runs` lists it"));
        arguments.optional("--out", "FILE.csv", m_out, Tr::tr("Write a row for each story"));
        arguments.optional("--dataset", "NAME", m_dataset,
                           Tr::tr("The stories to write; the clustered ones if absent"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const Run clustering = runWithId(project, runIdIn(m_run));
        if (clustering.kind != RunKind::Clustering) {
            throw Error(Tr::tr("Run %1 is not a clustering.").arg(m_run));
        }
        if (m_out.isEmpty() && !m_dataset.isEmpty()) {
            throw OptionError(Tr::tr("--dataset chooses what --out writes, so it needs --out."));
        }
        if (m_out.isEmpty()) {
            std::ranges::for_each(json ? QStringList() : clustering.notes, console::warn);
            printClustering(project, clustering, json);
            return ExitCode::Done;
        }
        const DatasetId dataset =
            m_dataset.isEmpty() ? clustering.spec.train : datasetNamed(project, m_dataset).id;
        const bool isAtlas = clustering.spec.model == atlasModel;
        if (!loadClusterResult(project, clustering.id, dataset)) {
            (isAtlas ? placeInAtlas : placeDataset)(project, clustering.id, dataset, console::monitor());
        }
        requireNothingToCollect(project, m_out);
        const int stories = (isAtlas ? exportAtlas : exportAssignments)(project, clustering, dataset, m_out);
        if (json) {
            console::print(QJsonObject{{u"file"_s, m_out}, {u"stories"_s, stories}});
        } else {
            console::print(Tr::tr("Wrote %n row(s) to %1.", nullptr, stories).arg(m_out));
        }
        return ExitCode::Done;
    }

private:
    QString m_run;
    QString m_out;
    QString m_dataset;
};

} // namespace

void addClusterVerbs(Verbs& verbs) {
    addVerbs<AtlasVerb, ClusterVerb, ClustersVerb>(verbs);
}

} // namespace epilogue
