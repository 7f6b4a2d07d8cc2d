#include "core/project/project.h"

#include "core/base/files.h"
#include "core/project/runs.h"
#include "core/project/schema.h"
#include "core/project/sqlite.h"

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

/// Readers and a writer then never wait for each other. Some network drives refuse, and work without it.
void preferWriteAheadLog(sql::Database& database) {
    try {
        database.execute("PRAGMA journal_mode = WAL");
    } catch (const Error&) {
        database.execute("PRAGMA journal_mode");
    }
    database.execute("PRAGMA journal_size_limit = 16777216");
}

} // namespace

Project::Project(const QString& path, bool readOnly) : m_path(QFileInfo(path).absoluteFilePath()) {
    if (!QFileInfo(path).isFile()) {
        throw Error(QFileInfo(path).isDir() ? Tr::tr("%1 is a folder, not a project.").arg(path)
                                            : Tr::tr("There is no project at %1.").arg(path));
    }
    using Access = sql::Database::Access;
    m_database = std::make_unique<sql::Database>(path, readOnly ? Access::ReadOnly : Access::ReadWrite);
    requireProjectHeader(m_database->header(), path);
    // The header can lag behind a write-ahead log.
    requireKnownFormat(m_database->number("PRAGMA user_version"), path);
}

Project::Project(Project&&) noexcept = default;
Project& Project::operator=(Project&&) noexcept = default;
Project::~Project() = default;

Project Project::open(const QString& path) {
    if (isProtected(path)) {
        return openReadOnly(path);
    }
    Project project(path, false);
    sql::Database& database = project.database();
    migrate(database);
    preferWriteAheadLog(database);
    // A commit must outlast a power cut, and an erased participant must not linger in free pages.
    database.execute("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
    markAbandonedRuns(project);
    return project;
}

Project Project::openReadOnly(const QString& path) {
    Project project(path, true);
    if (project.database().number("PRAGMA user_version") < std::ssize(migrations())) {
        project.database().divertToCopy([](sql::Database& copy) { migrate(copy); });
    }
    return project;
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

Project Project::openOrCreate(const QString& path) {
    if (!holdsAnything(path)) {
        writeEmptyProject(path);
    }
    return open(path);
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
    if (QFileInfo::exists(target + "-wal"_L1)) {
        throw Error(Tr::tr("%1 is open in another window, or was not closed properly. Close it, or choose "
                           "another name for the copy.")
                        .arg(target));
    }
    buildBeside(target, [&](const QFileInfo& draft) {
        const std::stop_callback interruption(stop, [this] { m_database->interrupt(); });
        m_database->copyInto(draft.filePath());
        throwIfStopped(stop);
        {
            Project copy(draft.filePath(), false);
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
