#include "core/atlas/atlas_options.h"

namespace epilogue {

void AtlasOptions::describe(OptionBinder& bind) {
    bind(slice,
         {.key = sliceKey,
          .label = Tr::tr("Slice"),
          .help = Tr::tr("The name of a slice, or FIELD=VALUE, to map by itself. Empty maps all stories."),
          .kind = OptionKind::Name});
    OptionSpec kinds{.key = u"features"_s,
                     .label = Tr::tr("Vectors"),
                     .help = Tr::tr("What stands for a story."),
                     .kind = OptionKind::Choice};
    for (const QString& key : {u"story"_s, u"tfidf"_s}) {
        kinds.choices.push_back({.key = key, .label = featureKindOf({.kind = key}).label});
    }
    bind(features.kind, kinds);
    bind(features.source, {.key = sourceKey,
                           .label = Tr::tr("Encoder"),
                           .help = Tr::tr("A sentence encoder. auto is MiniLM, which knows English only."),
                           .kind = OptionKind::ChoiceOrFolder,
                           .choices = {{.key = u"auto"_s, .label = Tr::tr("Automatic")}}});
    bind(features.masked, {.key = u"mask"_s,
                           .label = Tr::tr("Mask names"),
                           .help = Tr::tr("Personal names and pronouns become forms of “they”, so that "
                                          "themes do not follow the narrator. English only.")});
    sentiment.describe(bind);
    bind(themes, advancedNumber(
                     u"themes"_s, Tr::tr("Themes"),
                     Tr::tr("The number on the first level. 0 takes 10, or fewer for under 1,000 stories."),
                     0, 100, Tr::tr("Automatic")));
    bind(trials, advancedNumber(u"trials"_s, Tr::tr("Trials"),
                                Tr::tr("How many clusterings of random halves each consensus is drawn from."),
                                10, 1000));
    protocol.describeThreads(bind);
    protocol.describePrecision(bind);
    features.describePrecision(bind);
}

} // namespace epilogue
