#include "core/data/item_writer.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/data/delimited.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace epilogue {
namespace {

/// The widest row that the items need.
struct Shape {
    qsizetype sentences = 0;
    qsizetype endings = 0;
    bool labelled = false;
    bool titled = false;

    [[nodiscard]] bool corpus() const { return endings == 1; }
};

Shape shapeOf(std::span<const Item> items) {
    Shape shape;
    for (const Item& item : items) {
        shape.sentences = std::max(shape.sentences, item.plot.size());
        shape.endings = std::max(shape.endings, item.endings.size());
        shape.labelled |= item.answer.has_value();
        shape.titled |= !item.title.isEmpty() || item.endings.size() == 1;
    }
    return shape;
}

QStringList numbered(const QString& name, qsizetype count) {
    QStringList names;
    for (qsizetype number = 1; number <= count; ++number) {
        names.append(name + QString::number(number));
    }
    return names;
}

QStringList headerFor(const Shape& shape) {
    QStringList header{shape.corpus() ? u"storyid"_s : u"InputStoryid"_s};
    if (shape.titled) {
        header.append(u"storytitle"_s);
    }
    header += shape.corpus() ? numbered(u"sentence"_s, shape.sentences + 1)
                             : numbered(u"InputSentence"_s, shape.sentences) +
                                   numbered(u"RandomFifthSentenceQuiz"_s, shape.endings);
    if (shape.labelled) {
        header.append(u"AnswerRightEnding"_s);
    }
    return header;
}

QStringList rowFor(Item item, const Shape& shape) {
    QStringList row{item.id};
    if (shape.titled) {
        row.append(item.title);
    }
    item.plot.resize(shape.sentences);
    item.endings.resize(shape.endings);
    row += item.plot + item.endings;
    if (shape.labelled) {
        row.append(item.answer ? QString::number(*item.answer + 1) : QString());
    }
    return row;
}

} // namespace

QJsonObject toJson(const Item& item) {
    QJsonObject json{{u"id"_s, item.id},
                     {u"plot"_s, QJsonArray::fromStringList(item.plot)},
                     {u"endings"_s, QJsonArray::fromStringList(item.endings)},
                     {u"answer"_s, item.answer ? QJsonValue(*item.answer + 1) : QJsonValue()}};
    if (!item.title.isEmpty()) {
        json.insert(u"title"_s, item.title);
    }
    return json;
}

void writeItems(std::span<const Item> items, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "jsonl"_L1) {
        writeAtomically(path, [&](QIODevice& file) {
            for (const Item& item : items) {
                file.write(QJsonDocument(toJson(item)).toJson(QJsonDocument::Compact) + '\n');
            }
        });
    } else if (suffix == "csv"_L1 || suffix == "tsv"_L1) {
        const QChar separator = suffix == "csv"_L1 ? u',' : u'\t';
        const Shape shape = shapeOf(items);
        writeAtomically(path, [&](QIODevice& file) {
            file.write(delimitedLine(headerFor(shape), separator).toUtf8());
            for (const Item& item : items) {
                file.write(delimitedLine(rowFor(item, shape), separator).toUtf8());
            }
        });
    } else {
        throw Error(
            Tr::tr("Cannot tell a format from the name %1. End it in .csv, .tsv or .jsonl.").arg(path));
    }
}

} // namespace epilogue
