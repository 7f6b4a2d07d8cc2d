// A model as the check program sees it.
#pragma once

#include "core/ml/device.h"
#include "core/ml/training.h"

#include <string>
#include <vector>

namespace epilogue::ml::check {

struct Outcome {
    std::vector<float> outputs; ///< Of the untrained model.
    std::vector<double> losses; ///< Of each step. The data and the initial weights never vary.
    double epochSeconds = 0;    ///< Of the last epoch, when every kernel has been compiled.
    /// Between the trained model's outputs and those of its weights loaded on the CPU.
    double reloadError = 0;
};

struct Subject {
    std::string name;
    std::function<Outcome(const Compute&)> train;
};

/// Small models take a second in all. The others have their papers' sizes.
enum class Size : std::uint8_t { Small, Real };

[[nodiscard]] std::vector<Subject> lstmSubjects(Size size);
[[nodiscard]] std::vector<Subject> transformerSubjects(Size size);
[[nodiscard]] std::vector<Subject> clusteringSubjects(Size size);
[[nodiscard]] std::vector<Subject> corpusSubjects(Size size);

/// Relative to the largest expected value. NaN if any value is.
[[nodiscard]] double largestError(const std::vector<float>& actual, const std::vector<float>& expected);
/// Trains two epochs into the outcome.
void timeEpochs(const std::function<void(const LossSink&)>& trainEpoch, Outcome& outcome);

} // namespace epilogue::ml::check
