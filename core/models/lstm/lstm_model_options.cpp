#include "core/models/lstm/lstm_model_options.h"

namespace epilogue {
namespace {

constexpr QLatin1StringView vectorsKey("vectors");

} // namespace

void LstmOptions::describe(OptionBinder& bind) {
    constexpr int widest = 4096;
    bind(vectors,
         {.key = vectorsKey,
          .label = Tr::tr("Word vectors"),
          .help = Tr::tr(
              "Frozen GloVe 6B 300d as in the paper, frozen from a file or a transformer, learned with the "
              "model, or random as a control. auto is GloVe, or learned if that cannot be downloaded."),
          .kind = OptionKind::ChoiceOrFile,
          .choices = {{.key = u"auto"_s, .label = Tr::tr("GloVe if available")},
                      {.key = u"glove"_s, .label = u"GloVe"_s},
                      {.key = u"FacebookAI/roberta-base"_s, .label = Tr::tr("From RoBERTa")},
                      {.key = u"learned"_s, .label = Tr::tr("Learned")},
                      {.key = u"random"_s, .label = Tr::tr("Random, frozen")}}});
    protocol.describeCrossValidation(bind);
    bind(vectorSize,
         advancedNumber(u"vector_size"_s, Tr::tr("Vector size"),
                        Tr::tr("The number of values in a learned or random word vector."), 1, widest));
    bind(leastItems,
         advancedNumber(
             u"min_items"_s, Tr::tr("Items per word"),
             Tr::tr("With learned or random vectors, words in fewer training items share one vector."), 1,
             1000));
    bind(architecture.hiddenSize, advancedNumber(u"hidden_size"_s, Tr::tr("LSTM size"),
                                                 Tr::tr("Hidden units of each LSTM direction."), 1, widest));
    bind(architecture.scorerSize, advancedNumber(u"scorer_size"_s, Tr::tr("Scorer size"),
                                                 Tr::tr("Hidden units of the score function."), 1, widest));
    bind(architecture.initialisation,
         {.key = u"init"_s,
          .label = Tr::tr("Initial weights"),
          .help = Tr::tr("Glorot’s are larger. With the small uniform ones the score function stays nearly "
                         "linear, and the plot moves all endings alike."),
          .advanced = true},
         {{ml::Initialisation::Uniform, {u"uniform"_s, Tr::tr("Uniform")}},
          {ml::Initialisation::Glorot, {u"glorot"_s, u"Glorot"_s}}});
    bind(training.batchSize,
         advancedNumber(u"batch_size"_s, Tr::tr("Batch size"), Tr::tr("Items in each step."), 1, 10'000));
    bind(training.learningRate,
         advancedNumber(u"learning_rate"_s, Tr::tr("Learning rate"), Tr::tr("Adam’s step size."), 0, 1e30));
    bind(training.margin,
         advancedNumber(u"margin"_s, Tr::tr("Margin"),
                        Tr::tr("How far the right ending must outscore a wrong one before the loss is zero."),
                        0, 1000));
    bind(training.l2,
         advancedNumber(
             u"l2"_s, Tr::tr("L2 penalty"),
             Tr::tr("The penalty on large weights in the score function. The paper gives no value."), 0,
             1000));
    bind(training.dropout,
         advancedNumber(
             u"dropout"_s, Tr::tr("Dropout"),
             Tr::tr("The share of a word vector’s values that is zeroed in training. The paper uses none."),
             0, 0.95));
    bind(training.averagedSteps,
         advancedNumber(u"averaging"_s, Tr::tr("Averaged steps"),
                        Tr::tr("Score with the running average of the weights over "
                               "about this many steps. 0 turns that off, as in Cai et al."),
                        0, 100'000));
}

std::optional<DownloadNeed> LstmOptions::neededVectors() const {
    if (vectors == "learned"_L1 || vectors == "random"_L1) {
        return std::nullopt;
    }
    const bool automatic = vectors == "auto"_L1;
    return DownloadNeed{
        .option = vectorsKey,
        .pretrained = {.kind = Pretrained::Kind::Vectors, .source = automatic ? u"glove"_s : vectors},
        .fallback = automatic ? u"learned"_s : QString()};
}

void StoryLstmOptions::describe(OptionBinder& bind) {
    bind(architecture.encoder,
         {.key = u"encoder"_s,
          .label = Tr::tr("Encoder"),
          .help = Tr::tr("HIER reads words, then sentences. FLAT reads the story as one sequence of words.")},
         {{ml::Encoder::Hierarchical, {u"hier"_s, u"HIER"_s}}, {ml::Encoder::Flat, {u"flat"_s, u"FLAT"_s}}});
    bind(
        architecture.representation,
        {.key = u"representation"_s,
         .label = Tr::tr("Representation"),
         .help = Tr::tr("ENCPLOTEND encodes the plot and the ending apart. ENCSTORY encodes them together.")},
        {{ml::Representation::PlotAndEnding, {u"plotend"_s, u"ENCPLOTEND"_s}},
         {ml::Representation::Story, {u"story"_s, u"ENCSTORY"_s}}});
    bind(architecture.attention,
         {.key = u"attention"_s,
          .label = Tr::tr("Attention"),
          .help = Tr::tr("Weigh the plot’s words by the ending, in place of averaging them.")});
    bind(architecture.interaction,
         {.key = u"interaction"_s,
          .label = Tr::tr("Interaction"),
          .help = Tr::tr("With cosine, the score function also gets the product and the cosine of plot and "
                         "ending, which makes it read the plot. The paper has none.")},
         {{ml::Interaction::None, {u"none"_s, Tr::tr("None")}},
          {ml::Interaction::Cosine, {u"cosine"_s, Tr::tr("Cosine")}}});
    LstmOptions::describe(bind);
}

} // namespace epilogue
