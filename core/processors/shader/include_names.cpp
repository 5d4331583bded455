#include "core/processors/shader/include_names.h"

#include "core/project/processor_info.h"

#include <QRegularExpression>

namespace kiln::shader {

Names findIncludes(const QString &text)
{
    // Comments are matched only to step over them.
    static const QRegularExpression form(
        uR"(//.*|/\*[\s\S]*?\*/|#[ \t]*include[ \t]*(?|\x22([^\x22\n]+)\x22|<([^>\n]+)>))"_s);
    Names names;
    int line = 1;
    qsizetype counted = 0;
    for (const QRegularExpressionMatch &match : form.globalMatch(text)) {
        if (!match.hasCaptured(1))
            continue;
        const qsizetype start = match.capturedStart(1);
        line += int(QStringView(text).sliced(counted, start - counted).count(u'\n'));
        counted = start;
        names.append({.text = match.captured(1),
                      .position = {line, int(start - text.lastIndexOf(u'\n', start))},
                      .role = Name::Role::Includes});
    }
    return names;
}

QStringList includeFolders(const QString &typed, const FileView &files)
{
    return {FileView::resolve({}, typed + "/."), FileView::resolve(files.sourcePath(), typed + "/.")};
}

Result<QString> findInclude(const QString &typed, const QString &from, FileView &files)
{
    QStringList places{FileView::resolve(from, typed)};
    for (const QString &item : toStringList(files.settings()["includePaths"])) {
        for (const QString &folder : includeFolders(item, files))
            places << FileView::resolve({}, folder + '/' + typed);
    }
    places << FileView::resolve({}, "./" + typed);
    places.removeIf([](const QString &place) { return QDir::isAbsolutePath(place); });
    places.removeDuplicates();

    for (const QString &place : std::as_const(places)) {
        if (const auto path = files.variant(place))
            return *path;
    }
    return makeError(
        Tr::tr("\"%1\" was not found. Kiln looked for: %2. Mend the name, or add its folder to \"includePaths\".")
            .arg(typed, places.join(", ")));
}

} // namespace kiln::shader
