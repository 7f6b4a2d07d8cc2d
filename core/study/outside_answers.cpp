#include "core/study/outside_answers.h"

#include "core/base/indices.h"
#include "core/data/answers.h"
#include "core/data/tables/table_file.h"
#include "core/project/datasets.h"
#include "core/project/keys.h"
#include "core/project/participants.h"
#include "core/project/studies.h"
#include "core/project/workers.h"
#include "core/text/tokenizer.h"

#include <QFileInfo>

#include <ranges>
#include <set>

namespace epilogue {
namespace {

struct OutsideColumns {
    explicit OutsideColumns(const QStringList& header) : count(header.size()) {
        QStringList keys;
        std::ranges::transform(header, std::back_inserter(keys), comparisonKey);
        const auto first = [&](const QString& names) {
            for (const QStringView name : QStringView(names).tokenize(u' ')) {
                if (keys.contains(name)) {
                    return keys.indexOf(name);
                }
            }
            return qsizetype{-1};
        };
        item = first(u"item itemid questionid inputstoryid storyid id"_s);
        person = first(
            u"person personid participant participantid worker workerid responderid annotator annotatorid rater"_s);
        choice = first(u"choice response responselabel answer label"_s);
        seconds = first(u"seconds elapsedtimesecond"_s);
        milliseconds = first(u"milliseconds"_s);
        note = first(u"note comment"_s);
    }

    qsizetype count;
    qsizetype item = -1;
    qsizetype person = -1;
    qsizetype choice = -1;
    qsizetype seconds = -1;
    qsizetype milliseconds = -1;
    qsizetype note = -1;
};

bool isOutsideHeader(const QStringList& cells) {
    const OutsideColumns columns(cells);
    return std::min({columns.item, columns.person, columns.choice}) >= 0;
}

struct OutsideRow {
    QString person;
    int position = 0;
    Response response; ///< Its side is read once the whole column is known.
};

class OutsideTable {
public:
    OutsideTable(const QString& path, std::vector<Item> items)
        : m_items(std::move(items)), m_table(path, {}, [](std::span<const Record> first) {
              return headerAmong(first, isOutsideHeader).has_value();
          }) {
        for (int position = 0; position < std::ssize(m_items); ++position) {
            m_positions.insert(m_items[position].id, position);
        }
        std::vector<Record> records = m_table.nextRows();
        const std::optional<std::size_t> header = headerAmong(records, isOutsideHeader);
        if (!header) {
            throw Error(Tr::tr("%1 needs the columns item, person and choice.").arg(report().fileName()));
        }
        const OutsideColumns columns(records[*header].cells);
        records.erase(records.begin(), records.begin() + static_cast<std::ptrdiff_t>(*header) + 1);
        do {
            std::ranges::for_each(records, [&](const Record& record) { add(record, columns); });
            records = m_table.nextRows();
        } while (!records.empty());
    }

    /// By person, in the order in which the table first names them.
    std::vector<std::pair<QString, std::vector<Trial>>> trials(const AnswerImport& order) {
        AnswerEvidence evidence;
        evidence.add(m_choices);
        AnswerConvention convention{.base = order.answersFrom};
        convention.settle(evidence, report());
        std::vector<std::pair<QString, std::vector<Trial>>> people;
        QHash<QString, std::size_t> places;
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            auto [person, position, response] = m_rows[index];
            response.side = sideOf(m_choices[index], convention);
            const auto [place, fresh] = places.tryEmplace(person, people.size());
            (fresh ? people.emplace_back(person, std::vector<Trial>()) : people[*place])
                .second.push_back({.position = position,
                                   .withPlot = order.sawPlot,
                                   .order = allIndices(m_items[position].endings.size()),
                                   .response = response});
        }
        return people;
    }

    [[nodiscard]] FileReport& report() { return m_table.report(); }

private:
    /// Crowd forms number answers such as “no option fits” after the options.
    int sideOf(const AnswerCell& cell, const AnswerConvention& convention) {
        static const QStringList refusals{u"neither"_s, u"both"_s, u"unanswerable"_s};
        if (const std::optional<int> ending = convention.endingIn(cell, report())) {
            return *ending;
        }
        if (wholeNumberIn(cell.text) >= cell.endings.size()) {
            report().warn(
                cell.line,
                Tr::tr(
                    "the number is past the last ending, so it counts as a wrong answer that chose none."));
            return noEnding;
        }
        return refusals.contains(cell.text, Qt::CaseInsensitive) ? noEnding
                                                                 : convention.requireEndingIn(cell, report());
    }

