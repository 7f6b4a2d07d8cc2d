// A thin layer over SQLite that owns its handles, binds every value and throws on every failure.
#pragma once

#include "core/base/error.h"
#include "core/project/lock_wait.h"

#include <QByteArray>
#include <QJsonArray>
#include <QJsonObject>
#include <QScopeGuard>
#include <QStringList>

#include <concepts>
#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace epilogue::sql {

/// SQLite refuses a value above 10^9 bytes, and holds each one whole in memory.
inline constexpr qsizetype chunkBytes = 4 << 20;

/// A parameter. SQLite stores NaN as NULL, and Statement::real() turns that back.
struct Value {
    template <class Whole>
        requires std::integral<Whole> || std::is_enum_v<Whole>
    Value(Whole whole) : held(static_cast<std::int64_t>(whole)) {}
    template <class T>
    Value(const std::optional<T>& optional) : Value(optional ? Value(*optional) : Value()) {}
    Value() = default;
    Value(double real) : held(real) {}
    Value(const QString& text) : held(text) {}
    Value(const QByteArray& blob) : held(blob) {}
    Value(const QJsonArray& json);
    Value(const QJsonObject& json);
    Value(const std::vector<int>& numbers); ///< As a JSON array.

    std::variant<std::monostate, std::int64_t, double, QString, QByteArray> held;
};

using Values = std::vector<Value>;

class Statement {
public:
    Statement(sqlite3* connection, QAnyStringView text);

    /// Starts again with new parameters.
    Statement& bind(const Values& values);
    /// Moves to the next row, if there is one.
    bool next();
    void run(const Values& values);

    [[nodiscard]] QStringList columnNames() const;
    [[nodiscard]] Value value(int column) const;
    [[nodiscard]] bool isNull(int column) const;
    [[nodiscard]] double real(int column) const;
    [[nodiscard]] QString text(int column) const;
    [[nodiscard]] QByteArray blob(int column) const;
    [[nodiscard]] QJsonArray array(int column) const;
    [[nodiscard]] QJsonObject object(int column) const;
    [[nodiscard]] std::vector<int> integers(int column) const;
    [[nodiscard]] QStringList strings(int column) const;

    template <class Whole = int>
    [[nodiscard]] Whole whole(int column) const {
        return static_cast<Whole>(integer(column));
    }
    template <class Whole = int>
    [[nodiscard]] std::optional<Whole> maybe(int column) const {
        return isNull(column) ? std::nullopt : std::optional(whole<Whole>(column));
    }

    /// Reads all remaining rows.
    template <class Read>
    auto collect(Read read) {
        std::vector<decltype(read(*this))> rows;
        while (next()) {
            rows.push_back(read(*this));
        }
        return rows;
    }

private:
    [[nodiscard]] std::int64_t integer(int column) const;

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_handle;
};

/// One connection, for one thread at a time.
class Database {
public:
    enum class Access : std::uint8_t {
        ReadWrite,
        ReadOnly,
        ReadOnlyUnshared, ///< Makes and maps no file beside the project, as a full disk or a network drive
                          ///< demands.
    };

    /// The file must exist. Nothing is read from it or written to it yet.
    explicit Database(const QString& path, Access access = Access::ReadWrite);
    ~Database() = default;
    Q_DISABLE_COPY_MOVE(Database)

    /// Carries on with a temporary copy, which `change` may write to and nothing else afterwards.
    void divertToCopy(const std::function<void(Database&)>& change);

    /// Lifts a temporary copy's protection, which also forbids writes that change no project, until the guard
    /// is destroyed.
    [[nodiscard]] QScopeGuard<std::function<void()>> allowTemporaryWrites();

    /// Into a new file, with whatever is still in the write-ahead log.
    void copyInto(const QString& path);

    /// The first bytes of the file itself. Unlike a query, this never recovers or locks anything.
    [[nodiscard]] QByteArray header() const;
    [[nodiscard]] bool usesWriteAheadLog() const;
    [[nodiscard]] bool readOnly() const;
    /// Returns the patience that it had before.
    Patience setPatience(Patience patience) { return m_lockWait.setPatience(std::move(patience)); }
    [[nodiscard]] bool inTransaction() const;
    /// From any thread: makes the statement that is running throw Stopped.
    void interrupt();

    /// Runs several statements without parameters.
    void execute(const char* script);
    Statement query(QAnyStringView text, const Values& values = {});
    void run(QAnyStringView text, const Values& values = {});
    /// The first column of the first row, which must exist.
    std::int64_t number(QAnyStringView text, const Values& values = {});

    template <class Id>
    Id insert(QAnyStringView text, const Values& values) {
        run(text, values);
        return static_cast<Id>(number("SELECT last_insert_rowid()"));
    }

private:
    friend class Transaction;
    using Handle = std::unique_ptr<sqlite3, int (*)(sqlite3*)>;

    [[nodiscard]] Handle connect(const QByteArray& name, int flags, const QString& path);

    LockWait m_lockWait;
    Handle m_handle;
    bool m_diverted = false;
};

/// Rolls back unless committed. One that is opened inside another becomes part of it.
class Transaction {
public:
    enum class Kind : std::uint8_t { Read, Write };

    explicit Transaction(Database& database, Kind kind = Kind::Write);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    void commit();

private:
    Database& m_database;
    bool m_open;
};

} // namespace epilogue::sql
