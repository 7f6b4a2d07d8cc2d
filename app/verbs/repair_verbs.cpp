// The verbs that make, compare and publish versions of a dataset.
#include "app/verbs/console.h"
#include "app/verbs/json.h"
#include "app/verbs/verbs.h"
#include "core/data/edits_file.h"
#include "core/options/options.h"
#include "core/repair/proof_wording.h"
#include "core/repair/release.h"
#include "core/repair/revision.h"
#include "core/repair/suspects.h"
#include "core/stats/wording.h"
#include "core/text/word_diff.h"

namespace epilogue {
namespace {

class ReviseVerb : public ProjectVerb {
public:
    ReviseVerb() : ProjectVerb("revise", Tr::tr("Make a new version of a dataset from a file of edits")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--dataset", "NAME", m_dataset, Tr::tr("The dataset"));
        arguments.required("--edits", "FILE", m_edits,
                           Tr::tr("JSON Lines: an id, and any of plot, endings, answer, drop and reason"));
        arguments.required("--as", "NAME", m_name, Tr::tr("The new version’s name"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const Dataset parent = datasetNamed(project, m_dataset);
        const EditsFile file = readEdits(m_edits);
        std::ranges::for_each(file.warnings, console::warn);
        const Revision revision = reviseDataset(project, parent.id, file.edits, m_name);
        if (json) {
            console::print(QJsonObject{{u"dataset"_s, revision.dataset.name},
                                       {u"parent"_s, parent.name},
                                       {u"items"_s, revision.dataset.items},
                                       {u"changes"_s, changesJson(revision.changes)}});
        } else {
            console::print(revision.summary());
        }
        return ExitCode::Done;
    }

private:
    QString m_dataset;
    QString m_edits;
    QString m_name;
};

/// As git's --word-diff writes it.
QString diffInBrackets(const ItemChange& change) {
    const auto textOf = [](const std::optional<Item>& item) {
        QStringList endings = item ? item->endings : QStringList();
        if (item && item->answer) {
            endings[answerOf(*item)].prepend(u"✓ "_s);
        }
        return item ? (QStringList(item->plot.join(u' ')) + endings).join(" | "_L1) : QString();
    };
    QString text;
    for (const auto& [kind, words] : wordDiff(textOf(change.before), textOf(change.after))) {
        text += QStringList{u"%1"_s, u"[-%1-]"_s, u"{+%1+}"_s}.at(static_cast<int>(kind)).arg(words);
    }
    return text;
}

class DiffVerb : public ProjectVerb {
public:
    DiffVerb() : ProjectVerb("diff", Tr::tr("List the items in which dataset B differs from dataset A")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("A", "", m_before, Tr::tr("The earlier dataset"));
        arguments.required("B", "", m_after, Tr::tr("The later one, whose items pair up with A’s by id"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const std::vector<ItemChange> changes =
            changesBetween(loadItems(project, datasetNamed(project, m_before).id),
                           loadItems(project, datasetNamed(project, m_after).id));
        if (json) {
            console::print(changesJson(changes));
            return ExitCode::Done;
        }
        std::vector<QStringList> rows{{Tr::tr("Id"), Tr::tr("Change"), Tr::tr("Plot | endings")}};
        for (const ItemChange& change : changes) {
            rows.push_back({change.id, change.kindsText(), diffInBrackets(change)});
        }
        console::printTable(rows);
        console::print(changesText(changes));
        return ExitCode::Done;
    }

private:
    QString m_before;
    QString m_after;
};

class SuspectsVerb : public ProjectVerb {
public:
    SuspectsVerb()
        : ProjectVerb("suspects",
                      Tr::tr("Rank items by how far systems and people agree against their answer")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--dataset", "NAME", m_dataset, Tr::tr("A dataset with answers"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const Dataset dataset = datasetNamed(project, m_dataset);
        if (dataset.labelled == 0) {
            throw Error(Tr::tr("“%1” has no answers to suspect.").arg(dataset.name));
        }
        const Suspects suspects =
            suspectsIn(project, systemsOn(project, {.dataset = dataset.id}, console::monitor()));
        std::vector<QStringList> rows{{Tr::tr("Id"), Tr::tr("Score"), Tr::tr("Reasons")}};
        for (const Suspect& suspect : suspects.ranked) {
            if (json) {
                console::print(QJsonObject{{u"id"_s, suspect.id},
                                           {u"score"_s, suspect.score},
                                           {u"rival"_s, suspect.rival + 1},
                                           {u"opposed"_s, suspect.opposed},
                                           {u"reasons"_s, QJsonArray::fromStringList(suspect.reasons)}});
            } else if (suspect.opposed) {
                rows.push_back(
                    {suspect.id, numberLocale().toString(suspect.score, 'f', 3), suspect.reasons.join(u' ')});
            }
        }
        if (suspects.ranked.empty()) {
            console::warn(suspects.basis());
        } else if (!json) {
            console::printTable(rows);
            console::print(suspects.basis());
        }
        return ExitCode::Done;
    }

private:
    QString m_dataset;
};

QJsonObject proofJson(const Proof& proof) {
    QJsonArray systems;
    for (const ProofRow& row : proof.rows) {
        systems += QJsonObject{{u"name"_s, row.name},
                               {u"key"_s, row.key},
                               {u"plot"_s, row.readsPlot},
                               {u"held_back"_s, row.heldBack},
                               {u"finds_bias"_s, row.findsBias},
                               {u"before"_s, asJson(row.before)},
                               {u"after"_s, asJson(row.after)},
                               {u"changed_before"_s, asJson(row.changedBefore)},
                               {u"changed_after"_s, asJson(row.changedAfter)}};
    }
    QJsonArray cues;
    for (const CueChange& cue : proof.cues) {
        cues += QJsonObject{{u"name"_s, cue.name},
                            {u"token"_s, cue.token.isEmpty() ? QJsonValue() : QJsonValue(cue.token)},
                            {u"fate"_s, keyOf(cue.fate)},
                            {u"before"_s, asJson(cue.before)},
                            {u"after"_s, asJson(cue.after)}};
    }
    return {{u"dataset"_s, proof.after.name},
            {u"against"_s, proof.before.name},
            {u"before"_s, findingJson(proof.findingBefore)},
            {u"after"_s, findingJson(proof.findingAfter)},
            {u"systems"_s, systems},
            {u"cues"_s, cues},
            {u"conclusion"_s, proofHeadline(proof) + u' ' + proofDetail(proof)}};
}

class ProofVerb : public ProjectVerb {
public:
    ProofVerb() : ProjectVerb("proof", Tr::tr("Compare a version with an earlier one, by fresh probes")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--dataset", "NAME", m_dataset, Tr::tr("The version"));
        arguments.optional("--against", "NAME", m_against,
                           Tr::tr("Another version of it; its parent if absent"));
        arguments.optional("--depth", "DEPTH", m_depth,
                           Tr::tr("quick, standard or deep; if absent, what both have had"));
    }

    ExitCode run(bool json) override {
        if (!m_depth.isEmpty() && !depthNamed(m_depth)) {
            throw OptionError(Tr::tr("--depth takes quick, standard or deep."));
        }
        Project project = openProject();
        const Proof proof =
            proveRepair(project,
                        {.version = datasetNamed(project, m_dataset).id,
                         .against = m_against.isEmpty() ? std::nullopt
                                                        : std::optional(datasetNamed(project, m_against).id),
                         .depth = depthNamed(m_depth)},
                        console::monitor());
        if (json) {
            console::print(proofJson(proof));
            return ExitCode::Done;
        }
        console::print(proofHeadline(proof) + u' ' + proofDetail(proof) + u'\n');
        console::printTable(proofTable(proof).allRows());
        console::print(proofLegend() + u'\n');
        console::printTable(cueChangesTable(proof.cues).allRows());
        return ExitCode::Done;
    }

private:
    QString m_dataset;
    QString m_against;
    QString m_depth;
};

class ReleaseVerb : public ProjectVerb {
public:
    ReleaseVerb()
        : ProjectVerb("release", Tr::tr("Write a dataset, its changes and its card as a folder to publish")) {
    }

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--dataset", "NAME", m_dataset, Tr::tr("The dataset"));
        arguments.required("--out", "FOLDER", m_folder, Tr::tr("A new or empty folder"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const auto [files, task] =
            releaseDataset(project, datasetNamed(project, m_dataset).id, m_folder, console::monitor());
        if (json) {
            console::print(QJsonObject{{u"folder"_s, m_folder},
                                       {u"files"_s, QJsonArray::fromStringList(files)},
                                       {u"task"_s, task.isEmpty() ? QJsonValue() : QJsonValue(task)}});
        } else {
            console::print(Tr::tr("Wrote %1.").arg(m_folder));
        }
        return ExitCode::Done;
    }

private:
    QString m_dataset;
    QString m_folder;
};

} // namespace

void addRepairVerbs(Verbs& verbs) {
    addVerbs<ReviseVerb, DiffVerb, SuspectsVerb, ProofVerb, ReleaseVerb>(verbs);
}

} // namespace epilogue
