#include "core/study/web_page.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QJsonDocument>

namespace epilogue {

QByteArray webPage(PageKind kind, const QJsonObject& data) {
    const bool link = kind == PageKind::Link;
    // Without a <, no story can end the element that it is in. The data goes in last, so that nothing in it
    // is taken for a placeholder.
    return readFile(u":/study/page.html"_s)
        .replace("@CONNECT@", link ? "'self'" : "'none'")
        .replace("@SCRIPT@", readFile(u":/study/page.js"_s) +
                                 readFile(link ? u":/study/link.js"_s : u":/study/sheet.js"_s))
        .replace("@STUDY@", QJsonDocument(data).toJson(QJsonDocument::Compact).replace('<', "\\u003c"));
}

} // namespace epilogue
