// How long the audit's parts take on Story Cloze and ROCStories.
#include "core/bias/auditor.h"
#include "core/data/item_reader.h"
#include "tests/benchmarks/report.h"
#include "tests/support/fixtures.h"

namespace epilogue::test {

void benchmarkAudit() {
    if (realData("").isEmpty()) {
        std::cout << "audit: skipped, since EPILOGUE_DATA is not set\n";
        return;
    }
    const std::vector<Item> items = readItems({realData("storycloze/test2016.csv")}).items;
    const std::vector<Item> stories = readItems({realData("rocstories/spring2016.csv")}).items;
    LanguageModels language{.endings =
                                std::make_shared<TrigramModel>(sentencesOf(stories, false), Monitor())};
    measure("trigram model of 45,000 whole stories", 3, [&](int) {
        language.stories = std::make_shared<TrigramModel>(sentencesOf(stories, true), Monitor());
    });
    measure("six rules and the cue scan of 1,871 items", 5, [&](int) {
        for (const Rule& rule : rulesFor({.language = language}, items)) {
            std::ignore = applyRule(rule.measure, items);
        }
        std::ignore = scanCues(items);
    });

    const Folder folder;
    Project project = Project::create(folder.path("audit.epilogue"));
    const DatasetId dataset = addDataset(project, u"test"_s, {}, items).id;
    measure("whole audit of 1,871 items, with the probe, no corpus", 3,
            [&](int) { std::ignore = Auditor().audit(project, {.dataset = dataset}); });
}

} // namespace epilogue::test
