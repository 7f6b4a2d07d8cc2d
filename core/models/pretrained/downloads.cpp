#include "core/models/pretrained/downloads.h"

#include "core/models/pretrained/checkpoint.h"
#include "core/models/pretrained/vector_sources.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace epilogue {
namespace {

struct Plan {
    std::optional<hub::Repository> repository; ///< None for a plain file.
    QStringList files;
    QString suffix; ///< What follows the repository in the source.
    qint64 bytes = 0;
};

Plan planFor(Pretrained::Kind kind, const QString& source, hub::Reach reach, const std::stop_token& stop) {
    const VectorSource vectors(source);
    if (kind == Pretrained::Kind::Vectors && vectors.repository.isEmpty()) {
        return {.suffix = source};
    }
    const bool checkpoint = kind == Pretrained::Kind::Checkpoint;
    hub::Repository repository(checkpoint ? source : vectors.repository, reach, stop);
    Plan plan{.files = checkpoint ? Checkpoint::filesIn(repository) : vectors.filesIn(repository),
              .suffix = checkpoint ? QString() : source.mid(vectors.repository.size())};
    for (const QString& file : std::as_const(plan.files)) {
        plan.bytes += repository.bytesToDownload(file);
    }
    plan.repository = std::move(repository);
    return plan;
}

/// Of GloVe's copies, one in the cache comes before one that has to be downloaded.
Plan planFor(const Pretrained& wanted, const std::stop_token& stop) {
    if (wanted.kind != Pretrained::Kind::Vectors || wanted.source != "glove"_L1) {
        return planFor(wanted.kind, wanted.source, hub::Reach::Network, stop);
    }
    QString firstFailure;
    for (const hub::Reach reach : {hub::Reach::CacheOnly, hub::Reach::Network}) {
        firstFailure.clear();
        for (const QString& copy : gloveCopies()) {
            try {
                return planFor(wanted.kind, copy, reach, stop);
            } catch (const hub::Unavailable& error) {
                firstFailure = firstFailure.isEmpty() ? messageOf(error) : firstFailure;
            }
        }
    }
    throw hub::Unavailable(firstFailure + u' ' +
                           Tr::tr("In place of GloVe, vectors can be learned, or drawn from a transformer."));
}

} // namespace

bool isOnHub(const Pretrained& wanted) {
    const QString repository = VectorSource(wanted.source).repository;
    return wanted.source == "glove"_L1 || (!repository.isEmpty() && !QFileInfo::exists(repository));
}

QString shortSourceName(const QString& source) {
    static const QRegularExpression commit(u"@[0-9a-f]{40}"_s);
    return QFileInfo(QString(source).remove(commit)).fileName();
}

Download downloadFor(const Pretrained& wanted, const std::stop_token& stop) {
    const Plan plan = planFor(wanted, stop);
    return {.name = plan.repository ? plan.repository->name() : wanted.source, .bytes = plan.bytes};
}

QString fetch(const Pretrained& wanted, const Monitor& monitor) {
    Plan plan = planFor(wanted, monitor.stop);
    if (!plan.repository) {
        return plan.suffix;
    }
    qint64 done = 0;
    for (const QString& file : std::as_const(plan.files)) {
        const qint64 before = std::exchange(done, done + plan.repository->bytesToDownload(file));
        plan.repository->fetch(file,
                               monitor.part(fractionOf(before, plan.bytes), fractionOf(done, plan.bytes)));
    }
    return plan.repository->pinned() + plan.suffix;
}

} // namespace epilogue
