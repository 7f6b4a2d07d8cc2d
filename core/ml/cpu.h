// How a thread that calls LibTorch uses the processor.
#pragma once

#include <string>

namespace epilogue::ml {

/// Gives the calling thread's tensor operations this many threads. Other threads keep their own count.
void useThreads(int count);

/// Once useThreads() has been called, the program holds on to freed memory until this is.
void returnFreedMemory();

/// The version of LibTorch that the program was built against.
[[nodiscard]] std::string engineVersion();

} // namespace epilogue::ml
