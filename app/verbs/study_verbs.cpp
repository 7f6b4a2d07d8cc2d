// The verbs that set up a human study and gather its answers.
#include "app/verbs/console.h"
#include "app/verbs/study_verb.h"
#include "app/verbs/verbs.h"
#include "core/options/options.h"
#include "core/project/datasets.h"
#include "core/study/answer_export.h"
#include "core/study/collection.h"
#include "core/study/design.h"
#include "core/study/participant_words.h"
#include "core/study/reporting.h"
#include "core/study/sheets.h"

#include <QJsonArray>

namespace epilogue {
namespace {

class CreateVerb : public StudyVerb {
public:
    CreateVerb() : StudyVerb("study create", Tr::tr("Design a study and draw its items")) {}

    void declare(Arguments& arguments) override {
        constexpr std::uint32_t many = 1'000'000;
        StudyVerb::declare(arguments);
        arguments.required("--dataset", "NAME", m_dataset, Tr::tr("A dataset with answers"));
        arguments.optional("--slice", "NAME", m_design.slice, Tr::tr("Draw from this slice of it"));
        arguments.number("--items", m_items, many, Tr::tr("How many to draw; 100 if absent"));
        arguments.number("--seed", m_seed, std::numeric_limits<std::int32_t>::max(),
                         Tr::tr("Decides which; 1 if absent"));
        arguments.optional("--condition", "KIND", m_condition,
                           Tr::tr("endings (the default), story or reveal"));
        arguments.number("--people", m_people, many, Tr::tr("People for each item; 3 if absent"));
        arguments.number("--items-per-person", m_each, many, Tr::tr("All if absent"));
        arguments.number("--checks", m_checks, many, Tr::tr("Attention checks for each participant"));
        arguments.optional("--instructions", "TEXT", m_design.instructions,
                           Tr::tr("In place of the standard ones"));
        arguments.optional("--consent", "TEXT", m_design.consent,
                           Tr::tr("What participants must agree to first"));
        arguments.repeated("--tag", "NAME", m_design.tags, Tr::tr("A cue tag of your own; may be repeated"));
        arguments.flag("--tags-per-trial", m_design.tagsPerTrial,
                       Tr::tr("Show the cue tags under every trial, and not only afterwards"));
        arguments.flag("--no-confidence", m_noConfidence, Tr::tr("Do not ask how sure they are"));
        arguments.number("--practice", m_practice, 100, Tr::tr("Items that come first and do not count"));
        arguments.optional("--language", "CODE", m_design.language,
                           Tr::tr("What participants read: en, de or zh_CN"));
    }

    ExitCode run(bool json) override {
        const auto condition = conditionFromKey(m_condition);
        if (!condition) {
            throw OptionError(
                Tr::tr("--condition takes endings, story or reveal, not “%1”.").arg(m_condition));
        }
        if (!studyLanguages().contains(m_design.language)) {
            throw OptionError(Tr::tr("--language takes en, de or zh_CN."));
        }
        Project project = openProject();
        m_design.asksConfidence = !m_noConfidence;
        m_design.practice = static_cast<int>(m_practice.value_or(0));
        m_design.dataset = datasetNamed(project, m_dataset).id;
        m_design.condition = *condition;
        m_design.items = static_cast<int>(m_items.value_or(m_design.items));
        m_design.seed = m_seed.value_or(m_design.seed);
        m_design.peoplePerItem = static_cast<int>(m_people.value_or(m_design.peoplePerItem));
        m_design.itemsPerPerson = static_cast<int>(m_each.value_or(0));
        m_design.checks = static_cast<int>(m_checks.value_or(0));
        const Study study = createStudy(project, studyName(), m_design);
        if (json) {
            console::print(QJsonObject{{u"study"_s, study.name},
                                       {u"items"_s, study.design.items},
                                       {u"participants_needed"_s, participantsNeeded(study.design)}});
        } else {
            console::print(Tr::tr("Created “%1”.").arg(study.name) + u' ' + describePlan(study.design));
        }
        return ExitCode::Done;
    }

private:
    StudyDesign m_design{.tags = standardTags(), .language = u"en"_s};
    bool m_noConfidence = false;
    std::optional<std::uint32_t> m_practice;
    QString m_dataset;
    QString m_condition = keyOf(Condition::EndingsOnly);
    std::optional<std::uint32_t> m_items;
    std::optional<std::uint32_t> m_seed;
    std::optional<std::uint32_t> m_people;
    std::optional<std::uint32_t> m_each;
    std::optional<std::uint32_t> m_checks;
};

class SheetVerb : public ParticipantVerb {
public:
    SheetVerb()
        : ParticipantVerb("study sheet", Tr::tr("Write a participant’s sheet; adds them if they are new")) {}

