#pragma once

#include "core/base/result.h"

#include <QProcess>

namespace kiln {

/// A Node process, and the channel behind its `process.send()`: a line of JSON for each message.
class NodeChannel
{
public:
    NodeChannel() = default;
    NodeChannel(const NodeChannel &) = delete;
    /// Closes the channel, which ends an idle processor, and kills one that stays.
    ~NodeChannel();

    /// To set up before start().
    [[nodiscard]] QProcess &process() { return m_process; }
    Result<void> start();
    void send(const QJsonObject &message);
    /// Waits for the next message. Gives nothing once the process has ended.
    [[nodiscard]] std::optional<QJsonObject> receive();

private:
    bool readMore();
    void endWithin(int milliseconds);

    QProcess m_process;
    QByteArray m_received;
    int m_socket = -1;
};

} // namespace kiln
