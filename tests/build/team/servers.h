#pragma once

#include "tests/support/daemon.h"
#include "tests/support/machine.h"

namespace kiln::test {

/// Real nginx on loopback, with the configuration that Kiln ships. "artist" may write, with `password`.
class Nginx
{
public:
    static constexpr auto password = "s3cret/of@mine";

    /// `directives` go into the server's block. With TLS, its certificate is certificateFile().
    explicit Nginx(const QByteArray &directives = {}, bool usesTls = false);
    /// Starts it again with the same files, at another port.
    void restart(const QByteArray &directives);

    [[nodiscard]] QString url(const QString &userInfo = {}) const;
    [[nodiscard]] QString writerUrl() const { return url("artist:" + QUrl::toPercentEncoding(password)); }
    [[nodiscard]] QString cacheFolder() const { return m_folder.filePath("cache"); }
    [[nodiscard]] QString certificateFile() const { return m_folder.filePath("certificate.pem"); }

private:
    QTemporaryDir m_folder;
    const bool m_usesTls;
    quint16 m_port = 0;
    std::optional<Daemon> m_daemon;
};

/// A real Slurm cluster of one node with four processors. Programs that start from now on find it.
class Slurm
{
public:
    /// Moves this process into a network of its own, with nothing but loopback. Gives why not, or nothing.
    [[nodiscard]] static QString isolateNetwork();

    Slurm();

    /// The states of the jobs that wait or run.
    [[nodiscard]] static QByteArray queue();
    /// As `env` prints it.
    [[nodiscard]] QByteArray lastTaskEnvironment() const;

private:
    QTemporaryDir m_folder;
    std::optional<Daemon> m_munge;
    std::optional<Daemon> m_controller;
    std::optional<Daemon> m_node;
};

/// Fills a project with the sample game.
void makeSample(const TestProject &project);
/// Has each ".job" source run as a shell script, in the project's folder, that prints its output.
void runJobsAsScripts(const TestProject &project);
/// Every file in the project's target folders.
[[nodiscard]] std::map<QString, QByteArray> targetsOf(const TestProject &project);

} // namespace kiln::test
