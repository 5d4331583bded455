#include "core/release/publish/review.h"

#include "core/base/text.h"
#include "core/build/plan/build_request.h"

namespace kiln {

QString changeLabel(Change change)
{
    switch (change) {
    case Change::Added:
        return Tr::tr("added");
    case Change::Changed:
        return Tr::tr("changed");
    case Change::Removed:
        return Tr::tr("removed");
    case Change::Unchanged:
        return Tr::tr("unchanged");
    }
    Q_UNREACHABLE_RETURN({});
}

QString formatGrowth(qint64 bytes)
{
    return (bytes < 0 ? u'−' : u'+') + formatSize(std::abs(bytes));
}

QString describePackage(const PackageReview &package)
{
    QStringList parts;
    for (const auto &[change, text] :
         {std::pair(Change::Added, Tr::tr("%L1 added")), std::pair(Change::Changed, Tr::tr("%L1 changed")),
          std::pair(Change::Removed, Tr::tr("%L1 removed"))}) {
        if (const auto count = std::ranges::count(package.resources, change, &ResourceReview::change))
            parts.append(text.arg(count));
    }
    QStringList remarks{parts.join(u", ")};
    if (package.isPatched)
        remarks.append(Tr::tr("a patch of %1").arg(formatSize(package.update)));
    if (package.budget)
        remarks.append((package.size > *package.budget ? Tr::tr("over its budget of %1") : Tr::tr("budget %1"))
                           .arg(formatSize(*package.budget)));
    remarks.removeAll(QString());
    return remarks.join(u"; ");
}

QString describeDownload(const Review &review, const PlatformDownload &download)
{
    if (review.previousVersion == 0 || download.update == 0)
        return Tr::tr("A new player downloads %1.").arg(formatSize(download.install));
    return Tr::tr("A player with version %1 downloads %2, and a new one %3.")
        .arg(QString::number(review.previousVersion), formatSize(download.update), formatSize(download.install));
}

QString describeNewHistory(const QString &destination)
{
    if (!destination.isEmpty())
        return Tr::tr("This starts a new history, since %1 has none.").arg(destination);
    return Tr::tr(
        "This starts a new history. If players have this channel already, do not copy it over theirs: give it a "
        "destination, and Kiln goes on from there.");
}

QString describeTransfer(const Progress &progress)
{
    const bool isUpload = progress.step == Progress::Step::Uploading;
    if (progress.total == 0)
        return (isUpload ? Tr::tr("Updating %1…") : Tr::tr("Reading %1…")).arg(progress.subject);
    return (isUpload ? Tr::tr("Uploading to %1, %2 of %3") : Tr::tr("Downloading from %1, %2 of %3"))
        .arg(progress.subject, formatSize(progress.done), formatSize(progress.total));
}

} // namespace kiln
