// 200 scripted participants answer the real server on loopback at once, while another program trains a model.
#include "core/stats/random.h"
#include "core/study/design.h"
#include "tests/benchmarks/report.h"
#include "tests/support/fixtures.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTcpSocket>
#include <QUrl>

#include <latch>
#include <thread>

namespace epilogue::test {
namespace {

constexpr int crowd = 200;
constexpr int trialsEach = 25;

struct Script {
    std::vector<double> waits;
    int refusals = 0;

    /// Tries again after a refusal, as the page does. The wait includes that.
    QJsonObject post(const QUrl& url, const QJsonObject& json) {
        constexpr int mostTries = 20;
        const QByteArray body = QJsonDocument(json).toJson(QJsonDocument::Compact);
        QByteArray reply;
        waits.push_back(millisecondsOf([&] {
            for (int tries = 0; tries < mostTries && !reply.startsWith("HTTP/1.1 200"); ++tries) {
                refusals += tries > 0 ? 1 : 0;
                QTcpSocket socket;
                socket.connectToHost(url.host(), url.port());
                socket.write("POST " + url.path().toUtf8() + " HTTP/1.1\r\nContent-Length: " +
                             QByteArray::number(body.size()) + "\r\n\r\n" + body);
                socket.waitForConnected();
                socket.waitForDisconnected();
                reply = socket.readAll();
            }
        }));
        return QJsonDocument::fromJson(reply.mid(reply.indexOf("\r\n\r\n"))).object();
    }

    void takeStudy(const QUrl& url, int person, int mostThinking) {
        Random random(person);
        const auto think = [&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(random.below(mostThinking + 1)));
        };
        think();
        const QJsonValue token =
            post(url, {{u"action"_s, u"consent"_s}, {u"worker"_s, QString::number(person)}})
                .value("token"_L1);
        for (int trial = 1; trial <= trialsEach; ++trial) {
            think();
            const QJsonObject answer{{u"action"_s, u"answer"_s},
                                     {u"token"_s, token},
                                     {u"trial"_s, trial},
                                     {u"side"_s, trial % 2},
                                     {u"note"_s, token.toString() + QString::number(trial)}};
            for (int copies = trial % 10 == 0 ? 2 : 1; copies > 0; --copies) {
                post(url, answer);
            }
        }
    }
};

int answersInPlace(Project& project, StudyId study) {
    int sound = 0;
    for (const Participant& person : loadParticipants(project, study)) {
        for (int number = 1; const Trial& trial : person.trials) {
            sound +=
                trial.response == Response{.side = number % 2, .note = person.token + QString::number(number)}
                    ? 1
                    : 0;
            ++number;
        }
    }
    return sound;
}

void serveACrowd(Project& project, int mostThinking) {
    const Study study = createStudy(
        project, QString::number(mostThinking),
        {.dataset = DatasetId{1}, .items = 1000, .peoplePerItem = 5, .itemsPerPerson = trialsEach});
    QProcess server;
    server.start(QString::fromUtf8(EPILOGUE_PROGRAM),
                 {u"study"_s, u"serve"_s, project.path(), u"--name"_s, study.name, u"--port"_s, u"0"_s});
    server.waitForReadyRead();
    const QUrl url(QString::fromUtf8(server.readLine().trimmed()));
    std::vector<Script> scripts(crowd);
    {
        std::latch ready(crowd);
        std::vector<std::jthread> threads;
        threads.reserve(crowd);
        for (int person = 0; person < crowd; ++person) {
            threads.emplace_back([&, person] {
                ready.arrive_and_wait();
                scripts[person].takeStudy(url, person, mostThinking);
            });
        }
    }
    server.terminate();
    server.waitForFinished();
    Script all;
    for (const Script& script : scripts) {
        std::ranges::copy(script.waits, std::back_inserter(all.waits));
        all.refusals += script.refusals;
    }
    report(std::format("a reply, with up to {} ms to think", mostThinking), all.waits);
    std::ranges::sort(all.waits);
    std::cout << std::format("  95% under {:.1f} ms; {} refused; {} of {} answers in place, {} stored\n",
                             all.waits[all.waits.size() * 95 / 100], all.refusals,
                             answersInPlace(project, study.id), crowd * trialsEach,
                             studyWithId(project, study.id).answers);
}

} // namespace

void benchmarkCrowd() {
    const Folder folder;
    Project project = Project::create(folder.path("p.epilogue"));
    addDataset(project, u"items"_s, {}, plantedItems(2000, 1));
    QProcess training;
    training.setStandardErrorFile(QProcess::nullDevice());
    training.start(QString::fromUtf8(EPILOGUE_PROGRAM),
                   {u"train"_s, project.path(), u"--model"_s, u"attention-lstm"_s, u"--train"_s, u"items"_s,
                    u"--set"_s, u"epochs=1000"_s});
    training.waitForFinished(3000);
    for (const int mostThinking : {2000, 0}) {
        serveACrowd(project, mostThinking);
    }
    std::cout << (training.waitForFinished(1) ? "  the training ended early, so these figures do not count\n"
                                              : "  a model trained throughout\n");
    training.kill();
    training.waitForFinished();
}

} // namespace epilogue::test
