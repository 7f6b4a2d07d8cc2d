// Turns the form's fields into the runs that are asked for.
#include "core/runs/catalogue.h"
#include "core/runs/conditions.h"
#include "core/runs/sweep_plan.h"
#include "core/runs/twins.h"
#include "ui/runs/sweep_fields.h"
#include "ui/runs/train_form.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace epilogue {

RunOrder TrainForm::orderFor(const RunRequest& first) const {
    RunOrder order{.forSlurm = m_forSlurm->value() == true && m_form->isRowVisible(m_forSlurm)};
    if (const Grid grid = m_sweep->grid(); !grid.empty()) {
        SweepPlan plan = planSweep(first, grid, m_seeds->value());
        order.requests = std::move(plan.requests);
        order.grid = std::move(plan.grid);
        return order;
    }
    const bool compared = m_twin->isChecked() && m_form->isRowVisible(m_twin);
    for (RunRequest request = first; request.seed < first.seed + m_seeds->value(); ++request.seed) {
        if (compared && modelNamed(request.model).conditions) {
            std::ranges::copy(conditionsOf(request), std::back_inserter(order.requests));
            continue;
        }
        order.requests.push_back(request);
        if (const auto twin = compared ? twinOf(request) : std::nullopt) {
            order.requests.push_back(*twin);
        }
    }
    return order;
}

void TrainForm::submit() {
    const auto train = m_train->value();
    if (!train) {
        return;
    }
    try {
        Q_EMIT submitted(
            orderFor({.name = m_name->text(),
                      .model = modelKey(),
                      .settings = settings(),
                      .seed = static_cast<std::uint32_t>(m_seed->value()),
                      .device = m_device->value().value_or(u"auto"_s),
                      .train = *train,
                      .test = m_form->isRowVisible(m_test) ? m_test->value() : std::nullopt,
                      .corpus = m_form->isRowVisible(m_corpus) ? m_corpus->value() : std::nullopt,
                      .runsAtOnce = m_runsAtOnce->value()}));
    } catch (const Error& error) {
        Q_EMIT workspace().failed(messageOf(error));
    }
}

} // namespace epilogue
