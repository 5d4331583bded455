#pragma once

#include "core/build/plan/survey.h"

namespace kiln {

/// What becomes of a file on a platform.
struct Fate
{
    Role role = Role::Shipped;
    QString reason;     ///< For a file that does not ship.
    QString holderType; ///< Of a resource that packs or reads it.
};

/// Adds to what the sources say of each file what the last builds read. It costs nothing while every file ships.
/// It must not outlive the survey.
class Roles
{
public:
    explicit Roles(const Survey &survey) : m_survey(survey) {}

    [[nodiscard]] Fate of(const TargetContents &target, const Resource &resource);
    /// One for each type of the requested files whose role is unknown.
    [[nodiscard]] Diagnostics warnings(const BuildRequest &request);

private:
    struct Reader
    {
        const StoredTrace *trace = nullptr;
        bool readsAll = false;
    };

    void findReaders();
    void note(const SourcePackage &package, const StoredTrace &trace, const std::vector<Observation> &observations);
    void findAwaited();
    [[nodiscard]] Fate ofUnread(const TargetContents &target, const Resource &resource) const;

    const Survey &m_survey;
    bool m_hasLooked = false;
    QHash<const SourceFile *, Reader> m_readers;
    QHash<QString, QString> m_awaited; ///< Extensions that a source which is yet to be built may read, and its type.
};

/// With BuildRequest::strict, adds an error if there are warnings and nothing worse.
void failOnWarnings(const BuildRequest &request, Diagnostics &diagnostics);

} // namespace kiln
