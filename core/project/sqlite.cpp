#include "core/project/sqlite.h"

#include "core/base/files.h"
#include "core/project/private_locks.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QUrl>

#include <sqlite3.h>

#include <limits>

namespace epilogue::sql {
namespace {

constexpr int primaryCode = 0xFF;
constexpr const char* lockWaitKey = "epilogue.lockWait";

ErrorKind kindOf(int code, sqlite3* connection) {
    const int primary = code & primaryCode;
    const int cause =
        primary == SQLITE_IOERR || primary == SQLITE_CANTOPEN ? sqlite3_system_errno(connection) : 0;
    if (primary == SQLITE_FULL || sqlite3_extended_errcode(connection) == SQLITE_IOERR_SHMSIZE ||
        meansNoSpace(cause)) {
        return ErrorKind::NoSpace;
    }
    return primary == SQLITE_BUSY ? ErrorKind::Busy : ErrorKind::BadInput;
}

QString causeOf(int code, sqlite3* connection) {
    if (kindOf(code, connection) == ErrorKind::NoSpace) {
        return Tr::tr("the disk is full");
    }
    if (sqlite3_extended_errcode(connection) == SQLITE_IOERR_LOCK) {
        return Tr::tr("its drive cannot lock files (%1). Copy it to another drive")
            .arg(qt_error_string(sqlite3_system_errno(connection)));
    }
    switch (code & primaryCode) {
    case SQLITE_IOERR:
        return Tr::tr("the disk is full or failing (%1)")
            .arg(qt_error_string(sqlite3_system_errno(connection)));
    case SQLITE_BUSY:
        return Tr::tr("another program is keeping it locked");
    case SQLITE_READONLY:
        return Tr::tr("it or its folder is read-only, or its disk was full when it was opened");
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return Tr::tr("the file is damaged or incomplete");
    default:
        return QString::fromUtf8(sqlite3_errmsg(connection));
    }
}

void check(int code, sqlite3* connection) {
    if (code == SQLITE_OK) {
        return;
    }
    const auto* wait = static_cast<const LockWait*>(sqlite3_get_clientdata(connection, lockWaitKey));
    if (code == SQLITE_INTERRUPT || ((code & primaryCode) == SQLITE_BUSY && wait->stopped())) {
        throw Stopped();
    }
    const QString name = QFileInfo(QString::fromUtf8(sqlite3_db_filename(connection, "main"))).fileName();
    throw Error(Tr::tr("Cannot use the project %1: %2.").arg(name, causeOf(code, connection)),
                kindOf(code, connection));
}

int bindValue(sqlite3_stmt* statement, int index, const Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value.held)) {
        return sqlite3_bind_int64(statement, index, *whole);
    }
    if (const auto* real = std::get_if<double>(&value.held)) {
        return sqlite3_bind_double(statement, index, *real);
    }
    if (const auto* text = std::get_if<QString>(&value.held)) {
        const QByteArray bytes = text->toUtf8();
        return sqlite3_bind_text64(statement, index, bytes.constData(), bytes.size(), SQLITE_TRANSIENT,
                                   SQLITE_UTF8);
    }
    if (const auto* blob = std::get_if<QByteArray>(&value.held)) {
        return sqlite3_bind_blob64(statement, index, blob->constData(), blob->size(), SQLITE_TRANSIENT);
    }
    return sqlite3_bind_null(statement, index);
}

QString compact(const QJsonDocument& json) {
    return QString::fromUtf8(json.toJson(QJsonDocument::Compact));
}

} // namespace

Value::Value(const QJsonArray& json) : held(compact(QJsonDocument(json))) {}
Value::Value(const QJsonObject& json) : held(compact(QJsonDocument(json))) {}

Value::Value(const std::vector<int>& numbers)
    : Value(QJsonArray::fromVariantList({numbers.begin(), numbers.end()})) {}

Statement::Statement(sqlite3* connection, QAnyStringView text) : m_handle(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(connection, text.toString().toUtf8().constData(), -1, &prepared, nullptr),
          connection);
    m_handle.reset(prepared);
}

