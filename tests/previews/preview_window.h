#pragma once

#include "tests/support/test_project.h"
#include "tests/ui/test_window.h"
#include "ui/previews/variants/variant_card.h"

namespace kiln::test {

/// Call from a test's initMain(). Besides isolateFromDesktop(): a trash of the test's own, and no sound device.
void isolatePreviews();

/// The real window, with helpers for its Variants panel. A card is named by its title: "Source" or a platform.
class PreviewWindow : public TestWindow
{
public:
    explicit PreviewWindow(const TestProject &project, Layout layout = Layout::ByPlatform,
                           Processors processors = builtinProcessors())
        : TestWindow(project.root(), layout, std::move(processors))
    {}

    /// Selects the resource of a file in the package Core, and waits.
    void select(const QString &source, const QString &platform = {});
    /// Until the workspace is idle, and every card shows its final picture.
    void waitForPreviews();
    void refresh();
    void build();

    [[nodiscard]] previews::VariantCard *card(const QString &title) const;
    [[nodiscard]] QWidget *viewOf(const QString &title) const;
    /// A card's visible texts, with " | " between them.
    [[nodiscard]] QString captions(const QString &title) const;
    void pressOnCard(const QString &title, const QString &action);
    void pressTool(const QString &action);
    /// Picks an item from the menu of one of the visible tools.
    void choose(const QString &tool, const QString &item);
};

[[nodiscard]] QByteArray pngOf(const QImage &image);
[[nodiscard]] QByteArray plainPng(const QColor &color, int side = 8);
/// The colour on screen at a place in a view: in its picture if it shows one, and otherwise in the widget.
[[nodiscard]] QColor colorAt(QWidget *view, QPointF fraction = {0.5, 0.5});
/// How many pixels of a view have mostly this primary colour.
[[nodiscard]] int countPixels(QWidget *view, Qt::GlobalColor primary);
void hover(QWidget *view, QPointF fraction);
void drag(QWidget *view, QPoint from, QPoint to);
void turnWheel(QWidget *view, QPointF place, int steps);

} // namespace kiln::test
