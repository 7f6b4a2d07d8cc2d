find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(GTest REQUIRED)
include(GoogleTest)

if(EPILOGUE_SANITIZERS)
    include(sanitized.cmake)
    return()
endif()

add_library(epilogue_fixtures STATIC support/checkpoints.cpp support/fake_endpoint.cpp support/fake_hub.cpp
    support/fixtures.cpp support/made_up_benchmarks.cpp support/topics.cpp)
target_compile_options(epilogue_fixtures PRIVATE -O0)
target_link_libraries(epilogue_fixtures PUBLIC epilogue_core Qt6::Test PRIVATE Qt6::Network)

add_executable(epilogue_victim support/victim.cpp)
target_link_libraries(epilogue_victim PRIVATE epilogue_fixtures)
target_compile_options(epilogue_victim PRIVATE -O0)

# Only the fuzz preset links it. Here it is compiled, so that it is linted and cannot rot.
add_library(epilogue_fuzzer_entry OBJECT fuzz/fuzzer.cpp)
target_link_libraries(epilogue_fuzzer_entry PRIVATE epilogue_foundation)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS app/*.cpp contract/*.cpp core/*.cpp)
add_executable(epilogue_tests ${sources} layering_test.cpp fuzz/targets.cpp support/browser.cpp support/main.cpp)
group_by_folder(epilogue_tests)
target_compile_definitions(epilogue_tests PRIVATE
    EPILOGUE_SOURCE="${PROJECT_SOURCE_DIR}" EPILOGUE_PROGRAM="$<TARGET_FILE:epilogue>"
    EPILOGUE_VICTIM="$<TARGET_FILE:epilogue_victim>")
target_link_libraries(epilogue_tests PRIVATE epilogue_fixtures Eigen3::Eigen GTest::gmock Qt6::Network)
target_precompile_headers(epilogue_tests PRIVATE <QCoreApplication> <QJsonObject> <QTest> <gmock/gmock.h>)
# Tests compile in half the time unoptimised, and spend their own time in the optimised libraries.
target_compile_options(epilogue_tests PRIVATE -O0)
add_dependencies(epilogue_tests epilogue epilogue_victim)
gtest_discover_tests(epilogue_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

add_test(NAME Engine.AgreesWithTheReference COMMAND epilogue_ml_check --small)
# As on a processor without AVX-512, as far as the libraries go.
add_test(NAME Engine.AgreesWithOnlyAvx2 COMMAND epilogue_ml_check --small)
add_test(NAME Engine.EncodesWithOnlyAvx2 COMMAND epilogue_tests --gtest_filter=*FusedEncoders*)
set_tests_properties(Engine.AgreesWithOnlyAvx2 Engine.EncodesWithOnlyAvx2 PROPERTIES
    ENVIRONMENT "ONEDNN_MAX_CPU_ISA=AVX2;ATEN_CPU_CAPABILITY=avx2;MKL_ENABLE_INSTRUCTIONS=AVX2")

add_library(epilogue_driver STATIC support/driver.cpp)
target_link_libraries(epilogue_driver PUBLIC epilogue_fixtures epilogue_ui Qt6::Svg)
target_compile_options(epilogue_driver PUBLIC -O0)
target_compile_definitions(epilogue_driver PUBLIC EPILOGUE_PROGRAM="$<TARGET_FILE:epilogue>")
add_dependencies(epilogue_driver epilogue)

file(GLOB window_tests CONFIGURE_DEPENDS ui/*.cpp)
add_executable(epilogue_window_tests ${window_tests})
group_by_folder(epilogue_window_tests)
target_link_libraries(epilogue_window_tests PRIVATE epilogue_driver GTest::gmock Qt6::Network)
gtest_discover_tests(epilogue_window_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 TEST_PREFIX Window.)

add_executable(epilogue_screenshots screenshots/main.cpp)
target_link_libraries(epilogue_screenshots PRIVATE epilogue_driver)

file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(epilogue_benchmarks ${benchmarks})
target_link_libraries(epilogue_benchmarks PRIVATE epilogue_driver Qt6::Network)

