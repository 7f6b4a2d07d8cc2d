include(GNUInstallDirs)

# `./run install` keeps the libraries in the first folder. A conda package has them in the second.
set(here "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>")
set_target_properties(epilogue PROPERTIES INSTALL_RPATH "${here}/../lib/epilogue/lib;${here}/../lib")
install(TARGETS epilogue)

set(data "${CMAKE_INSTALL_DATADIR}")
install(FILES epilogue.desktop DESTINATION "${data}/applications")
install(FILES ../resources/icons/epilogue.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
install(FILES mime.xml DESTINATION "${data}/mime/packages" RENAME epilogue.xml)
install(FILES org.epilogue.Epilogue.metainfo.xml DESTINATION "${data}/metainfo")
install(FILES epilogue.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(DIRECTORY ../docs DESTINATION "${data}/doc/epilogue")
install(FILES ../LICENSE ../NOTICES.md ../README.md DESTINATION "${data}/doc/epilogue")
