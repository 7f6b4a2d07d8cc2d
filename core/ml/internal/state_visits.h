// Shows a trainer's tensors, generators and counters to a StateVisitor, and takes back what it changed.
#pragma once

#include "core/ml/internal/dropout.h"
#include "core/ml/internal/parameters.h"
#include "core/ml/training.h"

namespace epilogue::ml {

inline void visitTensor(const at::Tensor& tensor, const StateVisitor& visitor) {
    Array array = toArray(tensor.to(at::kFloat));
    visitor(array);
    tensor.detach().copy_(toTensor("state", array, tensor.sizes()));
}

inline void visitGenerator(at::Generator generator, const StateVisitor& visitor) {
    const at::Tensor state = generator.get_state();
    visitTensor(state, visitor);
    generator.set_state(state);
}

inline void visitDropout(const Dropout& dropout, const StateVisitor& visitor) {
    if (dropout.generator) {
        visitGenerator(*dropout.generator, visitor);
    }
}

template <class Count>
void visitCount(Count& count, const StateVisitor& visitor) {
    // As bytes, since a float counts exactly only up to 16 million.
    const at::Tensor value = at::full({1}, count, at::kLong);
    visitTensor(value.view(at::kByte), visitor);
    count = static_cast<Count>(value.item<std::int64_t>());
}

} // namespace epilogue::ml