    void declare(Arguments& arguments) override {
        ParticipantVerb::declare(arguments);
        arguments.required("--out", "FILE", m_out, Tr::tr("A .html or .csv file"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const int trials = writeSheet(project, study(project), participantName(), m_out);
        if (const QString advice = sheetAdvice(study(project), m_out); !advice.isEmpty()) {
            console::warn(advice);
        }
        if (json) {
            console::print(QJsonObject{{u"trials"_s, trials}, {u"file"_s, m_out}});
        } else {
            console::print(Tr::tr("Wrote %n trial(s) to %1.", nullptr, trials).arg(m_out));
        }
        return ExitCode::Done;
    }

private:
    QString m_out;
};

class CollectVerb : public StudyVerb {
public:
    CollectVerb() : StudyVerb("study collect", Tr::tr("Add the answers that participants sent back")) {}

    void declare(Arguments& arguments) override {
        StudyVerb::declare(arguments);
        arguments.required("FILE", "", m_files, Tr::tr("Answer files and filled-in CSV sheets"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const Collected collected = collectAnswers(project, study(project), m_files);
        std::ranges::for_each(collected.warnings, console::warn);
        if (json) {
            console::print(QJsonObject{{u"added"_s, collected.added},
                                       {u"known"_s, collected.known},
                                       {u"warnings"_s, QJsonArray::fromStringList(collected.warnings)}});
        } else {
            console::print(collected.summary());
        }
        return ExitCode::Done;
    }

private:
    QStringList m_files;
};

class ExcludeVerb : public ParticipantVerb {
public:
    ExcludeVerb()
        : ParticipantVerb("study exclude",
                          Tr::tr("Leave a participant out of the results, or take them back")) {}

    void declare(Arguments& arguments) override {
        ParticipantVerb::declare(arguments);
        arguments.optional("--reason", "TEXT", m_reason, Tr::tr("Why; it is recorded"));
        arguments.flag("--undo", m_undo, Tr::tr("Include them again"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const Participant participant = participantNamed(project, study(project), participantName());
        setExclusion(project, participant.id, m_undo ? std::nullopt : std::optional(m_reason));
        if (json) {
            console::print(QJsonObject{{u"participant"_s, participant.name}, {u"excluded"_s, !m_undo}});
        } else {
            console::print((m_undo ? Tr::tr("Included %1.") : Tr::tr("Excluded %1.")).arg(participant.name));
        }
        return ExitCode::Done;
    }

private:
    QString m_reason;
    bool m_undo = false;
};

class EraseVerb : public ParticipantVerb {
public:
    EraseVerb() : ParticipantVerb("study erase", Tr::tr("Remove a participant and their answers for good")) {}

    ExitCode run(bool json) override {
        Project project = openProject();
        eraseParticipant(project, participantNamed(project, study(project), participantName()).id);
        if (json) {
            console::print(QJsonObject{{u"erased"_s, participantName()}});
        } else {
            console::print(Tr::tr("Erased %1.").arg(participantName()));
        }
        return ExitCode::Done;
    }
};

class AnswersVerb : public StudyVerb {
public:
    AnswersVerb() : StudyVerb("study export", Tr::tr("Write every answer to a CSV file")) {}

    void declare(Arguments& arguments) override {
        StudyVerb::declare(arguments);
        arguments.required("--out", "FILE", m_out, Tr::tr("The CSV file"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const int answers = exportAnswers(project, study(project).id, m_out);
        if (json) {
            console::print(QJsonObject{{u"answers"_s, answers}, {u"file"_s, m_out}});
        } else {
            console::print(Tr::tr("Wrote %n answer(s) to %1.", nullptr, answers).arg(m_out));
        }
        return ExitCode::Done;
    }

private:
    QString m_out;
};

} // namespace

void addStudyVerbs(Verbs& verbs) {
    addVerbs<CreateVerb, SheetVerb, CollectVerb, ExcludeVerb, EraseVerb, AnswersVerb>(verbs);
}

} // namespace epilogue
