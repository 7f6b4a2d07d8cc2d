// What participants read, in their study's language, whatever the researcher's is.
#pragma once

#include "core/project/study.h"

#include <QJsonObject>

#include <memory>

class QTranslator;

namespace epilogue {

/// The codes that a study's language can have.
[[nodiscard]] QStringList studyLanguages();

class ParticipantWords {
public:
    /// An empty language is the one that the program speaks.
    explicit ParticipantWords(const QString& language = {});

    [[nodiscard]] QString instructions(Condition condition, bool ofQuestions) const;
    /// Sentiment, negation, world knowledge and style.
    [[nodiscard]] QStringList standardTags() const;
    /// From the lowest.
    [[nodiscard]] QStringList confidences() const;
    [[nodiscard]] QString request(bool ofQuestions, bool revealsPlot) const;
    /// That none of the endings fits, and that several do.
    [[nodiscard]] QStringList fits(bool withPlot, qsizetype endings) const;
    /// A plot, the ending to choose, and the other.
    [[nodiscard]] QStringList attentionCheck() const;
    /// Everything else, by the keys that the web page and the window's screen know.
    [[nodiscard]] QJsonObject pageTexts(bool ofQuestions) const;

private:
    /// It has the name and the arguments by which lupdate finds texts.
    [[nodiscard]] QString translate(const char* context, const char* source) const;

    QString m_language;
    std::shared_ptr<const QTranslator> m_translator;
};

} // namespace epilogue
