#include "ui/previews/picture/picture_view.h"

#include "ui/previews/content/view_support.h"
#include "ui/previews/picture/flip_book.h"
#include "ui/previews/picture/picture_tools.h"
#include "ui/style/theme.h"

#include <QMouseEvent>

namespace kiln::previews {
namespace {

QPoint pixelAt(QPointF fraction, QSize size)
{
    return {std::min(int(fraction.x() * size.width()), size.width() - 1),
            std::min(int(fraction.y() * size.height()), size.height() - 1)};
}

QRectF inView(const QRect &pixels, QSize size, const QRectF &place)
{
    return QTransform::fromTranslate(place.x(), place.y())
        .scale(place.width() / size.width(), place.height() / size.height())
        .mapRect(QRectF(pixels));
}

} // namespace

PictureView::PictureView(PictureTools &tools, PicturePtr picture)
    : m_tools(tools), m_pictures(std::move(picture), nullptr), m_left(frameAt(m_pictures.first, tools.playTime()))
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::CrossCursor);
    connect(&tools, &PictureTools::viewChanged, this, &PictureView::follow);
    connect(&tools, &PictureTools::played, this, &PictureView::showCurrentFrames);
}

void PictureView::setPictures(PicturePtr left, PicturePtr right)
{
    m_pictures.second = left ? std::move(right) : nullptr;
    m_pictures.first = std::move(left);
    showCurrentFrames();
}

void PictureView::showCurrentFrames()
{
    PicturePtr left = frameAt(m_pictures.first, m_tools.playTime());
    PicturePtr right = frameAt(m_pictures.second, m_tools.playTime());
    if (left == m_left && right == m_right)
        return;
    m_left = std::move(left);
    m_right = std::move(right);
    m_paintedFor.reset();
    follow();
}

void PictureView::setWipe(double wipe)
{
    m_wipe = wipe;
    update();
}

void PictureView::follow()
{
    setAccessibleDescription(m_left ? reading(*m_left) : QString());
    update();
}

double PictureView::fittingScale() const
{
    constexpr int margin = 8;
    const QSizeF room = (size() - QSize(margin, margin)).expandedTo({1, 1});
    return std::min(room.width() / m_left->image().width(), room.height() / m_left->image().height());
}

double PictureView::actualSizeZoom() const
{
    return m_left ? 1 / (fittingScale() * devicePixelRatio()) : 1;
}

QRectF PictureView::place() const
{
    if (!m_left)
        return rect();
    const Look &look = m_tools.look();
    const QSizeF size = QSizeF(m_left->image().size()) * fittingScale() * look.zoom;
    const QPointF corner =
        QRectF(rect()).center() - QPointF(look.center.x() * size.width(), look.center.y() * size.height());
    // A centred picture often starts on half a pixel, where rounding would go either way.
    return {QPointF(std::floor(corner.x() + 0.25), std::floor(corner.y() + 0.25)), size};
}

QPointF PictureView::fractionAt(QPointF point) const
{
    const QRectF where = place();
    return {(point.x() - where.x()) / where.width(), (point.y() - where.y()) / where.height()};
}

void PictureView::drag(QPointF distance)
{
    const Look &look = m_tools.look();
    m_tools.pan(look.looksAround ? turnOf(distance, size(), look) : fractionAt({}) - fractionAt(distance));
}

int PictureView::wipeX() const
{
    return m_right ? qRound(m_wipe * width()) : width();
}

bool PictureView::isOnWipe(QPointF point) const
{
    constexpr int reach = 10;
    return m_right && std::abs(point.x() - wipeX()) <= reach;
}

QString PictureView::reading(const Picture &picture) const
{
    if (!m_tools.probe() || picture.isSampleText)
        return {};
    const QPoint pixel = pixelAt(*m_tools.probe(), picture.image().size());
    return u"%1, %2 · %3"_s.arg(pixel.x()).arg(pixel.y()).arg(picture.valuesAt(pixel));
}

void PictureView::paintEvent(QPaintEvent *)
{
    const PaintKey key{m_tools.look(), size(), devicePixelRatio(), wipeX(), themeColor(Tone::Sunken)};
    if (std::exchange(m_paintedFor, key) != key)
        paintPictures();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_painted);
    if (m_left) {
        paintRegions(painter);
        paintWipe(painter);
        paintProbe(painter);
    }
    paintFocus(painter, *this);
}

