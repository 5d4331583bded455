#pragma once

#include "core/base/result.h"

#include <QProcessEnvironment>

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
        QProcessEnvironment environment;
    };

    [[nodiscard]] static Result<SlurmArray> submit(const Order &order);

    [[nodiscard]] const QString &id() const { return m_id; }
    /// Whether any task waits or runs. An error if Slurm does not say.
    [[nodiscard]] Result<bool> isAlive(const std::function<bool()> &isCancelled) const;
    Result<void> cancel() const;
    /// The last line that a task, or Slurm about it, printed.
    [[nodiscard]] QString lastWords(int task) const;

private:
    QString m_id;
    QString m_folder;
    QStringList m_clusterOption;
};

} // namespace kiln
