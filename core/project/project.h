// A connection to a project file. The stores beside this file read and write through it.
#pragma once

#include "core/base/error.h"
#include "core/project/patience.h"

#include <QScopeGuard>

#include <functional>
#include <memory>

namespace epilogue {

namespace sql {
class Database;
}

class MachineClaim;

inline constexpr QLatin1StringView projectSuffix(".epilogue");

/// The format that this version writes.
[[nodiscard]] int projectFormat();

/// For one thread at a time. Any number of them, in any number of programs, may have a file open.
class Project {
public:
    /// Upgrades an older format. A foreign or newer file is refused untouched. One that is protected, or on a
    /// disk with no room at all, is only read. `stop` ends the connection's waits for locks.
    [[nodiscard]] static Project open(const QString& path, const std::stop_token& stop = {});
    /// Changes nothing. An older format is upgraded in a temporary copy.
    [[nodiscard]] static Project openReadOnly(const QString& path);
    /// Never replaces a file that holds anything.
    [[nodiscard]] static Project create(const QString& path);
    [[nodiscard]] static Project openOrCreate(const QString& path, const std::stop_token& stop = {});

    Project(Project&&) noexcept;
    Project& operator=(Project&&) noexcept;
    ~Project();

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool readOnly() const;
    [[nodiscard]] sql::Database& database() { return *m_database; }

    /// Changes how the connection waits for locks, until the returned guard is destroyed.
    [[nodiscard]] QScopeGuard<std::function<void()>> waitWith(const Patience& patience);
    /// Makes several changes as one: if `changes` throws, none is kept.
    void atomically(const std::function<void()>& changes);
    /// A number that changes whenever another connection has written something.
    [[nodiscard]] std::int64_t revision();
    /// Writes a consistent copy, even while others write. An existing file is replaced at the very end.
    void saveCopy(const QString& target, const std::stop_token& stop = {});
    /// Gives the space of deleted rows back to the disk.
    void shrink();

private:
    /// Throws unless the file is a project. Only its header has been read.
    Project(const QString& path, std::unique_ptr<sql::Database> database);
    [[nodiscard]] static Project openForWriting(const QString& path, const std::stop_token& stop);
    [[nodiscard]] static Project openForReading(const QString& path, bool unshared);

    QString m_path;
    std::unique_ptr<MachineClaim> m_claim;
    std::unique_ptr<sql::Database> m_database;
};

} // namespace epilogue
