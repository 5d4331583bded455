#include "core/processors/copy/copy_processor.h"

#include "core/processors/copy/linked_pages.h"
#include "core/project/paths.h"

#include <QFile>

namespace kiln {
namespace {

/// Costs one short read, since a project may have a great many JSON files.
bool mayHavePages(const QString &sourceFile)
{
    const QString extension = extensionOf(sourceFile).toLower();
    if (!PagedFile::hasExtension(extension))
        return false;
    QFile file(sourceFile);
    return file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)
           && PagedFile::mayBe(file.read(PagedFile::headSize), extension)
           && (PagedFile::ownsExtension(extension) || file.size() <= maxJsonBytes);
}

} // namespace

Result<void> CopyProcessor::process(ProcessContext &context) const
{
    if (!mayHavePages(context.sourceFile())) {
        context.passThrough(context.sourceSuffix());
        return {};
    }
    const auto source = context.source();
    KILN_TRY(source);
    return shipWithPages(context, PagedFile(*source, context.sourceSuffix()));
}

Result<Names> CopyProcessor::findNames(const QString &, FileView &files) const
{
    if (!mayHavePages(files.sourceFile()))
        return Names();
    const auto source = files.source();
    KILN_TRY(source);
    return namesOfPages(PagedFile(*source, files.sourceSuffix()));
}

QStringList CopyProcessor::follow(const Name &name, const QString &holder, FileView &files) const
{
    return followPage(name.text, holder, files);
}

qint64 CopyProcessor::estimateMemory(const QString &sourceFile, qint64 size) const
{
    constexpr qint64 usualPage = qint64(2048) * 2048 * 8;
    return mayHavePages(sourceFile) ? size * 32 + usualPage : 0;
}

} // namespace kiln
