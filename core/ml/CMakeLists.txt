# Also builds alone, with no Qt: cmake -S core/ml -B DIR -DCMAKE_PREFIX_PATH=<LibTorch>
cmake_minimum_required(VERSION 3.25)
project(EpilogueMl LANGUAGES CXX)

find_package(Torch REQUIRED)

add_library(epilogue_ml STATIC
    cpu.cpp
    internal/bilstm.cpp
    internal/parameters.cpp
    internal/pooling.cpp
    internal/story_network.cpp
    lstm_model.cpp
)
target_compile_features(epilogue_ml PUBLIC cxx_std_20)
target_include_directories(epilogue_ml PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/../..")
target_precompile_headers(epilogue_ml PRIVATE <ATen/ATen.h> <torch/optim/adam.h>)

# Named one by one, since the `torch` target also links MKL through folders that do not exist, and those
# would end up in the program's search path.
get_target_property(torch_headers torch_cpu INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(epilogue_ml SYSTEM PRIVATE ${torch_headers} ${TORCH_INCLUDE_DIRS})
target_link_libraries(epilogue_ml PRIVATE "$<TARGET_LINKER_FILE:torch_cpu>" "$<TARGET_LINKER_FILE:c10>")
