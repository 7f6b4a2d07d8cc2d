# Also builds alone, with no Qt: cmake -S core/ml -B DIR -DCMAKE_PREFIX_PATH=<LibTorch>
cmake_minimum_required(VERSION 3.25)
project(EpilogueMl LANGUAGES CXX)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

# LibTorch's own CMake package demands a CUDA toolkit, which nothing here needs, and puts folders that do
# not exist into the program's search path.
find_path(TORCH_HEADERS ATen/ATen.h REQUIRED)
find_library(TORCH_CPU torch_cpu REQUIRED)
cmake_path(GET TORCH_CPU PARENT_PATH torch_libraries)
find_library(TORCH_C10 c10 PATHS "${torch_libraries}" NO_DEFAULT_PATH REQUIRED)
find_library(TORCH_CUDA torch_cuda PATHS "${torch_libraries}" NO_DEFAULT_PATH)
find_package(OpenMP REQUIRED)
find_package(dnnl 3 CONFIG QUIET)

file(GLOB sources CONFIGURE_DEPENDS *.cpp internal/*.cpp)
list(FILTER sources EXCLUDE REGEX "/onednn.cpp$")
add_library(epilogue_ml STATIC ${sources})
target_compile_features(epilogue_ml PUBLIC cxx_std_20)
target_include_directories(epilogue_ml PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/../..")
target_include_directories(epilogue_ml SYSTEM PRIVATE "${TORCH_HEADERS}" "${TORCH_HEADERS}/torch/csrc/api/include")
target_precompile_headers(epilogue_ml PRIVATE <ATen/ATen.h> <torch/csrc/autograd/custom_function.h>)
target_link_libraries(epilogue_ml PRIVATE "${TORCH_CPU}" "${TORCH_C10}" OpenMP::OpenMP_CXX)
# Floating-point traps are never enabled, and allowing for them keeps comparisons out of AVX2 registers.
set_source_files_properties(internal/kernels.cpp internal/layer_kernels.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-O3;-fno-trapping-math>$<$<CXX_COMPILER_ID:MSVC>:-openmp:experimental>")

if(TORCH_CUDA AND LINUX)
    # It is never called by name: loading it registers its kernels. The driver's library may be absent.
    target_link_libraries(epilogue_ml PRIVATE -Wl,--push-state,--no-as-needed "${TORCH_CUDA}" -Wl,--pop-state)
    target_link_options(epilogue_ml INTERFACE LINKER:--allow-shlib-undefined)
endif()
if(dnnl_FOUND)
    target_sources(epilogue_ml PRIVATE internal/onednn.cpp)
    target_compile_definitions(epilogue_ml PRIVATE EPILOGUE_ONEDNN)
    target_link_libraries(epilogue_ml PRIVATE DNNL::dnnl)
else()
    message(STATUS "oneDNN was not found, so products on the CPU go through LibTorch, in fp32.")
endif()

file(GLOB checks CONFIGURE_DEPENDS check/*.cpp)
add_executable(epilogue_ml_check ${checks})
target_link_libraries(epilogue_ml_check PRIVATE epilogue_ml)
