#include "core/base/english_plurals.h"
#include "core/catalogue/all_models.h"
#include "tests/support/fixtures.h"

#include <QCoreApplication>
#include <QLocale>
#include <QSettings>

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QCoreApplication application(argc, argv);
    QLocale::setDefault(QLocale::English);
    epilogue::EnglishPlurals plurals;
    QCoreApplication::installTranslator(&plurals);
#ifndef EPILOGUE_WITHOUT_ENGINE
    epilogue::useCatalogue(epilogue::allModels);
#endif
    const epilogue::test::Folder cache;
    epilogue::test::keepOffTheHub(cache.path(""));
    QCoreApplication::setOrganizationName(QStringLiteral("Epilogue"));
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, cache.path("settings"));
    return RUN_ALL_TESTS();
}
