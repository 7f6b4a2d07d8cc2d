#include "core/slurm/site_check.h"

#include "core/runs/catalogue.h"
#include "core/slurm/shell.h"
#include "core/slurm/task.h"
#include "core/text/shell_words.h"

#include <QJsonDocument>

namespace epilogue {
namespace {

/// How the checking script exits, apart from 0.
enum Lack : std::uint8_t { NoSlurm = 90, NoProgram, NoFolder, NoFile, RefusedOptions, BrokenProgram };

QString sbatchWordsFor(const QStringList& options, std::span<const RunSpec> specs) {
    static const QRegularExpression longOption(uR"(\A(?:--)?([a-z][a-z-]+)(=.*)?\z)"_s);
    // Epilogue finds, watches and continues its jobs by these.
    static const QStringList reserved =
        u"array chdir clusters job-name no-requeue output signal test-only wait wrap"_s.split(u' ');
    QStringList words;
    bool namesGpus = false;
    for (const QString& option : options) {
        const QRegularExpressionMatch match = longOption.match(option);
        const QString name = match.captured(1);
        if (!match.hasMatch()) {
            throw OptionError(
                Tr::tr("Give sbatch’s options in their long form, such as --time=2:00:00, and not as “%1”.")
                    .arg(option));
        }
        if (reserved.contains(name)) {
            throw OptionError(
                Tr::tr("Epilogue sets or needs sbatch’s --%1 itself, so leave it out.").arg(name));
        }
        namesGpus |= name == "gres"_L1 || name.startsWith("gpus"_L1);
        words += shellWord("--"_L1 + name + match.captured(2));
    }
    if (!namesGpus &&
        std::ranges::any_of(specs, [](const RunSpec& spec) { return spec.device.startsWith("cuda"_L1); })) {
        words += u"--gres=gpu:1"_s;
    }
    return words.join(u' ');
}

/// The files and folders that options name. They are not sent.
QStringList pathsNamedBy(std::span<const RunSpec> specs) {
    QStringList paths;
    for (const RunSpec& spec : specs) {
        for (const OptionSpec& option : modelNamed(spec.model).options) {
            const QString value = spec.options[option.key].toString();
            if (option.kind != OptionKind::Text && option.kind != OptionKind::Name &&
                value.startsWith(u'/')) {
                paths += QFileInfo::exists(value) ? value : value.section(u'#', 0, 0);
            }
        }
    }
    paths.removeDuplicates();
    return paths;
}

QString complaintAbout(const ShellResult& result, const QString& machine, const QString& program,
                       const QString& folder) {
    switch (result.status) {
    case NoSlurm:
        return Tr::tr("Slurm’s sbatch, squeue and scancel were not found on %1.").arg(machine);
    case NoProgram:
        return Tr::tr("Epilogue was not found on %1 as “%2”. Install it there with `./run install`, or give "
                      "its path.")
            .arg(machine, program);
    case NoFolder:
        return Tr::tr("The folder %1 cannot be used on %2. %3").arg(folder, machine, result.errors);
    case NoFile:
        return Tr::tr("%1 does not exist on %2. Files that options name are not sent, so copy it to the same "
                      "path there, or use a Hub name.")
            .arg(result.errors, machine);
    case RefusedOptions:
        return Tr::tr("Slurm on %1 would not take the job. %2").arg(machine, result.errors);
    default:
        return Tr::tr("“%1” on %2 is too old to take jobs, or does not start. Install this version of "
                      "Epilogue there. It said: %3")
            .arg(program, machine, result.errors);
    }
}

} // namespace

CheckedSite checkSite(const SlurmSite& site, std::span<const RunSpec> specs, const Monitor& monitor) {
    const QString machine = site.host.isEmpty() ? Tr::tr("this machine") : site.host;
    const QString usualProgram =
        site.host.isEmpty() ? QCoreApplication::applicationFilePath() : u"epilogue"_s;
    const QString program = site.program.isEmpty() ? usualProgram : site.program;
    const QString sbatchWords = sbatchWordsFor(site.options, specs);
    const auto orExit = [](const QString& command, Lack lack) {
        return u"%1; { %2; } || exit %3"_s.arg(forgettingErrors(), command, QString::number(lack));
    };
    QStringList steps{
        orExit(u"command -v sbatch && command -v squeue && command -v scancel"_s, NoSlurm),
        orExit(
            uR"(program=$(command -v %1) && [ -f "$program" -a -x "$program" ] && program=$(realpath -s "$program"))"_s
                .arg(pathWord(program)),
            NoProgram),
        orExit(uR"(version=$("$program" job version --json))"_s, BrokenProgram),
        orExit(u"mkdir -p %1 && cd %1"_s.arg(pathWord(site.folder)), NoFolder)};
    for (const QString& path : pathsNamedBy(specs)) {
        steps += orExit(uR"([ -e %1 ] || ! printf '%s\n' %1 >&2)"_s.arg(shellWord(path)), NoFile);
    }
    steps += orExit(
        u"sbatch %1 --array=1-%2 --test-only --wrap=true"_s.arg(sbatchWords, QString::number(specs.size())),
        RefusedOptions);
    steps += uR"(printf '%s\n' "$program" "$PWD" "$version")"_s;

    monitor.report(0, Tr::tr("Checking %1").arg(machine));
    const ShellResult result = Shell(site.host, monitor.stop).run(steps.join("; "_L1));
    if (result.status != 0) {
        throw Error(complaintAbout(result, machine, program, site.folder));
    }
    const QStringList lines = QString::fromUtf8(result.output).trimmed().split(u'\n');
    const QString theirs = QJsonDocument::fromJson(lines.last().toUtf8())["fingerprint"_L1].toString();
    if (theirs != programFingerprint()) {
        throw Error(
            Tr::tr("“%1” on %2 is another Epilogue: its project format, models or options differ (%3 there, "
                   "%4 here). Install the same version on both.")
                .arg(program, machine, theirs.isEmpty() ? Tr::tr("unknown") : theirs, programFingerprint()));
    }
    return {.program = lines.value(lines.size() - 3),
            .folder = lines.value(lines.size() - 2),
            .sbatchWords = sbatchWords};
}

} // namespace epilogue
