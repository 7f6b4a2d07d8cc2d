// libFuzzer's entry. EPILOGUE_FUZZ names the target; without it, this lists them and writes their seeds.
#include "core/base/error.h"
#include "core/base/files.h"
#include "tests/fuzz/targets.h"

#include <QDir>

#include <iostream>

namespace {

using namespace epilogue;

const test::FuzzTarget& chosenTarget() {
    for (const test::FuzzTarget& target : test::fuzzTargets()) {
        if (qgetenv("EPILOGUE_FUZZ") == target.name) {
            return target;
        }
    }
    for (const test::FuzzTarget& target : test::fuzzTargets()) {
        const QDir folder("corpus/"_L1 + QLatin1StringView(target.name));
        QDir().mkpath(folder.path());
        for (qsizetype index = 0; index < target.seeds.size(); ++index) {
            writeFile(folder.filePath(u"seed-%1"_s.arg(index)), target.seeds[index]);
        }
        std::cout << target.name << '\n';
    }
    std::cout.flush();
    std::_Exit(0);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming, misc-use-internal-linkage): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const test::FuzzTarget& target = chosenTarget();
    try {
        target.parse(QByteArray(bytes, static_cast<qsizetype>(size)));
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
