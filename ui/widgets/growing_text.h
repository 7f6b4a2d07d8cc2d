// Plain text that is edited in place, and is as high as its text.
#pragma once

#include <QTextBlock>
#include <QTextEdit>

#include <vector>

namespace epilogue {

class GrowingText : public QTextEdit {
public:
    GrowingText();

protected:
    /// The paragraphs that are not blank.
    [[nodiscard]] std::vector<QTextBlock> filledBlocks() const;
};

} // namespace epilogue
