# Points the build at the conda environment, without activating it: EPILOGUE_ENV if given, else the one
# that ./run installed, else the active one. Left alone, CMake would mix in the system's SQLite, OpenGL
# and libstdc++.
if(NOT EPILOGUE_ENV)
    file(SHA256 "${CMAKE_CURRENT_LIST_DIR}/environment.yml" pins)
    string(SUBSTRING "${pins}" 0 12 pins)
    set(cache "$ENV{XDG_CACHE_HOME}")
    if(NOT cache)
        set(cache "$ENV{HOME}/.cache")
    endif()
    if(EXISTS "${cache}/epilogue/env-${pins}/.complete")
        set(EPILOGUE_ENV "${cache}/epilogue/env-${pins}")
    elseif(EXISTS "$ENV{CONDA_PREFIX}/share/cmake/Torch")
        set(EPILOGUE_ENV "$ENV{CONDA_PREFIX}")
    else()
        message(FATAL_ERROR "The dependencies are not installed. Run `./run setup`, or activate an "
                            "environment made from environment.yml.")
    endif()
endif()
set(EPILOGUE_ENV "${EPILOGUE_ENV}" CACHE PATH "The conda environment to build against")

list(PREPEND CMAKE_PREFIX_PATH "${EPILOGUE_ENV}")
find_program(CMAKE_MAKE_PROGRAM ninja HINTS "${EPILOGUE_ENV}/bin")
if(EPILOGUE_SANITIZERS)
    # libFuzzer is Clang's. It takes the standard library from the environment's GCC.
    find_program(CMAKE_CXX_COMPILER clang++-22 HINTS "${EPILOGUE_ENV}/bin")
    set(CMAKE_CXX_FLAGS_INIT "-idirafter ${EPILOGUE_ENV}/include")
endif()
find_program(CMAKE_CXX_COMPILER c++ HINTS "${EPILOGUE_ENV}/bin")
find_program(EPILOGUE_CCACHE ccache HINTS "${EPILOGUE_ENV}/bin")
if(EPILOGUE_CCACHE)
    # Without these settings ccache skips every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${EPILOGUE_CCACHE}"
        "sloppiness=pch_defines,time_macros,include_file_mtime,include_file_ctime")
endif()
