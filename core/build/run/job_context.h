#pragma once

#include "core/build/run/job.h"

namespace kiln {

/// The ProcessContext of a running job: it turns questions into queries, and gathers the result.
class JobContext final : public ProcessContext
{
public:
    JobContext(const JobOrder &order, Asker ask) : m_order(order), m_ask(std::move(ask)) {}

    [[nodiscard]] const JobOrder &order() const { return m_order; }
    [[nodiscard]] JobResult &result() { return m_result; }
    /// The result, with the processor's own verdict added.
    [[nodiscard]] JobResult finish(const Result<void> &verdict);
    /// The package being built. Asking keeps packages from sharing this run.
    [[nodiscard]] QString package();

    [[nodiscard]] QString sourcePath() const override { return m_order.sourcePath; }
    [[nodiscard]] QString sourceFile() const override { return m_order.sourceFile; }
    [[nodiscard]] QJsonObject settings() const override { return m_order.settings; }
    [[nodiscard]] int threadCount() const override { return m_order.threadCount; }
    [[nodiscard]] std::optional<QString> program(const QString &name) override;
    [[nodiscard]] QString scratchFolder() const override { return m_order.scratchFolder; }
    [[nodiscard]] QString platform() override;
    [[nodiscard]] std::optional<QString> use(const QString &path) override;
    [[nodiscard]] std::optional<QString> variant(const QString &path) override;
    [[nodiscard]] QStringList glob(const QString &pattern) override;
    [[nodiscard]] QStringList findByName(const QString &name) override;
    [[nodiscard]] std::optional<QString> summary(const QString &path) override;
    [[nodiscard]] std::optional<ResourceLink> resourceOf(const QString &path) override;
    [[nodiscard]] QJsonValue settingOf(const QString &path, const QString &processor, const QString &name) override;
    [[nodiscard]] QString outputName(const QString &suffix) const override { return m_order.stem + '.' + suffix; }
    [[nodiscard]] QString addOutput(const QString &suffix) override;
    void passThrough(const QString &suffix) override;
    void refer(const Reference &reference) override;
    void report(const Diagnostic &diagnostic) override;
    void describe(const QString &key, const QJsonValue &value) override;

private:
    QJsonValue ask(Query::Kind kind, const QString &argument = {});
    std::optional<QString> askText(Query::Kind kind, const QString &argument);

    const JobOrder &m_order;
    Asker m_ask;
    JobResult m_result;
};

} // namespace kiln
