#include "core/build/run/node_channel.h"

#include <QJsonDocument>

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>

namespace kiln {

NodeChannel::~NodeChannel()
{
    if (m_socket >= 0)
        close(m_socket);
    endWithin(200);
}

Result<void> NodeChannel::start()
{
    constexpr int channelDescriptor = 3;
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return makeError(Tr::tr("Cannot start Node: %1.").arg(qt_error_string(errno)));
    m_socket = ends[0];
    auto environment = m_process.processEnvironment();
    environment.insert("NODE_CHANNEL_FD", QString::number(channelDescriptor));
    environment.insert("NODE_CHANNEL_SERIALIZATION_MODE", "json");
    m_process.setProcessEnvironment(environment);
    m_process.setChildProcessModifier([childEnd = ends[1]] {
        dup2(childEnd, channelDescriptor);
        fcntl(channelDescriptor, F_SETFD, 0);
    });
    m_process.start();
    close(ends[1]);
    if (!m_process.waitForStarted(-1))
        return makeError(Tr::tr("Cannot start Node: %1.").arg(m_process.errorString()));
    return {};
}

void NodeChannel::send(const QJsonObject &message)
{
    const QByteArray line = QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n';
    for (QByteArrayView rest = line; !rest.isEmpty();) {
        const ssize_t count = ::send(m_socket, rest.data(), size_t(rest.size()), MSG_NOSIGNAL);
        // A process that has ended shows as such in receive().
        if (count < 0 && errno != EINTR)
            return;
        rest = rest.sliced(std::max<ssize_t>(count, 0));
    }
}

bool NodeChannel::readMore()
{
    // A process that the processor started may hold the channel open after the processor has died.
    for (pollfd waiting{m_socket, POLLIN, 0}; poll(&waiting, 1, 100) <= 0;) {
        if (m_process.state() == QProcess::NotRunning)
            return false;
        m_process.waitForFinished(0);
    }
    char buffer[64 << 10];
    const ssize_t count = read(m_socket, buffer, sizeof buffer);
    m_received.append(buffer, std::max<ssize_t>(count, 0));
    return count > 0;
}

} // namespace kiln
