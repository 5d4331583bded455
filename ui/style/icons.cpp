#include "ui/style/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <optional>

namespace kiln {
namespace {

/// Draws an SVG file, in one tone or else in its own colours.
class SvgIconEngine : public QIconEngine
{
public:
    SvgIconEngine(QString name, std::optional<Tone> tone) : m_name(std::move(name)), m_tone(tone) {}

    [[nodiscard]] QIconEngine *clone() const override { return new SvgIconEngine(m_name, m_tone); }
    QString iconName() override { return m_name; }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect.topLeft(),
                            scaledPixmap(rect.size(), mode, state, painter->device()->devicePixelRatio()));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        return scaledPixmap(size, mode, state, 1);
    }

    QPixmap scaledPixmap(const QSize &size, QIcon::Mode mode, QIcon::State, qreal scale) override
    {
        const QSize pixels = size * scale;
        QColor color = themeColor(mode == QIcon::Disabled ? Tone::Muted : m_tone.value_or(Tone::Text));
        color.setAlpha(mode == QIcon::Disabled ? 150 : 255);
        const QString key =
            u"kiln/%1/%2x%3/%4/%5"_s.arg(m_name).arg(pixels.width()).arg(pixels.height()).arg(scale).arg(color.rgba());
        QPixmap picture;
        if (!pixels.isEmpty() && !QPixmapCache::find(key, &picture)) {
            picture = render(pixels, color);
            picture.setDevicePixelRatio(scale);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    [[nodiscard]] QPixmap render(QSize size, const QColor &color) const
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        const int side = std::min(size.width(), size.height());
        QSvgRenderer(":/icons/" + m_name + ".svg")
            .render(&painter, QRect((size.width() - side) / 2, (size.height() - side) / 2, side, side));
        if (m_tone) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), color);
        }
        return picture;
    }

    QString m_name;
    std::optional<Tone> m_tone;
};

} // namespace

QIcon themedIcon(const QString &name, Tone tone)
{
    return QIcon(new SvgIconEngine(name, tone));
}

QIcon applicationIcon()
{
    QIcon icon;
    SvgIconEngine engine("kiln", std::nullopt);
    for (const int side : {32, 64, 256})
        icon.addPixmap(engine.pixmap({side, side}, QIcon::Normal, QIcon::Off));
    return icon;
}

QIcon severityIcon(Severity severity)
{
    if (severity == Severity::Error)
        return themedIcon("state-failed", Tone::Danger);
    return severity == Severity::Warning ? themedIcon("warning", Tone::Warning) : themedIcon("info", Tone::Muted);
}

QString severityLabel(Severity severity)
{
    if (severity == Severity::Error)
        return Tr::tr("Error");
    return severity == Severity::Warning ? Tr::tr("Warning") : Tr::tr("Note");
}

} // namespace kiln
