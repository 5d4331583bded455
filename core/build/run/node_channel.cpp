#include "core/build/run/node_channel.h"

#include <QJsonDocument>

namespace kiln {

void NodeChannel::endWithin(int milliseconds)
{
    if (m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(milliseconds)) {
        m_process.kill();
        m_process.waitForFinished();
    }
}

std::optional<QJsonObject> NodeChannel::receive()
{
    constexpr qsizetype longestMessage = 64 << 20;
    qsizetype end = m_received.indexOf('\n');
    while (end < 0) {
        const qsizetype searched = m_received.size();
        if (searched > longestMessage || !readMore()) {
            endWithin(1000);
            return std::nullopt;
        }
        end = m_received.indexOf('\n', searched);
    }
    const QJsonObject message = QJsonDocument::fromJson(m_received.first(end)).object();
    m_received.remove(0, end + 1);
    return message;
}

} // namespace kiln
