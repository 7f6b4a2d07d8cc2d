#include "ui/widgets/glossary.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/rich_text.h"

#include <QHelpEvent>
#include <QRegularExpression>
#include <QToolTip>

namespace epilogue {
namespace {

class Explainer : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* widget = event->type() == QEvent::ToolTip ? qobject_cast<QWidget*>(watched) : nullptr;
        if (widget == nullptr || !widget->toolTip().isEmpty()) {
            return false;
        }
        const bool shows =
            qobject_cast<QLabel*>(widget) != nullptr || qobject_cast<QAbstractButton*>(widget) != nullptr;
        const QString meanings = shows ? explainTermsIn(widget->property("text").toString()) : QString();
        if (!meanings.isEmpty()) {
            QToolTip::showText(dynamic_cast<QHelpEvent&>(*event).globalPos(), plainTooltip(meanings), widget);
        }
        return !meanings.isEmpty();
    }
};

} // namespace

std::vector<Term> glossary() {
    return {
        {Tr::tr("Plot"), Tr::tr("The sentences of a story that come before its ending.")},
        {Tr::tr("Corpus"), Tr::tr("Whole stories, with no wrong endings.")},
        {Tr::tr("Slice"), Tr::tr("A saved set of a dataset’s items.")},
        {Tr::tr("Fold"), Tr::tr("One of the parts that a training set is split into. Each is left out of "
                                "training in turn, and scored.")},
        {Tr::tr("Held out"), Tr::tr("Scored by a model that did not train on it.")},
        {Tr::tr("Epoch"), Tr::tr("One pass over the training items.")},
        {Tr::tr("Seed"), Tr::tr("The number that decides every random draw, so that a run can be repeated.")},
        {Tr::tr("Log-odds"), Tr::tr("The natural logarithm of one ending’s probability over another’s. A "
                                    "change of 0.7 doubles the odds.")},
        {Tr::tr("Cue"), Tr::tr("Something in an ending that gives the answer away without the plot.")},
        {Tr::tr("Probe"),
         Tr::tr("A quick ending-only model that is cross-validated on the items themselves.")},
        {Tr::tr("Leak"), Tr::tr("A test item that also occurs in the training data.")},
        {Tr::tr("Finding"),
         Tr::tr("What the endings alone give: the accuracy of the best system that never sees the plot.")},
        {Tr::tr("Effect"), Tr::tr("Of a cue: how many points more often than by chance it is in the right "
                                  "ending. Of a plot’s word: how far removing it moves the log-odds.")},
        {Tr::tr("Give-away"),
         Tr::tr("The probability that a probe gives an item’s right ending, without the plot.")},
        {Tr::tr("Hard item"), Tr::tr("An item that the best ending-only system gets wrong, or ties on.")},
        {Tr::tr("Twin"), Tr::tr("The same model with the same options, run without the plots.")},
        {Tr::tr("Held back"), Tr::tr("Never shown while you edit, so that you cannot write against it.")},
        {Tr::tr("Mirror"),
         Tr::tr("A second item with the same endings, and a plot for which another one is right.")},
        {Tr::tr("Stability"),
         Tr::tr("How well a theme comes back when random halves of the stories are clustered, from 0 to 1.")},
        {Tr::tr("Firmness"),
         Tr::tr("How often a story stays with its theme when the clustering is repeated, from 0 to 1.")},
        {u"DEC"_s, Tr::tr("Deep embedded clustering: a network learns a small space in which the stories "
                          "form tight groups.")},
        {u"k-means"_s, Tr::tr("The plain way to cluster: each story goes to the nearest of k centres.")},
        {u"UMAP"_s,
         Tr::tr("A flat map that keeps neighbours together. Distances between its islands mean little.")},
        {Tr::tr("Silhouette"),
         Tr::tr("How much nearer stories are to their own cluster than to the next, from −1 to 1.")},
        {Tr::tr("Rand index"),
         Tr::tr("How far two clusterings agree: 0 by chance, and 1 if they are the same.")},
        {Tr::tr("Kappa"),
         Tr::tr("Fleiss’s measure of how far people agree: 0 by chance, and 1 if they always do.")},
        {Tr::tr("Alpha"),
         Tr::tr(
             "Krippendorff’s measure of agreement. It is read as kappa is, and allows for missing answers.")},
        {u"McNemar"_s,
         Tr::tr("A test of two systems on the same items, by those that only one of them gets right.")},
        {u"Holm"_s, Tr::tr("A correction of p for having made several tests.")},
        {u"PMI"_s,
         Tr::tr(
             "Pointwise mutual information: how much more often two things occur together than by chance.")}};
}

QString explainTermsIn(const QString& text) {
    QStringList lines;
    for (const auto& [name, meaning] : glossary()) {
        const bool acronym = name.isUpper() && !name.isLower();
        const QRegularExpression pattern(
            "(?<![A-Za-z])"_L1 + QRegularExpression::escape(name) + "(s|e?n)?(?![A-Za-z])"_L1,
            acronym ? QRegularExpression::NoPatternOption : QRegularExpression::CaseInsensitiveOption);
        if (QString(text).remove(u'&').contains(pattern)) {
            lines += Tr::tr("%1: %2").arg(name, meaning);
        }
    }
    return lines.join(u'\n');
}

void explainTermsOnHover(QObject* owner) {
    QCoreApplication::instance()->installEventFilter(new Explainer(owner));
}

} // namespace epilogue
