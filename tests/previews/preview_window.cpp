#include "tests/previews/preview_window.h"

#include "ui/editing/editor.h"
#include "ui/previews/content/previewer.h"
#include "ui/previews/picture/picture_view.h"
#include "ui/previews/scene/scene_view.h"
#include "ui/previews/variants_panel.h"

#include <QBuffer>
#include <QMenu>
#include <QToolButton>

namespace kiln::test {

using namespace previews;

namespace {

QPoint pointAt(const QWidget *view, QPointF fraction)
{
    const auto *picture = qobject_cast<const PictureView *>(view);
    const QRectF place = picture ? picture->place() : QRectF(view->rect());
    return (place.topLeft() + QPointF(fraction.x() * place.width(), fraction.y() * place.height())).toPoint();
}

QToolButton *visibleButton(const QWidget *parent, const QString &action)
{
    for (auto *button : parent->findChildren<QToolButton *>()) {
        if (button->isVisible() && button->defaultAction() && button->defaultAction()->objectName() == action)
            return button;
    }
    qFatal("No button for \"%s\" is on show.", qPrintable(action));
}

} // namespace

void isolatePreviews()
{
    isolateFromDesktop();
    static const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("PULSE_SERVER", "unix:" + home.filePath("no-sound").toUtf8());
    qputenv("PIPEWIRE_REMOTE", home.filePath("no-sound").toUtf8());
}

void PreviewWindow::select(const QString &source, const QString &platform)
{
    context().reveal("packages/Core.source/" + source, platform);
    waitForPreviews();
    QVERIFY(context().currentResource());
}

void PreviewWindow::waitForPreviews()
{
    const auto isSettled = [this] {
        return find<VariantsPanel>()->isSettled() && find<Editor>()->isIdle()
               && std::ranges::all_of(findChildren<SceneView *>(), &SceneView::isSettled);
    };
    QVERIFY(eventually(isSettled));
    settle();
    QVERIFY(eventually(isSettled));
}

void PreviewWindow::refresh()
{
    context().workspace()->refresh();
    waitForPreviews();
}

void PreviewWindow::build()
{
    press("buildChanged");
    waitForPreviews();
}

VariantCard *PreviewWindow::card(const QString &title) const
{
    for (auto *frame : find<VariantsPanel>()->findChildren<QFrame *>()) {
        if (auto *found = dynamic_cast<VariantCard *>(frame); found && found->accessibleName() == title)
            return found;
    }
    qFatal("There is no card \"%s\".", qPrintable(title));
}

QWidget *PreviewWindow::viewOf(const QString &title) const
{
    for (auto *widget : card(title)->findChildren<QWidget *>()) {
        if (widget->accessibleName() == "Preview of " + title)
            return widget;
    }
    qFatal("The card has no view: %s", qPrintable(captions(title)));
}

QString PreviewWindow::captions(const QString &title) const
{
    QStringList texts;
    for (const auto *widget : card(title)->findChildren<QWidget *>()) {
        const bool isCaption = qobject_cast<const QLabel *>(widget) || widget->property("badge").toBool();
        if (isCaption && widget->isVisible())
            texts.append(widget->property("text").toString());
    }
    texts.removeAll(QString());
    return texts.join(" | ");
}

void PreviewWindow::pressOnCard(const QString &title, const QString &action)
{
    QTest::mouseClick(visibleButton(card(title), action), Qt::LeftButton);
    waitForPreviews();
}

void PreviewWindow::pressTool(const QString &action)
{
    QTest::mouseClick(visibleButton(find<VariantsPanel>(), action), Qt::LeftButton);
    waitForPreviews();
}

void PreviewWindow::choose(const QString &tool, const QString &item)
{
    QMenu *menu = visibleButton(find<VariantsPanel>(), tool)->defaultAction()->menu();
    const auto items = menu->actions();
    const auto wanted = std::ranges::find(items, item, &QAction::text);
    QVERIFY2(wanted != items.end(), qPrintable(item));
    menu->popup({});
    menu->setActiveAction(*wanted);
    QTest::keyClick(menu, Qt::Key_Return);
    waitForPreviews();
}

QByteArray pngOf(const QImage &image)
{
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

QByteArray plainPng(const QColor &color, int side)
{
    QImage image(side, side, QImage::Format_RGBA8888);
    image.fill(color);
    return pngOf(image);
}

QColor colorAt(QWidget *view, QPointF fraction)
{
    return view->grab().toImage().pixelColor(pointAt(view, fraction));
}

int countPixels(QWidget *view, Qt::GlobalColor primary)
{
    const QImage image = view->grab().toImage().convertToFormat(QImage::Format_RGB32);
    const std::span pixels(reinterpret_cast<const QRgb *>(image.constBits()), size_t(image.width()) * image.height());
    return int(std::ranges::count_if(pixels, [mask = QColor(primary).rgb() & 0xffffff](QRgb pixel) {
        const auto sum = [](QRgb part) { return qRed(part) + qGreen(part) + qBlue(part); };
        return sum(pixel & mask) > 80 + 2 * sum(pixel & ~mask);
    }));
}

void hover(QWidget *view, QPointF fraction)
{
    const QPoint point = pointAt(view, fraction);
    QMouseEvent move(QEvent::MouseMove, point, view->mapToGlobal(point), Qt::NoButton, {}, {});
    QApplication::sendEvent(view, &move);
}

void drag(QWidget *view, QPoint from, QPoint to)
{
    QTest::mousePress(view, Qt::LeftButton, {}, from);
    QTest::mouseMove(view, to);
    QTest::mouseRelease(view, Qt::LeftButton, {}, to);
}

void turnWheel(QWidget *view, QPointF place, int steps)
{
    QWheelEvent wheel(place, view->mapToGlobal(place), {}, {0, 120 * steps}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(view, &wheel);
}

} // namespace kiln::test
