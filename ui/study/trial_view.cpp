#include "ui/study/trial_view.h"

#include "ui/widgets/controls.h"

#include <QAction>
#include <QGridLayout>
#include <QJsonArray>
#include <QLineEdit>
#include <QScrollArea>

namespace epilogue {
namespace {

/// A button as large as the wrapped text in its layout.
class ChoiceButton : public QPushButton {
public:
    [[nodiscard]] QSize sizeHint() const override { return layout()->sizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return layout()->minimumSize(); }

protected:
    /// The second click would land on the next item.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
};

constexpr QStringView confidenceKeys = u"QWE";
constexpr QStringView fitShortcuts = u"XB";

QString labelWithKey(QString label, QStringView key) {
    label.replace(u'&', "&&"_L1);
    return key.isEmpty() ? label : u"%1 (%2)"_s.arg(label, key);
}

void bindKey(QWidget* owner, const QKeySequence& key, const std::function<void()>& action) {
    auto* bound = new QAction(owner);
    bound->setShortcut(key);
    bound->setAutoRepeat(false); // A held key must not answer a run of items.
    owner->addAction(bound);
    QObject::connect(bound, &QAction::triggered, owner, action);
}

} // namespace

TrialView::TrialView(Briefing briefing, const QStringList& tags)
    : m_briefing(std::move(briefing)), m_tags(tags), m_question(makeParagraph({}, Role::Verdict)),
      m_practice(named(makeParagraph(m_briefing.text("practice"), Role::Muted), "trialPractice", {})),
      m_plot(named(makeParagraph({}, Role::Large), "trialPlot", {})), m_grid(new QGridLayout),
      m_note(named(new QLineEdit, "trialNote", m_briefing.text("note"))) {
    m_grid->setHorizontalSpacing(space::wide);
    m_note->setPlaceholderText(labelWithKey(m_briefing.text("note"), u"N"));
    QLayout* fits = addToggles(QStringList(2), fitShortcuts, m_fits);
    QLayout* cues = addToggles(tags, u"ASDFGHJKL", m_tagButtons);
    setLayout(column(
        {{makeScrollArea(column({Stretch{}, m_question, m_practice, m_plot, m_grid, Stretch{}}, space::wide)),
          1},
         makeLabel(m_briefing.text("optional"), Role::Muted),
         cues,
         row({fits, {m_note, 1}})}));
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Item"));

    for (QPushButton* button : m_fits) {
        connect(button, &QPushButton::clicked, this, [this, button] {
            std::ranges::for_each(m_fits, [&](QPushButton* other) {
                other->setChecked(other == button && button->isChecked());
            });
        });
    }
    for (int level = 1; level <= highestConfidence && m_briefing.asksConfidence; ++level) {
        bindKey(this, QKeySequence(QString(confidenceKeys[level - 1])), [this, level] { submit(level); });
    }
    for (const Qt::Key enter : {Qt::Key_Return, Qt::Key_Enter}) {
        bindKey(this, enter, [this] {
            if (m_note->hasFocus()) {
                setFocus();
            } else {
                submit(std::nullopt);
            }
        });
    }
    for (int side = 0; side < 9; ++side) {
        bindKey(this, Qt::Key_1 + side, [this, side] { choose(side); });
    }
    bindKey(this, Qt::Key_Left, [this] { choose(m_sides == 2 ? 0 : m_sides); });
    bindKey(this, Qt::Key_Right, [this] { choose(m_sides == 2 ? 1 : m_sides); });
    bindKey(this, Qt::Key_N, [this] { m_note->setFocus(); });
}

QLayout* TrialView::addToggles(const QStringList& labels, QStringView keys,
                               std::vector<QPushButton*>& buttons) {
    constexpr int perRow = 5;
    auto* grid = new QGridLayout;
    for (int index = 0; index < labels.size(); ++index) {
        QPushButton* button =
            buttons.emplace_back(makeButton("toggle", labelWithKey(labels[index], keys.mid(index, 1))));
        button->setCheckable(true);
        grid->addWidget(button, index / perRow, index % perRow);
        if (index < keys.size()) {
            bindKey(this, QKeySequence(QString(keys[index])), [button] { button->click(); });
        }
    }
    return row({grid, Stretch{}});
}

QWidget* TrialView::makeConfidences() {
    auto* sure = named(new QWidget, "confidences", m_briefing.text("sure"));
    sure->setLayout(row({}, space::tight));
    const QJsonArray names = m_briefing.texts["confidences"_L1].toArray();
    for (int index = 0; index <= names.size(); ++index) {
        const bool skips = index == names.size();
        QPushButton* button =
            makeButton("confidence", labelWithKey(skips ? m_briefing.text("skip") : names[index].toString(),
                                                  confidenceKeys.mid(index, 1)));
        sure->layout()->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, index, skips] { submit(skips ? std::nullopt : std::optional(index + 1)); });
    }
    return sure;
}

