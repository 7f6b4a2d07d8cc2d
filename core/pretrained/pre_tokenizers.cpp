#include "core/pretrained/pre_tokenizers.h"

#include "core/base/error.h"

#include <QJsonArray>

namespace epilogue {
namespace {

/// A stage is absent, one step, or a sequence of them under `listKey`.
QJsonArray stepsOf(const QJsonValue& stage, QLatin1StringView listKey) {
    if (stage["type"_L1] == "Sequence"_L1) {
        return stage[listKey].toArray();
    }
    return stage.isObject() ? QJsonArray{stage} : QJsonArray();
}

[[noreturn]] void refuseStep(const QString& type) {
    throw Error(Tr::tr("it uses %1, which Epilogue does not support").arg(type));
}

void addNormaliser(const QJsonValue& step, PreTokenizers& steps) {
    const QString type = step["type"_L1].toString();
    if (type == "NFC"_L1) {
        steps.composes = true;
    } else if (type == "Prepend"_L1 && step["prepend"_L1] == u"▁"_s) {
        steps.options.leadingSpace = BytePairs::LeadingSpace::Always;
    } else if (type != "Replace"_L1 || step["content"_L1] != u"▁"_s ||
               step["pattern"_L1]["String"_L1] != " "_L1) {
        refuseStep(type);
    }
}

void addCutter(const QJsonValue& step, BytePairs::Options& options) {
    const QString type = step["type"_L1].toString();
    if (type == "ByteLevel"_L1) {
        options.patterns +=
            step["use_regex"_L1].toBool(true) ? QStringList(BytePairs::gpt2Pattern()) : QStringList();
    } else if (type == "Digits"_L1) {
        options.patterns += step["individual_digits"_L1].toBool() ? uR"(\p{N})"_s : uR"(\p{N}+)"_s;
    } else if (type == "Split"_L1 && step["behavior"_L1] == "Isolated"_L1 &&
               step["pattern"_L1]["Regex"_L1].isString()) {
        options.patterns += step["pattern"_L1]["Regex"_L1].toString();
    } else if (type == "Metaspace"_L1 && !step["split"_L1].toBool(true)) {
        options.leadingSpace = step["prepend_scheme"_L1] == "never"_L1 ? BytePairs::LeadingSpace::Never
                                                                       : BytePairs::LeadingSpace::IfMissing;
    } else {
        refuseStep(type);
    }
}

} // namespace

PreTokenizers preTokenizersOf(const QJsonObject& json) {
    const QJsonValue model = json["model"_L1];
    PreTokenizers steps{.options = {.patterns = {},
                                    .keepsKnownWords = model["ignore_merges"_L1].toBool(),
                                    .mayLackBytes = true,
                                    .spellsCharacters = model["byte_fallback"_L1].toBool()}};
    for (const QJsonValue step : stepsOf(json["normalizer"_L1], "normalizers"_L1)) {
        addNormaliser(step, steps);
    }
    for (const QJsonValue step : stepsOf(json["pre_tokenizer"_L1], "pretokenizers"_L1)) {
        addCutter(step, steps.options);
    }
    for (const QJsonValue step : stepsOf(json["post_processor"_L1], "processors"_L1)) {
        const QString first = step["single"_L1][0]["SpecialToken"_L1]["id"_L1].toString();
        for (const QJsonValue id : step["special_tokens"_L1][first]["ids"_L1].toArray()) {
            steps.opening.push_back(id.toInt());
        }
    }
    return steps;
}

} // namespace epilogue