Statement& Statement::bind(const Values& values) {
    sqlite3_reset(m_handle.get());
    int index = 0;
    for (const Value& value : values) {
        check(bindValue(m_handle.get(), ++index, value), sqlite3_db_handle(m_handle.get()));
    }
    return *this;
}

bool Statement::next() {
    const int code = sqlite3_step(m_handle.get());
    if (code != SQLITE_ROW && code != SQLITE_DONE) {
        check(code, sqlite3_db_handle(m_handle.get()));
    }
    return code == SQLITE_ROW;
}

void Statement::run(const Values& values) {
    bind(values);
    while (next()) {
    }
}

QStringList Statement::columnNames() const {
    QStringList names;
    for (int column = 0; column < sqlite3_column_count(m_handle.get()); ++column) {
        names.append(QString::fromUtf8(sqlite3_column_name(m_handle.get(), column)));
    }
    return names;
}

Value Statement::value(int column) const {
    switch (sqlite3_column_type(m_handle.get(), column)) {
    case SQLITE_INTEGER:
        return integer(column);
    case SQLITE_FLOAT:
        return real(column);
    case SQLITE_TEXT:
        return text(column);
    case SQLITE_BLOB:
        return blob(column);
    default:
        return {};
    }
}

bool Statement::isNull(int column) const {
    return sqlite3_column_type(m_handle.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(m_handle.get(), column);
}

double Statement::real(int column) const {
    return isNull(column) ? std::numeric_limits<double>::quiet_NaN()
                          : sqlite3_column_double(m_handle.get(), column);
}

QString Statement::text(int column) const {
    return QString::fromUtf8(blob(column));
}

QByteArray Statement::blob(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(m_handle.get(), column));
    return {bytes, sqlite3_column_bytes(m_handle.get(), column)};
}

QJsonArray Statement::array(int column) const {
    return QJsonDocument::fromJson(blob(column)).array();
}

QJsonObject Statement::object(int column) const {
    return QJsonDocument::fromJson(blob(column)).object();
}

std::vector<int> Statement::integers(int column) const {
    std::vector<int> numbers;
    for (const auto number : array(column)) {
        numbers.push_back(number.toInt());
    }
    return numbers;
}

QStringList Statement::strings(int column) const {
    QStringList texts;
    for (const auto value : array(column)) {
        texts.append(value.toString());
    }
    return texts;
}

