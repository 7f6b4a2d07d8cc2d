#include "tests/benchmarks/report.h"
#include "tests/support/driver.h"

#include <QApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const epilogue::test::Folder home;
    epilogue::test::prepareApplication(home);
    epilogue::test::benchmarkWindow();
}
