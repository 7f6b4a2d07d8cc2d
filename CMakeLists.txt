cmake_minimum_required(VERSION 3.25)
include(environment.cmake)
project(Epilogue VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(NOT MSVC)
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers)
endif()

# Torch has a method named `slots`, and implicit conversions hide text that missed tr().
add_compile_definitions(QT_NO_KEYWORDS QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)

find_package(Qt6 6.8 REQUIRED COMPONENTS Core Network Widgets Charts Svg)
find_package(LibArchive REQUIRED)
find_package(SQLite3 3.43 REQUIRED)
find_package(CLI11 REQUIRED)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
