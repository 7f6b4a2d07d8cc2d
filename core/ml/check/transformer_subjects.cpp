#include "core/ml/check/made_up_transformer.h"
#include "core/ml/check/subject.h"
#include "core/ml/choice_model.h"
#include "core/ml/transformer.h"

#include <algorithm>

namespace epilogue::ml::check {
namespace {

/// Of Story Cloze's lengths. Every wrong ending holds one token, so there is something to learn.
std::vector<ChoiceItem> madeUpItems(int count, int vocabulary) {
    std::vector<ChoiceItem> items(count);
    std::int64_t next = 0;
    for (ChoiceItem& item : items) {
        TokenSequence text{.ids = WordIds(50 + (next % 17)), .secondStart = 45};
        std::ranges::generate(text.ids, [&] { return (++next * 31) % (vocabulary - 1); });
        item.endings = {text, text};
        item.endings.back().ids.back() = vocabulary - 1;
    }
    return items;
}

/// Its outputs are those of all three uses, end to end.
Outcome train(const TransformerShape& shape, const Compute& compute) {
    const Weights weights = madeUpTransformer(shape, 0.02);
    const std::vector<ChoiceItem> items = madeUpItems(16, shape.vocabulary);
    const std::vector<TokenSequence>& texts = items.front().endings;
    ChoiceModel model(shape, sourceOf(weights), 1, compute);
    Outcome outcome{
        .outputs = TransformerEncoder(shape, sourceOf(weights), compute).embed(texts, Summary::Mean).values};
    std::ranges::copy(model.score(texts), std::back_inserter(outcome.outputs));
    if (shape.causal()) {
        const Continuations story{.context = texts[0].ids, .endings = {{1}, {2}}};
        std::ranges::copy(LanguageModel(shape, sourceOf(weights), compute).logLikelihoods({&story, 1}),
                          std::back_inserter(outcome.outputs));
    }
    // Each device draws its dropout differently.
    ChoiceTrainer trainer(model, {.dropout = 0, .batchSize = 8, .epochs = 2});
    timeEpochs([&](const LossSink& sink) { trainer.trainEpoch(items, sink, {}); }, outcome);
    const Weights changes = model.changes(sourceOf(weights));
    outcome.reloadError = largestError(model.score(texts),
                                       ChoiceModel(shape, sourceOf(weights), sourceOf(changes)).score(texts));
    return outcome;
}

} // namespace

std::vector<Subject> transformerSubjects(Size size) {
    const bool real = size == Size::Real;
    std::vector<Subject> subjects;
    for (const auto& [name, family] :
         {std::pair("BERT", Family::Bert), {"GPT-2", Family::Gpt2}, {"ModernBERT", Family::ModernBert}}) {
        const bool modern = family == Family::ModernBert;
        const int layers = real ? 12 : 2;
        const TransformerShape shape{.family = family,
                                     .layers = layers,
                                     .heads = real ? 12 : 2,
                                     .hiddenSize = real ? 768 : 32,
                                     .innerSize = real ? 3072 : 64,
                                     .vocabulary = 1000,
                                     .positions = 128,
                                     .tokenTypes = family == Family::Bert ? 2 : 0,
                                     .rotary = std::vector(modern ? layers : 0, RotaryLayer{.reach = 16}),
                                     .gated = modern,
                                     .sharesFirstText = modern};
        subjects.push_back({.name = name, .train = std::bind_front(train, shape)});
    }
    return subjects;
}

} // namespace epilogue::ml::check
