#include "core/study/participant_words.h"

#include "core/base/tr.h"

#include <QJsonArray>
#include <QLocale>
#include <QTranslator>

namespace epilogue {

QStringList studyLanguages() {
    return {u"en"_s, u"de"_s, u"zh_CN"_s};
}

ParticipantWords::ParticipantWords(const QString& language) : m_language(language) {
    if (auto translator = std::make_shared<QTranslator>();
        studyLanguages().contains(language) && translator->load(":/translations/epilogue_"_L1 + language)) {
        m_translator = translator;
    }
}

QString ParticipantWords::translate(const char* context, const char* source) const {
    if (m_language.isEmpty()) {
        return QCoreApplication::translate(context, source);
    }
    const QString translated = m_translator ? m_translator->translate(context, source) : QString();
    return translated.isEmpty() ? QString::fromUtf8(source) : translated;
}

QString ParticipantWords::instructions(Condition condition, bool ofQuestions) const {
    if (condition == Condition::WholeStory) {
        return ofQuestions
                   ? translate("epilogue",
                               "You will read questions, each with several options. Choose the right one.")
                   : translate("epilogue", "You will read short stories, each with several possible endings. "
                                           "Choose the ending that fits best.");
    }
    const QString blind =
        ofQuestions
            ? translate(
                  "epilogue",
                  "You will see the options of multiple-choice questions, but not the questions themselves. "
                  "Choose the option that seems most likely to be right, and guess if you must.")
            : translate(
                  "epilogue",
                  "You will see the possible endings of short stories, but not the stories themselves. One "
                  "ending is the real one. Choose the one that seems more likely, and guess if you must.");
    const QString reveal = ofQuestions
                               ? translate("epilogue", "The question is then revealed, and you choose again.")
                               : translate("epilogue", "The story is then revealed, and you choose again.");
    return condition == Condition::Reveal ? blind + u' ' + reveal : blind;
}

QStringList ParticipantWords::standardTags() const {
    return {translate("epilogue", "sentiment"), translate("epilogue", "negation"),
            translate("epilogue", "world knowledge"), translate("epilogue", "style")};
}

QStringList ParticipantWords::confidences() const {
    return {translate("epilogue", "A guess"), translate("epilogue", "Fairly sure"),
            translate("epilogue", "Certain")};
}

QString ParticipantWords::request(bool ofQuestions, bool revealsPlot) const {
    if (ofQuestions) {
        return revealsPlot ? translate("epilogue", "Here is the question. Which is the right option?")
                           : translate("epilogue", "Which is the right option?");
    }
    return revealsPlot ? translate("epilogue", "Here is the story. Which is the real ending?")
                       : translate("epilogue", "Which is the real ending?");
}

QStringList ParticipantWords::fits(bool withPlot, qsizetype endings) const {
    if (!withPlot) {
        return {translate("epilogue", "None seems likely"),
                translate("epilogue", "They seem equally likely")};
    }
    return endings == 2
               ? QStringList{translate("epilogue", "Neither fits"), translate("epilogue", "Both fit")}
               : QStringList{translate("epilogue", "None fits"), translate("epilogue", "Several fit")};
}

QStringList ParticipantWords::attentionCheck() const {
    return {translate("epilogue", "This is not a story."),
            translate("epilogue", "To show that you are reading, choose this one."),
            translate("epilogue", "To show that you are reading, choose the other one.")};
}

QJsonObject ParticipantWords::pageTexts(bool ofQuestions) const {
    return {
        {u"language"_s, (m_language.isEmpty() ? QLocale() : QLocale(m_language)).bcp47Name()},
        {u"confidences"_s, QJsonArray::fromStringList(confidences())},
        {u"title"_s,
         ofQuestions ? translate("epilogue", "Multiple choice") : translate("epilogue", "Story endings")},
        {u"keys"_s, translate("epilogue", "Click your choice, or press its number or an arrow key. Backspace "
                                          "goes back one, and Escape pauses.")},
        {u"confidenceKeys"_s,
         translate("epilogue", "After each choice, say how sure you are with Q, W or E.")},
        {u"start"_s, translate("epilogue", "Start")},
        {u"agree"_s, translate("epilogue", "I agree, start")},
        {u"decline"_s, translate("epilogue", "I do not agree")},
        {u"declined"_s,
         translate("epilogue",
                   "You have not agreed, so nothing more is asked of you. Thank you for your time.")},
        {u"count"_s, translate("epilogue", "%1 of %2")},
        {u"practice"_s, translate("epilogue", "Practice: this one does not count.")},
        {u"sure"_s, translate("epilogue", "How sure are you?")},
        {u"skip"_s, translate("epilogue", "Can’t say")},
        {u"optional"_s, translate("epilogue", "Optional remarks. Please still make a choice.")},
        {u"note"_s, translate("epilogue", "Note")},
        {u"back"_s, translate("epilogue", "Back")},
        {u"pause"_s, translate("epilogue", "Pause")},
        {u"resume"_s, translate("epilogue", "Continue")},
        {u"debrief"_s, translate("epilogue", "One last question: what did you go by?")},
        {u"comment"_s, translate("epilogue", "In your own words")},
        {u"finish"_s, translate("epilogue", "Finish")},
        {u"done"_s, translate("epilogue", "That was all. Thank you!")},
        {u"callResearcher"_s, translate("epilogue", "Please call the researcher.")},
        {u"save"_s, translate("epilogue", "Save answers")},
        {u"sendFile"_s, translate("epilogue", "Save your answers and send the file to the researcher.")},
        {u"noStorage"_s,
         translate("epilogue",
                   "This browser will not keep your progress, so please finish without closing the page.")},
        {u"code"_s, translate("epilogue", "Your answers are saved. Your completion code is")},
        {u"return"_s, translate("epilogue", "Return and submit")},
        {u"full"_s, translate("epilogue", "This study is full. Thank you for your interest.")},
        {u"closed"_s, translate("epilogue", "This study is no longer open to you.")},
        {u"noId"_s,
         translate(
             "epilogue",
             "This link lacks your participant id. Please open the study from the site that sent you.")},
        {u"retrying"_s,
         translate(
             "epilogue",
             "The server cannot be reached. Your answer is kept, and will be sent as soon as it can be.")},
        {u"refused"_s, translate("epilogue", "That could not be saved. Please try again.")}};
}

} // namespace epilogue
