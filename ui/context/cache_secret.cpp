#include "ui/context/cache_secret.h"

#include <QCoreApplication>
#include <QSettings>

#include <qt6keychain/keychain.h>

namespace kiln {
namespace {

/// So that those who have no password are never asked to unlock a keychain.
constexpr auto isKeptKey = "sharedCache/secretInKeychain";

template <typename Job>
Job *makeJob()
{
    auto *job = new Job(QStringLiteral("Kiln"));
    job->setKey(QStringLiteral("Shared cache"));
    job->setInsecureFallback(false);
    return job;
}

QString takeFromSettings()
{
    QSettings stored;
    QString secret;
    for (const char *key : {"sharedCache/password", "sharedCache/token"}) {
        if (const QString text = stored.value(key).toString(); !text.isEmpty())
            secret = text;
        if (stored.contains(key))
            stored.remove(key);
    }
    return secret;
}

} // namespace

CacheSecret &CacheSecret::ofApplication()
{
    QObject *application = QCoreApplication::instance();
    auto *secret = application->findChild<CacheSecret *>(Qt::FindDirectChildrenOnly);
    return secret ? *secret : *new CacheSecret(application);
}

CacheSecret::CacheSecret(QObject *parent) : QObject(parent)
{
    if (const QString exposed = takeFromSettings(); !exposed.isEmpty())
        setText(exposed);
    else if (QSettings().value(isKeptKey).toBool())
        read();
}

void CacheSecret::answered()
{
    if (--m_unanswered == 0)
        Q_EMIT settled();
}

void CacheSecret::read()
{
    auto *job = makeJob<QKeychain::ReadPasswordJob>();
    connect(job, &QKeychain::Job::finished, this, [this, job] {
        if (m_edition == 0 && job->error() == QKeychain::NoError)
            m_text = job->textData();
        else if (m_edition == 0)
            m_problem = tr("The system's keychain did not give the shared cache's password (%1). Type it again under "
                           "Build › Shared Cache.")
                            .arg(job->errorString());
        answered();
    });
    ++m_unanswered;
    job->start();
}

void CacheSecret::setText(const QString &text)
{
    if (text == m_text && m_problem.isEmpty())
        return;
    const bool wasKept = QSettings().value(isKeptKey).toBool();
    // Until the new one is in, the keychain has an old one that must not be sent anywhere.
    QSettings().remove(isKeptKey);
    m_text = text;
    m_problem.clear();
    ++m_edition;
    if (text.isEmpty()) {
        if (wasKept)
            makeJob<QKeychain::DeletePasswordJob>()->start();
        return;
    }
    auto *job = makeJob<QKeychain::WritePasswordJob>();
    job->setTextData(text);
    connect(job, &QKeychain::Job::finished, this, [this, job, edition = m_edition] {
        if (edition == m_edition && job->error() == QKeychain::NoError)
            QSettings().setValue(isKeptKey, true);
        else if (edition == m_edition)
            m_problem =
                tr("No keychain took the shared cache's password (%1), so Kiln forgets it when it closes. Type it "
                   "again then, or set KILN_SHARED_CACHE_PASSWORD.")
                    .arg(job->errorString());
        answered();
    });
    ++m_unanswered;
    job->start();
}

} // namespace kiln
