#include "core/ml/internal/parameters.h"

#include <cmath>
#include <span>
#include <stdexcept>

namespace epilogue::ml {

Parameters::Parameters(const Weights& weights, at::Device device, std::optional<at::Generator> generator,
                       Initialisation initialisation)
    : m_device(device), m_generator(std::move(generator)), m_initialisation(initialisation) {
    for (const auto& [name, array] : weights) {
        m_tensors[name] = toTensor(name, array, array.shape).to(device);
    }
}

at::Tensor Parameters::declare(const std::string& name, at::IntArrayRef shape, std::int64_t fanIn) {
    if (const auto found = m_tensors.find(name); found != m_tensors.end()) {
        if (found->second.sizes() != shape) {
            throw std::invalid_argument("the weight '" + name + "' has the wrong shape");
        }
        return found->second;
    }
    if (!m_generator) {
        throw std::invalid_argument("the weight '" + name + "' is missing");
    }
    double bound = 1 / std::sqrt(static_cast<double>(fanIn));
    if (m_initialisation == Initialisation::Glorot) {
        const std::int64_t fans = shape.front() + (shape.size() > 1 ? shape.back() : 1);
        bound = name.ends_with(".bias") ? 0 : std::sqrt(6 / static_cast<double>(fans));
    }
    return m_tensors[name] = at::empty(shape).uniform_(-bound, bound, m_generator).to(m_device);
}

at::Tensor Parameters::givenMatrix(const std::string& name) const {
    const auto found = m_tensors.find(name);
    if (found == m_tensors.end() || found->second.dim() != 2) {
        throw std::invalid_argument("the matrix '" + name + "' is missing");
    }
    return found->second;
}

Weights Parameters::toWeights() const {
    Weights weights;
    for (const auto& [name, tensor] : m_tensors) {
        weights[name] = toArray(tensor);
    }
    return weights;
}

Weights Parameters::takeGradients() const {
    Weights gradients;
    for (const auto& [name, tensor] : m_tensors) {
        if (tensor.grad().defined()) {
            gradients[name] = toArray(std::exchange(tensor.mutable_grad(), {}));
        }
    }
    return gradients;
}

at::Tensor toTensor(const std::string& name, const Array& array, at::IntArrayRef shape) {
    if (array.shape != shape || c10::multiply_integers(shape) != std::ssize(array.values)) {
        throw std::invalid_argument("the weight '" + name + "' has the wrong shape");
    }
    at::Tensor tensor = at::empty(shape);
    std::ranges::copy(array.values, tensor.data_ptr<float>());
    return tensor;
}

Array toArray(const at::Tensor& tensor) {
    const at::Tensor dense = tensor.detach().cpu().contiguous();
    const std::span values(dense.const_data_ptr<float>(), dense.numel());
    return {.shape = dense.sizes().vec(), .values = {values.begin(), values.end()}};
}

} // namespace epilogue::ml
