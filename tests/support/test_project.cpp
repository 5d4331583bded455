#include "tests/support/test_project.h"

#include "core/base/files.h"
#include "core/base/installation.h"

#include <QJsonDocument>

namespace kiln::test {
namespace {

QString packageOf(const QString &resource)
{
    return resource.contains(':') ? resource.section(':', 0, 0) : u"Core"_s;
}

bool matches(const QJsonObject &entry, const QString &resource)
{
    const QString text = resource.mid(resource.indexOf(':') + 1);
    const QString name = entry["name"].toString();
    if (text != name && !text.startsWith(name + '.'))
        return false;
    return std::ranges::all_of(text.mid(name.size()).split('.', Qt::SkipEmptyParts), [&](const QString &word) {
        return entry["type"] == word || entry["tags"].toArray().contains(word);
    });
}

BuildRun toBuildRun(const ProgramRun &run)
{
    const QJsonObject json = run.json();
    BuildRun result{run.exitCode, json["ran"].toInt(), json["restored"].toInt(), json["failed"].toInt()};
    result.json = json;
    for (const auto &entry : json["diagnostics"].toArray()) {
        result.diagnostics.append(Diagnostic::fromJson(entry.toObject()));
        result.messages += result.diagnostics.last().toString() + '\n';
    }
    if (json.isEmpty())
        result.messages = QString::fromUtf8(run.transcript());
    return result;
}

} // namespace

TestProject::TestProject(const QStringList &platforms, const QString &folderName)
    : m_root(m_folder.filePath(folderName))
{
    QVERIFY(makeFolder(sourceFile({})));
    if (!platforms.isEmpty())
        writeProjectFile("platform.json", QJsonDocument(QJsonArray::fromStringList(platforms)).toJson());
}

void TestProject::write(const QString &source, const QByteArray &bytes) const
{
    QVERIFY(writeFile(sourceFile(source), bytes));
}

void TestProject::writeProjectFile(const QString &relative, const QByteArray &bytes) const
{
    QVERIFY(writeFile(path(relative), bytes));
}

void TestProject::import(const QString &from, const QString &source) const
{
    copyTree(from, sourceFile(source));
}

void TestProject::remove(const QString &source) const
{
    QVERIFY(QFileInfo::exists(sourceFile(source)));
    QVERIFY(removeTree(sourceFile(source)));
}

ProgramRun TestProject::kiln(const QStringList &arguments, const QStringList &environment) const
{
    return runProgram(companionProgram("kiln"), arguments, m_root, environment);
}

BuildRun TestProject::build(const QStringList &options) const
{
    return toBuildRun(kiln(QStringList{"build", "--json"} + options));
}

BuildRun TestProject::publish(const QStringList &options) const
{
    return toBuildRun(kiln(QStringList{"publish", "--json"} + options));
}

QJsonObject TestProject::status(const QString &resource, const QString &platform) const
{
    const QJsonArray resources = kiln({"status", "--json", "-t", platform}).json()["resources"].toArray();
    for (const auto &value : resources) {
        const QJsonObject entry = value.toObject();
        if (entry["package"] == packageOf(resource) && matches(entry, resource))
            return entry;
    }
    return {};
}

QString TestProject::state(const QString &resource, const QString &platform) const
{
    return status(resource, platform).value("state").toString();
}

QString TestProject::reason(const QString &resource, const QString &platform) const
{
    return status(resource, platform).value("reason").toString();
}

QJsonArray TestProject::manifest(const QString &platform, const QString &package) const
{
    const auto bytes = readFile(path(u"packages/%1.%2.target/package.manifest"_s.arg(package, platform)));
    return bytes ? QJsonDocument::fromJson(*bytes).object().value("resources").toArray() : QJsonArray();
}

QStringList TestProject::outputFiles(const QString &resource, const QString &platform) const
{
    const QString package = packageOf(resource);
    for (const auto &value : manifest(platform, package)) {
        const QJsonObject entry = value.toObject();
        if (!matches(entry, resource))
            continue;
        QStringList files;
        for (const auto &name : entry["data"].toArray())
            files.append(path(u"packages/%1.%2.target/%3"_s.arg(package, platform, name.toString())));
        return files;
    }
    return {};
}

QByteArray TestProject::output(const QString &resource, const QString &suffix, const QString &platform) const
{
    for (const QString &file : outputFiles(resource, platform)) {
        if (file.endsWith(suffix))
            return contents(file);
    }
    QTest::qFail(qUtf8Printable(u"%1 has no built %2 for %3"_s.arg(resource, suffix, platform)), __FILE__, __LINE__);
    return {};
}

QString holdable(QString text)
{
    return disk::hasDrives ? text.replace(u'<', "&lt;").replace(u'>', "&gt;").replace(u'"', u'\'') : text;
}

} // namespace kiln::test
