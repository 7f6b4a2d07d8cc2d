// One pass over shuffled batches, which reports each loss without making a GPU wait for the host.
#pragma once

#include "core/ml/internal/sequences.h"
#include "core/ml/training.h"

#include <ATen/core/Generator.h>
#include <ATen/core/Tensor.h>

#include <stop_token>

namespace epilogue::ml {

/// The numbers below `count` in a random order, cut into batches.
[[nodiscard]] std::vector<Indices> shuffledBatches(std::int64_t count, std::int64_t batchSize,
                                                   const at::Generator& generator);

/// `step` trains on one batch and returns its loss, or nothing if it was stopped midway. Returns early when
/// asked to stop, and after reporting a loss that is not finite.
void runEpoch(const std::vector<Indices>& batches, const std::function<at::Tensor(const Indices&)>& step,
              const LossSink& sink, const std::stop_token& stop);

} // namespace epilogue::ml
