#include "core/base/tr.h"
#include "core/build/run/node_channel.h"

#include <QJsonDocument>

// Qt cannot hand a child a fourth stream, so a second Node starts the processor, and relays its channel.
namespace kiln {

NodeChannel::~NodeChannel()
{
    m_process.closeWriteChannel();
    endWithin(1000);
}

Result<void> NodeChannel::start()
{
    QFile relay(u":/processing/node_relay.cjs"_s);
    if (!relay.open(QIODevice::ReadOnly))
        return makeError(Tr::tr("Cannot start Node: %1.").arg(relay.errorString()));
    m_process.setArguments(QStringList{"--eval", QString::fromUtf8(relay.readAll()), "--"} + m_process.arguments());
    m_process.setStandardInputFile({});
    m_process.setStandardOutputFile({});
    if (m_process.processChannelMode() == QProcess::ForwardedChannels)
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start();
    if (!m_process.waitForStarted(-1))
        return makeError(Tr::tr("Cannot start Node: %1.").arg(m_process.errorString()));
    return {};
}

void NodeChannel::send(const QJsonObject &message)
{
    // It leaves while receive() waits.
    m_process.write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
}

bool NodeChannel::readMore()
{
    // A wait also ends early when a write fails.
    while (m_process.bytesAvailable() == 0 && m_process.state() != QProcess::NotRunning) {
        if (!m_process.waitForReadyRead(-1))
            m_process.waitForFinished(10);
    }
    const QByteArray fresh = m_process.readAll();
    m_received += fresh;
    return !fresh.isEmpty();
}

} // namespace kiln