    std::optional<int> millisecondsIn(const Record& record, const OutsideColumns& columns) {
        const bool inSeconds = columns.seconds >= 0;
        QString text = record.cells.value(inSeconds ? columns.seconds : columns.milliseconds)
                           .normalized(QString::NormalizationForm_KC);
        bool valid = false;
        // A comma is a decimal mark among seconds, and groups the thousands of milliseconds.
        const double time =
            inSeconds ? 1000 * text.replace(u',', u'.').toDouble(&valid) : text.remove(u',').toDouble(&valid);
        if (valid && time >= 0 && time < std::numeric_limits<int>::max()) {
            return qRound(time);
        }
        if (!marksMissing(text)) {
            report().warn(record.line, Tr::tr("the time is no number, so the answer was kept without it."));
        }
        return std::nullopt;
    }

    void add(const Record& record, const OutsideColumns& columns) {
        requireFits(record, columns.count, report());
        const QStringList& cells = record.cells;
        const int position = m_positions.value(cells.value(columns.item), -1);
        const QString person = cells.value(columns.person);
        const QString choice = cells.value(columns.choice);
        if (position < 0 || person.isEmpty()) {
            report().fail(record.line, position < 0 ? Tr::tr("the dataset has no item with the id “%1”.")
                                                          .arg(cells.value(columns.item).left(80))
                                                    : Tr::tr("the person is missing."));
        }
        const Item& item = m_items[position];
        if (item.fields.contains(originalOrderField) && !item.endings.contains(choice)) {
            report().fail(
                record.line,
                Tr::tr("the import shuffled this item’s endings, so give the choice as the ending’s text."));
        }
        if (!item.answer || (marksMissing(choice) && !item.endings.contains(choice))) {
            report().warn(record.line, Tr::tr("left out, since it has no choice or its item has no answer."));
        } else if (!m_seen.emplace(person, position).second) {
            report().warn(record.line, Tr::tr("left out, since this person has answered this item before."));
        } else {

            m_rows.push_back(
                {.person = person,
                 .position = position,
                 .response = {.note = cells.value(columns.note),
                              .milliseconds = millisecondsIn(record, columns),
                              .fit = item.endings.contains(choice)
                                         ? Fit::One
                                         : fromKey<Fit>(fitKeys, choice.toLower()).value_or(Fit::One)}});
            m_choices.push_back({.line = record.line, .text = choice, .endings = item.endings});
        }
    }

    std::vector<Item> m_items;
    TableFile m_table;
    QHash<QString, int> m_positions;
    std::set<std::pair<QString, int>> m_seen;
    std::vector<OutsideRow> m_rows;
    std::vector<AnswerCell> m_choices;
};

} // namespace

ImportedStudy importStudy(Project& project, const AnswerImport& order) {
    OutsideTable table(order.file, loadItems(project, order.dataset));
    const auto people = table.trials(order);
    std::map<int, int> answersByItem;
    for (const auto& [person, trials] : people) {
        std::ranges::for_each(trials,
                              [&](const Trial& trial) { ++answersByItem[trial.position.value_or(0)]; });
    }
    if (answersByItem.empty()) {
        throw Error(Tr::tr("%1 holds no answer to an item whose right ending is known.")
                        .arg(table.report().fileName()));
    }
    const auto sample = std::views::keys(answersByItem);
    const StudyDesign design{.dataset = order.dataset,
                             .items = static_cast<int>(answersByItem.size()),
                             .condition = order.sawPlot ? Condition::WholeStory : Condition::EndingsOnly,
                             .peoplePerItem = std::ranges::min(std::views::values(answersByItem)),
                             .importedFrom = QFileInfo(order.file).fileName()};
    StudyId study{};
    project.atomically([&] {
        study = saveStudy(project, order.name, design, {sample.begin(), sample.end()}).id;
        for (const auto& [person, trials] : people) {
            const ParticipantId id = addParticipant(project, study, {}, trials).id;
            recordWorker(project, id, person);
            for (int number = 0; const Trial& trial : trials) {
                saveResponse(project, id, number++, trial.response.value_or(Response()));
            }
        }
    });
    return {.study = studyWithId(project, study), .warnings = table.report().warnings()};
}

} // namespace epilogue
