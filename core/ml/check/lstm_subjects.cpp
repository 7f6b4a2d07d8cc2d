#include "core/ml/check/subject.h"
#include "core/ml/lstm_model.h"

#include <algorithm>
#include <random>

namespace epilogue::ml::check {
namespace {

constexpr std::int64_t vocabularySize = 2000;

/// Of Story Cloze's shape. Every wrong ending starts with one word, so there is something to learn.
std::vector<EncodedItem> madeUpItems(int count) {
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): every device must get the same items.
    const auto sentence = [&] {
        WordIds words(5 + (random() % 10));
        for (std::int64_t& word : words) {
            word = static_cast<std::int64_t>(random() % (1 + (random() % vocabularySize)));
        }
        return words;
    };
    std::vector<EncodedItem> items(count);
    for (EncodedItem& item : items) {
        item = {.plot = {sentence(), sentence(), sentence(), sentence()},
                .endings = {sentence(), sentence()},
                .answer = 0};
        item.endings.back().front() = vocabularySize - 1;
    }
    return items;
}

std::vector<float> scoresOf(const LstmModel& model, std::span<const EncodedItem> items) {
    std::vector<float> scores;
    for (const ItemReading& reading : model.read(items.first(20))) {
        std::ranges::transform(reading, std::back_inserter(scores), &EndingReading::score);
    }
    return scores;
}

Outcome train(const LstmArchitecture& architecture, const Compute& compute) {
    const std::vector<EncodedItem> items = madeUpItems(200);
    LstmModel model(architecture, randomVectors(vocabularySize, architecture.hiddenSize, 0.4, 1), 1, compute);
    Outcome outcome{.outputs = scoresOf(model, items)};
    LstmTrainer trainer(model, {.learnVectors = true});
    timeEpochs([&](const LossSink& sink) { trainer.trainEpoch(items, sink, {}); }, outcome);
    outcome.reloadError =
        largestError(scoresOf(model, items), scoresOf(LstmModel(architecture, model.weights()), items));
    return outcome;
}

} // namespace

std::vector<Subject> lstmSubjects(Size size) {
    std::vector<Subject> subjects;
    for (auto [name, architecture] :
         {std::pair("HIER + ENCPLOTEND + ATT", LstmArchitecture{}),
          {"FLAT + ENCSTORY",
           {.encoder = Encoder::Flat, .representation = Representation::Story, .attention = false}},
          {"ending only", {.representation = Representation::EndingOnly}}}) {
        if (size == Size::Small) {
            architecture.hiddenSize = 16;
        }
        subjects.push_back({.name = name, .train = std::bind_front(train, architecture)});
    }
    return subjects;
}

} // namespace epilogue::ml::check
