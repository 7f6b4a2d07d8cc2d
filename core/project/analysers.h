// Stores the sentiment analysers that were trained in a project.
#pragma once

#include "core/project/ids.h"
#include "core/project/project.h"

#include <QJsonObject>

#include <vector>

namespace epilogue {

struct Analyser {
    AnalyserId id{};
    QString name;
    QString description;

    bool operator==(const Analyser&) const = default;
};

Analyser addAnalyser(Project& project, const QString& name, const QString& description,
                     const QJsonObject& model);
[[nodiscard]] std::vector<Analyser> listAnalysers(Project& project);
[[nodiscard]] QJsonObject loadAnalyserModel(Project& project, AnalyserId id);

} // namespace epilogue
