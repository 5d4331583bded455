#pragma once

#include "core/base/result.h"

#include <functional>

namespace kiln {

/// A submitted job array, through Slurm's own commands.
class SlurmArray
{
public:
    struct Order
    {
        int tasks = 1;
        QString folder;      ///< Shared with the nodes. Tasks start there, and leave their logs there.
        QStringList command; ///< Each task runs it with `--shard K/N` added.
        QStringList options; ///< For sbatch.
        int processors = 0;  ///< For each task. Zero leaves these two to Slurm.
        qint64 memory = 0;
        QStringList variables; ///< What processors need of the environment, besides what Kiln does.
    };

    struct Standing
    {
        bool isAlive = false;  ///< Whether any task waits or runs.
        QString pendingReason; ///< Slurm's code, while every task waits.

        /// Whether that reason lasts until someone changes the job or the cluster.
        [[nodiscard]] bool canNeverStart() const;
    };

    [[nodiscard]] static Result<SlurmArray> submit(const Order &order);

    [[nodiscard]] const QString &id() const { return m_id; }
    /// An error if Slurm does not say.
    [[nodiscard]] Result<Standing> standing(const std::function<bool()> &isCancelled) const;
    Result<void> cancel() const;
    /// The last line that a task, or Slurm about it, printed.
    [[nodiscard]] QString lastWords(int task) const;

private:
    QString m_id;
    QString m_folder;
    QStringList m_clusterOption;
};

} // namespace kiln
