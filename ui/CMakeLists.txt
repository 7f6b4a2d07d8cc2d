file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(epilogue_ui STATIC ${sources})
set_target_properties(epilogue_ui PROPERTIES AUTOMOC ON)
target_link_libraries(epilogue_ui PUBLIC epilogue_core Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(epilogue_ui PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QFileInfo> <QHeaderView> <QJsonObject> <QKeyEvent> <QLabel>
    <QPainter> <QPushButton> <QScrollArea> <QTableView> <QTimer>
    <algorithm> <condition_variable> <deque> <functional> <map> <span> <thread>)

file(GLOB looks CONFIGURE_DEPENDS ../resources/icons/*.svg ../resources/theme/*.qss)
qt_add_resources(epilogue_ui looks BASE ../resources FILES ${looks})

file(GLOB translations CONFIGURE_DEPENDS ../translations/*.ts)
qt_add_lrelease(TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(epilogue_ui translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
