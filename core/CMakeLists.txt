set(common_headers
    <QCoreApplication> <QFileInfo> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QMap>
    <algorithm> <functional> <map> <span> <stop_token>)

# What reads users' files and keeps their work. It needs no LibTorch, so the sanitizers build it alone.
file(GLOB_RECURSE foundation CONFIGURE_DEPENDS base/*.cpp data/*.cpp jobs/*.cpp project/*.cpp stats/*.cpp text/*.cpp)
add_library(epilogue_foundation STATIC ${foundation})
group_by_folder(epilogue_foundation)
# Naming the few headers with Q_OBJECT spares every other file the wait for AUTOMOC.
qt_wrap_cpp(generated jobs/job_queue.h jobs/serial_worker.h TARGET epilogue_foundation)
target_sources(epilogue_foundation PRIVATE ${generated})
target_include_directories(epilogue_foundation PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(epilogue_foundation PUBLIC Qt6::Core
    PRIVATE Eigen3::Eigen ICU::i18n ICU::uc LibArchive::LibArchive Parquet::parquet_shared SQLite3::SQLite3)
target_precompile_headers(epilogue_foundation PRIVATE ${common_headers})
file(GLOB sample CONFIGURE_DEPENDS ../resources/sample/*)
qt_add_resources(epilogue_foundation sample BASE ../resources FILES ${sample})

if(EPILOGUE_SANITIZERS)
    return()
endif()

add_subdirectory(ml)
set_target_properties(epilogue_ml_check PROPERTIES UNITY_BUILD OFF)
# GCC takes a source that a unity file includes for a header, and warns of its private types.
set_source_files_properties(ml/skip_thoughts.cpp DIRECTORY ml PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/core/ml/")
list(REMOVE_ITEM sources ${foundation})
add_library(epilogue_core STATIC ${sources})
group_by_folder(epilogue_core)
target_link_libraries(epilogue_core PUBLIC epilogue_foundation epilogue_ml PRIVATE Eigen3::Eigen Qt6::Network)
# cpp-httplib's own package would link OpenSSL, and TLS is left to a reverse proxy.
find_path(EPILOGUE_HTTPLIB httplib.h REQUIRED)
target_include_directories(epilogue_core SYSTEM PRIVATE "${EPILOGUE_HTTPLIB}")
set_source_files_properties(study/server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_precompile_headers(epilogue_core PRIVATE ${common_headers})

file(GLOB bundled CONFIGURE_DEPENDS ../resources/report/* ../resources/study/*)
qt_add_resources(epilogue_core bundled BASE ../resources FILES ${bundled})

file(GLOB vader_folders "${EPILOGUE_ENV}/lib/python*/site-packages/vaderSentiment")
find_path(EPILOGUE_VADER vader_lexicon.txt HINTS ${vader_folders} REQUIRED)
qt_add_resources(epilogue_core lexicon BASE "${EPILOGUE_VADER}" FILES "${EPILOGUE_VADER}/vader_lexicon.txt")

# The translations are here since a study speaks its own language, with or without the window.
file(GLOB translations CONFIGURE_DEPENDS ../translations/*.ts)
qt_add_lrelease(TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(epilogue_core translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
