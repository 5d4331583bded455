#pragma once

#include "core/base/files.h"

#include <QIODevice>

namespace kiln {

/// What KArchive writes to. It can lose a failed write, and commits a file of its own when destroyed,
/// so the real file and its errors are kept behind a sink.
class ForwardingDevice : public QIODevice
{
public:
    explicit ForwardingDevice(ByteSink sink) : m_sink(std::move(sink)) { m_buffer.reserve(2 * bufferSize); }

    [[nodiscard]] bool isSequential() const override { return true; }
    Result<void> check() const { return m_state; }

    /// Ends the stream with `padding` zeros, and gives the identity of all that the sink got.
    Result<Content> finish(size_t padding = 0)
    {
        m_buffer.append(padding, '\0');
        flush();
        KILN_TRY(m_state);
        return Content{m_hasher.finish(), m_size};
    }

protected:
    qint64 readData(char *, qint64) override { return -1; }

    qint64 writeData(const char *data, qint64 size) override
    {
        m_buffer.append(data, size_t(size));
        if (m_buffer.size() >= bufferSize)
            flush();
        return size;
    }

private:
    static constexpr size_t bufferSize = 256 << 10;

    void flush()
    {
        m_hasher.add(m_buffer);
        m_size += qint64(m_buffer.size());
        if (m_state)
            m_state = m_sink(m_buffer);
        m_buffer.clear();
    }

    ByteSink m_sink;
    std::string m_buffer;
    Hasher m_hasher;
    qint64 m_size = 0;
    Result<void> m_state;
};

} // namespace kiln
