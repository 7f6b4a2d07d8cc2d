// Reads the PDF report back with Poppler, and compares it with the HTML one.
#include "core/project/importing.h"
#include "core/project/runs.h"
#include "core/study/design.h"
#include "tests/app/program.h"
#include "tests/support/runs.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace epilogue::test {
namespace {

QString withoutSpaces(QString text) {
    return text.removeIf([](QChar character) { return character.isSpace(); });
}

/// The text of each heading, paragraph and table row.
QStringList piecesOf(const QString& html) {
    static const QRegularExpression piece(uR"(<(h\d|p|tr|figcaption)\b[^>]*>(.*?)</\1>)"_s,
                                          QRegularExpression::DotMatchesEverythingOption);
    QStringList pieces;
    for (const QRegularExpressionMatch& match : piece.globalMatch(html)) {
        QString text = match.captured(2).remove(QRegularExpression(u"<[^>]*>"_s));
        text.replace("&lt;"_L1, "<"_L1).replace("&gt;"_L1, ">"_L1).replace("&quot;"_L1, "\""_L1);
        pieces +=
            (match.captured(1) == "tr"_L1 ? u'|' : u' ') + withoutSpaces(text.replace("&amp;"_L1, "&"_L1));
    }
    return pieces;
}

using PdfReport = Program;

TEST_F(PdfReport, HoldsAllTheTextOfTheHtmlInOrderAndSplitsNoRow) {
    if (QStandardPaths::findExecutable(u"pdftotext"_s).isEmpty()) {
        GTEST_SKIP() << "Poppler's pdftotext is not installed.";
    }
    {
        Project project = Project::create(folder.path("p.epilogue"));
        std::vector<Dataset> datasets = addSampleDatasets(project);
        for (int number = 1; number <= 4; ++number) {
            datasets.push_back(addDataset(project, u"<planted> & %1"_s.arg(number), {},
                                          plantedItems(60, number, 1 + number)));
        }
        // Long names make rows of several lines, and so tables of several pages.
        for (int number = 0; number < 48; ++number) {
            const RunRequest request{.name = u"a name that wraps "_s.repeated(1 + (number % 7)) +
                                             QString::number(number),
                                     .model = u"ngram-overlap"_s,
                                     .settings = {{u"longest"_s, QString::number(1 + (number / 6))}},
                                     .train = datasets.at(number % 6).id};
            executeRun(project, queueRun(project, request).id);
        }
        createStudy(project, u"people"_s, {.dataset = datasets.front().id});
    }
    ASSERT_EQ(run(u"report p.epilogue --out report.html"_s).code, 0);
    ASSERT_EQ(run(u"report p.epilogue --out report.pdf"_s).code, 0);

    QProcess reader;
    reader.start(u"pdftotext"_s, {u"-raw"_s, folder.path("report.pdf"), u"-"_s});
    QStringList pages = QString::fromUtf8(finish(reader).out).split(u'\f', Qt::SkipEmptyParts);
    ASSERT_GT(pages.size(), 10);
    for (int number = 0; QString& page : pages) {
        page = withoutSpaces(page).chopped(QString::number(++number).size());
    }
    const QString whole = pages.join(QString());
    const QString paged = pages.join(u'\f');

    qsizetype next = 0;
    const QStringList pieces = piecesOf(QString::fromUtf8(readFile(folder.path("report.html"))));
    ASSERT_GT(pieces.size(), 300);
    for (const QString& piece : pieces) {
        const QString text = piece.mid(1);
        next = whole.indexOf(text, next);
        ASSERT_GE(next, 0) << "Missing or out of order: " << text.toStdString();
        next += text.size();
        if (piece.startsWith(u'|')) {
            EXPECT_EQ(paged.count(text), whole.count(text)) << "Split between pages: " << text.toStdString();
        }
    }
}

TEST_F(PdfReport, DrawsItsFiguresAsVectors) {
    ASSERT_EQ(run(u"sample p.epilogue"_s).code, 0);
    ASSERT_EQ(run(u"report p.epilogue --out r.pdf --section summary --section references"_s).code, 0);
    const QByteArray pdf = readFile(folder.path("r.pdf"));
    EXPECT_FALSE(pdf.contains("/Subtype /Image"));
    EXPECT_EQ(pdf.count("/Type /Page\n"), 2) << "The summary has one page to itself.";

    const Finished unknown = run(u"report p.epilogue --out r.pdf --section sumary"_s);
    EXPECT_EQ(unknown.code, 2);
    EXPECT_THAT(unknown.error, HasSubstr("summary, methods"));
}

using LatexReport = Program;

TEST_F(LatexReport, CompilesWhateverTheNamesHold) {
    if (QStandardPaths::findExecutable(u"pdflatex"_s).isEmpty() ||
        QStandardPaths::findExecutable(u"unzip"_s).isEmpty()) {
        GTEST_SKIP() << "pdflatex or unzip is not installed.";
    }
    {
        Project project = Project::create(folder.path("50%_of #1.epilogue"));
        const QString name = uR"([a] 5% b_c & \undefined{ $ ^~ "é« 故事 Привет 😀)"_s;
        const Dataset dataset = addDataset(project, name, name, plantedItems(60, 1));
        executeRun(project,
                   queueRun(project, {.name = name, .model = u"ngram-overlap"_s, .train = dataset.id}).id);
    }
    ASSERT_EQ(run(u"report \"50%_of #1.epilogue\" --out bundle.zip"_s).code, 0);
    const auto call = [&](const QString& tool, const QStringList& arguments) {
        QProcess process;
        process.setWorkingDirectory(folder.path(""));
        process.start(tool, arguments);
        return finish(process);
    };
    ASSERT_EQ(call(u"unzip"_s, {u"bundle.zip"_s}).code, 0);
    const Finished compiled =
        call(u"pdflatex"_s, {u"-interaction=nonstopmode"_s, u"-halt-on-error"_s, u"report.tex"_s});
    ASSERT_EQ(compiled.code, 0) << compiled.out.toStdString();
    EXPECT_THAT(compiled.out.toStdString(), AllOf(HasSubstr("table-1.tex"), HasSubstr("figure-1.tex")));
    EXPECT_TRUE(readFile(folder.path("table-1.tex")).contains(R"(5\% b\_c \& \textbackslash{}undefined)"));
    EXPECT_TRUE(readFile(folder.path("report.pdf")).startsWith("%PDF"));
}

} // namespace
} // namespace epilogue::test
