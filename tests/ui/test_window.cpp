#include "tests/ui/test_window.h"

#include "ui/panels/resource_tree_view.h"
#include "ui/previews/variants_panel.h"

#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QLineEdit>
#include <QSettings>
#include <QToolButton>

namespace kiln::test {

void isolateFromDesktop()
{
    // Tests that run side by side on one display would take each other's focus.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    static const QTemporaryDir settings;
    // Nor may a test reach the user's keychain.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + settings.filePath("bus").toUtf8());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
#ifdef Q_OS_WIN
    // In place of the registry. Off screen, Qt knows only the fonts that it is shown.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    qputenv("QT_QPA_FONTDIR", "Z:/usr/share/fonts/opentype/inter");
#endif
    QLocale::setDefault(QLocale("en_US"));
}

bool eventually(const std::function<bool()> &condition)
{
    return QTest::qWaitFor(condition, 60'000);
}

TestWindow::TestWindow(const QString &project, Layout layout, Processors processors) : MainWindow(std::move(processors))
{
    for (const auto *itemView : findChildren<QAbstractItemView *>()) {
        if (itemView->model() && QByteArray(itemView->model()->metaObject()->className()).startsWith("kiln::"))
            new QAbstractItemModelTester(itemView->model(), itemView->model());
    }
    if (layout == Layout::ByPlatform) {
        find<QAction>("groupByPlatform")->setChecked(true);
        find<QAction>("thumbnails")->setChecked(false);
        find<VariantsPanel>()->setSideBySide(true);
    }
    resize(1366, 768);
    show();
    QVERIFY(QTest::qWaitForWindowActive(this));
    if (!project.isEmpty()) {
        openProject(project);
        settle();
    }
}

void TestWindow::settle()
{
    const auto isSettled = [this] { return !context().isBusy() && find<ResourceModel>()->isSettled(); };
    // Twice, since the end of one command may start another.
    for (int round = 0; round < 2; ++round) {
        QVERIFY(eventually(isSettled));
        QTest::qWait(10);
    }
}

void TestWindow::press(const QString &action)
{
    auto *wanted = find<QAction>(action);
    QVERIFY2(wanted->isEnabled() && wanted->isVisible(), qPrintable(action));
    for (auto *button : findChildren<QToolButton *>()) {
        if (button->defaultAction() == wanted && button->isVisible())
            return QTest::mouseClick(button, Qt::LeftButton);
    }
    wanted->trigger();
}

void TestWindow::pressAndSettle(const QString &action)
{
    press(action);
    settle();
}

void TestWindow::search(const QString &text)
{
    typeInto(find<QLineEdit>("search"), text);
    settle();
}

QTreeView *TestWindow::tree() const
{
    return find<ResourceTreeView>();
}

QModelIndex TestWindow::row(const QString &path) const
{
    const QAbstractItemModel &model = *tree()->model();
    QModelIndex index;
    for (const QString &label : path.split('/')) {
        index = model.match(model.index(0, 0, index), Qt::DisplayRole, label, 1, Qt::MatchExactly).value(0);
        if (!index.isValid())
            break;
    }
    return index;
}

QString TestWindow::cell(const QString &path, ResourceColumn column) const
{
    const QModelIndex index = row(path);
    return index.isValid() ? index.siblingAtColumn(int(column)).data().toString() : u"(no such row)"_s;
}

void TestWindow::click(const QString &path, Qt::KeyboardModifiers modifiers)
{
    clickRow(tree(), row(path), modifiers);
}

QString TestWindow::announcement() const
{
    return find<QLabel>("announcement")->text();
}

QAbstractItemView *TestWindow::view(const QString &name) const
{
    for (auto *itemView : findChildren<QAbstractItemView *>()) {
        if (itemView->accessibleName() == name)
            return itemView;
    }
    qFatal("The window has no view named \"%s\".", qPrintable(name));
}

QString textOf(const QAbstractItemView *view, const QModelIndex &parent)
{
    const QAbstractItemModel &model = *view->model();
    QString text;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(parent); ++column)
            cells.append(model.index(row, column, parent).data().toString());
        text += cells.join(" | ") + '\n';
    }
    return text;
}

QString namelessControls(const QWidget &window)
{
    QStringList nameless;
    for (auto *widget : window.findChildren<QWidget *>()) {
        const bool isPartOfControl = widget->window()->windowType() == Qt::Popup || widget->inherits("QTabBar")
                                     || widget->objectName().startsWith("qt_");
        if (!(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() || isPartOfControl || widget->isHidden())
            continue;
        if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            nameless.append(widget->metaObject()->className() + u" in "_s
                            + widget->parent()->metaObject()->className());
    }
    return nameless.join(", ");
}

void clickRow(QAbstractItemView *view, const QModelIndex &index, Qt::KeyboardModifiers modifiers)
{
    QVERIFY(index.isValid() && view->isVisible());
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, view->visualRect(index).center());
}

void clickButton(const QWidget *parent, const QString &text)
{
    for (auto *button : parent->findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->isEnabled() && button->text().remove('&') == text)
            return QTest::mouseClick(button, Qt::LeftButton, {}, {10, button->height() / 2});
    }
    QFAIL(qPrintable("No button to click reads " + text));
}

void typeInto(QWidget *field, const QString &text)
{
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClick(field, Qt::Key_Backspace);
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, field, Qt::Key_unknown, letter, Qt::NoModifier);
}

} // namespace kiln::test