void TrialView::addChoice() {
    constexpr int leastHeight = 100;
    const int side = static_cast<int>(m_choices.size());
    auto* button = new ChoiceButton;
    QLabel* text = named(makeParagraph({}, Role::Large), "trialEnding", {});
    text->setAttribute(Qt::WA_TransparentForMouseEvents);
    button->setLayout(
        withMargin(column({makeLabel(QString::number(side + 1), Role::Muted), text, Stretch{}}, space::tight),
                   space::wide));
    button->setCheckable(true);
    button->setMinimumHeight(leastHeight);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget* sure = makeConfidences();
    m_grid->addWidget(button, 2 * (side / 2), side % 2);
    m_grid->addWidget(sure, (2 * (side / 2)) + 1, side % 2);
    m_grid->setColumnStretch(side % 2, 1);
    m_choices.emplace_back(button, text, sure);
    connect(button, &QPushButton::clicked, this, [this, side] { choose(side); });
}

void TrialView::setPrompt(const Prompt& prompt) {
    const Response earlier = prompt.response.value_or(Response{.side = -1});
    m_sides = static_cast<int>(prompt.endings.size());
    m_side = earlier.side;
    m_question->setText(prompt.request);
    m_practice->setVisible(prompt.practice);
    m_plot->setText(prompt.plot);
    m_plot->setVisible(!prompt.plot.isEmpty());
    while (std::ssize(m_choices) < m_sides) {
        addChoice();
    }
    for (int side = 0; side < std::ssize(m_choices); ++side) {
        const auto [button, text, sure] = m_choices[side];
        text->setText(prompt.endings.value(side));
        button->setAccessibleName(text->text());
        button->setVisible(side < m_sides);
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        policy.setRetainSizeWhenHidden(side < m_sides &&
                                       m_briefing.asksConfidence); // Nothing moves under the pointer.
        sure->setSizePolicy(policy);
    }
    markChoice();
    for (int index = 0; index < std::ssize(m_fits); ++index) {
        m_fits[index]->setText(labelWithKey(prompt.fits.value(index), fitShortcuts.mid(index, 1)));
        m_fits[index]->setChecked(static_cast<int>(earlier.fit) == index + 1);
    }
    for (int index = 0; index < m_tags.size(); ++index) {
        m_tagButtons[index]->setChecked(earlier.tags.contains(m_tags[index]));
    }
    m_note->setText(earlier.note);
    setFocus();
}

void TrialView::markChoice() {
    for (int side = 0; const Choice& choice : m_choices) {
        choice.button->setChecked(side == m_side);
        choice.sure->setVisible(side++ == m_side && m_briefing.asksConfidence);
    }
}

void TrialView::choose(int side) {
    if (side >= m_sides) {
        return;
    }
    m_side = side;
    markChoice();
    Q_EMIT chose();
    if (!m_briefing.asksConfidence) {
        submit(std::nullopt);
    }
}

void TrialView::submit(std::optional<int> confidence) {
    if (m_side < 0) {
        return;
    }
    Response response{.side = m_side, .confidence = confidence, .note = m_note->text().trimmed()};
    for (int index = 0; index < std::ssize(m_fits); ++index) {
        response.fit = m_fits[index]->isChecked() ? static_cast<Fit>(index + 1) : response.fit;
    }
    for (int index = 0; index < m_tags.size(); ++index) {
        if (m_tagButtons[index]->isChecked()) {
            response.tags.append(m_tags[index]);
        }
    }
    Q_EMIT answered(response);
}

} // namespace epilogue
