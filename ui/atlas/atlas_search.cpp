#include "ui/atlas/atlas_search.h"

#include "core/atlas/atlas_options.h"
#include "core/features/whole_stories.h"
#include "ui/widgets/controls.h"
#include "ui/workspace/download_prompt.h"

#include <QLineEdit>

namespace epilogue {

AtlasSearch::AtlasSearch(AtlasSession& session)
    : m_session(session), m_text(named(new QLineEdit, "atlasSearch", tr("Search the map"))),
      m_byMeaning(named(new Picker<bool>(8), "atlasSearchKind", tr("Search by"))) {
    m_byMeaning->setEntries({{true, tr("Meaning")}, {false, tr("Words")}});
    m_text->setPlaceholderText(tr("someone overcomes a fear"));
    m_text->setClearButtonEnabled(true);
    setLayout(row({{m_text, 1}, m_byMeaning}, space::tight));
    connect(m_text, &QLineEdit::returnPressed, this, &AtlasSearch::search);
    connect(m_text, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty()) {
            search();
        }
    });
    m_byMeaning->onPicked(this, [this](auto) { search(); });
    connect(&session, &AtlasSession::storiesChanged, this, [this] { m_job.cancel(); });
    connect(&session, &AtlasSession::listingChanged, this, [this] {
        if (!m_session.listing().marks && !m_text->hasFocus()) {
            m_text->clear();
        }
    });
}

void AtlasSearch::search() {
    m_job.cancel();
    if (const QString text = m_text->text().simplified(); text.isEmpty()) {
        m_session.chooseTheme(m_session.theme());
    } else if (m_byMeaning->value() == true) {
        findMeaning(text);
    } else {
        findWords(text);
    }
}

std::vector<int> AtlasSearch::rowsOf(const std::vector<int>& positions) const {
    const std::vector<int> inTheme = m_session.stories().rowsIn(m_session.theme());
    std::vector<int> rows;
    for (const int position : positions) {
        if (const auto found = m_session.stories().rowOf(position);
            found && std::ranges::binary_search(inTheme, *found)) {
            rows.push_back(*found);
        }
    }
    return rows;
}

void AtlasSearch::findWords(const QString& text) {
    m_session.workspace().startJob(
        m_job, tr("Searching"),
        [query = ItemQuery{.dataset = m_session.contents().dataset, .text = text}](
            Project& project, const Monitor& /*monitor*/) { return findItems(project, query); },
        [this, text](const std::vector<int>& positions) {
            m_session.list({.title = tr("With “%1”").arg(text), .rows = rowsOf(positions)});
        });
}

void AtlasSearch::findMeaning(const QString& text) {
    const FeatureOptions features =
        decodeOptions<AtlasOptions>(m_session.contents().run.spec.options).features;
    const StoryEncoding encoding =
        featureKindOf(features).readsWholeStories
            ? StoryEncoding{.encoder = sourceOf(features), .masked = features.masked}
            : StoryEncoding();
    const auto show = [this, text](const MeaningSearch& found) {
        constexpr std::size_t mostShown = 100;
        if (!found.caution.isEmpty()) {
            Q_EMIT m_session.workspace().noticed(found.caution);
        }
        std::vector<int> positions;
        std::ranges::transform(found.ranking, std::back_inserter(positions), &Neighbour::position);
        std::vector<int> rows = rowsOf(positions);
        rows.resize(std::min(mostShown, (rows.size() + 4) / 5));
        const auto cosineOf = [&](int row) {
            return std::ranges::find(found.ranking, m_session.stories().positions[row], &Neighbour::position)
                ->cosine;
        };
        const QString cosines = rows.empty() ? QString()
                                             : tr(", cosine %L1 to %L2")
                                                   .arg(cosineOf(rows.front()), 0, 'f', 2)
                                                   .arg(cosineOf(rows.back()), 0, 'f', 2);
        m_session.list({.title = tr("Closest to “%1”").arg(text) + cosines, .rows = rows});
    };
    askToDownload(
        m_session.workspace(), this, {.kind = Pretrained::Kind::SentenceEncoder, .source = encoding.encoder},
        [=, this] {
            m_session.workspace().startJob(
                m_job, tr("Searching by meaning"),
                [=, dataset = m_session.contents().dataset](Project& project, const Monitor& monitor) {
                    return searchByMeaning(project, dataset, text, encoding, monitor);
                },
                show);
        });
}

} // namespace epilogue
