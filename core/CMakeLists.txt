add_subdirectory(ml)
find_package(Eigen3 REQUIRED NO_MODULE)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/core/ml/")
add_library(epilogue_core STATIC ${sources})
# Naming the few headers with Q_OBJECT spares every other file the wait for AUTOMOC.
qt_wrap_cpp(generated jobs/job_queue.h jobs/serial_worker.h TARGET epilogue_core)
target_sources(epilogue_core PRIVATE ${generated})
target_include_directories(epilogue_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(epilogue_core PUBLIC Qt6::Core epilogue_ml
    PRIVATE Eigen3::Eigen LibArchive::LibArchive Qt6::Network SQLite3::SQLite3)
target_precompile_headers(epilogue_core PRIVATE
    <QCoreApplication> <QFileInfo> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QMap>
    <algorithm> <functional> <map> <span> <stop_token>)

file(GLOB bundled CONFIGURE_DEPENDS ../resources/sample/* ../resources/study/*)
qt_add_resources(epilogue_core bundled BASE ../resources FILES ${bundled})

file(GLOB vader_folders "${EPILOGUE_ENV}/lib/python*/site-packages/vaderSentiment")
find_path(EPILOGUE_VADER vader_lexicon.txt HINTS ${vader_folders} REQUIRED)
qt_add_resources(epilogue_core lexicon BASE "${EPILOGUE_VADER}" FILES "${EPILOGUE_VADER}/vader_lexicon.txt")
