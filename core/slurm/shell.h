// Runs a script on the machine that has Slurm: this one, or another through the user's own ssh.
#pragma once

#include "core/base/error.h"

class QFileDevice;
class QIODevice;

namespace epilogue {

/// It is not known whether the script ran.
class ConnectionError : public Error {
public:
    ConnectionError(const QString& message, bool wasRefused)
        : Error(message, ErrorKind::Busy), refused(wasRefused) {}

    bool refused; ///< The host answered and would not let the user in, so trying again unasked does harm.
};

struct ShellResult {
    int status = 0;
    QByteArray output; ///< Empty if it went to a device.
    QString errors;    ///< The last lines.
};

/// Throws OptionError unless it is empty or a destination that ssh cannot take for an option.
void requireHostName(const QString& host);

/// A path as one word of a script. A leading "~/" stands for the home folder on that machine.
[[nodiscard]] QString pathWord(const QString& path);

/// A command for a script. What was written to stderr before it is left out of the result's errors.
[[nodiscard]] QString forgettingErrors();

class Shell {
public:
    /// An empty host is this machine.
    Shell(QString host, std::stop_token stop);

    /// The script is one line for sh, and starts in the home folder. It reads `input`. What a login prints is
    /// left out of the result. ssh never asks for a password.
    ShellResult run(const QString& script, QIODevice* input = nullptr, QFileDevice* output = nullptr) const;
    /// The same, but throws unless the script succeeds. `failure` is a sentence, which the script's errors
    /// follow.
    QByteArray require(const QString& script, const QString& failure, QIODevice* input = nullptr,
                       QFileDevice* output = nullptr) const;

private:
    QString m_host;
    std::stop_token m_stop;
};

} // namespace epilogue
