#include "app/verbs/command_line.h"

#include "app/verbs/console.h"
#include "app/verbs/verbs.h"
#include "core/options/options.h"

#include <QFileInfo>

#include <CLI/CLI.hpp>

namespace epilogue {
namespace {

CLI::Option* addText(CLI::App& command, const char* name, const char* placeholder, QString& value,
                     const QString& help) {
    return command
        .add_option_function<std::string>(
            name, [&value](const std::string& text) { value = QString::fromStdString(text); },
            help.toStdString())
        ->type_name(placeholder);
}

CLI::Option* addTexts(CLI::App& command, const char* name, const char* placeholder, QStringList& values,
                      const QString& help) {
    const auto append = [&values](const std::string& text) { values.append(QString::fromStdString(text)); };
    return command.add_option(name)
        ->description(help.toStdString())
        ->each(append)
        ->type_name(placeholder)
        ->take_all();
}

CLI::App* addCommand(CLI::App& program, const Verb& verb) {
    const QStringList words = QString::fromLatin1(verb.name).split(u' ');
    CLI::App* parent = &program;
    if (words.size() > 1) {
        const std::string group = words.front().toStdString();
        parent = program.get_subcommand_no_throw(group);
        if (parent == nullptr) {
            parent = program
                         .add_subcommand(
                             group, Tr::tr("More verbs: see `%1 --help`").arg(words.front()).toStdString())
                         ->group("VERBS")
                         ->require_subcommand(1);
        }
    }
    return parent->add_subcommand(words.back().toStdString(), verb.summary.toStdString())->group("VERBS");
}

int fail(ExitCode code, const QString& message) {
    console::reportError(message);
    return static_cast<int>(code);
}

int exitCodeOf(const std::function<ExitCode()>& work) {
    try {
        const ExitCode code = work();
        console::flush();
        console::noteGpuUse();
        return static_cast<int>(code);
    } catch (const Stopped&) {
        return fail(ExitCode::Failed, Tr::tr("Stopped."));
    } catch (const OptionError& error) {
        return fail(ExitCode::BadUsage, messageOf(error));
    } catch (const std::exception& error) {
        return fail(ExitCode::Failed, messageOf(error));
    }
}

/// A bare word is far more likely a mistyped verb than a project.
bool namesAFile(const QString& argument) {
    return argument.contains(u'.') || argument.contains(u'/') || QFileInfo(argument).isFile();
}

} // namespace

void Arguments::required(const char* name, const char* placeholder, QString& value, const QString& help) {
    addText(m_command, name, placeholder, value, help)->required();
}

void Arguments::required(const char* name, const char* placeholder, QStringList& values,
                         const QString& help) {
    addTexts(m_command, name, placeholder, values, help)->expected(1, -1)->allow_extra_args()->required();
}

void Arguments::optional(const char* name, const char* placeholder, QString& value, const QString& help) {
    addText(m_command, name, placeholder, value, help);
}

void Arguments::repeated(const char* name, const char* placeholder, QStringList& values,
                         const QString& help) {
    addTexts(m_command, name, placeholder, values, help);
}

void Arguments::number(const char* name, std::optional<std::uint32_t>& value, std::uint32_t largest,
                       const QString& help) {
    const auto parse = [&value, name, largest](const std::string& text) {
        bool valid = false;
        value = QString::fromStdString(text).toUInt(&valid);
        if (!valid || value > largest) {
            throw CLI::ValidationError(
                name, Tr::tr("expected a whole number from 0 to %1").arg(largest).toStdString());
        }
    };
    m_command.add_option_function<std::string>(name, parse, help.toStdString())->type_name("N");
}

void Arguments::flag(const char* name, bool& value, const QString& help) {
    m_command.add_flag(name, value, help.toStdString());
}

int runCommandLine(std::span<char*> arguments, const Desktop& desktop) {
    console::surviveFailedWrites();
    CLI::App program(
        Tr::tr("A workbench for story-ending benchmarks. Without a verb, it opens its window.").toStdString(),
        "epilogue");
    program.set_version_flag("--version", "epilogue " EPILOGUE_VERSION);
    program.require_subcommand(0, 1);
    QString project;
    Arguments(program).optional("PROJECT", "", project, Tr::tr("A project to open in the window"));

    bool json = false;
    const Verbs verbs = allVerbs();
    Verb* chosen = nullptr;
    for (const auto& verb : verbs) {
        Arguments declared(*addCommand(program, *verb)->callback([&] { chosen = verb.get(); }));
        verb->declare(declared);
        declared.flag("--json", json, Tr::tr("Print JSON in place of a table"));
    }
    program.add_flag("--json", json)->group("");

    arguments = {program.ensure_utf8(arguments.data()), arguments.size()};
    try {
        program.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const CLI::Success& request) {
        return exitCodeOf([&] { return static_cast<ExitCode>(program.exit(request)); });
    } catch (const CLI::ParseError& error) {
        if (program.count("PROJECT") == 0 || namesAFile(QString::fromUtf8(arguments[1]))) {
            return fail(ExitCode::BadUsage, Tr::tr("%1. See --help.").arg(messageOf(error)));
        }
        project = QString::fromUtf8(arguments[1]);
    }
    if (!project.isEmpty() && (!namesAFile(project) || !program.get_subcommands().empty())) {
        return fail(ExitCode::BadUsage, Tr::tr("“%1” is not a verb. See --help.").arg(project));
    }
    if (chosen != nullptr && chosen->needsFonts()) {
        desktop.loadFonts();
    }
    return chosen != nullptr ? exitCodeOf([&] { return chosen->run(json); }) : desktop.runWindow(project);
}

} // namespace epilogue
