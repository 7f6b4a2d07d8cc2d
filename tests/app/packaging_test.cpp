#include "tests/support/testing.h"

#include <QDir>
#include <QRegularExpression>

namespace epilogue::test {
namespace {

QMap<QString, QString> pinsIn(const QString& file) {
    const QString text = QString::fromUtf8(readFile(QDir(QString::fromUtf8(EPILOGUE_SOURCE)).filePath(file)));
    QMap<QString, QString> pins;
    for (const auto& match : QRegularExpression(uR"(- ([a-z][\w-]*)=([^\s=]+))"_s).globalMatch(text)) {
        pins.insert(match.captured(1).remove(u"_linux-64"_s), match.captured(2));
    }
    return pins;
}

TEST(Packaging, TheRecipeHasTheVersionsOfTheEnvironment) {
    const auto environment = pinsIn(u"environment.yml"_s);
    auto recipe = pinsIn(u"packaging/recipe.yaml"_s);
    recipe.remove(u"sysroot"_s); // Only a package has to choose the oldest C library that it runs on.
    EXPECT_GT(recipe.size(), 10);
    for (const auto& [name, version] : recipe.asKeyValueRange()) {
        EXPECT_EQ(version, environment.value(name)) << name.toStdString();
    }
}

} // namespace
} // namespace epilogue::test
