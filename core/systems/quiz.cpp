#include "core/systems/quiz.h"

#include "core/data/item_reader.h"
#include "core/systems/system_set.h"

#include <QTemporaryDir>

namespace epilogue {

std::vector<Item> quizItems() {
    return readItems({u":/sample/train.tsv"_s}).items;
}

QuizRival trainQuizRival(std::span<const Item> items) {
    const QTemporaryDir folder;
    Project project = Project::create(folder.filePath("quiz"_L1 + projectSuffix));
    const SystemSet set = systemsOn(project, {.dataset = addDataset(project, u"quiz"_s, {}, items).id});
    const System* probe = set.probeAt(Depth::Quick);
    if (probe == nullptr) {
        throw Error(Tr::tr("The items are too few for a program to learn from."));
    }
    QuizRival rival{.right = std::vector<bool>(items.size()), .accuracy = probe->accuracy()};
    for (const auto& [position, choice] : probe->choices) {
        rival.right.at(position) = choice.right;
    }
    return rival;
}

double chanceOfGuessing(int right, int questions) {
    SignTest test;
    for (int question = 0; question < questions; ++question) {
        test.add(1, 2, question < right);
    }
    return test.tails().atLeast;
}

} // namespace epilogue
