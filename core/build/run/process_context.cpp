#include "core/build/run/process_context.h"

#include "core/base/files.h"
#include "core/base/lfs_pointer.h"

#include <QDir>

namespace kiln {
namespace {

Result<QByteArray> readInput(const QString &file, const QString &path)
{
    auto bytes = readFile(file);
    if (!bytes)
        return makeError(bytes.error().message, path);
    if (isLfsPointer(*bytes))
        return lfsPointerError().inFile(path);
    return bytes;
}

} // namespace

Result<QByteArray> FileView::source() const
{
    return readInput(sourceFile(), sourcePath());
}

Result<QByteArray> FileView::read(const QString &path)
{
    const auto file = use(path);
    if (!file)
        return makeError(Tr::tr("It needs \"%1\", which does not exist. Add the file, or mend its name.").arg(path));
    return readInput(*file, path);
}

QString FileView::resolve(const QString &from, const QString &relative)
{
    const QString typed = relative.normalized(QString::NormalizationForm_C).replace(u'\\', u'/');
    return QDir::cleanPath(disk::isAbsolute(typed) ? typed : from.left(from.lastIndexOf(u'/') + 1) + typed);
}

QString FileView::sourceSuffix() const
{
    constexpr qsizetype longestExtension = 32;
    const QString path = sourcePath();
    QString suffix = path.mid(path.lastIndexOf(u'.') + 1, longestExtension).toLower();
    for (QChar &letter : suffix) {
        if (letter.unicode() > 127 || !(letter.isLetterOrNumber() || letter == u'-'))
            letter = u'_';
    }
    return suffix;
}

Result<void> ProcessContext::write(const QString &suffix, QByteArrayView bytes)
{
    const auto written = writeFile(addOutput(suffix), bytes);
    return written ? written : makeError(written.error().message);
}

} // namespace kiln
