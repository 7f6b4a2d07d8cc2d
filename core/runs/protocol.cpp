#include "core/runs/protocol.h"

namespace epilogue {
namespace {

OptionSpec epochsOption(const QString& help, bool advanced) {
    return {.key = u"epochs"_s,
            .label = Tr::tr("Epochs"),
            .help = help,
            .minimum = 1,
            .maximum = 100'000,
            .advanced = advanced};
}

} // namespace

void Protocol::describeCrossValidation(OptionBinder& bind, bool epochsAreAdvanced) {
    bind(epochs,
         epochsOption(Tr::tr("Passes over the training folds. Each fold keeps its best held-out epoch."),
                      epochsAreAdvanced));
    bind(folds, {.key = u"folds"_s,
                 .label = Tr::tr("Folds"),
                 .help = Tr::tr(
                     "The parts that the training set is split into, by story. Each is held out in turn."),
                 .minimum = 2,
                 .maximum = 100});
    bind(maxFolds, {.key = u"max_folds"_s,
                    .label = Tr::tr("Folds to train"),
                    .help = Tr::tr("Train only the first few folds, for a quick look. 0 trains all."),
                    .maximum = 100,
                    .minimumLabel = Tr::tr("All")});
    describeThreads(bind);
    describePrecision(bind);
    describeSaving(bind);
}

void Protocol::describeCorpusPasses(OptionBinder& bind) {
    bind(epochs, epochsOption(Tr::tr("Passes over the corpus. The training set is not learned from, and only "
                                     "chooses the best one."),
                              false));
    describeThreads(bind);
    describePrecision(bind);
    describeSaving(bind);
}

void Protocol::describeThreads(OptionBinder& bind) {
    bind(threads,
         advancedNumber(
             threadsKey, Tr::tr("Threads"),
             Tr::tr("0 takes one for each core, up to 8. The same seed and threads give the same result."), 0,
             256, Tr::tr("Automatic")));
}

void Protocol::describePrecision(OptionBinder& bind) {
    bind(precision, {.key = precisionKey,
                     .label = Tr::tr("Precision"),
                     .help = Tr::tr("The number format of matrix products. auto takes bf16 on a "
                                    "CPU that has it in hardware."),
                     .kind = OptionKind::Choice,
                     .choices = {{.key = u"auto"_s, .label = Tr::tr("Automatic")},
                                 {.key = u"fp32"_s, .label = Tr::tr("32-bit")},
                                 {.key = u"bf16"_s, .label = Tr::tr("16-bit (bf16)")}},
                     .advanced = true});
}

void Protocol::describeSaving(OptionBinder& bind) {
    bind(saveSeconds,
         advancedNumber(saveSecondsKey, Tr::tr("Seconds between saves"),
                        Tr::tr("After an epoch, the state to resume from is saved if this long has passed. A "
                               "fold that has ended is always saved."),
                        0, 1e6));
}

} // namespace epilogue
