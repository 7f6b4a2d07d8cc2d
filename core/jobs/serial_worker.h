// A thread for short tasks that must stay off the GUI thread, such as queries.
#pragma once

#include "core/base/error.h"

#include <QObject>
#include <QPointer>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace epilogue {

/// A series of requests of which only the newest matters. An older one is skipped if it has not started,
/// and its answer is dropped if it has. Destroying the channel drops them all.
class Channel {
public:
    Channel() = default;
    ~Channel() { cancel(); }
    Q_DISABLE_COPY_MOVE(Channel)

    void cancel() { *m_wanted = false; }

private:
    friend class SerialWorker;
    using Flag = std::shared_ptr<std::atomic_bool>;

    Flag renew() {
        cancel();
        return m_wanted = std::make_shared<std::atomic_bool>(true);
    }

    Flag m_wanted = std::make_shared<std::atomic_bool>(false);
};

/// Runs tasks in order, and hands each result back on the thread that the worker object lives on.
class SerialWorker : public QObject {
    Q_OBJECT

public:
    explicit SerialWorker(QObject* parent = nullptr);
    /// Finishes the tasks that are still wanted, but delivers nothing more.
    ~SerialWorker() override;

    /// Calls `deliver(task())`, unless the channel has moved on by then.
    template <class Task, class Deliver>
    void request(Channel& channel, Task task, Deliver deliver) {
        enqueue(channel.renew(), withDelivery(std::move(task), std::move(deliver)));
    }

    /// Always runs the task, and calls `deliver(task())` if the receiver still exists.
    template <class Task, class Deliver>
    void post(QObject* receiver, Task task, Deliver deliver) {
        enqueue(std::make_shared<std::atomic_bool>(true),
                withDelivery(std::move(task),
                             [alive = QPointer(receiver), deliver = std::move(deliver)](auto&& result) {
                                 if (alive) {
                                     deliver(std::forward<decltype(result)>(result));
                                 }
                             }));
    }

Q_SIGNALS:
    /// A task that was still wanted threw.
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;
    using Work = std::function<Delivery()>;

    template <class Task, class Deliver>
    static Work withDelivery(Task task, Deliver deliver) {
        return [task = std::move(task), deliver = std::move(deliver)]() -> Delivery {
            return [result = task(), deliver]() mutable { deliver(std::move(result)); };
        };
    }

    void enqueue(Channel::Flag wanted, Work work);
    void serve(const std::stop_token& stop);

    std::mutex m_mutex;
    std::condition_variable_any m_arrived;
    std::deque<std::pair<Channel::Flag, Work>> m_tasks;
    std::jthread m_thread; // Last, so that it is joined before the rest is destroyed.
};

} // namespace epilogue
