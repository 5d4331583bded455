#pragma once

#include "tests/support/daemon.h"
#include "tests/support/machine.h"

namespace kiln::test {

/// A destination for the channel "dev": a "folder", or a server on loopback that speaks "webdav" or "s3". Programs that
/// start from now on know only this remote.
class TestStore
{
public:
    explicit TestStore(const QString &kind);

    /// As publish.json names it.
    [[nodiscard]] const QString &place() const { return m_place; }
    /// Where players download from a server.
    [[nodiscard]] const QString &url() const { return m_url; }
    /// Where its files lie, but for S3.
    [[nodiscard]] QString folder() const { return m_root.filePath("files/dev"); }
    /// Every file, read without Kiln.
    [[nodiscard]] std::map<QString, QByteArray> files() const;
    [[nodiscard]] QJsonObject manifest() const;
    /// The files that the manifest names, and that are absent or not what their names and sizes promise.
    [[nodiscard]] QStringList faults() const;
    /// Stops the server, or takes the folder's drive away.
    void disconnect();

private:
    QTemporaryDir m_root;
    QString m_kind;
    QString m_place;
    QString m_url;
    std::optional<Daemon> m_server;
};

/// A fresh checkout of one game, which has the packages Core and Levels, and has published nothing.
struct Clone : TestProject
{
    explicit Clone(const TestStore &store, const QByteArray &moreSettings = "patches: 1, compress: 'zstd'");

    /// Publishes with this text in Core. The test fails unless that succeeds.
    QJsonObject release(const QByteArray &text, const QStringList &options = {"--deploy"}) const;
};

} // namespace kiln::test
