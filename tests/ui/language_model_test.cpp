// From the form to the four conditions of a model behind a server.
#include "tests/support/driver.h"
#include "tests/support/fake_endpoint.h"
#include "tests/support/testing.h"
#include "tests/support/topics.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QMessageBox>

namespace epilogue::test {
namespace {

TEST(LanguageModelWindow, PreviewsAsksBeforeSendingAndComparesTheConditions) {
    const Folder folder;
    FakeEndpoint server(FakeEndpoint::readingLetters);
    Driver driver;
    driver.open(projectWith(folder, echoingItems(30)));
    driver.showPage(u"Train"_s);
    driver.pick("model", u"language-model"_s);
    driver.find<QLineEdit>("prompt")->setText(u"<b>Story: {plot}"_s);
    driver.waitForText("promptPreview", u"<b>Story: It was red0x and {options} ⟦red0x⟧"_s);
    driver.find<QLineEdit>("endpoint")->setText(server.address());
    driver.find<QCheckBox>("twin")->setChecked(true);
    driver.click("start");
    ASSERT_THAT(driver.find<QMessageBox>()->text().toStdString(), HasSubstr("in up to 333 requests"));
    ASSERT_THAT(server.takeRequests(), IsEmpty());
    driver.click("sendItems");
    driver.waitForCell("runs", 3, statusColumn, u"Finished"_s);
    driver.waitUntilSettled();
    driver.selectRow("runs", 0);
    driver.waitForText("runDetails", u"Only the list of options"_s);
    driver.waitForText("runDetails", u"This run uses the plot"_s);
}

} // namespace
} // namespace epilogue::test
