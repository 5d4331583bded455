#include "core/build/schedule/tool_inputs.h"

#include "core/build/plan/tool_files.h"

#include <QDir>
#include <QRegularExpression>

namespace kiln {
namespace {

/// The paths that an argument could name: itself, `--config=a.ini`, `-ca.ini`, `@a.rsp`, or any word of a script.
QStringList possiblePaths(const QString &argument)
{
    // What a script only writes, or waits for, is no input.
    static const QRegularExpression unread(
        uR"(>\s*(?:"[^"]*"|'[^']*'|[^\s;|&()]+))"
        uR"(|(?<![^\s;|&(])(?:touch|tee|rm|mkdir|(?:while|until)\s+(?:test|\[))\s[^;|&<()`\n]*)"_s);
    static const QRegularExpression quoted(uR"re("([^"]*)"|'([^']*)'|((?:\\.|[^\s;|&<>()"'`])+))re"_s);
    static const QRegularExpression separator(uR"([\s;|&<>"'()`=,:@])"_s);
    static const QRegularExpression ownFolder(uR"(^\$\{?PWD\}?/)"_s);
    QStringList words{argument};
    const QString read = QString(argument).remove(unread);
    for (const auto &match : quoted.globalMatch(read))
        words.append(match.captured(1) + match.captured(2) + match.captured(3).remove(u'\\'));
    words += read.split(separator);
    QStringList paths;
    for (QString &word : words) {
        word.remove(ownFolder);
        paths +=
            {word.startsWith(u'-') ? (word.startsWith(u"--") ? QString() : word.mid(2)) : word, word.section(u'=', 1)};
    }
    paths.removeIf([](const QString &path) {
        static const QRegularExpression noFile(uR"(^$|\n|^/(dev|proc|sys)/|\.log$|\{(output|depfile)\})"_s);
        constexpr qsizetype longestPath = 1024;
        return path.size() > longestPath || path.contains(noFile);
    });
    paths.removeDuplicates();
    return paths;
}

/// The first word of each command in a shell's script.
QStringList programsIn(const QString &script)
{
    static const QRegularExpression start(
        uR"((?:^|[;|&(`\n])\s*(?:(?:\w+=\S*|exec|env|time|if|then|else|do|while|[{!])\s+)*([\w.+-]+)(?=[\s;|&)<>`]|$))"_s);
    QStringList programs;
    for (const auto &match : start.globalMatch(script))
        programs.append(match.captured(1));
    return programs;
}

/// "python3" for a file that begins with `#!/usr/bin/env python3`.
QString interpreterOf(const QString &file)
{
    static const QRegularExpression line(uR"(^#!\s*(?:\S*/env\s+(?:-\S+\s+)*)?(\S+))"_s);
    QFile script(file);
    return script.open(QIODevice::ReadOnly) ? line.match(QString::fromUtf8(script.readLine(256))).captured(1)
                                            : QString();
}

/// The extensions of the code that a script may load. None if it is no script.
QStringList codeExtensions(const QString &path, const QString &interpreter)
{
    static const std::pair<QStringList, QStringList> languages[] = {
        {{"python", "pypy"}, {"py"}},
        {{"node", "deno", "bun"}, {"js", "mjs", "cjs", "ts"}},
        // A shell script may start any other.
        {{"sh", "bash", "zsh", "dash"},
         {"sh", "bash", "py", "js", "mjs", "cjs", "lua", "rb", "pl", "pm", "awk", "sed"}},
        {{"pwsh"}, {"ps1", "psm1", "bat", "cmd"}},
        {{"lua"}, {"lua"}},
        {{"ruby"}, {"rb"}},
        {{"perl"}, {"pl", "pm"}},
        {{"php"}, {"php"}}};
    const QString suffix = QFileInfo(path).suffix().toLower(), program = QFileInfo(interpreter).fileName();
    const auto isStarted = [&](const QString &name) { return program.startsWith(name); };
    QStringList found;
    for (const auto &[interpreters, extensions] : languages) {
        // The shortest list that has the extension is its own language's.
        if ((extensions.contains(suffix) || std::ranges::any_of(interpreters, isStarted))
            && (found.isEmpty() || extensions.size() < found.size()))
            found = extensions;
    }
    return found;
}

class ToolInputs
{
public:
    ToolInputs(const Project &project, const JobOrder &order, const QString &platform, Recording &recording)
        : m_project(project), m_order(order), m_platform(platform), m_recording(recording)
    {}