void PictureView::paintPictures()
{
    m_painted = QPixmap(size() * devicePixelRatio());
    m_painted.setDevicePixelRatio(devicePixelRatio());
    m_painted.fill(themeColor(Tone::Sunken));
    QPainter painter(&m_painted);
    const auto paint = [&](const PicturePtr &picture, const QRect &area) {
        if (picture && m_tools.look().looksAround)
            paintSurroundings(painter, *picture, size(), area, m_tools.look());
        else if (picture)
            paintPicture(painter, *picture, place(), area, m_tools.look());
    };
    paint(m_left, QRect(0, 0, wipeX(), height()));
    paint(m_right, rect().adjusted(wipeX(), 0, 0, 0));
}

void PictureView::paintRegions(QPainter &painter) const
{
    const QSize size = m_left->mipmaps.value(0, m_left->image().size());
    const QRectF where = place();
    const Region *probed = nullptr;
    painter.setPen(QPen(QColor(0x2f, 0xb5, 0xc4, 200), 0));
    for (const Region &region : m_left->regions) {
        if (const QRectF box = inView(region.rectangle, size, where); m_tools.showsRegions() && box.intersects(rect()))
            painter.drawRect(box);
        if (m_tools.probe() && region.rectangle.contains(pixelAt(*m_tools.probe(), size)))
            probed = &region;
    }
    if (probed) {
        painter.setPen(QPen(themeColor(Tone::AccentFill), 2));
        painter.drawRect(inView(probed->rectangle, size, where));
        paintChip(painter, rect(), Qt::AlignTop | Qt::AlignRight,
                  probed->name + " · " + sizeText(probed->rectangle.size()));
    }
}

void PictureView::paintProbe(QPainter &painter) const
{
    if (reading(*m_left).isEmpty())
        return;
    constexpr double smallestMark = 6;
    const QSize size = m_left->image().size();
    QRectF mark = inView({pixelAt(*m_tools.probe(), size), QSize(1, 1)}, size, place());
    const double growth = std::max(0.0, (smallestMark - mark.width()) / 2);
    mark.adjust(-growth, -growth, growth, growth);
    for (const QColor color : {Qt::white, Qt::black}) {
        painter.setPen(color);
        painter.drawRect(mark);
        mark.adjust(-1, -1, 1, 1);
    }
    paintChip(painter, rect(), Qt::AlignBottom | Qt::AlignLeft, reading(*m_left));
    if (m_right)
        paintChip(painter, rect(), Qt::AlignBottom | Qt::AlignRight, reading(*m_right));
}

void PictureView::paintWipe(QPainter &painter) const
{
    if (!m_right)
        return;
    const QPointF knob(wipeX(), height() / 2.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(themeColor(Tone::OnAccent), 2));
    painter.setBrush(themeColor(Tone::AccentFill));
    painter.drawLine(wipeX(), 0, wipeX(), height());
    painter.drawEllipse(knob, 11, 11);
    painter.setPen(QPen(themeColor(Tone::OnAccent), 1.5));
    for (const int side : {-1, 1})
        painter.drawPolyline(
            QPolygonF{{knob + QPointF(3 * side, -3), knob + QPointF(6 * side, 0), knob + QPointF(3 * side, 3)}});
    painter.restore();
}

void PictureView::mousePressEvent(QMouseEvent *event)
{
    m_dragsWipe = isOnWipe(event->position());
    m_dragged = event->position();
}

void PictureView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    if (!(event->buttons() & (Qt::LeftButton | Qt::MiddleButton)))
        setCursor(isOnWipe(point) ? Qt::SplitHCursor : Qt::CrossCursor);
    else if (m_dragsWipe)
        Q_EMIT wipeDragged(point.x() / width());
    else
        drag(point - std::exchange(m_dragged, point));
    m_tools.setProbe(fractionAt(point));
}

void PictureView::mouseDoubleClickEvent(QMouseEvent *)
{
    m_tools.fit();
}

void PictureView::wheelEvent(QWheelEvent *event)
{
    m_tools.zoomBy(std::pow(1.25, wheelSteps(*event)), fractionAt(event->position()));
}

void PictureView::keyPressEvent(QKeyEvent *event)
{
    constexpr int step = 24;
    if (const QPoint direction = arrowDirection(*event); !direction.isNull()) {
        drag(-direction * step);
        m_tools.setProbe(m_tools.look().center);
    } else if (const int steps = zoomSteps(*event)) {
        m_tools.zoomBy(std::pow(2, steps), m_tools.look().center);
    } else if (event->key() == Qt::Key_Home) {
        m_tools.fit();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PictureView::leaveEvent(QEvent *)
{
    m_tools.setProbe(std::nullopt);
}

} // namespace kiln::previews
