# The verbs write PDFs too, and need fonts for that but no widgets.
file(GLOB pdf CONFIGURE_DEPENDS pdf/*.cpp)
add_library(epilogue_pdf STATIC ${pdf})
target_link_libraries(epilogue_pdf PUBLIC epilogue_core PRIVATE Qt6::Gui Qt6::Svg)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/ui/pdf/[^/]*$")
add_library(epilogue_ui STATIC ${sources})
group_by_folder(epilogue_ui)
set_target_properties(epilogue_ui PROPERTIES AUTOMOC ON)
target_link_libraries(epilogue_ui PUBLIC epilogue_core epilogue_pdf Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(epilogue_ui PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QFileInfo> <QHeaderView> <QJsonObject> <QKeyEvent> <QLabel>
    <QPainter> <QPushButton> <QScrollArea> <QTableView> <QTimer>
    <algorithm> <condition_variable> <deque> <functional> <map> <span> <thread>)

file(GLOB looks CONFIGURE_DEPENDS ../resources/icons/*.svg ../resources/theme/*.qss)
qt_add_resources(epilogue_ui looks BASE ../resources FILES ${looks})