    void record()
    {
        const QJsonObject &entry = m_order.settings;
        if (m_order.kind == PipelineEntry::Kind::Command) {
            addCommand(toStringList(entry["command"]));
        } else {
            // A version manager's `node` is the same file for every version.
            addMatches({".nvmrc", ".node-version", ".tool-versions"});
            for (const QString &argument : toStringList(entry["arguments"]))
                addArgument(argument, entry["workingDirectory"].toString());
        }
        for (const QJsonValue value : entry["extraEnvironment"].toObject())
            addArgument(value.toString());
        for (const QString &pattern : toStringList(entry["inputs"]))
            addMatches({QDir::cleanPath(withPlatform(pattern).replace(u'\\', u'/'))});
        for (const QString &name : toStringList(entry["passEnvironment"]))
            m_recording.ask({Query::Kind::Environment, name.toStdString()});
    }

private:
    QString withPlatform(QString text)
    {
        if (text.contains(u"{platform}"))
            m_recording.ask({Query::Kind::Platform});
        return text.replace("{platform}"_L1, m_platform);
    }

    void addCommand(const QStringList &words)
    {
        static const QRegularExpression runsText(uR"(^(-[a-z]*c|/[cC])$)"_s);
        if (const QString program = withPlatform(words.value(0)); program.contains(u'/'))
            addPath(QDir::cleanPath(program));
        for (qsizetype i = 1; i < words.size(); ++i) {
            addArgument(words[i]);
            if (words[i - 1].contains(runsText) || QFileInfo(words[i - 1]).fileName() == u"env") {
                for (const QString &program : programsIn(words[i]))
                    m_recording.ask({Query::Kind::Program, program.toStdString()});
            }
            if (const QString module = QString(words[i]).replace(u'.', u'/'); words[i - 1] == u"-m") {
                addPath(module + ".py");
                addPath(module + "/__main__.py");
            }
        }
    }

    void addArgument(const QString &argument, const QString &from = {})
    {
        for (const QString &typed : possiblePaths(withPlatform(argument))) {
            if (!typed.contains(u"{input}")) {
                addPath(QDir::cleanPath(from.isEmpty() ? typed : QDir(from).filePath(typed)));
            } else if (typed != u"{input}") {
                // A file beside the source, such as {input}.meta.
                const QString source = QDir(m_project.root).relativeFilePath(m_order.sourceFile);
                m_recording.addInput(QDir::cleanPath(QString(typed).replace("{input}"_L1, source)));
            }
        }
    }

    void addPath(const QString &path)
    {
        const QFileInfo info(toolFile(m_project, path));
        if (!info.isDir())
            m_recording.addTool(path);
        const bool isOwnTool = path == u"processors" || path.startsWith(u"processors/");
        if (isOwnTool && info.exists())
            addMatches({"processors/**", "processors/node_modules/*/package.json",
                        "processors/node_modules/@*/*/package.json"});
        if (!info.isFile())
            return;
        const QString interpreter = interpreterOf(info.filePath());
        if (!interpreter.isEmpty() && info.isExecutable())
            m_recording.ask({Query::Kind::Program, interpreter.toStdString()});
        if (!isOwnTool)
            addCodeBeside(path, codeExtensions(path, interpreter));
    }

    void addCodeBeside(const QString &script, const QStringList &extensions)
    {
        static const QRegularExpression holdsProject(uR"(^(\.\./)*$)"_s);
        const QString folder = script.first(script.lastIndexOf(u'/') + 1);
        // The folder of an installed program, or one that holds the project, has much else below it.
        QStringList places{folder + (QDir::isAbsolutePath(folder) || folder.contains(holdsProject) ? "" : "**/")};
        if (folder.isEmpty() && !extensions.isEmpty()) {
            for (const QString &name : QDir(m_project.root).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
                if (holdsCodeFor(name, script))
                    places.append(name + "/**/");
            }
        }
        QStringList patterns;
        for (const QString &place : std::as_const(places)) {
            for (const QString &extension : extensions)
                patterns.append(place + "*." + extension);
        }
        if (extensions.contains(u"js"))
            patterns += {folder + "package-lock.json", folder + "pnpm-lock.yaml", folder + "yarn.lock"};
        if (!patterns.isEmpty())
            addMatches(patterns);
    }

    /// Whether a script in the project's own folder mentions a folder beside it, as in `import lib.colors`.
    [[nodiscard]] bool holdsCodeFor(const QString &folder, const QString &script) const
    {
        constexpr qint64 largestScript = 1 << 20;
        const auto text = readFile(toolFile(m_project, script), largestScript);
        return text && folder != u"packages" && folder != u"database" && folder != u"node_modules"
               && text->contains(folder.toUtf8());
    }

    void addMatches(const QStringList &patterns)
    {
        const QJsonValue paths = m_recording.ask({Query::Kind::MatchingFiles, patterns.join(u'\n').toStdString()});
        for (const QString &path : toStringList(paths))
            m_recording.addTool(path);
    }

    const Project &m_project;
    const JobOrder &m_order;
    const QString &m_platform;
    Recording &m_recording;
};

} // namespace

void recordToolInputs(const Project &project, const JobOrder &order, const QString &platform, Recording &recording)
{
    ToolInputs(project, order, platform, recording).record();
}

} // namespace kiln
