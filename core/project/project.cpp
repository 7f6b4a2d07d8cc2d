#include "core/project/project.h"

#include "core/base/files.h"
#include "core/project/drive.h"
#include "core/project/machine_claim.h"
#include "core/project/run_owners.h"
#include "core/project/schema.h"
#include "core/project/sqlite.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QtEndian>

#include <filesystem>

namespace epilogue {
namespace {

void requireKnownFormat(std::int64_t version, const QString& path) {
    if (version < 1 || version > std::ssize(migrations())) {
        throw Error(
            Tr::tr("%1 has project format %2, which is newer than this Epilogue can read (format %3). "
                   "Update Epilogue to open it. The file was not changed.")
                .arg(path, QString::number(version), QString::number(migrations().size())));
    }
}

void requireProjectHeader(const QByteArray& header, const QString& path) {
    constexpr int versionOffset = 60;
    constexpr int applicationOffset = 68;
    const auto numberAt = [&](int offset) {
        return qFromBigEndian<std::int32_t>(header.constData() + offset);
    };
    if (!header.startsWith("SQLite format 3") || numberAt(applicationOffset) != applicationId) {
        throw Error(Tr::tr("%1 is not an Epilogue project. The file was not changed.").arg(path));
    }
    requireKnownFormat(numberAt(versionOffset), path);
}

/// Builds a file beside `target`, on the same disk, so that it can be put in place in one step.
template <class Build>
void buildBeside(const QString& target, Build build) {
    const QTemporaryDir folder(QFileInfo(target).absoluteFilePath() + ".partial"_L1);
    if (!folder.isValid()) {
        failToWrite(target, folder.errorString());
    }
    build(QFileInfo(folder.filePath(QFileInfo(target).fileName())));
}

/// The permissions are asked too, since an administrator may write whatever they say.
bool isProtected(const QString& path) {
    const auto closed = [](const QFileInfo& place) {
        return !place.isWritable() ||
               !place.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther);
    };
    return closed(QFileInfo(path)) || closed(QFileInfo(QFileInfo(path).canonicalPath()));
}

bool holdsAnything(const QString& path) {
    const QFileInfo file(path);
    return file.isDir() || file.size() > 0;
}

/// Does nothing if another program has made the project in the meantime.
void writeEmptyProject(const QString& path) {
    buildBeside(path, [&](const QFileInfo& draft) {
        QFile file(draft.filePath());
        if (file.open(QIODevice::NewOnly)) {
            file.close();
            sql::Database database(draft.filePath());
            database.execute("PRAGMA auto_vacuum = INCREMENTAL");
            migrate(database);
        }
        if (QFileInfo::exists(path) && !holdsAnything(path)) {
            QFile::remove(path);
        }
        if (!file.rename(path) && !holdsAnything(path)) {
            failToWrite(path, file.errorString());
        }
    });
}

using Access = sql::Database::Access;

std::unique_ptr<sql::Database> connect(const QString& path, Access access) {
    if (!QFileInfo(path).isFile()) {
        throw QFileInfo(path).isDir()
            ? Error(Tr::tr("%1 is a folder, not a project.").arg(path))
            : Error(Tr::tr("There is no project at %1.").arg(path), ErrorKind::NotFound);
    }
    return std::make_unique<sql::Database>(path, access);
}

/// The log's index is shared memory, which two machines would each keep their own copy of.
void leaveWriteAheadLog(const QString& path) {
    const QDeadlineTimer deadline(std::chrono::seconds(3));
    for (bool left = false; !left;) {
        try {
            sql::Database database(path);
            database.setPatience({.limit = std::chrono::milliseconds(50)});
            // In exclusive mode, what the log still holds is recovered without shared memory.
            database.execute("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE");
            left = true;
        } catch (const Error& error) {
            if (error.kind() != ErrorKind::Busy) {
                throw;
            }
            if (deadline.hasExpired()) {
                throw Error(
                    Tr::tr("%1 is on a network drive, and another program has it open in a way that is "
                           "safe only on a local disk. Close it there first.")
                        .arg(path),
                    ErrorKind::Busy);
            }
            std::this_thread::sleep_for(sql::LockWait::retryInterval);
            left = !sql::Database(path).usesWriteAheadLog();
        }
    }
    QFile::remove(QFileInfo(path).canonicalFilePath() + "-shm"_L1);
}

/// Readers and a writer then never wait for each other. Some drives refuse, and work without it.
void preferWriteAheadLog(sql::Database& database) {
    try {
        database.execute("PRAGMA journal_mode = WAL");
    } catch (const Error&) {
        database.execute("PRAGMA journal_mode");
    }
    database.execute("PRAGMA journal_size_limit = 16777216");
}

} // namespace

