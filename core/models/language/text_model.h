// A language model as one interface on text, whether it runs in the engine or behind a server.
#pragma once

#include <QStringList>

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

namespace epilogue {

struct TextQuestion {
    QString context;           ///< May be empty.
    QStringList continuations; ///< Without the space that parts them from the context.

    /// What stands between the two.
    [[nodiscard]] QString gap() const {
        return context.isEmpty() || context.back().isSpace() ? QString() : QStringLiteral(" ");
    }
};

struct Likelihood {
    double sum =
        0; ///< Of the natural logarithms of its tokens' probabilities. NaN if the answer was unreadable.
    int tokens = 0;
};

class TextModel {
public:
    TextModel() = default;
    virtual ~TextModel() = default;
    Q_DISABLE_COPY_MOVE(TextModel)

    /// For each continuation of each question, end to end.
    [[nodiscard]] virtual std::vector<Likelihood> likelihoods(std::span<const TextQuestion> questions,
                                                              const std::stop_token& stop) const = 0;
    /// The continuations are letters. Each gets its share of its question's answer, or NaN if that was
    /// unreadable.
    [[nodiscard]] virtual std::vector<double> choices(std::span<const TextQuestion> questions,
                                                      const std::stop_token& stop) const = 0;
};

} // namespace epilogue
