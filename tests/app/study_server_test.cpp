// The real `study serve` on loopback, with a real browser and a real proxy. The participants are scripts.
#include "core/project/workers.h"
#include "core/study/design.h"
#include "tests/app/program.h"
#include "tests/support/browser.h"

#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>
#include <QUrl>

namespace epilogue::test {
namespace {

class StudyServer : public Program {
public:
    StudyServer() {
        std::vector<Item> items = plantedItems(20, 1);
        std::ranges::for_each(
            items, [](Item& item) { item.endings[0] += u" </script><b>Zoë</b> "_s + QString(60, u'w'); });
        study = createStudy(project, u"s"_s,
                            {.dataset = addDataset(project, u"items"_s, {}, items).id,
                             .items = 4,
                             .consent = u"May we?"_s,
                             .tags = standardTags(),
                             .practice = 1,
                             .language = u"en"_s});
        serve(u"--port 0 --platform prolific --completion-code C0DE"_s);
    }
    ~StudyServer() override { kill(); }
    Q_DISABLE_COPY_MOVE(StudyServer)

    void serve(const QString& flags = {}) {
        start(server, "study serve p.epilogue --name s --json "_L1 + flags);
        server.waitForReadyRead();
        url = QUrl(QJsonDocument::fromJson(server.readLine())["url"_L1].toString());
    }

    void kill() {
        server.kill();
        server.waitForFinished();
    }

    [[nodiscard]] static std::string exchange(int port, const QByteArray& bytes) {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, port);
        socket.write(bytes);
        QByteArray reply;
        while (socket.waitForReadyRead()) {
            reply += socket.readAll();
        }
        return reply.toStdString();
    }

    [[nodiscard]] QByteArray posting(const QByteArray& body, const QByteArray& prefix = {}) const {
        return "POST " + prefix + url.path().toUtf8() +
               " HTTP/1.1\r\nHost: x\r\nConnection: close\r\nContent-Length: " +
               QByteArray::number(body.size()) + "\r\n\r\n" + body;
    }

    void takeStudy(const QString& worker, int width, int height);

