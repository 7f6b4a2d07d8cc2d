#include "tests/core/ml/paper_equations.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace epilogue::test {
namespace {

using Vector = std::vector<double>;
using Vectors = std::vector<Vector>;

Vector plus(Vector left, const Vector& right, double factor = 1) {
    std::ranges::transform(left, right, left.begin(), [&](double a, double b) { return a + (factor * b); });
    return left;
}

double dot(const Vector& left, const Vector& right) {
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

double sigmoid(double value) {
    return 1 / (1 + std::exp(-value));
}

class Paper {
public:
    Paper(const ml::LstmArchitecture& architecture, ml::Weights weights)
        : m_architecture(architecture), m_weights(std::move(weights)), m_size(architecture.hiddenSize) {}

    PaperResult score(const std::vector<ml::WordIds>& plot, const ml::WordIds& ending) {
        m_ending = mean(wordStates(ending));
        Vector inputs = representation(plot, ending);
        double cosine = 0;
        if (m_architecture.interaction == ml::Interaction::Cosine) { // Not the paper's.
            const Vector story(inputs.begin(), inputs.begin() + m_architecture.hiddenSize);
            const Vector end(inputs.begin() + m_architecture.hiddenSize, inputs.end());
            std::ranges::transform(story, end, std::back_inserter(inputs), std::multiplies());
            cosine = dot(story, end) / std::sqrt(dot(story, story) * dot(end, end));
        }
        Vector hidden = plus(times("scorer.hidden.weight", inputs), all("scorer.hidden.bias"));
        std::ranges::transform(hidden, hidden.begin(), [](double value) { return std::tanh(value); });
        return {.score = dot(all("scorer.output.weight"), hidden) + (5 * cosine), .attention = m_attention};
    }

private:
    [[nodiscard]] Vector all(const std::string& name) const {
        return {m_weights.at(name).values.begin(), m_weights.at(name).values.end()};
    }

    [[nodiscard]] Vector rowOf(const std::string& name, std::int64_t row) const {
        const ml::Array& matrix = m_weights.at(name);
        return {matrix.values.begin() + (row * matrix.shape[1]),
                matrix.values.begin() + ((row + 1) * matrix.shape[1])};
    }

    [[nodiscard]] Vector times(const std::string& name, const Vector& vector) const {
        Vector product;
        for (std::int64_t row = 0; row < m_weights.at(name).shape[0]; ++row) {
            product.push_back(dot(rowOf(name, row), vector));
        }
        return product;
    }

    [[nodiscard]] Vectors lstm(const std::string& name, const Vectors& inputs) const {
        Vector state(m_size);
        Vector cell(m_size);
        Vectors states;
        for (const Vector& input : inputs) {
            const Vector gates = plus(plus(times(name + ".input", input), times(name + ".recurrent", state)),
                                      all(name + ".bias"));
            for (std::size_t unit = 0; unit < m_size; ++unit) {
                cell[unit] = (sigmoid(gates[m_size + unit]) * cell[unit]) +
                             (sigmoid(gates[unit]) * std::tanh(gates[(2 * m_size) + unit]));
                state[unit] = sigmoid(gates[(3 * m_size) + unit]) * std::tanh(cell[unit]);
            }
            states.push_back(state);
        }
        return states;
    }

    /// h_i = f_i + b_i
    [[nodiscard]] Vectors wordStates(const ml::WordIds& words) const {
        Vectors inputs;
        for (const std::int64_t word : words) {
            inputs.push_back(rowOf("vectors", word));
        }
        Vectors states = lstm("words.forward", inputs);
        const Vectors backward = lstm("words.backward", {inputs.rbegin(), inputs.rend()});
        for (std::size_t index = 0; index < states.size(); ++index) {
            states[index] = plus(states[index], backward[states.size() - 1 - index]);
        }
        return states;
    }

    /// Equation 1
    [[nodiscard]] Vector mean(const Vectors& states) const {
        Vector sum(m_size);
        for (const Vector& state : states) {
            sum = plus(sum, state, 1.0 / static_cast<double>(states.size()));
        }
        return sum;
    }

    /// Equation 2, or equation 1 without attention
    Vector encodeWords(const ml::WordIds& words) {
        const Vectors states = wordStates(words);
        if (!m_architecture.attention) {
            return mean(states);
        }
        Vector weights;
        for (const Vector& state : states) {
            weights.push_back(std::exp(dot(m_ending, times("attention", state))));
        }
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        Vector sum(m_size);
        for (std::size_t index = 0; index < states.size(); ++index) {
            m_attention.push_back(weights[index] / total);
            sum = plus(sum, states[index], weights[index] / total);
        }
        return sum;
    }

    [[nodiscard]] Vector encodeSentences(const Vectors& sentences) const {
        return plus(lstm("sentences.forward", sentences).back(),
                    lstm("sentences.backward", {sentences.rbegin(), sentences.rend()}).back());
    }

    Vector representation(std::vector<ml::WordIds> plot, const ml::WordIds& ending) {
        if (m_architecture.representation == ml::Representation::EndingOnly) {
            return m_ending;
        }
        const bool story = m_architecture.representation == ml::Representation::Story;
        const auto followedBy = [](Vector first, const Vector& second) {
            first.insert(first.end(), second.begin(), second.end());
            return first;
        };
        if (m_architecture.encoder == ml::Encoder::Flat) {
            if (story) {
                plot.push_back(ending);
            }
            ml::WordIds words;
            for (const ml::WordIds& sentence : plot) {
                words.insert(words.end(), sentence.begin(), sentence.end());
                words.push_back(ml::sentenceBoundary);
            }
            words.pop_back();
            return story ? encodeWords(words) : followedBy(encodeWords(words), m_ending);
        }
        Vectors sentences;
        for (const ml::WordIds& sentence : plot) {
            sentences.push_back(encodeWords(sentence));
        }
        if (story) {
            sentences.push_back(m_ending);
            return encodeSentences(sentences);
        }
        return followedBy(encodeSentences(sentences), encodeSentences({m_ending}));
    }

    ml::LstmArchitecture m_architecture;
    ml::Weights m_weights;
    std::size_t m_size;
    Vector m_ending;
    Vector m_attention;
};

} // namespace

PaperResult scoreAsInPaper(const ml::LstmArchitecture& architecture, const ml::Weights& weights,
                           const std::vector<ml::WordIds>& plot, const ml::WordIds& ending) {
    return Paper(architecture, weights).score(plot, ending);
}

} // namespace epilogue::test
