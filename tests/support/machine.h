#pragma once

#include "tests/support/test_project.h"

#include <QProcess>

#include <map>

namespace kiln::test {

/// Every file below a folder, by relative path.
[[nodiscard]] std::map<QString, QByteArray> treeOf(const QString &folder);

/// `publish/game/<channel>/game.manifest`; empty if there is none.
[[nodiscard]] QJsonObject history(const TestProject &project, const QString &channel = u"dev"_s);
/// The latest version's package files, by "Package.platform".
[[nodiscard]] std::map<QString, QString> latestPackages(const TestProject &project, const QString &channel = u"dev"_s);
/// Whether every file that any version names has the SHA-256 in its name.
[[nodiscard]] bool publishedFilesAreWhole(const TestProject &project);

/// Starts `kiln` in the project, with both streams merged. It and its descendants carry a mark.
void startKiln(QProcess &process, const TestProject &project, const QStringList &arguments);
/// How many processes that startKiln() led to are alive.
[[nodiscard]] int markedProcessCount(const TestProject &project);
/// Reads until the output has held `text` that many times. False if the process ends first.
[[nodiscard]] bool waitForOutput(QProcess &process, const QByteArray &text, int times = 1);

/// Runs `kiln` bound by file permissions, even when the tests run as root.
ProgramRun kilnWithoutPrivileges(const TestProject &project, const QStringList &arguments);

} // namespace kiln::test
