#include "ui/atlas/arcs_tab.h"

#include "core/atlas/atlas_options.h"
#include "core/atlas/atlas_wording.h"
#include "core/stats/wording.h"
#include "ui/atlas/arc_plot.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/picture_export.h"
#include "ui/widgets/placeholder.h"

#include <QGridLayout>

namespace epilogue {

bool showIfArcsAreKnown(const AtlasSession& session, Placeholder& placeholder) {
    if (session.stories().arcs.empty()) {
        placeholder.showMessage(Tr::tr("No arcs yet"),
                                Tr::tr("The arcs are the last thing that an atlas finds."));
        return false;
    }
    placeholder.showContents();
    return true;
}

ArcsTab::ArcsTab(AtlasSession& session)
    : AtlasTab(session), m_conclusion(named(makeParagraph(), "arcsConclusion", {})),
      m_legend(makeParagraph({}, Role::Muted)) {
    constexpr int columns = 4;
    auto* gallery = named(new QWidget, "arcGallery", tr("Arcs"));
    auto* grid = new QGridLayout(gallery);
    grid->setContentsMargins({});
    grid->setSpacing(space::tight);
    for (int shape = 0; shape < shapeCount; ++shape) {
        const QString name = nameOf(static_cast<ArcShape>(shape));
        grid->addWidget(m_plots.emplace_back(named(new ArcPlot, "arcPlot", name)), shape / columns,
                        shape % columns);
        connect(m_plots.back(), &ArcPlot::clicked, this, [this, shape, name] {
            this->session().list({.title = tr("Arc: %1").arg(name), .rows = m_shapes.at(shape).rows});
        });
    }
    offerPictureExport(gallery);
    setPictureParts(gallery, {gallery, m_legend});
    m_legend->setFont(smaller(font()));
    auto* contents = new QWidget;
    contents->setLayout(column({m_conclusion, {gallery, 1}, m_legend}));
    m_placeholder = new Placeholder(contents);
    setLayout(column({m_placeholder}));
}

void ArcsTab::display() {
    constexpr std::size_t mostFaint = 60;
    if (!showIfArcsAreKnown(session(), *m_placeholder)) {
        return;
    }
    const AtlasStories& stories = session().stories();
    m_shapes = summariseShapes(stories, stories.rowsIn(session().theme()));
    m_conclusion->setText(tr("%1. %2").arg(session().themeName(), shapesConclusion(m_shapes)));
    for (const ShapeSummary& shape : m_shapes) {
        std::vector<Arc> members;
        std::ranges::transform(Random(1).sample(shape.rows, mostFaint), std::back_inserter(members),
                               [&](int row) { return stories.arcs[row].arc; });
        // Zigzags start either way, so their mean would be a line that none of them follows.
        const Arc shown = shape.shape == ArcShape::Zigzag && !members.empty() ? members.front() : shape.mean;
        m_plots[static_cast<int>(shape.shape)]->setArcs(
            members.empty() ? std::vector<ArcCurve>()
                            : std::vector<ArcCurve>{{.arc = shown, .colour = colours().accent}},
            members, nameOf(shape.shape),
            tr("%1\nshuffled %2")
                .arg(markedShare(shape.share, shape.verdict), percentText(shape.shuffledShare)));
    }
    const SentimentSource source =
        decodeOptions<AtlasOptions>(session().contents().run.spec.options).sentiment;
    m_legend->setText(tr("Sentiment by %1, from -1 to 1. A move counts from 0.3 and half of the story’s "
                         "range. The curve is the mean, or "
                         "for zigzags an example, and up to %2 stories lie behind it. ▲ and ▼ mark a "
                         "reliable difference from shuffled stories. Click an arc to list its stories.")
                          .arg(source.isLexicon() ? tr("the lexicon") : shortSourceName(source.checkpoint()),
                               QString::number(mostFaint)));
}

} // namespace epilogue
