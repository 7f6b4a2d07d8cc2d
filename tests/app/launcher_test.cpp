#include "tests/app/program.h"
#include "tests/support/testing.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>

namespace epilogue::test {
namespace {

/// Stands in for micromamba: records that it ran, in the prefix that it was asked to create.
constexpr QByteArrayView installer = "#!/bin/sh\nwhile [ \"$1\" != --prefix ]; do shift; done\n"
                                     "mkdir -p \"$2\" && echo \"$0\" >\"$2/made-by\"\n";

/// A copy of ./run that expects the stand-in's checksum, with a server on the loopback interface and no
/// package manager on its PATH.
class Launcher : public testing::Test {
protected:
    void SetUp() override {
        QDir().mkpath(folder.path("bin"));
        for (const QString& tool :
             u"bash chmod curl cut dirname flock mkdir mv readlink rm sed sha256sum touch uname wget"_s.split(
                 u' ')) {
            QFile::link(QStandardPaths::findExecutable(tool), folder.path("bin/") + tool);
        }
        QString script = QString::fromUtf8(readFile(QString::fromUtf8(EPILOGUE_SOURCE "/run")));
        script.replace(
            QRegularExpression(u"(?<=micromamba_sha256=)[0-9a-f]{64}"_s),
            QString::fromLatin1(QCryptographicHash::hash(installer, QCryptographicHash::Sha256).toHex()));
        folder.write("run", script.toUtf8());
        folder.write("environment.yml", "name: test\n  - libtorch=2.14.1=cpu_mkl* # A comment\n");

        ASSERT_TRUE(server.listen(QHostAddress::LocalHost));
        QObject::connect(&server, &QTcpServer::newConnection, [this] {
            QTcpSocket* socket = server.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] {
                requests += socket->readAll();
                socket->write("HTTP/1.0 200 OK\r\n\r\n" + served);
                socket->disconnectFromHost();
            });
        });
    }

    [[nodiscard]] Finished setUpEnvironment(const QString& engine = {}) const {
        QProcess process;
        process.setEnvironment(
            {"EPILOGUE_ENGINE="_L1 + engine, "PATH="_L1 + folder.path("bin"),
             "XDG_CACHE_HOME="_L1 + folder.path("cache"),
             u"EPILOGUE_MICROMAMBA_MIRROR=http://127.0.0.1:%1"_s.arg(server.serverPort())});
        process.start(folder.path("bin/bash"), {folder.path("run"), u"setup"_s});
        return finish(process);
    }

    static std::string madeBy(const Finished& setup) {
        return readFile(QString::fromUtf8(setup.out.trimmed()) + "/made-by"_L1).toStdString();
    }

    Folder folder;
    QTcpServer server;
    QByteArray served = installer.toByteArray();
    QByteArray requests;
};

TEST_F(Launcher, DownloadsMicromambaOnceWhenNoManagerIsThere) {
    const Finished first = setUpEnvironment();
    ASSERT_EQ(first.code, 0) << first.error;
    EXPECT_THAT(madeBy(first), HasSubstr("cache/epilogue/micromamba-"));
    EXPECT_EQ(setUpEnvironment().out, first.out);
    EXPECT_EQ(requests.count("/micromamba-linux-64 HTTP"), 1);
}

TEST_F(Launcher, DiscardsADownloadWithAnotherChecksum) {
    served += "# changed\n";
    const Finished finished = setUpEnvironment();
    EXPECT_EQ(finished.code, 1);
    EXPECT_THAT(finished.error, HasSubstr("checksum"));
    EXPECT_THAT(QDir(folder.path("cache/epilogue")).entryList({u"micromamba*"_s, u"env-*"_s}), IsEmpty());
}

TEST_F(Launcher, TakesCudaWhereADriverAnswersUnlessToldOtherwise) {
    const auto prefixWith = [&](const char* driver, const QString& engine = {}) {
        QFile::setPermissions(folder.write("bin/nvidia-smi", driver),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return QString::fromUtf8(setUpEnvironment(engine).out.trimmed());
    };
    const QString cpu = prefixWith("#!/bin/sh\nexit 9\n");
    const QString cuda = prefixWith("#!/bin/sh\n");
    EXPECT_TRUE(cuda.startsWith(cpu + "-cuda"_L1));
    EXPECT_THAT(readFile(cuda + ".yml"_L1).toStdString(), HasSubstr("=cuda129_mkl* # A comment"));
    EXPECT_EQ(prefixWith("#!/bin/sh\n", u"cpu"_s), cpu);
    EXPECT_THAT(setUpEnvironment(u"metal"_s).error, HasSubstr("cpu or cuda"));
}

TEST_F(Launcher, UsesWhicheverManagerIsInstalled) {
    for (const char* manager : {"bin/conda", "bin/mamba", "bin/micromamba"}) {
        QFile::setPermissions(folder.write(manager, installer.toByteArray()),
                              QFile::ReadOwner | QFile::ExeOwner);
        QDir(folder.path("cache")).removeRecursively();
        EXPECT_THAT(madeBy(setUpEnvironment()), HasSubstr(manager));
    }
    EXPECT_EQ(requests, "");
}

} // namespace
} // namespace epilogue::test
