#pragma once

#include "core/build/run/job_context.h"
#include "core/build/run/node_channel.h"

#include <map>

namespace kiln {

/// Runs content.js processors, unchanged. Each is started when first needed and kept for later files.
/// A worker has one runner, so a build has an instance of a processor for each of its workers.
class NodeRunner
{
public:
    Result<void> run(JobContext &context);

private:
    struct Instance
    {
        std::unique_ptr<NodeChannel> channel;
        QString script;
        bool asksForPlatform = false;
        int starts = 0;
    };

    static Result<void> start(Instance &instance, const QString &node, const JobOrder &order);
    /// Gives nothing if the processor ends first.
    static Result<std::optional<QJsonObject>> request(Instance &instance, JobContext &context);

    std::map<QByteArray, Instance> m_instances;
};

} // namespace kiln
