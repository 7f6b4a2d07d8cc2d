// What every trainer tells its caller.
#pragma once

#include <functional>

namespace epilogue::ml {

/// Given each step's loss, in order. On a GPU it is called some steps late.
using LossSink = std::function<void(double loss)>;

} // namespace epilogue::ml
