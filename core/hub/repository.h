// A model's files, in a folder or on the Hugging Face Hub. Downloads go to the cache that other clients use.
#pragma once

#include "core/hub/download.h"

#include <map>

namespace epilogue::hub {

/// A file cannot be had from the Hub. The message names it and the cause, and says what else to do.
class Unavailable : public Error {
public:
    using Error::Error;
};

/// ORG/NAME, then perhaps @REVISION, then perhaps :FILE.
struct Address {
    QString name;
    QString revision;
    QString file;

    [[nodiscard]] static std::optional<Address> parse(const QString& text);
};

enum class Reach : std::uint8_t { Network, CacheOnly };

/// What the cache has is used without asking whether the Hub has something newer.
class Repository {
public:
    /// `source` is a folder, or an address.
    Repository(const QString& source, Reach reach, std::stop_token stop = {},
               Settings settings = Settings::from());

    /// Whether it has the file. Offline, one that the cache lacks counts as absent if it has others.
    [[nodiscard]] bool has(const QString& file);
    /// The first of these that it has, and one that is already here before any other. Throws if it has none.
    [[nodiscard]] QString firstOf(const QStringList& files);
    [[nodiscard]] qint64 bytesToDownload(const QString& file);
    /// The file's path, once it is here.
    QString fetch(const QString& file, const Monitor& monitor = {});

    /// The folder, or NAME@COMMIT once a file has been found.
    [[nodiscard]] QString pinned() const;
    [[nodiscard]] QString name() const { return m_folder.isEmpty() ? m_address.name : m_folder; }

private:
    [[nodiscard]] QString cachePath(const QString& within) const;
    [[nodiscard]] QString localPath(const QString& file) const;
    /// The cache's .no_exist marker. It is trusted only for optional files, since a mirror may have lacked
    /// one.
    [[nodiscard]] QString absenceMark(const QString& file) const;
    [[nodiscard]] bool isHere(const QString& file) const;
    [[nodiscard]] std::optional<RemoteFile> ask(const QString& file);
    [[nodiscard]] RemoteFile require(const QString& file);
    [[noreturn]] void fail(const QString& file, const QString& cause) const;

    Settings m_settings;
    Reach m_reach;
    std::stop_token m_stop;
    QString m_folder;
    Address m_address;
    QString m_commit;
    std::map<QString, std::optional<RemoteFile>> m_answers;
};

} // namespace epilogue::hub
