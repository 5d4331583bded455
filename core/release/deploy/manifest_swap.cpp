#include "core/release/deploy/manifest_swap.h"

#include "core/base/text.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QThread>

namespace kiln {
namespace {

/// Empty for any other name.
QString kindOfWork(const QString &name)
{
    static const QRegularExpression form(uR"(\Akiln-(draft|upload)-[0-9a-f]{16}\z)"_s);
    return form.match(name).captured(1);
}

/// Whether the manifest is `history`, or has gone on from it.
bool hasArrived(const History &history, const History &before, const History &now)
{
    const History::Merge merged = History::merge(before, history, now);
    return now == history || (now != before && merged.displaced.isEmpty() && merged.history == now);
}

} // namespace

QString workName(const QString &kind, quint64 number)
{
    // Not hidden, since some WebDAV servers do not list such names.
    return u"kiln-%1-%2"_s.arg(kind).arg(number, 16, 16, QChar(u'0'));
}

bool isUnfinishedUpload(const QString &name)
{
    return kindOfWork(name) == u"upload" || name.startsWith(toQString(temporaryPrefix));
}

void giveWay(Destination &destination, qint64 tookMs, const Monitor &monitor)
{
    const auto pause = [&](qint64 milliseconds) {
        for (const QDeadlineTimer end(milliseconds); !end.hasExpired() && !monitor.isCancelled();)
            QThread::msleep(10);
    };
    // A try that uploaded much says little about how long a swap takes.
    const qint64 span = std::clamp<qint64>(tookMs, 100, 20'000);
    pause(QRandomGenerator::global()->bounded(span));
    for (const QDeadlineTimer patience(3 * span); !patience.hasExpired() && !monitor.isCancelled(); pause(span / 4)) {
        const auto files = destination.list();
        if (!files
            || std::ranges::none_of(files->keys(), [](const QString &name) { return kindOfWork(name) == u"draft"; }))
            return;
    }
}

Result<Swap> swapManifest(const Mirror &mirror, const QString &manifestName, const History &history,
                          const QStringList &needed)
{
    Destination &destination = mirror.destination();
    const History &before = mirror.seen().history;
    const QByteArray bytes = history.toBytes();
    const QString draft = workName("draft", QRandomGenerator::system()->generate64());
    auto withdrawal = qScopeGuard([&] { (void)destination.remove({{draft, 0}}); });
    KILN_TRY(destination.write(draft, bytes));
    const auto written = destination.read(draft, maxJsonBytes);
    auto rivals = destination.list();
    KILN_TRY(rivals);
    if (rivals->remove(draft) == 0)
        return Swap::Overtaken;
    KILN_TRY(written);
    if (*written != bytes)
        return makeError(Tr::tr("The upload did not read back as it was sent."));
    rivals->removeIf([](const auto &file) { return kindOfWork(file.key()) != u"draft"; });
    KILN_TRY(destination.remove(*rivals));

    const auto now = mirror.lookAgain();
    KILN_TRY(now);
    if (now->history != before
        || !std::ranges::all_of(needed, [&](const QString &name) { return now->files.contains(name); }))
        return Swap::Overtaken;
    const auto replaced = destination.replace(draft, manifestName);
    // What is there counts, whatever the store answered.
    const auto after = mirror.lookAgain();
    if (after ? hasArrived(history, before, after->history) : bool(replaced)) {
        withdrawal.dismiss();
        return Swap::Done;
    }
    if (after && !after->files.contains(draft))
        return Swap::Overtaken;
    return replaced ? makeError(Tr::tr("The manifest was not replaced. Check the remote's permissions."))
                    : replaced.error();
}

} // namespace kiln
