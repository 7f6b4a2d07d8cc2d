#include "core/explanations/explanation.h"

#include "core/explanations/removal.h"
#include "core/ml/cpu.h"
#include "core/runs/catalogue.h"
#include "core/runs/protocol.h"
#include "core/runs/scoring.h"

namespace epilogue {
namespace {

SentenceAttention unweighted(const QString& sentence) {
    SentenceAttention words{.uniform = 1};
    for (Token& token : tokenize(sentence)) {
        words.tokens.push_back({.token = std::move(token)});
    }
    return words;
}

std::vector<WordChanges> removeWords(const Scorer& scorer, const Explanation& explanation, bool readsPlot,
                                     const Monitor& monitor) {
    struct Target {
        WeightedToken* word;
        int ending;
    };
    const Item& item = explanation.item;
    std::vector<WordChanges> changes(item.endings.size());
    std::vector<Item> variants;
    std::vector<std::vector<Target>> targets; // For each ending of each variant.
    for (int ending = 0; ending < item.endings.size(); ++ending) {
        std::ranges::transform(item.plot, std::back_inserter(changes[ending].plot), unweighted);
        changes[ending].ending = unweighted(item.endings[ending]);
        for (WeightedToken& word : changes[ending].ending.tokens) {
            variants.push_back({.plot = item.plot,
                                .endings = {withoutToken(item.endings[ending], word.token)},
                                .form = item.form});
            targets.push_back({{.word = &word, .ending = ending}});
        }
    }
    for (int sentence = 0; readsPlot && sentence < item.plot.size(); ++sentence) {
        for (std::size_t word = 0; const Token& token : tokenize(item.plot[sentence])) {
            variants.emplace_back(item).plot[sentence] = withoutToken(item.plot[sentence], token);
            std::vector<Target>& own = targets.emplace_back();
            for (int ending = 0; ending < item.endings.size(); ++ending) {
                own.push_back({.word = &changes[ending].plot[sentence].tokens[word], .ending = ending});
            }
            ++word;
        }
    }
    readEach(scorer, variants, monitor, [&](std::size_t index, const ScoredEndings& reading) {
        for (std::size_t place = 0; place < reading.size(); ++place) {
            const auto [word, ending] = targets[index][place];
            word->weight = reading[place].score - explanation.reading[ending].score;
        }
    });
    return changes;
}

} // namespace

// One thread stays quick while training takes the others, and is enough for all but a transformer.
const Scorer& scorerForExplaining(TrainedRun& run, int fold) {
    ml::useThreads(1);
    const Scorer& scorer = run.scorer(fold);
    if (scorer.attentionLayout().layers > 0) {
        ml::useThreads(automaticThreads());
    }
    return scorer;
}

Explanation explain(TrainedRun& run, const Item& item, std::optional<ItemRef> origin,
                    ExplanationRequest request, const Monitor& monitor) {
    const int fold = origin ? run.foldFor(*origin) : run.bestFold();
    const Scorer& scorer = scorerForExplaining(run, fold);
    const AttentionLayout layout = scorer.attentionLayout();
    const auto within = [](std::optional<int> index, int count) {
        return index && *index < count ? index : std::nullopt;
    };
    request.focus = {.layer = within(request.focus.layer, layout.layers),
                     .head = within(request.focus.head, layout.heads)};
    Explanation explanation{.item = item,
                            .reading = scorer.readWithAttention({&item, 1}, request.focus).front(),
                            .removalChanges = std::vector(item.plot.size(), Scores(item.endings.size())),
                            .layout = layout,
                            .fold = fold,
                            .trainedOn = origin && run.trainedOn(*origin, item)};
    const bool readsPlot = traitsOf(run.run().spec).readsPlot;
    std::vector<Item> variants(readsPlot ? item.plot.size() : 0, item);
    for (qsizetype sentence = 0; sentence < std::ssize(variants); ++sentence) {
        variants[sentence] = withoutSentence(item, sentence);
    }
    readEach(scorer, variants, {.stop = monitor.stop}, [&](std::size_t index, const ScoredEndings& reading) {
        std::ranges::transform(scoresOf(reading), scoresOf(explanation.reading),
                               explanation.removalChanges[index].begin(), std::minus());
    });
    if (request.removesWords) {
        explanation.wordChanges = removeWords(scorer, explanation, readsPlot, monitor);
    }
    return explanation;
}

} // namespace epilogue
