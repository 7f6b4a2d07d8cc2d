// How long work reports on itself and learns that it should stop.
#pragma once

#include "core/base/error.h"

#include <functional>

namespace epilogue {

/// `fraction` runs from 0 to 1. A sink may block, which is how work is paused.
using ProgressSink = std::function<void(double fraction, const QString& activity)>;

struct Monitor {
    ProgressSink sink;
    std::stop_token stop;

    /// Tells the sink, then throws Stopped if that was asked for.
    void report(double fraction, const QString& activity = {}) const {
        if (sink) {
            sink(fraction, activity);
        }
        throwIfStopped(stop);
    }

    /// A monitor for the part of the work that lies between two fractions of the whole. A `label`
    /// replaces whatever activity that part reports.
    [[nodiscard]] Monitor part(double from, double to, const QString& label = {}) const {
        return {.sink =
                    [whole = sink, from, to, label](double fraction, const QString& activity) {
                        if (whole) {
                            whole(from + (fraction * (to - from)), label.isEmpty() ? activity : label);
                        }
                    },
                .stop = stop};
    }
};

template <class Done, class Total>
[[nodiscard]] constexpr double fractionOf(Done done, Total total) {
    return total > 0 ? static_cast<double>(done) / static_cast<double>(total) : 0.0;
}

} // namespace epilogue
