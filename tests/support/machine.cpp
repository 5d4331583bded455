#include "tests/support/machine.h"

#include "core/base/installation.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace kiln::test {

std::map<QString, QByteArray> treeOf(const QString &folder)
{
    std::map<QString, QByteArray> files;
    for (const QString &file : filesBelow(folder))
        files[file.mid(folder.size() + 1)] = contents(file);
    return files;
}

QJsonObject history(const TestProject &project, const QString &channel)
{
    const QString file = project.path("publish/game/" + channel + "/game.manifest");
    return QFile::exists(file) ? QJsonDocument::fromJson(contents(file)).object() : QJsonObject();
}

namespace {

std::map<QString, QString> packagesOf(const QJsonValue &version)
{
    std::map<QString, QString> files;
    const QJsonObject platforms = version["packages"].toObject();
    for (const QString &platform : platforms.keys()) {
        for (const QJsonValue entry : platforms[platform].toArray())
            files[entry["name"].toString() + '.' + platform] = entry["file"].toString();
    }
    return files;
}

} // namespace

std::map<QString, QString> latestPackages(const TestProject &project, const QString &channel)
{
    return packagesOf(history(project, channel).value("latest"));
}

bool publishedFilesAreWhole(const TestProject &project)
{
    const QJsonObject versions = history(project);
    QSet<QString> files;
    for (const QJsonValue version : versions) {
        for (const auto &[target, file] : packagesOf(version))
            files.insert(file);
    }
    return !files.isEmpty() && std::ranges::all_of(files, [&](const QString &file) {
        const QByteArray bytes = contents(project.path("publish/game/dev/" + file));
        return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex() + ".package" == file;
    });
}

void startKiln(QProcess &process, const TestProject &project, const QStringList &arguments)
{
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert("KILN_TEST_MARK", project.root());
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(project.root());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(companionProgram("kiln"), arguments);
    QVERIFY(process.waitForStarted());
}

int markedProcessCount(const TestProject &project)
{
    int count = 0;
    for (const QString &id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QFile environment("/proc/" + id + "/environ");
        const QByteArray variables = environment.open(QIODevice::ReadOnly) ? environment.readAll() : QByteArray();
        // Commands do not inherit the mark, but they run in the project's folder. The dead have no variables.
        count += variables.contains("KILN_TEST_MARK=" + project.root().toUtf8())
                 || (!variables.isEmpty() && QFile::symLinkTarget("/proc/" + id + "/cwd") == project.root());
    }
    return count;
}

bool waitForOutput(QProcess &process, const QByteArray &text, int times)
{
    QByteArray output = process.readAll();
    while (output.count(text) < times && process.waitForReadyRead(120'000))
        output += process.readAll();
    return output.count(text) >= times;
}

ProgramRun kilnWithoutPrivileges(const TestProject &project, const QStringList &arguments)
{
    if (QFileInfo("/proc/self").ownerId() != 0)
        return project.kiln(arguments);
    const QStringList drop{"--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all",
                           companionProgram("kiln")};
    return runProgram("setpriv", drop + arguments, project.root());
}

} // namespace kiln::test