    Project project = Project::create(folder.path("p.epilogue"));
    Study study;
    QProcess server;
    QUrl url;
};

void StudyServer::takeStudy(const QString& worker, int width, int height) {
    const QString link = url.toString() + "?STUDY_ID=1&PROLIFIC_PID="_L1 + worker;
    Browser browser(folder.path(qPrintable(worker)), folder.path("downloads"));
    const auto reach = [&](int number) {
        browser.waitFor(u"document.querySelector('#count').textContent == '%1 of 5'"_s.arg(number));
    };
    const auto answer = [&](int side) {
        browser.click(u"#endings > :nth-child(%1) .ending"_s.arg(side + 1));
        browser.click(u"#endings > :nth-child(%1) .sure :nth-child(3)"_s.arg(side + 1));
    };
    browser.setScreen(width, height, width < height);
    browser.visit(link);
    browser.click(u"#decline"_s);
    EXPECT_FALSE(participantOfWorker(project, study.id, worker));
    browser.visit(link);
    browser.click(u"#start"_s);
    reach(1);
    EXPECT_EQ(browser.evaluate(u"document.documentElement.scrollWidth <= %1"_s.arg(width)), true);
    EXPECT_THAT(browser.spokenNodes(),
                AllOf(testing::Contains(u"heading:Which is the real ending?"_s),
                      Not(testing::Contains(u"button:"_s)), testing::Contains(u"textbox:Note"_s)));
    EXPECT_THAT(browser.textOf(u".ending"_s).toStdString(), HasSubstr("</script><b>Zoë</b>"));
    answer(0);
    reach(2);

    const QUrl before = url;
    kill();
    answer(1);
    browser.waitFor(u"document.querySelector('#trouble').textContent"_s);
    serve();
    EXPECT_EQ(url, before);
    reach(3);
    answer(0);
    reach(4);
    browser.visit(link);
    browser.click(u"#start"_s);
    browser.click(u"#back"_s);
    reach(3);
    for (int number = 4; number <= 6; ++number) {
        answer(1);
        browser.waitFor(u"!waiting && state.number == %1"_s.arg(number));
    }
    browser.click(u"#cues :nth-child(2)"_s);
    browser.click(u"#finish"_s);
    browser.waitFor(u"document.querySelector('#code').textContent == 'C0DE'"_s);
    EXPECT_TRUE(browser.evaluate(u"document.querySelector('#return').href"_s)
                    .toString()
                    .endsWith("complete?cc=C0DE"_L1));
}

TEST_F(StudyServer, ABrowserFinishesOnADesktopAndOnAPhoneThoughTheServerIsKilled) {
    if (Browser::program().isEmpty()) {
        GTEST_SKIP() << "Chromium is not installed";
    }
    takeStudy(u"desktop"_s, 1280, 720);
    takeStudy(u"phone"_s, 360, 640);
    const std::vector<Participant> people = loadParticipants(project, study.id);
    ASSERT_EQ(people.size(), 2);
    for (const Participant& person : people) {
        for (int number = 0; const Trial& trial : person.trials) {
            const Response response = trial.response.value_or(Response{.side = -1});
            EXPECT_EQ(response.side, number++ == 0 ? 0 : 1);
            EXPECT_EQ(response.confidence, 3);
        }
        EXPECT_EQ(person.debrief, Debrief{.tags = {u"negation"_s}});
    }
}

TEST_F(StudyServer, RefusesWhatIsMalformedOversizedOrElsewhere) {
    EXPECT_EQ(url.host(), u"127.0.0.1"_s);
    for (const auto& [request, status, reason] :
         std::vector<std::tuple<QByteArray, const char*, const char*>>{
             {"GET / HTTP/1.1\r\n\r\n", "404", "no study at this address"},
             {"GET " + url.path().toUtf8() + "/../p.epilogue HTTP/1.1\r\n\r\n", "404",
              "no study at this address"},
             {"GET /" + QByteArray(9000, 'a') + " HTTP/1.1\r\n\r\n", "414", "too large"},
             {"nonsense\r\n\r\n", "400", "malformed"},
             {posting("{"), "400", "JSON object"},
             {posting(R"({"action": "answer", "trial": 1, "side": 0.5})"), "400", "side"},
             {posting(R"({"action": "visit", "note": ")" + QByteArray(2001, 'x') + "\"}"), "400", "note"},
             {posting(QByteArray(20'000, ' ')), "413", "too large"},
             {posting(R"({"action": "visit", "worker": "w"})"), "200", "intro"}}) {
        EXPECT_THAT(exchange(url.port(), request),
                    AllOf(testing::StartsWith(std::string("HTTP/1.1 ") + status), HasSubstr(reason)))
            << request.left(60).constData();
    }
    EXPECT_THAT(run(u"study serve p.epilogue --name s"_s).error, HasSubstr("Cannot listen on port"));
    server.terminate();
    EXPECT_EQ(finish(server).code, 0);
}

TEST_F(StudyServer, WorksBehindNginxAsTheManualSetsItUp) {
    const QString nginx = QStandardPaths::findExecutable(u"nginx"_s, {u"/usr/sbin"_s, u"/usr/bin"_s});
    if (nginx.isEmpty()) {
        GTEST_SKIP() << "nginx is not installed";
    }
    QTcpServer free;
    free.listen(QHostAddress::LocalHost);
    const int port = free.serverPort();
    free.close();
    const QByteArray manual = readFile(QString::fromUtf8(EPILOGUE_SOURCE "/docs/studies.md"));
    QByteArray location = manual.mid(manual.indexOf("location /study/"));
    location = location.left(location.indexOf('}') + 1).replace("8765", QByteArray::number(url.port()));
    QByteArray scratch;
    for (const QByteArray kind : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"}) {
        scratch += kind + "_temp_path scratch;";
    }
    folder.write("nginx.conf",
                 "daemon off; master_process off; pid nginx.pid; events {} http { access_log off;" + scratch +
                     "server { listen 127.0.0.1:" + QByteArray::number(port) + ";" + location + "}}");
    QProcess proxy;
    proxy.start(nginx, {u"-p"_s, folder.path(""), u"-c"_s, u"nginx.conf"_s, u"-e"_s, u"stderr"_s});
    const QByteArray consent = posting(R"({"action": "consent", "worker": "w"})", "/study");
    EXPECT_TRUE(QTest::qWaitFor(
        [&] { return exchange(port, consent).find(R"("stage":"trial")") != std::string::npos; }, 30'000))
        << proxy.readAllStandardError().constData();
    EXPECT_EQ(studyWithId(project, study.id).participants, 1);
    proxy.kill();
    proxy.waitForFinished();
}

} // namespace
} // namespace epilogue::test
