#include "core/models/language/language_options.h"

#include "core/data/item_form.h"

#include <QRegularExpression>

namespace epilogue {
namespace {

/// In one pass, so that an item's own braces and backslashes stay text.
QString filledIn(const QString& pattern, QHash<QString, QString> parts) {
    static const QRegularExpression marks(uR"(\{\w+\}|\\n)"_s);
    parts.insert(uR"(\n)"_s, u"\n"_s);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& mark : marks.globalMatch(pattern)) {
        if (!parts.contains(mark.captured())) {
            throw OptionError(Tr::tr("The prompt “%1” has %2, which stands for nothing there.")
                                  .arg(pattern, mark.captured()));
        }
        text += pattern.sliced(done, mark.capturedStart() - done) + parts[mark.captured()];
        done = mark.capturedEnd();
    }
    text += pattern.sliced(done);
    while (!text.isEmpty() && text.front().isSpace()) { // As is left where a plot was.
        text.remove(0, 1);
    }
    return text;
}

} // namespace

void LanguageOptions::describe(OptionBinder& bind) {
    const auto text = [](const QString& key, const QString& label, const QString& help,
                         bool advanced = false) {
        return OptionSpec{
            .key = key, .label = label, .help = help, .kind = OptionKind::Text, .advanced = advanced};
    };
    bind(checkpoint,
         {.key = checkpointKey,
          .label = Tr::tr("Checkpoint"),
          .help = Tr::tr(
              "A GPT-2, Llama, SmolLM, Qwen2 or Qwen3 model for the engine. The run records its commit."),
          .kind = OptionKind::ChoiceOrFolder,
          .choices = {{.key = LanguageOptions().checkpoint, .label = u"SmolLM2-135M-Instruct"_s},
                      {.key = u"openai-community/gpt2"_s, .label = u"gpt2"_s}}});
    bind(endpoint, text(u"endpoint"_s, Tr::tr("Or endpoint"),
                        Tr::tr("In place of a checkpoint, an OpenAI-compatible server’s address up to /v1. "
                               "The items are sent there. A key is read from EPILOGUE_API_KEY.")));
    bind(servedModel, text(u"served_model"_s, Tr::tr("Its model"),
                           Tr::tr("The model’s name on that server. Kept answers are told apart by it, so "
                                  "give each model its own.")));
    bind(way,
         {.key = u"ask"_s,
          .label = Tr::tr("Ask for"),
          .help = Tr::tr("Each ending’s likelihood, or a letter from a list, once for each rotation of the "
                         "list. auto takes likelihoods where they can be had.")},
         {{Way::Automatic, {u"auto"_s, Tr::tr("Automatic")}},
          {Way::Likelihood, {u"likelihood"_s, Tr::tr("Likelihoods")}},
          {Way::Letter, {u"letter"_s, Tr::tr("A letter")}}});
    bind(score,
         {.key = u"score"_s,
          .label = Tr::tr("Score"),
          .help = Tr::tr("An ending’s log-likelihood: summed (acc in lm-evaluation-harness), per character "
                         "(acc_norm), per token, or what the sum gains from the plot.")},
         {{Score::Sum, {u"sum"_s, Tr::tr("Sum")}},
          {Score::Characters, {u"characters"_s, Tr::tr("Per character")}},
          {Score::Mean, {u"mean"_s, Tr::tr("Per token")}},
          {Score::Gain, {u"gain"_s, Tr::tr("Gain from the plot")}}});
    bind(prompt,
         text(u"prompt"_s, Tr::tr("Prompt"),
              Tr::tr("What an ending follows. {plot} stands for the plot, and \\n for a line break.")));
    bind(letterPrompt, text(u"letter_prompt"_s, Tr::tr("Letter prompt"),
                            Tr::tr("What asks for a letter. {options} stands for the list.")));
    bind(readsPlot, {.key = u"plot"_s,
                     .label = Tr::tr("Reads the plot"),
                     .help = Tr::tr("Without the plot, {plot} is empty."),
                     .advanced = true});
    bind(swapsPlot, {.key = u"swap"_s,
                     .label = Tr::tr("Another plot"),
                     .help = Tr::tr("Each item gets the plot of another story."),
                     .advanced = true});
    bind(chat,
         {.key = u"chat"_s,
          .label = Tr::tr("Chat template"),
          .help = Tr::tr("In the engine, the prompt is a user’s message in the checkpoint’s chat format."),
          .advanced = true});
    bind(mostTokens,
         advancedNumber(u"max_tokens"_s, Tr::tr("Most tokens"),
                        Tr::tr("The most tokens that the engine reads. A longer prompt loses its beginning."),
                        8, 16'384));
    bind(
        answerTokens,
        advancedNumber(
            u"answer_tokens"_s, Tr::tr("Answer tokens"),
            Tr::tr(
                "The most that a server may write for a letter. A model that reasons first needs thousands."),
            1, 100'000));
    bind(concurrency, advancedNumber(u"concurrency"_s, Tr::tr("Requests at once"),
                                     Tr::tr("How many requests a server is sent side by side."), 1, 64));
    protocol.describeThreads(bind);
    protocol.describePrecision(bind);
}

void LanguageOptions::requireUsable() const {
    const auto require = [](bool condition, const QString& complaint) {
        if (!condition) {
            throw OptionError(complaint);
        }
    };
    require(endpoint.isEmpty() || checkpoint == LanguageOptions().checkpoint,
            Tr::tr("Give a checkpoint or an endpoint, not both."));
    require(!endpoint.isEmpty() || servedModel.isEmpty(), Tr::tr("served_model needs an endpoint."));
    require(
        endpoint.isEmpty() || !chat,
        Tr::tr("chat is for the engine. A server applies its own template when it is asked for a letter."));
    require(readsPlot || !swapsPlot, Tr::tr("swap gives another story’s plot, so it needs plot=true."));
    require(prompt.contains("{plot}"_L1) && letterPrompt.contains("{plot}"_L1) &&
                letterPrompt.contains("{options}"_L1),
            Tr::tr("Both prompts need {plot}, and letter_prompt needs {options} too."));
    std::ignore = likelihoodQuestion({}, true);
    std::ignore = letterQuestion({}, 0);
}

TextQuestion LanguageOptions::likelihoodQuestion(const Item& item, bool withPlot) const {
    const auto [before, after] = readsPlot ? surroundingsOf(item) : Surroundings();
    TextQuestion question{.context = filledIn(prompt, {{u"{plot}"_s, withPlot ? before : QString()}}),
                          .continuations = item.endings};
    std::ranges::for_each(question.continuations, [&](QString& ending) { ending += after; });
    return question;
}

TextQuestion LanguageOptions::letterQuestion(const Item& item, int rotation) const {
    TextQuestion question;
    QStringList lines;
    for (int place = 0; place < item.endings.size(); ++place) {
        lines += question.continuations.emplace_back(QChar(u'A' + place)) + ". "_L1 +
                 item.endings[(place + rotation) % item.endings.size()];
    }
    question.context = filledIn(letterPrompt, {{u"{plot}"_s, readsPlot ? shownPlot(item) : QString()},
                                               {u"{options}"_s, lines.join(u'\n')}});
    return question;
}

} // namespace epilogue
