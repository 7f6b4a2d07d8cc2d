# What the sanitizers' presets build. It leaves out LibTorch, which is not instrumented and would drown their reports.
add_executable(epilogue_fuzzer fuzz/fuzzer.cpp fuzz/targets.cpp
    ../core/pretrained/safetensors.cpp ../core/study/answer_files.cpp ../core/study/link_requests.cpp)
target_link_libraries(epilogue_fuzzer PRIVATE epilogue_foundation Eigen3::Eigen)
target_link_options(epilogue_fuzzer PRIVATE -fsanitize=fuzzer)

file(GLOB data_tests CONFIGURE_DEPENDS core/data/*_files_test.cpp core/data/formats_test.cpp
    core/data/layouts_test.cpp)
add_executable(epilogue_sanitized_tests ${data_tests} core/jobs/jobs_test.cpp core/project/faults_test.cpp
    core/project/item_search_test.cpp core/project/project_test.cpp support/fixtures.cpp support/main.cpp)
target_link_libraries(epilogue_sanitized_tests PRIVATE epilogue_foundation GTest::gmock Qt6::Test)
target_precompile_headers(epilogue_sanitized_tests PRIVATE <QCoreApplication> <QJsonObject> <gmock/gmock.h>)
target_compile_definitions(epilogue_sanitized_tests PRIVATE EPILOGUE_WITHOUT_ENGINE EPILOGUE_SOURCE="${PROJECT_SOURCE_DIR}")
target_compile_options(epilogue_sanitized_tests PRIVATE -O0)
gtest_discover_tests(epilogue_sanitized_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
