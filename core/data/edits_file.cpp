#include "core/data/edits_file.h"

#include "core/base/error.h"
#include "core/data/item_form.h"
#include "core/data/item_writer.h"
#include "core/data/tables/file_bytes.h"
#include "core/data/tables/json_entries.h"
#include "core/text/sentences.h"

#include <QJsonArray>

namespace epilogue {
namespace {

void requireValue(bool fits, const QString& key, const QString& wanted) {
    if (!fits) {
        throw Error(Tr::tr("“%1” takes %2.").arg(key, wanted));
    }
}

/// A program may write an id or an ending as a number.
QString textOfEdit(const QJsonValue& value, const QString& key) {
    requireValue(value.isString() || value.isDouble(), key, Tr::tr("text"));
    return value.toVariant().toString().trimmed();
}

QStringList textsOfEdit(const QJsonValue& value, const QString& key) {
    requireValue(value.isArray(), key, Tr::tr("a list of texts"));
    QStringList texts;
    for (const QJsonValue text : value.toArray()) {
        texts += textOfEdit(text, key);
    }
    return texts;
}

Fields fieldsOfEdit(const QJsonValue& value, const QString& key) {
    requireValue(value.isObject(), key, Tr::tr("an object of texts"));
    Fields fields;
    for (const QString& name : value.toObject().keys()) {
        if (const QString text = textOfEdit(value[name], key); !text.isEmpty()) {
            fields.insert(name, text);
        }
    }
    return fields;
}

void readKeyOfEdit(ItemEdit& edit, const QString& key, const QJsonValue& value) {
    if (key == "id"_L1) {
        edit.id = textOfEdit(value, key);
    } else if (key == "plot"_L1) {
        QStringList plot = value.isString() ? splitSentences(value.toString()) : textsOfEdit(value, key);
        plot.removeAll(QString());
        edit.plot = plot;
    } else if (key == "endings"_L1) {
        edit.endings = textsOfEdit(value, key);
    } else if (key == "answer"_L1) {
        const double number = value.toVariant().toString().toDouble();
        requireValue(number >= 1 && number <= maxEndings && number == std::floor(number), key,
                     Tr::tr("the number of an ending, counting from 1"));
        edit.answer = static_cast<int>(number) - 1;
    } else if (key == "drop"_L1 || key == "keep"_L1) {
        requireValue(value.isBool(), key, Tr::tr("true or false"));
        (key == "drop"_L1 ? edit.drop : edit.keep) = value.toBool();
    } else if (key == "reason"_L1) {
        edit.reason = textOfEdit(value, key);
    } else if (key == "title"_L1) {
        edit.title = textOfEdit(value, key);
    } else if (key == "item_form"_L1) {
        edit.form = itemFormFromKey(value.toString());
        requireValue(edit.form.has_value(), key, u"story, question, blank, middle"_s);
    } else if (key == "fields"_L1) {
        edit.fields = fieldsOfEdit(value, key);
    } else {
        throw Error(Tr::tr("an edit has no key “%1”. Its keys are %2.")
                        .arg(key.left(40),
                             "id, plot, endings, answer, drop, keep, reason, title, item_form, fields"_L1));
    }
}

} // namespace

QJsonObject ItemEdit::toJson() const {
    QJsonObject json{{u"id"_s, id}};
    const auto add = [&](QLatin1StringView key, bool present, const QJsonValue& value) {
        if (present) {
            json.insert(key, value);
        }
    };
    add("plot"_L1, plot.has_value(), QJsonArray::fromStringList(plot.value_or(QStringList())));
    add("endings"_L1, endings.has_value(), QJsonArray::fromStringList(endings.value_or(QStringList())));
    add("answer"_L1, answer.has_value(), answer.value_or(0) + 1);
    add("title"_L1, title.has_value(), title.value_or(QString()));
    add("item_form"_L1, form.has_value(), keyOf(form.value_or(ItemForm::Story)));
    add("fields"_L1, !fields.isEmpty(), epilogue::toJson(fields));
    add("drop"_L1, drop, true);
    add("keep"_L1, keep, true);
    add("reason"_L1, !reason.isEmpty(), reason);
    return json;
}

ItemEdit ItemEdit::fromJson(const QJsonObject& json) {
    ItemEdit edit;
    for (const QString& key : json.keys()) {
        if (!json[key].isNull()) {
            readKeyOfEdit(edit, key, json[key]);
        }
    }
    if (edit.id.isEmpty()) {
        throw Error(Tr::tr("an edit is a JSON object with an “id”."));
    }
    return edit;
}

EditsFile readEdits(const QString& path) {
    FileBytes bytes(path, {});
    FileReport report(bytes.name());
    TextStream text([&] { return bytes.read(); }, report);
    JsonEntries entries(text, {});
    QHash<QString, int> places;
    EditsFile file;
    while (const std::optional<JsonEntry> entry = entries.next()) {
        try {
            file.edits.push_back(ItemEdit::fromJson(entry->value.toObject()));
        } catch (const Error& error) {
            report.fail(entry->place, messageOf(error));
        }
        const QString& id = file.edits.back().id;
        if (places.contains(id)) {
            report.fail(entry->place, Tr::tr("the item “%1” was already edited at %2. Join the two edits.")
                                          .arg(id, QString::number(places[id])));
        }
        places.insert(id, entry->place);
    }
    if (file.edits.empty()) {
        throw Error(Tr::tr("%1 holds no edits.").arg(bytes.name()));
    }
    file.warnings = report.warnings();
    return file;
}

} // namespace epilogue
