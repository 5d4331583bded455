#pragma once

#include "core/build/run/job_context.h"
#include "core/build/scan/source_index.h"

namespace kiln::editing {

/// A processor at one source on one platform: all that decides what a name means.
struct Reader
{
    QString processor;
    QString source; ///< In the project.
    int platform = 0;
    QJsonObject settings;
};

/// A reader at work on an index, real or pretended. It asks the processor, with the answers that a build would get.
/// Its paths are in the project. Use it from one thread.
class Reading
{
public:
    Reading(const SourceIndex &index, const Reader &reader);
    Q_DISABLE_COPY_MOVE(Reading)

    /// With `draft`, as if the holder had the content of that file.
    [[nodiscard]] Result<Names> findNames(const QString &holder, const QString &draft = {});
    [[nodiscard]] QStringList follow(const Name &name, const QString &holder);
    [[nodiscard]] QMap<QString, QString> partNames(const Names &names);

    [[nodiscard]] const JobOrder &order() const { return m_order; }
    [[nodiscard]] QJsonValue answer(const Query &query) const;

private:
    [[nodiscard]] QString fromPackage(const QString &path) const;
    [[nodiscard]] QStringList guessPath(const Name &name, const QString &holder);

    const SourceIndex &m_index;
    const Processor &m_processor;
    const TargetContents &m_target;
    JobOrder m_order;
    JobContext m_files;
    std::pair<QString, QString> m_draft; ///< A path within the package, and the file that stands in for it.
};

} // namespace kiln::editing
