#include "core/workspace/serve/file_replies.h"

#include "core/base/disk.h"
#include "core/workspace/serve/replies.h"

#include <QRegularExpression>

namespace kiln {
namespace {

using http::Headers;
using http::Status;

/// Ours, so that it does not depend on the machine.
QByteArray mediaTypeOf(const QString &path)
{
    static const QHash<QString, QByteArray> types{
        {"avif", "image/avif"},      {"bmp", "image/bmp"},         {"css", "text/css"},
        {"flac", "audio/flac"},      {"gif", "image/gif"},         {"glb", "model/gltf-binary"},
        {"gltf", "model/gltf+json"}, {"htm", "text/html"},         {"html", "text/html"},
        {"ico", "image/x-icon"},     {"jpeg", "image/jpeg"},       {"jpg", "image/jpeg"},
        {"js", "text/javascript"},   {"json", "application/json"}, {"ktx2", "image/ktx2"},
        {"manifest", "text/json"},   {"map", "application/json"},  {"mjs", "text/javascript"},
        {"mp3", "audio/mpeg"},       {"mp4", "video/mp4"},         {"ogg", "audio/ogg"},
        {"opus", "audio/ogg"},       {"otf", "font/otf"},          {"pdf", "application/pdf"},
        {"png", "image/png"},        {"svg", "image/svg+xml"},     {"ttf", "font/ttf"},
        {"txt", "text/plain"},       {"wasm", "application/wasm"}, {"wav", "audio/wav"},
        {"webm", "video/webm"},      {"webp", "image/webp"},       {"woff", "font/woff"},
        {"woff2", "font/woff2"},     {"xml", "application/xml"}};
    return types.value(QFileInfo(path).suffix().toLower(), "application/octet-stream");
}

bool accepts(const http::Request &request, const char *encoding)
{
    const QRegularExpression accepted(uR"((^|,)\s*%1\s*(;\s*q=(1|0\.0*[1-9])[\d.]*\s*)?(,|$))"_s.arg(encoding),
                                      QRegularExpression::CaseInsensitiveOption);
    return accepted.match(QString::fromLatin1(request.headers.value("accept-encoding"))).hasMatch();
}

/// Swaps `file` for a compressed neighbour, and gives the headers that say so.
Headers chooseEncoding(const http::Request &request, const QString &folder, const QString &path, QString &file)
{
    if (!path.endsWith(u".package"))
        return {};
    const Headers vary{{"vary", "accept-encoding"}};
    for (const auto &[encoding, suffix] : {std::pair("zstd", ".zst"), std::pair("gzip", ".gz")}) {
        // Whoever asks for a range counts in the package's own bytes.
        if (request.headers.contains("range") || !accepts(request, encoding))
            continue;
        if (const QString packed = findServedFile(folder, path + suffix); !packed.isEmpty()) {
            file = packed;
            return vary + Headers{{"content-encoding", encoding}};
        }
    }
    return vary;
}

QByteArray entityTagOf(const QString &file)
{
    const quint64 version = file.startsWith(u':') ? quint64(QFileInfo(file).lastModified().toMSecsSinceEpoch())
                                                  : disk::status(file.toStdString()).stamp.fingerprint();
    return '"' + QByteArray::number(version, 16) + '"';
}

struct Range
{
    qint64 first = 0;
    qint64 end = 0; ///< No more than `first` if the file has none of it.
};

/// Nothing for several ranges or a malformed one, which HTTP lets a server answer with the whole file.
std::optional<Range> rangeOf(const http::Request &request, qint64 size, const QByteArray &entityTag)
{
    static const QRegularExpression shape(uR"(^bytes=\s*(\d{0,18})-(\d{0,18})\s*$)"_s);
    const auto match = shape.match(QString::fromLatin1(request.headers.value("range")));
    const QString first = match.captured(1), last = match.captured(2);
    if ((first.isEmpty() && last.isEmpty()) || request.headers.value("if-range", entityTag) != entityTag)
        return std::nullopt;
    if (first.isEmpty())
        return Range{std::max<qint64>(size - last.toLongLong(), 0), size};
    if (last.isEmpty())
        return Range{first.toLongLong(), size};
    if (last.toLongLong() < first.toLongLong())
        return std::nullopt;
    return Range{first.toLongLong(), std::min(last.toLongLong() + 1, size)};
}

void sendBytes(const http::Request &request, http::Reply &reply, std::unique_ptr<QFile> file,
               const QByteArray &entityTag, const Headers &headers)
{
    const qint64 size = file->size();
    const auto range = rangeOf(request, size, entityTag);
    if (!range)
        return reply.sendFile(Status::Ok, headers, std::move(file), size);
    const auto withRange = [&](const QByteArray &text) {
        return headers + Headers{{"content-range", "bytes " + text + '/' + QByteArray::number(size)}};
    };
    if (range->first >= range->end || !file->seek(range->first))
        return reply.send(Status::RangeNotSatisfiable, withRange("*"));
    reply.sendFile(Status::PartialContent,
                   withRange(QByteArray::number(range->first) + '-' + QByteArray::number(range->end - 1)),
                   std::move(file), range->end - range->first);
}

/// Relative links in a folder's index.html work only behind a slash.
void redirectToFolder(const http::Request &request, http::Reply &reply)
{
    const QByteArray query = request.url.query(QUrl::FullyEncoded).toLatin1();
    const QByteArray location =
        "./" + QUrl::toPercentEncoding(request.url.fileName()) + '/' + (query.isEmpty() ? "" : '?' + query);
    reply.send(Status::MovedPermanently, {{"location", location}, {"cache-control", "no-store"}});
}

} // namespace

QString findServedFile(const QString &folder, const QString &path)
{
    if (('/' + path).contains(u"/.") || path.contains(u'\\') || path.contains(QChar::Null))
        return {};
    const QString root = QFileInfo(folder).canonicalFilePath();
    const QFileInfo file(folder + '/' + path);
    const QString real = file.canonicalFilePath();
    return !root.isEmpty() && real.startsWith(root + '/') && file.isFile() ? real : QString();
}

void sendFile(const http::Request &request, http::Reply &reply, const QString &folder, const QString &path)
{
    const QString wanted = path.endsWith(u'/') ? path + "index.html" : path;
    QString found = findServedFile(folder, wanted);
    if (found.isEmpty()) {
        const bool isFolder = !findServedFile(folder, path + "/index.html").isEmpty();
        return isFolder ? redirectToFolder(request, reply) : sendNotFound(reply);
    }
    const Headers encoding = chooseEncoding(request, folder, wanted, found);
    // Before opening: if the file is replaced between the two, the client asks again next time.
    const QByteArray entityTag = entityTagOf(found);
    auto file = std::make_unique<QFile>(found);
    if (!file->open(QIODevice::ReadOnly))
        return sendText(reply, Status::Forbidden, file->errorString() + '\n');

    const Headers all = encoding
                        + Headers{{"content-type", mediaTypeOf(wanted)},
                                  {"etag", entityTag},
                                  {"cache-control", "no-cache"},
                                  {"accept-ranges", "bytes"}};
    if (const QByteArray held = request.headers.value("if-none-match"); held.contains(entityTag) || held == "*")
        return reply.send(Status::NotModified, all);
    sendBytes(request, reply, std::move(file), entityTag, all);
}

} // namespace kiln
