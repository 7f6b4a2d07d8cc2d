#include "core/repair/change_study.h"

#include "core/data/mirrors.h"
#include "core/repair/proof.h"
#include "core/stats/random.h"
#include "core/study/design.h"

namespace epilogue {
namespace {

template <class Row>
QString unusedNameAmong(const std::vector<Row>& rows, const QString& wanted) {
    QString name = wanted;
    for (int number = 2; std::ranges::count(rows, name, &Row::name) > 0; ++number) {
        name = u"%1 (%2)"_s.arg(wanted, QString::number(number));
    }
    return name;
}

} // namespace

Study studyChangedItems(Project& project, DatasetId earlier, DatasetId version) {
    const std::vector<Item> items = loadItems(project, version);
    std::vector<int> positions = changedPositions(changesBetween(loadItems(project, earlier), items), items);
    Random random(1);
    for (const auto [original, mirror] : mirrorPairs(items)) {
        std::erase(positions, random.below(2) == 0 ? original : mirror);
    }
    std::erase_if(positions, [&](int position) { return !items[position].answer; });
    if (positions.empty()) {
        throw Error(Tr::tr(
            "No item with an answer was rewritten, relabelled or added, so there is nothing to study."));
    }
    const QString title = Tr::tr("Changed in %1").arg(datasetWithId(project, version).name);
    StudyDesign design{.dataset = version,
                       .slice = unusedNameAmong(listSlices(project), title),
                       .condition = Condition::Reveal};
    design.items = std::min(design.items, static_cast<int>(positions.size()));
    Study study;
    project.atomically([&] {
        addSlice(project, version, design.slice, positions);
        study = createStudy(project, unusedNameAmong(listStudies(project), title), design);
    });
    return study;
}

} // namespace epilogue
