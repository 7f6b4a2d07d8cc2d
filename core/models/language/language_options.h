// The options of `language-model`, and the questions that they make of an item.
#pragma once

#include "core/data/item.h"
#include "core/models/language/text_model.h"
#include "core/runs/protocol.h"

namespace epilogue {

struct LanguageOptions {
    enum class Way : std::uint8_t { Automatic, Likelihood, Letter };
    enum class Score : std::uint8_t { Sum, Characters, Mean, Gain };
    static constexpr QLatin1StringView checkpointKey{"checkpoint"};

    QString checkpoint = u"HuggingFaceTB/SmolLM2-135M-Instruct"_s;
    QString endpoint;
    QString servedModel;
    bool readsPlot = true;
    bool swapsPlot = false;
    Way way = Way::Automatic;
    Score score = Score::Characters;
    QString prompt = u"{plot}"_s;
    QString letterPrompt =
        uR"({plot}\n\nWhich of these is right?\n{options}\nReply with the letter alone.\nAnswer:)"_s;
    bool chat = false;
    int mostTokens = 2048;
    int answerTokens = 32;
    int concurrency = 4;
    Protocol protocol;

    void describe(OptionBinder& bind);
    /// Throws OptionError if they contradict each other, or a template lacks a part or has an unknown one.
    void requireUsable() const;

    /// What follows an ending within its plot is scored with it, since that is where two differ in
    /// likelihood.
    [[nodiscard]] TextQuestion likelihoodQuestion(const Item& item, bool withPlot) const;
    /// The letter A stands for the ending `rotation`, and the others follow in a ring.
    [[nodiscard]] TextQuestion letterQuestion(const Item& item, int rotation) const;
};

} // namespace epilogue
