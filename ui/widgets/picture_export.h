// Saves any chart as PNG, SVG or PDF.
#pragma once

#include <QWidgetList>

namespace epilogue {

/// Gives the chart a context menu and shortcuts to save and to copy it.
void offerPictureExport(QWidget* chart);
/// What the picture is made of, from the top, if that is more than the chart: its legend, say. They must live
/// as long as the chart does.
void setPictureParts(QWidget* chart, const QWidgetList& parts);

/// The path's suffix chooses the format. Throws if it cannot be written.
void savePicture(QWidget* chart, const QString& path);

} // namespace epilogue
