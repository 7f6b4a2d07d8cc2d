// A document as HTML that needs no other file. Whatever text it is given stays text.
#pragma once

#include "core/base/tr.h"
#include "core/report/table.h"

namespace epilogue {

class Document {
public:
    explicit Document(const QString& title);

    /// The title has level 1.
    void addHeading(int level, const QString& text);
    /// These four add nothing for an empty text.
    void addLead(const QString& text) { add("p class=\"lead\""_L1, text); }
    void addParagraph(const QString& text) { add("p"_L1, text); }
    void addNote(const QString& text) { add("p class=\"note\""_L1, text); }
    void addCode(const QString& text) { add("p class=\"code\""_L1, text); }
    /// Nothing for one without rows.
    void addTable(const Table& table);
    void addFigure(const QByteArray& svg, const QString& description);

    [[nodiscard]] const QString& title() const { return m_title; }
    /// For a browser.
    [[nodiscard]] QString page() const;
    /// For a layout engine that brings its own style, and draws the figures itself. They are named
    /// "figure:0"…
    [[nodiscard]] const QString& body() const { return m_body; }
    [[nodiscard]] const QByteArrayList& figures() const { return m_figures; }

private:
    void add(QLatin1StringView tag, const QString& text);

    QString m_title;
    QString m_body;
    QByteArrayList m_figures;
};

} // namespace epilogue
