#include "core/workspace/serve/rebuilds.h"

#include <QDateTime>
#include <QFutureWatcher>

namespace kiln {

QString Rebuilds::start(const Publish &publish)
{
    using namespace std::chrono_literals;
    if (!running() || *m_hasLastBegun) {
        m_hasLastBegun = std::make_shared<std::atomic<bool>>();
        std::erase_if(m_rebuilds, [](const Rebuild &rebuild) { return rebuild.expiry.hasExpired(); });
        m_lastId = std::max(m_lastId + 1, QDateTime::currentMSecsSinceEpoch());
        m_rebuilds.push_back({"/build/" + QString::number(m_lastId), publish(m_hasLastBegun), QDeadlineTimer(15min)});
    }
    return m_rebuilds.back().address;
}

std::optional<QFuture<PublishReport>> Rebuilds::find(const QString &address) const
{
    const auto found = std::ranges::find(m_rebuilds, address, &Rebuild::address);
    return found == m_rebuilds.end() ? std::nullopt : std::optional(found->report);
}

std::optional<QFuture<PublishReport>> Rebuilds::running() const
{
    if (m_rebuilds.empty() || m_rebuilds.back().report.isFinished())
        return std::nullopt;
    return m_rebuilds.back().report;
}

void Rebuilds::whenFinished(const QFuture<PublishReport> &rebuild, QObject *context,
                            const std::function<void(const PublishReport &)> &then)
{
    // A future takes any number of watchers, but only one continuation.
    auto *watcher = new QFutureWatcher<PublishReport>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, then] {
        watcher->deleteLater();
        then(watcher->result());
    });
    watcher->setFuture(rebuild);
}

QString verdictOn(const PublishReport &report)
{
    if (!report.succeeded())
        return Tr::tr("Nothing was published.");
    return (report.isNewVersion ? Tr::tr("Published version %1.") : Tr::tr("Nothing changed since version %1."))
        .arg(report.version);
}

QJsonObject describeRebuild(const QString &project, const PublishReport &report)
{
    const BuildReport &build = report.build;
    QString problems;
    QJsonArray diagnostics;
    for (const Diagnostic &diagnostic : build.diagnostics) {
        problems += diagnostic.toString() + '\n';
        diagnostics.append(diagnostic.toJson());
    }
    if (!build.untrustedScripts.isEmpty())
        problems += Tr::tr("Nothing was built, since the project may not run its programs.") + '\n';
    const QString built = Tr::tr("%1 processed, %2 restored from the cache, %3 failed.")
                              .arg(build.ran)
                              .arg(build.restored)
                              .arg(build.failed);
    const bool isBuildAtFault = build.failed > 0 || report.succeeded();
    return {{"project", project},
            {"success", report.succeeded()},
            {"buildStdout", built + '\n'},
            {"buildStderr", isBuildAtFault ? problems : QString()},
            {"publishStdout", verdictOn(report) + '\n'},
            {"publishStderr", isBuildAtFault ? QString() : problems},
            {"version", report.version},
            {"ran", build.ran},
            {"restored", build.restored},
            {"failed", build.failed},
            {"diagnostics", diagnostics}};
}

} // namespace kiln
