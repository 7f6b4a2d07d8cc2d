// What a table with a dot and whiskers in each row is given.
#pragma once

#include "core/stats/accuracy.h"
#include "ui/widgets/system_colours.h"

#include <QStringList>

namespace epilogue {

/// An accuracy with its 95% interval, as fractions. Each group has its own shape as well as its colour.
struct IntervalMark {
    enum class Look : std::uint8_t {
        Solid,
        Hollow, ///< The figure is optimistic, or has a caution.
        Grey,   ///< Guessing could give the figure.
    };

    SystemGroup group = SystemGroup::EndingsOnly;
    Look look = Look::Solid;
    double value = 0;
    double low = 0;
    double high = 0;

    [[nodiscard]] static IntervalMark of(const Accuracy& accuracy, SystemGroup group, Look look) {
        const Interval interval = accuracy.interval();
        return {.group = group,
                .look = look,
                .value = accuracy.value(),
                .low = interval.low,
                .high = interval.high};
    }

    bool operator==(const IntervalMark&) const = default;
};

struct IntervalColumn {
    enum class Kind : std::uint8_t { Figures, Words };

    QString title;
    QString help;
    Kind kind = Kind::Figures;
    std::optional<SystemGroup> mark; ///< Drawn beside the title, as the key to the plot.
};

struct IntervalRow {
    QString key; ///< The current row is found by its key when the rows change.
    QStringList cells;
    std::vector<IntervalMark> marks;
    std::optional<double> chance;

    QString heading; ///< Above the first row of a group.
    std::optional<SystemGroup> headingMark;
    QStringList notes; ///< Lines beneath the cells.
    QString aside;     ///< A last line, in grey.
    int depth = 0;     ///< How far the row is indented beneath another.

    QString button; ///< The text of a button that stands in place of the plot.
    bool buttonEnabled = true;

    bool operator==(const IntervalRow&) const = default;
};

} // namespace epilogue
