#include "ui/repair/suggestion_list.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QAction>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>

namespace epilogue {

namespace {

constexpr QLatin1StringView serverSetting("rewriteServer");

} // namespace

SuggestionList::SuggestionList(RepairSession& session)
    : m_session(session), m_title(named(makeParagraph({}, Role::Muted), "suggestionTitle", {})),
      m_list(named(new QListWidget, "suggestions", tr("Suggested rewrites"))) {
    m_list->setWordWrap(true);
    m_list->setFixedHeight(7 * fontMetrics().lineSpacing());
    setLayout(column({m_title, m_list}, space::tight));
    connect(m_list, &QListWidget::activated, this, [this](const QModelIndex& index) { accept(index.row()); });
    connect(makeAction(this, "dismissSuggestions", tr("Dismiss the Suggestions"), {Qt::Key_Escape}),
            &QAction::triggered, this, [this] {
                dismiss();
                Q_EMIT closed();
            });
    hide();
}

void SuggestionList::suggest(int position, int ending) {
    m_round = isVisible() && position == m_position && ending == m_ending ? m_round + 1 : 0;
    m_position = position;
    m_ending = ending;
    if (m_serverWorks) {
        ask();
    } else {
        askForServer();
    }
}

void SuggestionList::dismiss() {
    m_asking.cancel();
    hide();
}

void SuggestionList::askForServer() {
    const QStringList last = QSettings().value(serverSetting).toStringList();
    const RewriteServer known = last.size() == 2 ? RewriteServer{.address = last[0], .model = last[1]}
                                                 : lastUsedServer(m_session.workspace().overview());
    auto* dialog = new QDialog(parentWidget());
    auto* address = named(new QLineEdit(known.address), "rewriteEndpoint", tr("Endpoint"));
    auto* model = named(new QLineEdit(known.model), "rewriteModel", tr("Its model"));
    QPushButton* send = makeButton("sendForRewrites", tr("Send"), Role::Primary);
    address->setPlaceholderText(u"http://127.0.0.1:8080/v1"_s);
    send->setEnabled(!known.address.isEmpty());
    connect(address, &QLineEdit::textChanged, send,
            [send](const QString& text) { send->setEnabled(!text.trimmed().isEmpty()); });
    auto* form = new QFormLayout;
    form->addRow(address->accessibleName(), address);
    form->addRow(model->accessibleName(), model);
    dialog->setWindowTitle(tr("Suggest Rewrites"));
    dialog->setLayout(withMargin(
        column({makeParagraph(
                    tr("Each item that you ask about is sent to this OpenAI-compatible server. A key is read "
                       "from EPILOGUE_API_KEY. An item that takes a suggestion is marked as model-written.")),
                form, makeDialogButtons(dialog, send)}),
        space::wide));
    dialog->setMinimumWidth(60 * fontMetrics().averageCharWidth());
    connect(dialog, &QDialog::accepted, this, [this, address, model] {
        m_server = {.address = address->text().trimmed(), .model = model->text().trimmed()};
        ask();
    });
    showDialog(dialog);
}

void SuggestionList::ask() {
    m_title->setText(tr("Asking %1…").arg(m_server.address));
    m_list->clear();
    show();
    m_serverWorks = false;
    m_session.workspace().startJob(
        m_asking, tr("Asking for rewrites"),
        [server = m_server, judge = m_session.judge(), dataset = m_session.draft().dataset(),
         position = m_position, item = m_session.draft().sheetAt(m_position).item, ending = m_ending,
         round = m_round](Project& project, const Monitor& monitor) {
            allowServer(project, server);
            return rankRewrites(askForRewrites(project, dataset, server, item, ending, round, monitor.stop),
                                item, ending, [&](const Item& rewritten) {
                                    return judge ? judge->probabilitiesOf(position, rewritten) : Scores();
                                });
        },
        [this](const std::vector<Suggestion>& suggestions) { display(suggestions); }, [this] { hide(); });
}

void SuggestionList::display(const std::vector<Suggestion>& suggestions) {
    m_serverWorks = true;
    QSettings().setValue(serverSetting, QStringList{m_server.address, m_server.model});
    m_suggestions = suggestions;
    m_title->setText(suggestions.empty()
                         ? tr("The model wrote nothing new. Ask again for another try.")
                         : tr("Model-written for ending %1, with what the probe would give the right ending. "
                              "Check that the answer still holds. Enter takes one.")
                               .arg(m_ending + 1));
    for (const auto& [text, probability] : suggestions) {
        m_list->addItem(probability ? tr("%1%  %2").arg(QString::number(qRound(100 * *probability)), text)
                                    : text);
    }
    m_list->setCurrentRow(0);
    m_list->setFocus();
}

void SuggestionList::accept(int row) {
    Worksheet sheet = m_session.draft().sheetAt(m_position);
    sheet.item.endings[m_ending] = m_suggestions.at(row).text;
    sheet.item.fields[modelWrittenField] = m_server.writer();
    m_session.change(m_position, sheet);
    dismiss();
    Q_EMIT closed();
}

} // namespace epilogue
