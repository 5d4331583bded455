#pragma once

#include <QMainWindow>

namespace kiln {

/// What the window shows while a project is open: a tool bar, a centre, and docks that remember
/// their places.
class Workbench : public QMainWindow
{
    Q_OBJECT

public:
    /// Panels of one place start as tabs, in the order of their adding. In a low window those of BottomRight
    /// join Bottom, and leave TopRight the whole height.
    enum class Place { TopRight, BottomRight, Bottom };

    explicit Workbench(QWidget *parent = nullptr);

    [[nodiscard]] QToolBar *toolBar() const { return m_toolBar; }
    /// `name` is what the saved layout knows the panel by. The title follows the panel's window title.
    QDockWidget *addPanel(const QString &name, const QString &title, QWidget *panel, Place place);
    /// Shows the dock of a panel, in front of its fellow tabs.
    void raisePanel(const QWidget *panel);
    /// An item for each panel, and those that arrange them.
    void addPanelActions(QMenu &menu);

protected:
    bool focusNextPrevChild(bool next) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Panel
    {
        QDockWidget *dock;
        Place place;
        bool isAfloatWhileHidden = false;
    };

    void resetLayout();
    /// The one with the large view, and its part of the width.
    [[nodiscard]] QDockWidget *leadingDock() const;
    void setLeadingShare(double share);
    void showTitlesWhereNeeded();

    QToolBar *m_toolBar;
    QAction *m_arrange;
    QList<Panel> m_panels;
    bool m_isLaidOut = false;
};

} // namespace kiln
