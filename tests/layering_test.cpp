// What each folder may include. docs/architecture.md draws the same table.
#include "tests/support/testing.h"

#include <QDir>
#include <QDirListing>
#include <QRegularExpression>

namespace epilogue::test {
namespace {

struct Room {
    const char* folders;
    const char* mayInclude; ///< Folders of earlier rows only, so that there can be no cycle.
};

#define FOUNDATION "core/base core/text core/stats core/data core/data/tables core/data/predictions "
#define BELOW_RUNS FOUNDATION "core/project core/options core/pretrained core/features "
#define ANALYSES                                                                                             \
    BELOW_RUNS "core/runs core/explanations core/systems core/clusters core/atlas core/bias core/study "     \
               "core/results core/repair "

constexpr auto rooms = std::to_array<Room>({
    {"core/base core/ml", ""},
    {"core/text core/stats core/jobs core/hub", "core/base"},
    {"core/data/tables", "core/base core/text"},
    {"core/data", "core/base core/text core/stats core/data/tables"},
    {"core/data/predictions", "core/base core/text core/stats core/data core/data/tables"},
    {"core/project", FOUNDATION},
    {"core/sources", FOUNDATION "core/hub core/project"},
    {"core/options", "core/base core/hub core/ml core/project"},
    {"core/pretrained", FOUNDATION "core/hub core/ml core/project core/options"},
    {"core/features", FOUNDATION "core/hub core/ml core/project core/options core/pretrained"},
    {"core/runs", BELOW_RUNS "core/hub core/ml"},
    {"core/clusters core/models/corpus core/models/heuristics core/models/imported core/models/lstm "
     "core/models/style core/models/transformer",
     BELOW_RUNS "core/ml core/runs"},

    {"core/slurm", BELOW_RUNS "core/runs"},
    {"core/models/language", BELOW_RUNS "core/hub core/ml core/runs"},
    {"core/explanations", BELOW_RUNS "core/ml core/runs"},
    {"core/systems", BELOW_RUNS "core/runs"},
    {"core/atlas", BELOW_RUNS "core/ml core/runs core/clusters core/systems"},
    {"core/catalogue",
     "core/runs core/atlas core/clusters core/models/corpus core/models/heuristics "
     "core/models/imported core/models/language core/models/lstm core/models/style core/models/transformer"},
    {"core/bias core/study", BELOW_RUNS "core/runs core/systems"},
    {"core/results", BELOW_RUNS "core/runs core/explanations core/systems core/study"},
    {"core/repair", BELOW_RUNS
     "core/ml core/sources core/runs core/models/language core/systems core/bias core/study core/results"},
    {"core/report", ANALYSES},
    {"ui/pdf", "core/base core/report"},
    {"ui/widgets", FOUNDATION},
    {"ui/workspace", BELOW_RUNS "core/hub core/jobs core/runs core/slurm core/systems ui/widgets"},
    {"ui/items ui/runs", BELOW_RUNS "core/runs core/slurm ui/widgets ui/workspace"},
    {"ui/report", "ui/pdf ui/widgets ui/workspace"},
    {"ui/groups", BELOW_RUNS "core/systems ui/widgets"},
    {"ui/atlas", ANALYSES "ui/widgets ui/workspace ui/items ui/groups"},
    {"ui/clusters", ANALYSES "core/jobs ui/widgets ui/workspace ui/items ui/runs ui/atlas"},
    {"ui/attention ui/bias ui/project ui/repair ui/results ui/stories ui/study ui/train",
     ANALYSES "core/jobs core/slurm core/sources core/models/imported ui/report ui/widgets ui/workspace "
              "ui/items ui/runs ui/groups"},
    {"ui/shell", BELOW_RUNS
     "core/jobs core/runs core/study core/systems ui/widgets ui/workspace ui/attention ui/bias ui/clusters "
     "ui/project ui/repair ui/results ui/stories ui/study ui/train"},
    {"app/verbs", ANALYSES "core/slurm core/sources core/models/imported ui/pdf"},
    {"app", "core/base core/catalogue ui/shell app/verbs"},
});

/// Headers that only some files may see, whatever their folder may include.
struct Confinement {
    const char* headers;
    const char* files;
};

constexpr auto confinements = std::to_array<Confinement>({
    {"ATen/|c10/|torch/|core/ml/internal/", R"(core/ml/(?!\w+\.h$))"},
    {"Q", "(?!core/ml/)"},
    {"sqlite3", R"(core/project/(sqlite|private_locks)\.cpp)"},
    {"core/project/(sqlite|schema)", "core/project/"},
    {R"(Q(Chart|\w+Series|\w+Axis)|ui/widgets/chart_canvas)", "ui/widgets/"},
    {"arrow/|parquet/", R"(core/data/tables/\w+\.cpp)"},
    {"CLI/", R"(app/verbs/command_line\.cpp)"},
});

QStringList wordsOf(const char* text) {
    return QString::fromLatin1(text).split(u' ', Qt::SkipEmptyParts);
}

/// The engine's subfolders are one room.
QString folderOf(const QString& file) {
    return file.startsWith("core/ml/"_L1) ? u"core/ml"_s : file.section(u'/', 0, -2);
}

QStringList forbiddenIncludes(const QString& file, const QString& text) {
    const auto* room = std::ranges::find_if(
        rooms, [&](const Room& each) { return wordsOf(each.folders).contains(folderOf(file)); });
    if (room == rooms.end()) {
        return {file + " is in a folder that the table lacks"_L1};
    }
    const QStringList allowed = wordsOf(room->mayInclude) << folderOf(file);
    const auto startsLike = [](const QString& name, const char* pattern) {
        return name.contains(QRegularExpression("^(?:%1)"_L1.arg(QLatin1StringView(pattern))));
    };
    QStringList found;
    static const QRegularExpression include(uR"(#\s*include\s*([<"])([^>"]+))"_s);
    for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
        const QString header = match.captured(2);
        const bool ours = match.captured(1) == u'"' || startsLike(header, "app/|core/|tests/|ui/");
        const bool confined = std::ranges::any_of(confinements, [&](const Confinement& each) {
            return startsLike(header, each.headers) && !startsLike(file, each.files);
        });
        if (confined || (ours && !allowed.contains(folderOf(header)))) {
            found.append(file + ": "_L1 + header);
        }
    }
    return found;
}

TEST(Layering, TheTableHasNoCycle) {
    QStringList earlier;
    for (const auto& [folders, mayInclude] : rooms) {
        EXPECT_THAT(wordsOf(mayInclude), testing::Each(testing::AnyOfArray(earlier.begin(), earlier.end())))
            << folders;
        earlier += wordsOf(folders);
    }
    EXPECT_EQ(earlier.removeDuplicates(), 0);
}

TEST(Layering, AForbiddenIncludeIsCaught) {
    const auto caught = [](const char* file, const char* text) {
        return forbiddenIncludes(QString::fromLatin1(file), QString::fromLatin1(text)).size();
    };
    EXPECT_EQ(
        caught("core/runs/x.cpp", "#include \"core/catalogue/all_models.h\"\n#include \"core/ml/cpu.h\""), 1);
    EXPECT_EQ(caught("ui/train/x.cpp",
                     "#include \"ui/bias/bias_page.h\"\n#include <sqlite3.h>\n#include <QLineSeries>"),
              3);
    EXPECT_EQ(caught("core/ml/x.h", "#include <torch/torch.h>\n#include <QString>"), 2);
    EXPECT_EQ(caught("core/new/x.h", ""), 1);
}

TEST(Layering, TheSourceHasNone) {
    const QDir root(QString::fromUtf8(EPILOGUE_SOURCE));
    int files = 0;
    for (const QString& folder : {u"app"_s, u"core"_s, u"ui"_s}) {
        for (const auto& entry : QDirListing(root.filePath(folder), {u"*.h"_s, u"*.cpp"_s},
                                             QDirListing::IteratorFlag::Recursive)) {
            ++files;
            EXPECT_THAT(forbiddenIncludes(root.relativeFilePath(entry.filePath()),
                                          QString::fromUtf8(readFile(entry.filePath()))),
                        IsEmpty());
        }
    }
    EXPECT_GT(files, 100);
}

} // namespace
} // namespace epilogue::test
