// A network's named tensors, either loaded or drawn from the run's own generator.
#pragma once

#include "core/ml/lstm_options.h"
#include "core/ml/weights.h"

#include <ATen/ATen.h>

#include <optional>

namespace epilogue::ml {

class Parameters {
public:
    /// With a generator, tensors absent from `weights` are initialised; without, their absence is an error.
    /// The generator is the CPU's, so that a seed gives the same initial weights on every device.
    Parameters(const Weights& weights, at::Device device,
               std::optional<at::Generator> generator = std::nullopt,
               Initialisation initialisation = Initialisation::Uniform);

    /// `fanIn` bounds a new tensor under Initialisation::Uniform. A bias is told by its name.
    at::Tensor declare(const std::string& name, at::IntArrayRef shape, std::int64_t fanIn);
    /// A matrix of any size, which must have been given.
    [[nodiscard]] at::Tensor givenMatrix(const std::string& name) const;

    [[nodiscard]] const std::map<std::string, at::Tensor>& all() const { return m_tensors; }
    [[nodiscard]] Weights toWeights() const;
    /// Of those that have one. Frees them.
    [[nodiscard]] Weights takeGradients() const;

private:
    std::map<std::string, at::Tensor> m_tensors;
    at::Device m_device;
    std::optional<at::Generator> m_generator;
    Initialisation m_initialisation;
};

/// Throws std::invalid_argument, with the name, unless the array has this shape.
[[nodiscard]] at::Tensor toTensor(const std::string& name, const Array& array, at::IntArrayRef shape);
[[nodiscard]] inline at::Tensor toTensor(const Array& array) {
    return toTensor("array", array, array.shape);
}
[[nodiscard]] Array toArray(const at::Tensor& tensor);

} // namespace epilogue::ml