int projectFormat() {
    return static_cast<int>(migrations().size());
}

Project::Project(const QString& path, std::unique_ptr<sql::Database> database)
    : m_path(QFileInfo(path).absoluteFilePath()), m_database(std::move(database)) {
    requireProjectHeader(m_database->header(), path);
}

Project::Project(Project&&) noexcept = default;
Project& Project::operator=(Project&&) noexcept = default;
Project::~Project() = default;

Project Project::open(const QString& path, const std::stop_token& stop) {
    if (isProtected(path)) {
        return openReadOnly(path);
    }
    try {
        return openForWriting(path, stop);
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::NoSpace) {
            throw;
        }
    }
    return openForReading(path, true);
}

Project Project::openForWriting(const QString& path, const std::stop_token& stop) {
    Project project(path, connect(path, Access::ReadWrite));
    sql::Database& database = project.database();
    database.setPatience({.stop = stop});
    const Drive drive = driveOf(path);
    if (drive == Drive::NetworkWithoutLocks) {
        project.m_claim = std::make_unique<MachineClaim>(path);
    }
    if (drive != Drive::Local && database.usesWriteAheadLog()) {
        leaveWriteAheadLog(path);
    }
    // The header, which was checked already, can lag behind a write-ahead log.
    requireKnownFormat(database.number("PRAGMA user_version"), path);
    migrate(database);
    if (drive == Drive::Local) {
        preferWriteAheadLog(database);
    }
    // A commit must outlast a power cut, and an erased participant must not linger in free pages.
    database.execute("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON");
    recordEndedRuns(project);
    return project;
}

Project Project::openReadOnly(const QString& path) {
    try {
        return openForReading(path, driveOf(path) != Drive::Local);
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::NoSpace) {
            throw;
        }
    }
    return openForReading(path, true);
}

Project Project::openForReading(const QString& path, bool unshared) {
    Project project(path, connect(path, unshared ? Access::ReadOnlyUnshared : Access::ReadOnly));
    const std::int64_t format = project.database().number("PRAGMA user_version");
    requireKnownFormat(format, path);
    if (format < std::ssize(migrations())) {
        project.database().divertToCopy([](sql::Database& copy) { migrate(copy); });
    }
    return project;
}

QScopeGuard<std::function<void()>> Project::waitWith(const Patience& patience) {
    return QScopeGuard<std::function<void()>>(
        [database = m_database.get(), before = m_database->setPatience(patience)] {
            database->setPatience(before);
        });
}

bool Project::readOnly() const {
    return m_database->readOnly();
}

Project Project::create(const QString& path) {
    if (holdsAnything(path)) {
        throw Error(Tr::tr("%1 already exists. Choose another name for the new project.").arg(path));
    }
    return openOrCreate(path);
}

Project Project::openOrCreate(const QString& path, const std::stop_token& stop) {
    if (!holdsAnything(path)) {
        writeEmptyProject(path);
    }
    return open(path, stop);
}

void Project::atomically(const std::function<void()>& changes) {
    sql::Transaction transaction(*m_database);
    changes();
    transaction.commit();
}

std::int64_t Project::revision() {
    return m_database->number("PRAGMA data_version");
}

void Project::saveCopy(const QString& target, const std::stop_token& stop) {
    if (QFileInfo(target) == QFileInfo(m_path)) {
        throw Error(Tr::tr("That is the open project itself. Choose another name for the copy."));
    }
    if (std::ranges::any_of(std::array{"-wal"_L1, "-journal"_L1, "-machine"_L1},
                            [&](QLatin1StringView suffix) { return QFileInfo::exists(target + suffix); })) {
        throw Error(Tr::tr("%1 is open in another window, or was not closed properly. Close it, or choose "
                           "another name for the copy.")
                        .arg(target));
    }
    buildBeside(target, [&](const QFileInfo& draft) {
        const std::stop_callback interruption(stop, [this] { m_database->interrupt(); });
        m_database->copyInto(draft.filePath());
        throwIfStopped(stop);
        {
            Project copy(draft.filePath(), connect(draft.filePath(), Access::ReadWrite));
            markAllActiveRunsInterrupted(copy);
        }
        std::error_code failure;
        std::filesystem::rename(draft.filesystemFilePath(), QFileInfo(target).filesystemFilePath(), failure);
        if (failure) {
            failToWrite(target, QString::fromStdString(failure.message()));
        }
    });
}

void Project::shrink() {
    m_database->execute("PRAGMA incremental_vacuum");
}

} // namespace epilogue
