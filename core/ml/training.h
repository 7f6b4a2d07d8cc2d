// What every trainer tells its caller.
#pragma once

#include "core/ml/weights.h"

#include <functional>

namespace epilogue::ml {

/// Given each step's loss, in order. On a GPU it is called some steps late.
using LossSink = std::function<void(double loss)>;

/// Is shown each array of a trainer's state in a fixed order, between two epochs: weights, optimiser and
/// random generators. To restore a state, it puts that state's arrays in their place.
using StateVisitor = std::function<void(Array& array)>;

} // namespace epilogue::ml
