#pragma once

#include "ui/models/resource_model.h"
#include "ui/window/main_window.h"

#include <QTest>
#include <QTreeView>

namespace kiln::test {

/// Call from a test's initMain(): no display, and settings that are not the user's.
void isolateFromDesktop();

/// Waits for something that the workspace's thread or a worker has to finish first.
[[nodiscard]] bool eventually(const std::function<bool()> &condition);

/// The real window, worked by mouse and keyboard. Every model in it is under QAbstractItemModelTester.
///
/// A row of the tree is named by its labels: `Core/android/textures/brick.png`.
class TestWindow : public MainWindow
{
public:
    /// ByPlatform gives every platform rows and a card of its own, and has no thumbnails.
    enum class Layout { ByPlatform, AsSaved };

    /// With a project, waits until the disk is checked.
    explicit TestWindow(const QString &project = {}, Layout layout = Layout::ByPlatform,
                        Processors processors = builtinProcessors());

    template <typename T>
    [[nodiscard]] T *find(const QString &name = {}) const
    {
        T *child = name.isEmpty() ? findChild<T *>() : findChild<T *>(name);
        if (!child)
            qFatal("The window has no %s named \"%s\".", T::staticMetaObject.className(), qPrintable(name));
        return child;
    }

    /// Until no command runs and the tree shows its outcome.
    void settle();
    /// Clicks an action's button where one shows, and otherwise chooses it from its menu.
    void press(const QString &action);
    void pressAndSettle(const QString &action);
    void search(const QString &text);

    [[nodiscard]] QTreeView *tree() const;
    [[nodiscard]] QModelIndex row(const QString &path) const;
    [[nodiscard]] QString cell(const QString &path, ResourceColumn column) const;
    [[nodiscard]] QString state(const QString &path) const { return cell(path, ResourceColumn::State); }
    void click(const QString &path, Qt::KeyboardModifiers modifiers = {});
    [[nodiscard]] QString announcement() const;
    /// The view with this accessible name.
    [[nodiscard]] QAbstractItemView *view(const QString &name) const;
};

/// A line for each row below `parent`, with " | " between its cells.
[[nodiscard]] QString textOf(const QAbstractItemView *view, const QModelIndex &parent = {});
/// The controls that Tab reaches, and that a screen reader has no name for.
[[nodiscard]] QString namelessControls(const QWidget &window);
void clickRow(QAbstractItemView *view, const QModelIndex &index, Qt::KeyboardModifiers modifiers = {});
/// Clicks the visible button below `parent` that reads `text`, mnemonic aside.
void clickButton(const QWidget *parent, const QString &text);
/// Replaces what a field holds, by typing.
void typeInto(QWidget *field, const QString &text);

} // namespace kiln::test
