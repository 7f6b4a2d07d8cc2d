#include "ui/study/link_panel.h"

#include "core/study/link_settings.h"
#include "core/study/server.h"
#include "ui/study/qr_code.h"
#include "ui/widgets/controls.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QSpinBox>

namespace epilogue {

LinkPanel::LinkPanel(Workspace& workspace)
    : m_workspace(workspace), m_settings(new QWidget),
      m_platform(named(new Picker<QString>, "platform", tr("Platform"))),
      m_parameter(named(new QLineEdit, "idParameter", tr("Id parameter"))),
      m_code(named(new QLineEdit, "completionCode", tr("Completion code"))),
      m_returnAddress(named(new QLineEdit, "returnAddress", tr("Return address"))),
      m_minutes(
          makeSpinBox("leaveMinutes",
                      tr("After this long without an answer, a participant’s open items go to someone else."),
                      1, 100'000)),
      m_address(named(new Picker<QString>, "listenOn", tr("Open to"))),
      m_port(makeSpinBox("port", tr("The link keeps working only on the same port."), 0, 65'535)),
      m_toggle(makeButton("serveStudy", {}, Role::Primary)),
      m_link(named(new QLineEdit, "studyLink", tr("The link"))), m_copy(makeButton("copyLink", tr("Copy"))),
      m_state(named(makeParagraph({}, Role::Muted), "serverState", {})),
      m_qrCode(named(makeLabel(), "qrCode", tr("The link as a QR code"))) {
    using namespace std::chrono_literals;
    std::vector<Picker<QString>::Entry> platforms{{.label = tr("None, or another")}};
    std::ranges::for_each(crowdPlatforms(), [&](const CrowdPlatform& platform) {
        platforms.emplace_back(platform.key, platform.name);
    });
    m_platform->setEntries(platforms);
    m_address->setEntries({{loopbackAddress, tr("This computer, or a proxy on it")},
                           {everyAddress, tr("The whole network, unencrypted")}});
    m_parameter->setPlaceholderText(tr("None needed"));
    m_code->setPlaceholderText(tr("Random"));
    m_returnAddress->setPlaceholderText(tr("None"));
    m_port->setSpecialValueText(tr("Any free one"));
    m_link->setReadOnly(true);
    m_link->setPlaceholderText(m_link->accessibleName());
    m_qrCode->setAlignment(Qt::AlignCenter);
    m_qrCode->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* form = new QFormLayout(m_settings);
    form->setContentsMargins({});
    for (QWidget* field : std::initializer_list<QWidget*>{m_platform, m_parameter, m_code, m_returnAddress}) {
        form->addRow(field->accessibleName(), field);
    }
    form->addRow(tr("Minutes to wait"), m_minutes);
    form->addRow(m_address->accessibleName(), m_address);
    form->addRow(tr("Port"), m_port);
    setLayout(column({{row({{column({m_settings, m_state, Stretch{}}), 3}, {m_qrCode, 2}}, space::wide), 1},
                      row({m_toggle, {m_link, 1}, m_copy})}));

    m_platform->onPicked(this, std::bind_front(&LinkPanel::choosePlatform, this));
    connect(m_toggle, &QPushButton::clicked, this, &LinkPanel::toggleServer);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_link->text()); });
    m_poll.callOnTimeout(this, &LinkPanel::showServer);
    m_poll.start(200ms);
}

void LinkPanel::setStudy(const Study& study) {
    const bool differs = study.id != m_study.id || study.link != m_study.link;
    m_study = study;
    if (differs) {
        const std::vector<CrowdPlatform> platforms = crowdPlatforms();
        const auto platform =
            std::ranges::find(platforms, study.link.idParameter, &CrowdPlatform::idParameter);
        m_platform->setValue(platform != platforms.end() ? std::optional(platform->key) : std::nullopt);
        m_parameter->setText(study.link.idParameter);
        m_code->setText(study.link.completionCode);
        m_returnAddress->setText(study.link.returnAddress);
        m_returnAddress->setCursorPosition(0);
        m_minutes->setValue(study.link.minutes);
        m_port->setValue(study.link.port);
    }
    showServer();
}

void LinkPanel::choosePlatform(const std::optional<QString>& key) {
    const std::vector<CrowdPlatform> platforms = crowdPlatforms();
    const auto found = std::ranges::find(platforms, key, &CrowdPlatform::key);
    const CrowdPlatform platform = found != platforms.end() ? *found : CrowdPlatform();
    m_parameter->setText(platform.idParameter);
    m_returnAddress->setText(platform.returnAddress);
    m_returnAddress->setCursorPosition(0);
}

std::optional<JobStatus> LinkPanel::server() const {
    const auto found = m_servers.find(m_study.id);
    return found != m_servers.end() ? m_workspace.jobs().status(found->second) : std::nullopt;
}

void LinkPanel::toggleServer() {
    if (const std::optional<JobStatus> running = server()) {
        m_workspace.jobs().stop(running->id);
        return;
    }
    const LinkSettings link{.key = m_study.link.key,
                            .idParameter = m_parameter->text().trimmed(),
                            .completionCode = m_code->text().trimmed(),
                            .returnAddress = m_returnAddress->text().trimmed(),
                            .minutes = m_minutes->value(),
                            .port = m_port->value()};
    m_servers[m_study.id] = m_workspace.startJob(
        tr("Serving %1").arg(m_study.name), Lane::Serving,
        [study = m_study.id, link,
         address = m_address->value().value_or(loopbackAddress)](Project& project, const Monitor& monitor) {
            serveStudy(project, study, link, address, [](const QString& /*url*/) {}, monitor);
        });
    showServer();
}

void LinkPanel::showServer() {
    const std::optional<JobStatus> running = server();
    const QString activity = running ? running->activity : QString();
    const QString link = activity.section(u' ', 0, 0);
    m_settings->setEnabled(!running);
    m_toggle->setText(running ? tr("Stop Serving") : tr("Start Serving"));
    m_copy->setEnabled(!link.isEmpty());
    if (link != m_link->text()) {
        m_link->setText(link);
        const QImage code = link.isEmpty() ? QImage() : qrCodeOf(link);
        const int scale =
            std::max(3, std::min(m_qrCode->width(), m_qrCode->height()) / std::max(code.width(), 1));
        m_qrCode->setPixmap(code.isNull() ? QPixmap() : QPixmap::fromImage(code.scaled(code.size() * scale)));
    }
    QStringList sentences{activity.section(u' ', 1)};
    if (!running) {
        sentences += tr("The link works while this window serves it. A platform’s workers need it behind a "
                        "reverse proxy with TLS, which the manual describes.");
    } else if (link.contains(loopbackAddress)) {
        sentences += tr("Only this computer, or a proxy on it, can open the link.");
    }
    if (running && !m_study.link.idParameter.isEmpty()) {
        sentences += tr("The platform must add ?%1= and the worker’s id.").arg(m_study.link.idParameter);
    }
    if (!link.isEmpty() && m_qrCode->pixmap().isNull()) {
        sentences += tr("Install libqrencode to get a QR code.");
    }
    m_state->setText(sentences.join(u' ').trimmed());
}

} // namespace epilogue
