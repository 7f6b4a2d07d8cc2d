// GoogleTest with readable Qt strings, and the fixtures.
#pragma once

#include "tests/support/fixtures.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks this name up.
inline void PrintTo(const QString& text, std::ostream* stream) {
    *stream << '"' << text.toStdString() << '"';
}

namespace epilogue::test {

using ::testing::AllOf;
using ::testing::DoubleNear;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::Pointwise;

/// A test with an empty project of its own.
class WithProject : public ::testing::Test {
public:
    Folder folder;
    Project project = Project::create(folder.path("test.epilogue"));

    DatasetId add(const char* name, const std::vector<Item>& items) {
        return addDataset(project, QString::fromUtf8(name), {}, items).id;
    }
};

} // namespace epilogue::test
