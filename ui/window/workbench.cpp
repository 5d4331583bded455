#include "ui/window/workbench.h"

#include <QDockWidget>
#include <QMenu>
#include <QSettings>
#include <QShowEvent>
#include <QToolBar>

namespace kiln {
namespace {

constexpr auto layoutKey = "window/layout";
constexpr auto shareKey = "window/leadingShare";
constexpr double usualShare = 0.48;
constexpr int layoutVersion = 1;
constexpr int lowestForTwoRows = 960;

} // namespace

Workbench::Workbench(QWidget *parent)
    : QMainWindow(parent), m_toolBar(addToolBar(tr("Tool Bar"))), m_arrange(new QAction(tr("&Arrange Panels"), this))
{
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_toolBar->setObjectName("toolBar");
    m_toolBar->setMovable(false);
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toolBar->toggleViewAction()->setVisible(false);
    m_arrange->setCheckable(true);
    connect(m_arrange, &QAction::toggled, this, &Workbench::showTitlesWhereNeeded);
}

QDockWidget *Workbench::addPanel(const QString &name, const QString &title, QWidget *panel, Place place)
{
    auto *dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    panel->setBackgroundRole(QPalette::Base);
    panel->setAutoFillBackground(true);
    m_panels.append({dock, place});
    connect(panel, &QWidget::windowTitleChanged, dock, &QWidget::setWindowTitle);
    connect(dock, &QDockWidget::dockLocationChanged, this, &Workbench::showTitlesWhereNeeded, Qt::QueuedConnection);
    connect(dock, &QDockWidget::visibilityChanged, this, &Workbench::showTitlesWhereNeeded, Qt::QueuedConnection);
    return dock;
}

void Workbench::raisePanel(const QWidget *panel)
{
    panel->parentWidget()->show();
    panel->parentWidget()->raise();
}

void Workbench::addPanelActions(QMenu &menu)
{
    for (int number = 1; const Panel &panel : std::as_const(m_panels)) {
        QAction *action = menu.addAction(panel.dock->windowTitle(), this, [this, dock = panel.dock] {
            raisePanel(dock->widget());
            dock->widget()->setFocus();
            focusNextChild();
        });
        action->setObjectName("show-" + panel.dock->objectName());
        if (number <= 9)
            action->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_0 + number++));
        addAction(action);
    }
    menu.addSeparator();
    menu.addAction(m_arrange);
    menu.addAction(tr("&Reset Layout"), this, &Workbench::resetLayout)->setObjectName("resetLayout");
}

void Workbench::resetLayout()
{
    std::map<Place, QDockWidget *> firstIn;
    QList<Panel> panels = m_panels;
    std::ranges::stable_sort(panels, {}, &Panel::place);
    const bool isLow = height() < lowestForTwoRows;
    for (Panel &panel : panels)
        panel.place = isLow && panel.place == Place::BottomRight ? Place::Bottom : panel.place;
    for (const Panel &panel : std::as_const(panels)) {
        addDockWidget(panel.place == Place::Bottom ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea, panel.dock);
        panel.dock->setFloating(false);
        panel.dock->show();
        if (const auto [first, isFirst] = firstIn.try_emplace(panel.place, panel.dock); !isFirst)
            tabifyDockWidget(first->second, panel.dock);
    }

    QList<QDockWidget *> docks;
    QList<int> heights;
    for (const auto &[place, dock] : firstIn) {
        dock->raise();
        docks.append(dock);
        heights.append(height() * (place == Place::TopRight ? 60 : isLow ? 38 : 33) / 100);
    }
    resizeDocks(docks, heights, Qt::Vertical);
    setLeadingShare(usualShare);
}

/// A tab says a dock's name already, so its title bar shows only for dragging it.
void Workbench::showTitlesWhereNeeded()
{
    for (const Panel &panel : std::as_const(m_panels)) {
        const bool hasTab =
            !panel.dock->isFloating() && !std::ranges::all_of(tabifiedDockWidgets(panel.dock), &QWidget::isHidden);
        QWidget *blank = panel.dock->titleBarWidget();
        if (const bool wantsBlank = hasTab && !m_arrange->isChecked(); wantsBlank != (blank != nullptr)) {
            panel.dock->setTitleBarWidget(wantsBlank ? new QWidget : nullptr);
            delete blank;
        }
    }
}

/// Qt hides a panel behind a tab by moving it out of the window, where Tab would still find it.
bool Workbench::focusNextPrevChild(bool next)
{
    const auto hasUnseenFocus = [](const Panel &panel) {
        return panel.dock->geometry().right() < 0 && !panel.dock->isFloating()
               && panel.dock->isAncestorOf(panel.dock->window()->focusWidget());
    };
    const QWidget *start = window()->focusWidget();
    while (QMainWindow::focusNextPrevChild(next)) {
        if (window()->focusWidget() == start || std::ranges::none_of(m_panels, hasUnseenFocus))
            return true;
    }
    return false;
}

void Workbench::showEvent(QShowEvent *event)
{
    if (event->spontaneous())
        return;
    for (Panel &panel : m_panels) {
        if (std::exchange(panel.isAfloatWhileHidden, false))
            panel.dock->show();
    }
    if (std::exchange(m_isLaidOut, true))
        return;
    resize(window()->size());
    // The default first, for the panels that a saved layout does not know.
    resetLayout();
    restoreState(QSettings().value(layoutKey).toByteArray(), layoutVersion);
    // The layout has pixels, but a maximised window is not at its full width yet.
    if (const double share = QSettings().value(shareKey).toDouble(); share > 0)
        setLeadingShare(share);
    showTitlesWhereNeeded();
}

QDockWidget *Workbench::leadingDock() const
{
    return std::ranges::min(m_panels, {}, &Panel::place).dock;
}

void Workbench::setLeadingShare(double share)
{
    if (!leadingDock()->isFloating())
        resizeDocks({leadingDock()}, {qRound(width() * share)}, Qt::Horizontal);
}

/// Qt would give all of a wider window to the tree, and nothing to the large view.
void Workbench::resizeEvent(QResizeEvent *event)
{
    if (const int former = event->oldSize().width(); m_isLaidOut && former > 0 && former != width())
        setLeadingShare(double(leadingDock()->width()) / former);
}

void Workbench::hideEvent(QHideEvent *event)
{
    if (event->spontaneous() || !m_isLaidOut)
        return;
    QSettings().setValue(layoutKey, saveState(layoutVersion));
    QSettings().setValue(shareKey, double(leadingDock()->width()) / width());
    for (Panel &panel : m_panels) {
        panel.isAfloatWhileHidden = panel.dock->isFloating() && panel.dock->isVisible();
        if (panel.isAfloatWhileHidden)
            panel.dock->hide();
    }
}

} // namespace kiln
