#include "core/release/inspect/readable_files.h"

#include "core/base/json_reader.h"
#include "core/formats/pages/paged_file.h"

#include <QDir>
#include <QUrl>
#include <QtEndian>

namespace kiln {
namespace {

constexpr qsizetype maxFileNameBytes = 255;
constexpr qint64 maxLinkingBytes = qint64(1) << 30;

/// A path in three pieces, between which a type or a number can go.
struct Draft
{
    QString stem;
    QString part;      ///< With its dot,
    QString extension; ///< and this too.

    [[nodiscard]] QString path() const { return stem + part + extension; }
};

Draft draftFor(const PackedResource &resource, const QString &file, const QStringList &platforms)
{
    QStringList tags = resource.tags;
    tags.removeIf([&](const QString &tag) { return platforms.contains(tag, Qt::CaseInsensitive); });
    const QString stored = file.section(u'/', -1);
    const qsizetype first = stored.indexOf(u'.'), last = stored.lastIndexOf(u'.');
    if (first < 0)
        return {taggedName(resource.name, tags)};
    return {taggedName(resource.name, tags), stored.sliced(first, last - first), stored.sliced(last)};
}

bool isMedia(const QString &extension)
{
    static const QStringList extensions{".png", ".jpg", ".webp", ".ktx2", ".dds", ".ogg", ".wav", ".spv"};
    return extensions.contains(extension);
}

bool isInDataFileName(char letter)
{
    return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z')
           || letter == '.' || letter == '_' || letter == '-';
}

QByteArray littleEndian(qsizetype number)
{
    QByteArray bytes(4, Qt::Uninitialized);
    qToLittleEndian(quint32(number), bytes.data());
    return bytes;
}

} // namespace

ReadableFiles::ReadableFiles(const PackageContents &package, const QStringList &platforms) : m_package(package)
{
    const QStringList platformTags = platforms + QStringList{package.platform};
    std::vector<Draft> drafts;
    QHash<QString, int> claims;
    for (int index = 0; const PackedResource &resource : package.resources) {
        for (const PackedFile &file : resource.files) {
            const Draft &draft = drafts.emplace_back(draftFor(resource, file.name, platformTags));
            ++claims[draft.path().toCaseFolded()];
            m_entries.push_back(
                {file.name,
                 {},
                 index,
                 resource.files.size() > 1 && !isMedia(draft.extension) && file.size <= maxLinkingBytes});
        }
        ++index;
    }
    QSet<QString> taken;
    QHash<QString, int> lastNumbers;
    for (size_t index = 0; Entry & entry : m_entries) {
        Draft &draft = drafts[index++];
        if (claims[draft.path().toCaseFolded()] > 1)
            draft.part += u'.' + package.resources[entry.resource].type;
        if (const qsizetype leaf = draft.stem.lastIndexOf(u'/') + 1;
            draft.path().sliced(leaf).toUtf8().size() > maxFileNameBytes)
            draft.stem = draft.stem.first(leaf) + entry.file.section(u'/', -1).section(u'.', 0, 0);
        entry.path = draft.path();
        while (taken.contains(entry.path.toCaseFolded())) {
            const int number = ++lastNumbers[draft.path().toCaseFolded()] + 1;
            entry.path = draft.stem + draft.part + u'.' + QString::number(number) + draft.extension;
        }
        taken.insert(entry.path.toCaseFolded());
        m_paths.insert(entry.file, entry.path);
    }
}

QString ReadableFiles::linkFrom(const Entry &entry, const QString &file) const
{
    const QString path = m_paths.value(file);
    return path.isEmpty() ? file : QDir(u'/' + entry.path.section(u'/', 0, -2)).relativeFilePath(u'/' + path);
}

/// A data file's name is a hash, so text that spells one means it, in whatever format.
QByteArray ReadableFiles::relinkText(const Entry &entry, const QByteArray &text) const
{
    const QByteArrayView start = QByteArrayView(text).trimmed();
    const bool isJson = start.startsWith('{') || start.startsWith('[');
    QByteArray result;
    auto copied = text.begin();
    for (auto word = text.begin(); (word = std::find_if(word, text.end(), isInDataFileName)) != text.end();) {
        const auto end = std::find_if_not(word, text.end(), isInDataFileName);
        constexpr qsizetype shortestName = 10;
        if (const QString file = end - word < shortestName ? QString() : QString::fromLatin1(word, end - word);
            m_paths.contains(file)) {
            result.append(copied, word - copied);
            const QString link = linkFrom(entry, file);
            if (isJson && result.endsWith("\"uri\":\""))
                result += QUrl::toPercentEncoding(link, "/");
            else if (isJson)
                result += toJsonText(link).sliced(1).chopped(1).toUtf8();
            else
                result += (start.startsWith('<') ? link.toHtmlEscaped().replace(u'\'', "&apos;"_L1) : link).toUtf8();
            copied = end;
        }
        word = end;
    }
    return result.append(copied, text.end() - copied);
}

QByteArray ReadableFiles::relink(const Entry &entry, const QByteArray &bytes) const
{
    constexpr qsizetype glbHeader = 12, jsonStart = 20;
    if (bytes.startsWith("glTF") && bytes.size() >= jsonStart) {
        const QByteArray before = bytes.mid(jsonStart, qFromLittleEndian<quint32>(bytes.constData() + glbHeader));
        QByteArray json = relinkText(entry, before);
        json.append(-json.size() & 3, ' ');
        return bytes.first(8) + littleEndian(bytes.size() - before.size() + json.size()) + littleEndian(json.size())
               + "JSON" + json + bytes.sliced(jsonStart + before.size());
    }
    if (!bytes.startsWith("BMF"))
        return bytes.contains('\0') ? bytes : relinkText(entry, bytes);
    const PagedFile font(bytes, u"fnt"_s);
    QStringList names;
    for (const PagedFile::Link &link : font.links())
        names.append(linkFrom(entry, link.name));
    return font.withNames(names);
}

Result<void> ReadableFiles::read(const Entry &entry, const ByteSink &sink) const
{
    if (!entry.mayHaveLinks)
        return m_package.read(entry.file, sink);
    QByteArray bytes;
    KILN_TRY(m_package.read(entry.file, [&](QByteArrayView piece) -> Result<void> {
        bytes += piece;
        return {};
    }));
    return sink(relink(entry, bytes));
}

} // namespace kiln
