#include "core/pretrained/downloads.h"

#include "core/pretrained/checkpoint.h"
#include "core/pretrained/language_checkpoint.h"
#include "core/pretrained/vector_sources.h"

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

QStringList checkpointFiles(Pretrained::Kind kind, hub::Repository& repository) {
    using enum Pretrained::Kind;
    return kind == LanguageModel || kind == LanguageModelInFp32
               ? LanguageCheckpoint::filesIn(repository, kind == LanguageModel ? 2 : 4)
               : epilogue::Checkpoint::filesIn(repository);
}

Plan planFor(Pretrained::Kind kind, const QString& source, hub::Reach reach, const std::stop_token& stop) {
    const VectorSource vectors(source);
    if (kind == Pretrained::Kind::Vectors && vectors.repository.isEmpty()) {
        return {.suffix = source};
    }
    const bool checkpoint = kind != Pretrained::Kind::Vectors;
    hub::Repository repository(checkpoint ? source : vectors.repository, reach, stop);
    if (kind == Pretrained::Kind::SentenceEncoder && repository.isHere(u"config.json"_s)) {
        // Of a cached model, the pooling is what is likely to be missing, so an error names that.
        std::ignore = poolingOf(repository);
    }
    Plan plan{.files = checkpoint ? checkpointFiles(kind, repository) : vectors.filesIn(repository),
              .suffix = checkpoint ? QString() : source.mid(vectors.repository.size())};
    if (kind == Pretrained::Kind::SentenceEncoder) {
        plan.files += poolingFilesIn(repository);
        std::ignore = poolingOf(repository);
    }
    for (const QString& file : std::as_const(plan.files)) {
        plan.bytes += repository.bytesToDownload(file);
    }
    plan.repository = std::move(repository);
    return plan;
}

/// What the cache holds is used without a network, even if it might lack an optional file.
std::optional<Plan> planFromCache(Pretrained::Kind kind, const QString& source, const std::stop_token& stop) {
    std::optional<Plan> plan;
    try {
        plan = planFor(kind, source, hub::Reach::CacheOnly, stop);
        if (plan->repository && plan->repository->hubMayKnowMore()) {
            return planFor(kind, source, hub::Reach::NetworkBriefly, stop);
        }
    } catch (const hub::Unavailable&) {
        return plan;
    }
    return plan;
}

Plan planFor(const Pretrained& wanted, hub::Reach reach, const std::stop_token& stop) {
    const bool glove = wanted.kind == Pretrained::Kind::Vectors && wanted.source == "glove"_L1;
    const QStringList copies = glove ? gloveCopies() : QStringList(wanted.source);
    for (const QString& copy : copies) {
        if (std::optional<Plan> plan = planFromCache(wanted.kind, copy, stop)) {
            return *std::move(plan);
        }
    }
    // A passing failure of any copy is the one to report, since that copy may be there in a minute.
    std::vector<hub::Unavailable> failures;
    for (const QString& copy : copies) {
        try {
            return planFor(wanted.kind, copy, reach, stop);
        } catch (const hub::Unavailable& error) {
            if (failures.emplace_back(error).reason == hub::Unavailable::Reason::NoNetwork) {
                break;
            }
        }
    }
    const hub::Unavailable& failure = *std::ranges::max_element(failures, {}, &hub::Unavailable::reason);
    const QString advice = Tr::tr("In place of GloVe, vectors can be learned, or drawn from a transformer.");
    throw hub::Unavailable(glove ? messageOf(failure) + u' ' + advice : messageOf(failure), failure.reason);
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

Download downloadFor(const Pretrained& wanted, const std::stop_token& stop, hub::Reach reach) {
    const Plan plan = planFor(wanted, reach, stop);
    return {.name = plan.repository ? plan.repository->name() : wanted.source, .bytes = plan.bytes};
}

QString fetch(const Pretrained& wanted, const Monitor& monitor) {
    Plan plan = planFor(wanted, hub::Reach::Network, monitor.stop);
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