Database::Database(const QString& path, Access access) : m_handle(nullptr, sqlite3_close_v2) {
    // An absolute path cannot be taken for a URI or for ":memory:", and the log lies beside a link's target.
    const QString absolute = QFileInfo(path).canonicalFilePath();
    if (absolute.isEmpty()) {
        throw Error(Tr::tr("There is no project at %1.").arg(path), ErrorKind::NotFound);
    }
    if (access == Access::ReadWrite) {
        m_handle = connect(absolute.toUtf8(), SQLITE_OPEN_READWRITE, path);
        return;
    }
    const auto connectToRead = [&](const char* parameters) {
        m_handle = connect(QUrl::fromLocalFile(absolute).toEncoded() + parameters,
                           SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, path);
    };
    connectToRead("");
    if (!usesWriteAheadLog()) {
        return;
    }
    const QFileInfo log(absolute + "-wal"_L1);
    if (!log.exists() || (access == Access::ReadOnlyUnshared && log.size() == 0)) {
        // A plain reader would make a log, which a read-only folder forbids and which it never removes.
        connectToRead("?immutable=1");
    } else if (access == Access::ReadOnlyUnshared) {
        // In exclusive mode the log's index is kept in memory. Without locks, that excludes nobody.
        connectToRead("?vfs=unix-none");
        sqlite3_db_config(m_handle.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
        execute("PRAGMA locking_mode = EXCLUSIVE");
    }
}

void Database::divertToCopy(const std::function<void(Database&)>& change) {
    Handle copy = connect("", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, {});
    sqlite3_backup* backup = sqlite3_backup_init(copy.get(), "main", m_handle.get(), "main");
    check(sqlite3_errcode(copy.get()), copy.get());
    const int copied = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    check(copied == SQLITE_DONE ? SQLITE_OK : copied, m_handle.get());
    m_handle = std::move(copy);
    change(*this);
    execute("PRAGMA query_only = ON");
    m_diverted = true;
}

QScopeGuard<std::function<void()>> Database::allowTemporaryWrites() {
    execute("PRAGMA query_only = OFF");
    return QScopeGuard<std::function<void()>>([this] {
        if (m_diverted) {
            sqlite3_exec(m_handle.get(), "PRAGMA query_only = ON", nullptr, nullptr, nullptr);
        }
    });
}

void Database::copyInto(const QString& path) {
    const auto unprotected = allowTemporaryWrites(); // SQLite counts the copying as a write to the source.
    run("VACUUM INTO ?", {path});
}

Database::Handle Database::connect(const QByteArray& name, int flags, const QString& path) {

    usePrivateLocks();
    sqlite3* opened = nullptr;
    const int code = sqlite3_open_v2(name.constData(), &opened, flags, nullptr);
    Handle handle(opened, sqlite3_close_v2);
    if (code != SQLITE_OK) {
        throw Error(Tr::tr("Cannot open %1: %2.").arg(path, qt_error_string(sqlite3_system_errno(opened))));
    }
    sqlite3_set_clientdata(opened, lockWaitKey, &m_lockWait, nullptr);
    sqlite3_busy_handler(
        opened,
        [](void* wait, int tries) {
            return static_cast<int>(static_cast<LockWait*>(wait)->sleepBeforeRetry(tries));
        },
        &m_lockWait);
    // Projects come from other people, so their schema must not be able to run anything.
    sqlite3_db_config(opened, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_FKEY, 1, nullptr);
    return handle;
}

QByteArray Database::header() const {
    constexpr int headerSize = 100;
    sqlite3_file* file = nullptr;
    check(sqlite3_file_control(m_handle.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)),
          m_handle.get());
    QByteArray bytes(headerSize, '\0');
    const bool whole = file->pMethods->xRead(file, bytes.data(), headerSize, 0) == SQLITE_OK;
    return whole ? bytes : QByteArray();
}

bool Database::usesWriteAheadLog() const {
    constexpr int readVersionOffset = 19;
    return header().mid(readVersionOffset, 1) == "\2";
}

bool Database::inTransaction() const {
    return sqlite3_get_autocommit(m_handle.get()) == 0;
}

bool Database::readOnly() const {
    return m_diverted || sqlite3_db_readonly(m_handle.get(), "main") == 1;
}

void Database::interrupt() {
    sqlite3_interrupt(m_handle.get());
}

void Database::execute(const char* script) {
    check(sqlite3_exec(m_handle.get(), script, nullptr, nullptr, nullptr), m_handle.get());
}

Statement Database::query(QAnyStringView text, const Values& values) {
    Statement statement(m_handle.get(), text);
    statement.bind(values);
    return statement;
}

void Database::run(QAnyStringView text, const Values& values) {
    Statement(m_handle.get(), text).run(values);
}

std::int64_t Database::number(QAnyStringView text, const Values& values) {
    Statement statement = query(text, values);
    statement.next();
    return statement.whole<std::int64_t>(0);
}

// A transaction that reads first cannot wait for the write lock later, so writers take it at the start.
Transaction::Transaction(Database& database, Kind kind)
    : m_database(database), m_open(!database.inTransaction()) {
    if (m_open) {
        database.execute(kind == Kind::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    }
}

Transaction::~Transaction() {
    if (m_open) {
        sqlite3_exec(m_database.m_handle.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

void Transaction::commit() {
    if (m_open) {
        m_database.execute("COMMIT");
        m_open = false;
    }
}

} // namespace epilogue::sql
