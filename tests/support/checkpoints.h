// Tiny checkpoints of each family, written as Hugging Face would write them.
#pragma once

#include "core/ml/transformer_shape.h"
#include "core/options/options.h"

namespace epilogue::test {

/// Two layers of two heads. BERT and its two close kin have a sentiment classifier. It spells words letter by
/// letter, but for "never". Returns the folder.
QString writeCheckpoint(const QString& folder, ml::Family family, double deviation = 0.2);

/// Changes or adds keys of a JSON file.
void editJson(const QString& path, const QJsonObject& changes);

/// Options under which a tiny checkpoint learns plantedItems() in a moment.
[[nodiscard]] Settings tinyTransformer(const QString& checkpoint, const Settings& changes = {});

} // namespace epilogue::test
