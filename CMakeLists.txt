cmake_minimum_required(VERSION 3.25)
include(environment.cmake)
project(Epilogue VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# moc reads only a target's own headers, so it need not wait for the libraries that the target links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
if(NOT MSVC)
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers)
else()
    add_compile_options(/utf-8 /bigobj)
endif()

if(EPILOGUE_SANITIZERS)
    add_compile_options(-fsanitize=${EPILOGUE_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${EPILOGUE_SANITIZERS} "-Wl,-rpath,${EPILOGUE_ENV}/lib")
endif()

# Torch has a method named `slots`, and implicit conversions hide text that missed tr().
add_compile_definitions(QT_NO_KEYWORDS QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)

find_package(Qt6 6.10 REQUIRED COMPONENTS Core LinguistTools Network Widgets Charts Svg)
find_package(LibArchive REQUIRED)
find_package(Parquet REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(SQLite3 3.44 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)

# A unity build compiles each folder of the target as one file, so that its headers are read once.
function(group_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE name)
        cmake_path(GET name PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

add_subdirectory(core)
if(NOT EPILOGUE_SANITIZERS)
    add_subdirectory(ui)
    add_subdirectory(app)
    add_subdirectory(packaging)
endif()

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
