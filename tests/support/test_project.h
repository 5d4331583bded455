#pragma once

#include "core/base/diagnostic.h"
#include "tests/support/corpus.h"
#include "tests/support/run_program.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace kiln::test {

/// What `kiln build --json` or `kiln publish --json` said.
struct BuildRun
{
    int exitCode = -1;
    int ran = 0;
    int restored = 0;
    int failed = 0;
    Diagnostics diagnostics;
    QString messages; ///< The diagnostics as users read them, a line each.
    QJsonObject json;

    [[nodiscard]] bool succeeded() const { return exitCode == 0; }
};

/// A project in a temporary folder, driven through the real command line.
///
/// A source's path is within the package Core. A resource is named `name[.tag…][.type]`, with
/// `Package:` in front for another package.
class TestProject
{
public:
    explicit TestProject(const QStringList &platforms = {}, const QString &folderName = u"game"_s);

    [[nodiscard]] QString root() const { return m_root; }
    [[nodiscard]] QString path(const QString &relative) const { return m_root + '/' + relative; }
    [[nodiscard]] QString sourceFile(const QString &source) const { return path("packages/Core.source/" + source); }

    void write(const QString &source, const QByteArray &bytes) const;
    /// Writes a file anywhere in the project, such as "pipeline.json".
    void writeProjectFile(const QString &relative, const QByteArray &bytes) const;
    /// Copies a file or a folder in as `source`.
    void import(const QString &from, const QString &source = {}) const;
    void remove(const QString &source) const;

    /// Runs `kiln` in the project.
    ProgramRun kiln(const QStringList &arguments, const QStringList &environment = {}) const;
    BuildRun build(const QStringList &options = {}) const;
    BuildRun publish(const QStringList &options = {}) const;

    /// The resource's entry in `kiln status --json`; empty if it has none.
    [[nodiscard]] QJsonObject status(const QString &resource, const QString &platform = u"generic"_s) const;
    [[nodiscard]] QString state(const QString &resource, const QString &platform = u"generic"_s) const;
    [[nodiscard]] QString reason(const QString &resource, const QString &platform = u"generic"_s) const;

    /// The resources in a target folder's package.manifest.
    [[nodiscard]] QJsonArray manifest(const QString &platform = u"generic"_s, const QString &package = u"Core"_s) const;
    /// The absolute paths of a resource's built files, in the manifest's order.
    [[nodiscard]] QStringList outputFiles(const QString &resource, const QString &platform = u"generic"_s) const;
    /// The bytes of the first built file whose name ends in `suffix`. None fails the test.
    [[nodiscard]] QByteArray output(const QString &resource, const QString &suffix = {},
                                    const QString &platform = u"generic"_s) const;

private:
    QTemporaryDir m_folder;
    QString m_root;
};

/// A text with a hostile file name in it, as near as this system can hold that name.
[[nodiscard]] QString holdable(QString text);

} // namespace kiln::test

/// Builds a TestProject, and fails the test with Kiln's messages unless that succeeds.
#define KILN_BUILD(project)                                                                                            \
    do {                                                                                                               \
        const auto kilnRun = (project).build();                                                                        \
        QVERIFY2(kilnRun.succeeded(), qUtf8Printable(kilnRun.messages));                                               \
    } while (false)
