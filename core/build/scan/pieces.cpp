#include "core/build/scan/pieces.h"

#include "core/base/text.h"
#include "core/build/run/file_view.h"
#include "core/project/paths.h"

#include <QFile>

namespace kiln {

Pieces::Pieces(const Project &project, const SourcePackage &package, int platform) : m_package(package)
{
    const auto processorOf = [&](int extension) {
        const PipelineEntry *entry = project.pipeline.find(package.extensions[extension], platform, false);
        return entry && !entry->runsScript() ? findProcessor(project.processors, entry->processor) : nullptr;
    };
    for (int owner = 0; owner < package.extensions.size(); ++owner) {
        const ProcessorInfo *processor = processorOf(owner);
        const QString extension =
            processor ? processor->pieceExtensions.value(package.extensions[owner].toLower()) : QString();
        for (int piece = 0; !extension.isEmpty() && piece < package.extensions.size(); ++piece) {
            if (package.extensions[piece].toLower() == extension && processorOf(piece)
                && processorOf(piece)->keepsFiles)
                m_kinds.insert({piece, owner});
        }
    }
}

const SourceFile *Pieces::ownerOf(const SourceFile &file)
{
    if (const auto kind = m_kinds.lower_bound({file.extension, 0});
        kind == m_kinds.end() || kind->first != file.extension)
        return nullptr;
    const QString folder = parentOf(toQString(file.path));
    readOwnersIn(folder, file);
    readOwnersIn(parentOf(folder), file);
    const auto found = m_owners.find(foldCase(file.path));
    return found == m_owners.end() ? nullptr : found->second;
}

void Pieces::readOwnersIn(const QString &folder, const SourceFile &piece)
{
    if (!m_unread) {
        m_unread.emplace();
        for (const SourceFile &file : m_package.files) {
            if (std::ranges::any_of(m_kinds, [&](const auto &kind) { return kind.second == file.extension; }))
                m_unread->emplace(parentOf(toQString(file.path)), &file);
        }
    }
    // A search, since parsing megabytes of embedded images would slow every idle build.
    const QByteArray ending = '.' + m_package.extensions[piece.extension].toUtf8() + '"';
    for (auto [entry, end] = m_unread->equal_range(folder); entry != end; ++entry) {
        const SourceFile *owner = entry->second;
        QFile file(toQString(m_package.diskPath(*owner)));
        const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        for (qsizetype at = text.indexOf(ending); at >= 0; at = text.indexOf(ending, at + 1)) {
            const qsizetype quote = std::max<qsizetype>(text.lastIndexOf('"', at), 0);
            const auto uri = parseJson(text.sliced(quote, at + ending.size() - quote));
            const QString name = QString::fromUtf8(
                QByteArray::fromPercentEncoding(uri ? uri->scalar.toString().toUtf8() : QByteArray()));
            m_owners.emplace(foldCase(FileView::resolve(toQString(owner->path), name).toStdString()), owner);
        }
    }
    m_unread->erase(folder);
}

} // namespace kiln
