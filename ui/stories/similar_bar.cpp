#include "ui/stories/similar_bar.h"

#include "core/features/whole_stories.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rich_text.h"
#include "ui/workspace/download_prompt.h"

#include <QAction>
#include <QLineEdit>

namespace epilogue {

void Likeness::sort(std::vector<int>& positions) const {
    std::vector<std::size_t> ranks(ranking.size() + 1);
    for (std::size_t rank = 0; rank < ranking.size(); ++rank) {
        ranks[ranking[rank].position] = rank + 1;
    }
    std::ranges::sort(positions, {}, [&](int item) { return ranks.at(item); });
}

SimilarBar::SimilarBar(Workspace& workspace)
    : WorkspaceView(workspace), m_meaning(named(new QLineEdit, "meaningSearch", tr("Search by meaning"))),
      m_find(makeButton("findSimilar", tr("Find Similar"))),
      m_clear(makeButton("clearSimilar", tr("Unrank"))),
      m_text(named(makeLabel({}, Role::Muted), "likeness", {})) {
    m_find->setToolTip(
        plainTooltip(tr("Rank the list by how close in meaning each story is to the current one.")));
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_meaning->setPlaceholderText(tr("Search by meaning"));
    m_meaning->setToolTip(
        plainTooltip(tr("Describe a story, such as “someone overcomes a fear”, and press Enter.")));
    setLayout(row({{m_text, 1}, m_clear, {m_meaning, 1}, m_find}));
    connect(m_meaning, &QLineEdit::returnPressed, this, &SimilarBar::findMeaning);
    connect(m_find, &QPushButton::clicked, this, &SimilarBar::find);
    connect(makeAction(this, "findSimilarAction", tr("Find Similar"), {Qt::CTRL | Qt::Key_L}),
            &QAction::triggered, m_find, &QPushButton::click);
    connect(m_clear, &QPushButton::clicked, this, &SimilarBar::clear);
}

std::shared_ptr<const Likeness> SimilarBar::likeness() const {
    return m_likeness && m_likeness->dataset == selection().dataset ? m_likeness : nullptr;
}

void SimilarBar::clear() {
    if (m_likeness) {
        m_likeness.reset();
        refresh();
        Q_EMIT changed();
    }
}

void SimilarBar::refresh() {
    const auto shown = likeness();
    m_find->setEnabled(selection().item() && !m_job.busy());
    m_clear->setVisible(shown != nullptr);
    QString text;
    if (shown) {
        const auto current = std::ranges::find(shown->ranking, selection().position, &Neighbour::position);
        if (current == shown->ranking.end()) {
            text = shown->position ? tr("Ranked by likeness to this item") : tr("Ranked by meaning");
        } else if (shown->position) {
            text = tr("Cosine %L1 with row %L2").arg(current->cosine, 0, 'f', 2).arg(*shown->position + 1);
        } else {
            text = tr("Cosine %L1 with “%2”").arg(current->cosine, 0, 'f', 2).arg(shown->text);
        }
    }
    m_text->setText(text);
}

void SimilarBar::find() {
    if (const auto item = selection().item()) {
        workspace().reader().post(
            this,
            [dataset = item->dataset](Project& project) {
                return storedSentenceVectors(project, dataset, defaultSentenceEncoder).has_value();
            },
            [this, item = *item](bool stored) {
                if (stored) {
                    rank(item);
                } else {
                    askToDownload(
                        workspace(), this,
                        {.kind = Pretrained::Kind::SentenceEncoder, .source = defaultSentenceEncoder},
                        [this, item] { rank(item); });
                }
            });
    }
}

void SimilarBar::findMeaning() {
    const QString text = m_meaning->text().simplified();
    if (text.isEmpty() || !selection().dataset) {
        clear();
        return;
    }
    askToDownload(
        workspace(), this, {.kind = Pretrained::Kind::SentenceEncoder, .source = defaultSentenceEncoder},
        [this, text, dataset = selection().scope().dataset] {
            rank([=](Project& project, const Monitor& monitor) {
                const MeaningSearch found = searchByMeaning(project, dataset, text, {}, monitor);
                return Likeness{
                    .dataset = dataset, .text = text, .ranking = found.ranking, .caution = found.caution};
            });
        });
}

void SimilarBar::rank(ItemRef item) {
    rank([item](Project& project, const Monitor& monitor) {
        constexpr double encoding = 0.99;
        const VectorKey key =
            encodeDataset(project, item.dataset, defaultSentenceEncoder, monitor.part(0, encoding));
        return Likeness{.dataset = item.dataset,
                        .position = item.position,
                        .ranking = rankBySimilarity(project, key, item.position, monitor.part(encoding, 1))};
    });
}

void SimilarBar::rank(const std::function<Likeness(Project&, const Monitor&)>& ranking) {
    workspace().startJob(
        m_job, tr("Finding similar stories"),
        [ranking](Project& project, const Monitor& monitor) {
            return std::make_shared<const Likeness>(ranking(project, monitor));
        },
        [this](std::shared_ptr<const Likeness> likeness) {
            m_likeness = std::move(likeness);
            if (!m_likeness->caution.isEmpty()) {
                Q_EMIT workspace().noticed(m_likeness->caution);
            }
            refresh();
            Q_EMIT changed();
        },
        [this] { refresh(); });
    refresh();
}

} // namespace epilogue
