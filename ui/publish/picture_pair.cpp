#include "ui/publish/picture_pair.h"

#include "core/base/file_tree.h"
#include "core/base/text.h"
#include "core/formats/image/containers/texture_file.h"
#include "core/formats/image/texture_codec.h"
#include "ui/style/theme.h"

#include <QPainter>

#include <kiln/package.h>

namespace kiln {
namespace {

constexpr int pairHeight = 170;
/// Enough for a screen of twice the usual density.
constexpr int wantedPixels = 2 * pairHeight;

Result<PicturePair::Picture> decode(runtime::Bytes bytes)
{
    const auto texture = readTexture(runtime::asText(bytes));
    KILN_TRY(texture);
    int level = 0;
    while (level + 1 < texture->levels.size() && texture->levelSize(level + 1).height() >= wantedPixels)
        ++level;
    auto image = previewLevel(*texture, level);
    KILN_TRY(image);
    if (image->height() > wantedPixels)
        *image = image->scaledToHeight(wantedPixels, Qt::SmoothTransformation);
    return PicturePair::Picture{*image,
                                u"%1 × %2, %3"_s.arg(QString::number(texture->size.width()),
                                                     QString::number(texture->size.height()), texture->format.name)};
}

PicturePair::Picture load(const QString &packagePath, const QString &name, const QString &file)
{
    if (file.isEmpty())
        return {{}, PicturePair::tr("No picture")};
    const auto package = runtime::Package::open(nativePath(packagePath));
    if (!package)
        return {{}, toQString(package.error().message)};
    for (const runtime::Resource *resource : package->findAll(name.toStdString())) {
        if (const runtime::DataFile *data = resource->file(file.toStdString())) {
            const auto bytes = data->read();
            const auto picture = bytes ? decode(*bytes) : makeError(toQString(bytes.error().message));
            return picture ? *picture : PicturePair::Picture{{}, picture.error().message};
        }
    }
    return {{}, PicturePair::tr("It has changed since this review.")};
}

void paintImage(QPainter &painter, const QRect &room, const QImage &image)
{
    QRect place({}, image.size().scaled(room.size(), Qt::KeepAspectRatio));
    place.moveCenter(room.center());
    constexpr int square = 8;
    QPixmap checks(2 * square, 2 * square);
    checks.fill(themeColor(Tone::Panel));
    for (const int corner : {0, square})
        QPainter(&checks).fillRect(corner, corner, square, square, themeColor(Tone::Border));
    painter.drawTiledPixmap(place, checks);
    // Enlarged pixels stay square.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, place.height() < image.height());
    painter.drawImage(place, image);
}

} // namespace

PicturePair::PicturePair(QWidget *parent)
    : QWidget(parent), m_loader([this](const std::shared_ptr<Pictures> &pictures) { take(*pictures); })
{
    setFixedHeight(pairHeight);
    setAccessibleName(tr("Before and after"));
}

void PicturePair::showChange(const PackageReview &package, const ResourceReview &resource)
{
    take({});
    m_loader.abandon();
    m_loader.request([resource, before = package.pathBefore, after = package.path] {
        return Pictures{load(before, resource.name, resource.pictureBefore),
                        load(after, resource.name, resource.picture)};
    });
}

void PicturePair::take(const Pictures &pictures)
{
    m_pictures = pictures;
    setAccessibleDescription(pictures[0].caption + u'\n' + pictures[1].caption);
    update();
}

void PicturePair::paintEvent(QPaintEvent *)
{
    constexpr int gap = 10, margin = 8, radius = 8;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect card(0, 0, (width() - gap) / 2, height());
    for (size_t side = 0; side < m_pictures.size(); ++side, card.translate(card.width() + gap, 0)) {
        const Picture &picture = m_pictures[side];
        painter.setPen(Qt::NoPen);
        painter.setBrush(themeColor(Tone::Sunken));
        painter.drawRoundedRect(card, radius, radius);
        const QRect inner = card.adjusted(margin, margin, -margin, -margin);
        painter.setPen(themeColor(Tone::Text));
        painter.drawText(inner, Qt::AlignTop | Qt::AlignLeft, side == 0 ? tr("Before") : tr("After"));
        painter.setPen(themeColor(Tone::Muted));
        if (picture.image.isNull()) {
            painter.drawText(inner, Qt::AlignCenter | Qt::TextWordWrap, picture.caption);
            continue;
        }
        painter.drawText(inner, Qt::AlignTop | Qt::AlignRight, picture.caption);
        paintImage(painter, inner.adjusted(0, fontMetrics().height() + margin / 2, 0, 0), picture.image);
    }
}

} // namespace kiln
