#pragma once

#include <QFile>

#include <functional>
#include <memory>

namespace kiln::http {

/// The next `length` bytes of an open file, as a device that ends after them.
class FileSlice final : public QIODevice
{
public:
    /// `cutShort` is called if the file ends first, and the slice then deletes itself.
    FileSlice(std::unique_ptr<QFile> file, qint64 length, std::function<void()> cutShort)
        : m_file(std::move(file)), m_left(length), m_cutShort(std::move(cutShort))
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return m_left; }

protected:
    qint64 readData(char *data, qint64 maxSize) override
    {
        if (m_left == 0 || maxSize == 0)
            return 0;
        const qint64 size = m_file->read(data, std::min(maxSize, m_left));
        if (size <= 0) {
            m_left = 0;
            m_cutShort();
            deleteLater();
            return 0;
        }
        m_left -= size;
        return size;
    }

    qint64 writeData(const char *, qint64) override { return -1; }

private:
    std::unique_ptr<QFile> m_file;
    qint64 m_left;
    std::function<void()> m_cutShort;
};

} // namespace kiln::http
