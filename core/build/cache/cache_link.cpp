#include "core/build/cache/cache_link.h"

#include "core/base/files.h"
#include "core/base/installation.h"
#include "core/base/text.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QThread>

namespace kiln {
namespace {

using namespace std::chrono_literals;
using Outcome = Transfer::Outcome;

constexpr auto restTime = 60s;
constexpr qint64 downloadPatienceMs = 5000;
/// Longer, since the system's buffers hide how far an upload has come.
constexpr qint64 uploadPatienceMs = 15'000;
constexpr qint64 leastBytesPerMs = 32;
constexpr int maxTries = 4;
constexpr int firstPauseMs = 60;
/// Of files, each after all its tries. One alone may be that file's fault.
constexpr int maxFailuresInARow = 3;

QString refusal(const QString &cause)
{
    return Tr::tr("The shared cache %1 refuses access (%2), so Kiln builds without it. Check the user and the "
                  "password, or the token.")
        .arg("%1", cause);
}

QString asSentence(const QString &cause)
{
    // The cause goes into a text that still has its %1 to be filled.
    return QString(cause.endsWith(u'.') ? cause : cause + u'.').replace(u'%', u'％');
}

} // namespace

Result<std::unique_ptr<Transport>> CacheLink::connect() const
{
    if (!m_settings.isServer())
        return makeFolderTransport(m_settings.location, m_settings.isReadOnly);
    const auto authorities =
        m_settings.authorityFile.isEmpty() ? QByteArray() : readFile(m_settings.authorityFile, 16 << 20);
    if (!authorities)
        return makeError(m_settings.authorityFile + ": " + authorities.error().message);
    const auto make = KILN_MODULE_FUNCTION("kiln-cache-http", kilnMakeHttpTransport);
    KILN_TRY(make);
    QByteArray authorization;
    if (!m_settings.token.isEmpty())
        authorization = "Bearer " + m_settings.token.toUtf8().simplified();
    else if (!m_settings.user.isEmpty())
        authorization = "Basic " + (m_settings.user + ':' + m_settings.password).toUtf8().toBase64();
    return std::unique_ptr<Transport>((*make)(QUrl(m_settings.location), authorization, *authorities));
}

std::optional<Transfer::Reply> CacheLink::await(const std::shared_ptr<Transfer> &transfer, const GoOn &goOn)
{
    if (!goOn(0))
        return std::nullopt;
    std::call_once(m_connected, [this] { m_transport = connect(); });
    if (!m_transport)
        return Transfer::Reply{.cause = m_transport.error().message};
    auto reply = transfer->reply.get_future();
    (*m_transport)->start(transfer);
    const auto abandoning = qScopeGuard([&] { transfer->isAbandoned = true; });

    const qint64 patience = transfer->upload ? uploadPatienceMs : downloadPatienceMs;
    QElapsedTimer clock;
    clock.start();
    for (qint64 moved = 0, movedAt = 0; reply.wait_for(20ms) != std::future_status::ready;) {
        if (const qint64 now = transfer->moved; std::exchange(moved, now) != now)
            movedAt = clock.elapsed();
        if (!goOn(moved))
            return std::nullopt;
        if (clock.hasExpired(patience + std::min(movedAt, moved / leastBytesPerMs)))
            return Transfer::Reply{.cause = Tr::tr("It is too slow to answer")};
    }
    return reply.get();
}

std::optional<Transfer::Reply> CacheLink::carry(const QString &name, const std::optional<QByteArray> &upload,
                                                qint64 maxBytes, const GoOn &goOn)
{
    for (int tries = 1, pauseMs = firstPauseMs;; ++tries, pauseMs *= 4) {
        const auto transfer = std::make_shared<Transfer>();
        transfer->name = name;
        transfer->upload = upload;
        transfer->maxBytes = maxBytes;
        auto reply = await(transfer, goOn);
        if (!reply || reply->outcome != Outcome::Busy || tries == maxTries || reply->retryAfterMs > downloadPatienceMs)
            return reply;
        // Unequal pauses, or all who were turned away would come back at once.
        const QDeadlineTimer pause(std::max(reply->retryAfterMs, pauseMs)
                                   + QRandomGenerator::global()->bounded(pauseMs));
        while (!pause.hasExpired() && goOn(0))
            QThread::sleep(10ms);
    }
}

Transfer::Reply CacheLink::get(const QString &name, qint64 maxBytes, const GoOn &goOn)
{
    const auto reply = carry(name, {}, maxBytes, [&](qint64 moved) { return isUp() && (!goOn || goOn(moved)); });
    if (!reply)
        return {};
    switch (reply->outcome) {
    case Outcome::Refused:
        giveUp(refusal(reply->cause));
        return {};
    case Outcome::MissingOrRefused:
        m_mayBeRefused = true;
        return {Outcome::Missing};
    case Outcome::Busy:
        if (++m_failuresInARow < maxFailuresInARow) {
            complain(Tr::tr("The shared cache %1 keeps failing, so Kiln builds what it does not give.") + u' '
                     + asSentence(reply->cause));
            return {};
        }
        [[fallthrough]];
    case Outcome::Failed:
        giveUp(Tr::tr("The shared cache %1 cannot be read, so Kiln builds without it.") + u' '
               + asSentence(reply->cause));
        return {};
    default:
        m_failuresInARow = 0;
        m_wasLetIn = true;
        return *reply;
    }
}

bool CacheLink::put(const QString &name, const QByteArray &bytes)
{
    if (bytes.size() >= m_tooLarge)
        return false;
    const auto reply = carry(name, bytes, 0, [this](qint64) { return takesUploads(); });
    if (!reply || reply->outcome == Outcome::Done)
        return reply.has_value();
    if (reply->outcome == Outcome::TooLarge) {
        m_tooLarge = std::min<qint64>(m_tooLarge, bytes.size());
        complain(Tr::tr("The shared cache %1 takes no file of %2 (%3), so large results stay on this machine. Let it "
                        "take 10 MB.")
                     .arg("%1", formatSize(bytes.size()), reply->cause));
        return false;
    }
    stopUploads();
    complain(reply->outcome == Outcome::Refused
                 ? Tr::tr("The shared cache %1 refuses uploads (%2). Give credentials that may write, or use it "
                          "read-only.")
                       .arg("%1", reply->cause)
                 : Tr::tr("The shared cache %1 cannot be written, so results stay on this machine.") + u' '
                       + asSentence(reply->cause));
    return false;
}

void CacheLink::complain(const QString &problem)
{
    const std::lock_guard lock(m_mutex);
    m_rest.setRemainingTime(restTime);
    if (m_problem.isEmpty())
        m_problem = problem.arg(m_settings.location);
}

void CacheLink::giveUp(const QString &problem)
{
    complain(problem);
    m_isUp = false;
}

std::optional<Diagnostic> CacheLink::takeWarning()
{
    // Where there are uploads, those show whether it is a refusal.
    if (m_mayBeRefused.exchange(false) && !m_wasLetIn && m_settings.isReadOnly)
        complain(refusal(u"HTTP 403"_s));
    const std::lock_guard lock(m_mutex);
    const QString problem = std::exchange(m_problem, {});
    if (problem.isEmpty() || !m_quiet.hasExpired())
        return std::nullopt;
    m_quiet.setRemainingTime(restTime);
    return makeWarning(problem);
}

bool CacheLink::revive()
{
    const std::lock_guard lock(m_mutex);
    if ((m_isUp && m_takesUploads) || !m_rest.hasExpired())
        return false;
    m_isUp = m_takesUploads = true;
    m_failuresInARow = 0;
    return true;
}

} // namespace kiln
