#include "core/clusters/clustering_options.h"

namespace epilogue {

void ClusteringOptions::describe(OptionBinder& bind) {
    constexpr int manySteps = 10'000'000;
    OptionSpec kinds{
        .key = u"features"_s,
        .label = Tr::tr("Vectors"),
        .help = Tr::tr(
            "How a story becomes a vector: from its five sentences’ vectors side by side, or as a whole."),
        .kind = OptionKind::Choice};
    for (const FeatureKind& kind : featureKinds()) {
        kinds.choices.push_back({.key = QString::fromLatin1(kind.key), .label = kind.label});
    }
    bind(features.kind, kinds);
    bind(features.source, {.key = sourceKey,
                           .label = Tr::tr("Source"),
                           .help = Tr::tr("The encoder, the word vectors, the skip-thought folder or the "
                                          ".npy file. auto is MiniLM or GloVe."),
                           .kind = OptionKind::ChoiceOrFile,
                           .choices = {{.key = u"auto"_s, .label = Tr::tr("Automatic")}}});
    bind(features.masked,
         {.key = u"mask"_s,
          .label = Tr::tr("Mask names"),
          .help = Tr::tr(
              "With features=story, personal names and pronouns become forms of “they”. English only."),
          .advanced = true});
    bind(clusters, {.key = u"k"_s,
                    .label = Tr::tr("Clusters"),
                    .help = Tr::tr("The number of clusters. The paper has 9."),
                    .minimum = 2,
                    .maximum = 200});
    bind(preset,
         {.key = u"preset"_s,
          .label = Tr::tr("Preset"),
          .help = Tr::tr("The paper’s preset pretrains for 300,000 steps of SGD with an L2 weight of 0.75, "
                         "which takes hours and tends to collapse.")},
         {{Preset::Laptop, {u"laptop"_s, Tr::tr("Laptop")}}, {Preset::Paper, {u"paper"_s, Tr::tr("Paper")}}});
    bind(droppedComponents,
         {.key = u"drop_components"_s,
          .label = Tr::tr("Drop components"),
          .help =
              Tr::tr("The top principal components to take out first, in case they mask the narrative arc."),
          .maximum = 200,
          .minimumLabel = Tr::tr("None")});
    bind(seedsFromArcs,
         {.key = u"arcs"_s,
          .label = Tr::tr("Seed from arcs"),
          .help = Tr::tr(
              "Each arc that you have labelled stories with starts a cluster, and draws them to it.")});
    bind(choosesBy,
         {.key = u"choose"_s,
          .label = Tr::tr("Choose endings by"),
          .help = Tr::tr("Each ending completes the story. The one is chosen whose story lies nearest to a "
                         "cluster’s centre, or has the highest membership in a cluster."),
          .advanced = true},
         {{EndingChoice::Distance, {u"distance"_s, Tr::tr("Distance")}},
          {EndingChoice::Membership, {u"membership"_s, Tr::tr("Membership")}}});
    bind(repeats,
         advancedNumber(u"repeats"_s, Tr::tr("Seeds to compare"),
                        Tr::tr("The clusters are the first seed’s. The others say how stable they are."), 1,
                        20));
    bind(embeddingSize,
         advancedNumber(
             u"embedding_size"_s, Tr::tr("Embedding size"),
             Tr::tr("The number of units in the encoder’s last layer, after layers of 500, 500 and 2000."), 1,
             1000));
    bind(layerSteps,
         advancedNumber(u"layer_steps"_s, Tr::tr("Steps a layer"),
                        Tr::tr("The steps for which each layer is pretrained alone. 0 takes the preset’s."),
                        0, manySteps, Tr::tr("As the preset")));
    bind(stackSteps,
         advancedNumber(
             u"stack_steps"_s, Tr::tr("Steps for the stack"),
             Tr::tr("The steps for which the whole autoencoder is fine-tuned. 0 takes the preset’s."), 0,
             manySteps, Tr::tr("As the preset")));
    bind(l2, advancedNumber(u"l2"_s, Tr::tr("L2 weight"),
                            Tr::tr("The weight decay in pretraining. -1 takes the preset’s."), -1, 1000));
    bind(restarts, advancedNumber(u"restarts"_s, Tr::tr("k-means restarts"),
                                  Tr::tr("How often k-means is run to find the first centres."), 1, 1000));
    bind(tolerance,
         advancedNumber(u"tolerance"_s, Tr::tr("Tolerance"),
                        Tr::tr("Self-training ends when a smaller share of stories changes cluster."), 0, 1));
    bind(mostSteps,
         advancedNumber(u"max_steps"_s, Tr::tr("Most steps"),
                        Tr::tr("Self-training ends after this many steps at the latest."), 0, manySteps));
    bind(features.skipThoughtSize,
         advancedNumber(u"skip_size"_s, Tr::tr("Skip-thought size"),
                        Tr::tr("The vector size of skip-thoughts that are trained here. 0 is 256 on a CPU, "
                               "and the paper’s 2400 on a GPU."),
                        0, 4096));
    bind(features.skipThoughtEpochs,
         advancedNumber(u"skip_epochs"_s, Tr::tr("Skip-thought epochs"),
                        Tr::tr("Passes over the corpus for skip-thoughts that are trained here."), 1, 1000));
    protocol.describeThreads(bind);
    protocol.describePrecision(bind);
    features.describePrecision(bind);
}

} // namespace epilogue
