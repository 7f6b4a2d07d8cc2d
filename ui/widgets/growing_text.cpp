#include "ui/widgets/growing_text.h"

#include <QAbstractTextDocumentLayout>
#include <QtMath>

namespace epilogue {

GrowingText::GrowingText() {
    setAcceptRichText(false);
    setTabChangesFocus(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) { setFixedHeight(qCeil(size.height()) + (2 * frameWidth())); });
}

std::vector<QTextBlock> GrowingText::filledBlocks() const {
    std::vector<QTextBlock> blocks;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (!block.text().trimmed().isEmpty()) {
            blocks.push_back(block);
        }
    }
    return blocks;
}

} // namespace epilogue
