// The verbs of a study that many people take: by link, or somewhere else altogether.
#include "app/verbs/console.h"
#include "app/verbs/study_verb.h"
#include "app/verbs/verbs.h"
#include "core/options/options.h"
#include "core/project/datasets.h"
#include "core/project/workers.h"
#include "core/study/answer_export.h"
#include "core/study/link_settings.h"
#include "core/study/outside_answers.h"
#include "core/study/server.h"

#include <QJsonArray>

namespace epilogue {
namespace {

class ServeVerb : public StudyVerb {
public:
    ServeVerb() : StudyVerb("study serve", Tr::tr("Host the study at one link, until Ctrl+C")) {}

    void declare(Arguments& arguments) override {
        StudyVerb::declare(arguments);
        arguments.optional("--listen", "ADDRESS", m_address,
                           Tr::tr("127.0.0.1 if absent; 0.0.0.0 lets other machines in"));
        arguments.number("--port", m_port, 65'535,
                         Tr::tr("0 takes a free one; if absent, the study’s last, or 8765"));
        arguments.optional("--platform", "NAME", m_platform,
                           Tr::tr("prolific, cloudresearch or none: sets the next two"));
        arguments.optional("--id-parameter", "NAME", m_parameter,
                           Tr::tr("The part of the address that holds a worker’s id"));
        arguments.optional("--return-url", "URL", m_returnAddress,
                           Tr::tr("Where to send people afterwards; {code} is the completion code"));
        arguments.optional("--completion-code", "TEXT", m_code, Tr::tr("Shown at the end; random if absent"));
        arguments.number("--minutes", m_minutes, 1'000'000,
                         Tr::tr("How long a silent participant keeps their items; 30 if absent"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const Study served = study(project);
        const auto announce = [&](const QString& url) {
            const QString code = studyWithId(project, served.id).link.completionCode;
            if (json) {
                console::print(QJsonObject{{u"url"_s, url}, {u"completion_code"_s, code}});
            } else {
                console::print(url);
                console::warn(Tr::tr("The completion code is %1. Ctrl+C stops the server.").arg(code));
            }
            console::flush();
        };
        const auto reportTrouble = [last = QString()](double /*fraction*/, const QString& activity) mutable {
            if (const QString trouble = activity.section(u' ', 1); trouble != last) {
                last = trouble;
                console::warn(trouble.isEmpty() ? Tr::tr("Answers are being saved again.") : trouble);
            }
        };
        serveStudy(project, served.id, withFlags(served.link), m_address, announce,
                   {.sink = reportTrouble, .stop = console::monitor().stop});
        return ExitCode::Done;
    }

private:
    [[nodiscard]] LinkSettings withFlags(LinkSettings link) const {
        if (!m_platform.isEmpty()) {
            std::vector<CrowdPlatform> platforms = crowdPlatforms();
            platforms.push_back({.key = u"none"_s});
            const auto platform = std::ranges::find(platforms, m_platform, &CrowdPlatform::key);
            if (platform == platforms.end()) {
                throw OptionError(Tr::tr("--platform takes prolific, cloudresearch or none."));
            }
            link.idParameter = platform->idParameter;
            link.returnAddress = platform->returnAddress;
        }
        link.idParameter = m_parameter.isEmpty() ? link.idParameter : m_parameter;
        link.returnAddress = m_returnAddress.isEmpty() ? link.returnAddress : m_returnAddress;
        link.completionCode = m_code.isEmpty() ? link.completionCode : m_code;
        link.minutes = static_cast<int>(m_minutes.value_or(link.minutes));
        link.port = static_cast<int>(m_port.value_or(link.port));
        return link;
    }

    QString m_address = loopbackAddress;
    QString m_platform;
    QString m_parameter;
    QString m_returnAddress;
    QString m_code;
    std::optional<std::uint32_t> m_port;
    std::optional<std::uint32_t> m_minutes;
};

class PaymentsVerb : public StudyVerb {
public:
    PaymentsVerb()
        : StudyVerb("study payments", Tr::tr("Write a CSV file of the workers who are to be paid")) {}

    void declare(Arguments& arguments) override {
        StudyVerb::declare(arguments);
        arguments.required("--out", "FILE", m_out, Tr::tr("The CSV file"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const int workers = exportPayments(project, study(project).id, m_out);
        if (json) {
            console::print(QJsonObject{{u"workers"_s, workers}, {u"file"_s, m_out}});
        } else {
            console::print(Tr::tr("Wrote %n worker(s) to %1.", nullptr, workers).arg(m_out));
        }
        return ExitCode::Done;
    }

private:
    QString m_out;
};

class EraseIdsVerb : public StudyVerb {
public:
    EraseIdsVerb()
        : StudyVerb("study erase-ids", Tr::tr("Remove all workers’ ids for good, and keep their answers")) {}

    ExitCode run(bool json) override {
        Project project = openProject();
        const int erased = eraseWorkers(project, study(project).id);
        if (json) {
            console::print(QJsonObject{{u"erased"_s, erased}});
        } else {
            console::print(Tr::tr("Erased %n id(s).", nullptr, erased));
        }
        return ExitCode::Done;
    }
};

class ImportStudyVerb : public StudyVerb {
public:
    ImportStudyVerb()
        : StudyVerb("study import", Tr::tr("Make a study of answers that were collected elsewhere")) {}

    void declare(Arguments& arguments) override {
        StudyVerb::declare(arguments);
        arguments.required("FILE", "", m_file, Tr::tr("A table with the columns item, person and choice"));
        arguments.required("--dataset", "NAME", m_dataset, Tr::tr("The dataset whose ids the table has"));
        arguments.required("--condition", "KIND", m_condition, Tr::tr("What people saw: endings or story"));
        arguments.number("--answers-from", m_answersFrom, 1,
                         Tr::tr("The number of the first ending, 0 or 1; inferred if absent"));
    }

    ExitCode run(bool json) override {
        const Condition condition = conditionFromKey(m_condition).value_or(Condition::Reveal);
        if (condition == Condition::Reveal) {
            throw OptionError(Tr::tr("--condition takes endings or story, not “%1”.").arg(m_condition));
        }
        Project project = openProject();
        const auto [imported, warnings] =
            importStudy(project, {.file = m_file,
                                  .dataset = datasetNamed(project, m_dataset).id,
                                  .name = studyName(),
                                  .sawPlot = condition == Condition::WholeStory,
                                  .answersFrom = m_answersFrom});
        std::ranges::for_each(warnings, console::warn);
        if (json) {
            console::print(QJsonObject{{u"study"_s, imported.name},
                                       {u"items"_s, imported.design.items},
                                       {u"participants"_s, imported.participants},
                                       {u"answers"_s, imported.answers},
                                       {u"warnings"_s, QJsonArray::fromStringList(warnings)}});
        } else {
            console::print(
                Tr::tr("Imported %Ln answer(s) as “%1”.", nullptr, imported.answers).arg(imported.name));
        }
        return ExitCode::Done;
    }

private:
    QString m_file;
    QString m_dataset;
    QString m_condition;
    std::optional<std::uint32_t> m_answersFrom;
};

} // namespace

void addCrowdVerbs(Verbs& verbs) {
    addVerbs<ServeVerb, PaymentsVerb, EraseIdsVerb, ImportStudyVerb>(verbs);
}

} // namespace epilogue
