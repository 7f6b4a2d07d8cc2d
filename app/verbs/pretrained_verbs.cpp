// The verbs around pretrained models: downloading them, and finding similar stories.
#include "app/verbs/console.h"
#include "app/verbs/verbs.h"
#include "core/features/whole_stories.h"
#include "core/options/options.h"
#include "core/pretrained/downloads.h"
#include "core/project/datasets.h"

#include <QJsonArray>

namespace epilogue {
namespace {

class FetchVerb : public Verb {
public:
    FetchVerb() : Verb("fetch", Tr::tr("Download a checkpoint or word vectors, for use offline")) {}

    void declare(Arguments& arguments) override {
        arguments.required("SOURCE", "", m_source,
                           Tr::tr("glove, ORG/NAME, ORG/NAME@REVISION or ORG/NAME:FILE"));
        arguments.flag("--language-model", m_isLanguageModel,
                       Tr::tr("The source is a checkpoint for the model language-model"));
    }

    ExitCode run(bool json) override {
        // Every checkpoint is a source of vectors too.
        const Pretrained wanted{.kind = m_isLanguageModel ? Pretrained::Kind::LanguageModel
                                                          : Pretrained::Kind::Vectors,
                                .source = m_source};
        if (!isOnHub(wanted)) {
            throw Error(Tr::tr("“%1” is not a Hub name such as ORG/NAME.").arg(m_source));
        }
        const Monitor monitor = console::monitor();
        const qint64 bytes = downloadFor(wanted, monitor.stop).bytes;
        const QString pinned = fetch(wanted, monitor);
        if (json) {
            console::print(QJsonObject{{u"source"_s, pinned}, {u"downloaded_bytes"_s, bytes}});
        } else {
            console::print(pinned);
        }
        return ExitCode::Done;
    }

private:
    QString m_source;
    bool m_isLanguageModel = false;
};

class SimilarVerb : public ProjectVerb {
public:
    SimilarVerb()
        : ProjectVerb("similar",
                      Tr::tr("List the stories that are closest in meaning to one, or to a text")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--dataset", "NAME", m_dataset, Tr::tr("The dataset"));
        arguments.optional("--item", "ID", m_item, Tr::tr("The item’s id"));
        arguments.optional("--text", "TEXT", m_text, Tr::tr("What to look for, in place of an item"));
        arguments.number("--count", m_count, std::numeric_limits<std::int32_t>::max(),
                         Tr::tr("How many; 10 if absent"));
        arguments.optional("--encoder", "SOURCE", m_encoder,
                           Tr::tr("A folder or a Hub name; %1 if absent").arg(m_encoder));
    }

    ExitCode run(bool json) override {
        constexpr std::uint32_t usualCount = 10;
        if (m_item.isEmpty() == m_text.isEmpty()) {
            throw OptionError(Tr::tr("Give either --item or --text."));
        }
        Project project = openProject();
        const DatasetId dataset = datasetNamed(project, m_dataset).id;
        auto [encoder, nearest, caution] =
            m_text.isEmpty()
                ? rankByItem(project, dataset)
                : searchByMeaning(project, dataset, m_text, {.encoder = m_encoder}, console::monitor());
        if (!caution.isEmpty()) {
            console::warn(caution);
        }
        nearest.resize(std::min<std::size_t>(nearest.size(), m_count.value_or(usualCount)));
        QJsonArray list;
        std::vector<QStringList> rows{{Tr::tr("Id"), Tr::tr("Cosine"), Tr::tr("Story")}};
        for (const auto& [position, cosine] : nearest) {
            const Item other = loadItem(project, {.dataset = dataset, .position = position});
            list.append(QJsonObject{{u"id"_s, other.id}, {u"cosine"_s, cosine}});
            rows.push_back({other.id, QString::number(cosine, 'f', 3),
                            (other.plot + QStringList{other.endings.join(" / "_L1)}).join(u' ')});
        }
        if (json) {
            console::print(QJsonObject{{u"encoder"_s, encoder}, {u"similar"_s, list}});
        } else {
            console::printTable(rows);
        }
        return ExitCode::Done;
    }

private:
    [[nodiscard]] MeaningSearch rankByItem(Project& project, DatasetId dataset) const {
        const int position = itemWithId(project, dataset, m_item).position;
        const Monitor monitor = console::monitor();
        const VectorKey key = encodeDataset(project, dataset, m_encoder, monitor);
        return {.encoder = key.encoder,
                .ranking = rankBySimilarity(project, key, position, {.stop = monitor.stop})};
    }

    QString m_dataset;
    QString m_item;
    QString m_text;
    QString m_encoder = defaultSentenceEncoder;
    std::optional<std::uint32_t> m_count;
};

} // namespace

void addPretrainedVerbs(Verbs& verbs) {
    addVerbs<FetchVerb, SimilarVerb>(verbs);
}

} // namespace epilogue
